schedule:
  zh: >-
    {% if enabled %}心跳已开启：{% else %}心跳已关闭。开启后：{% endif %}{% if on_the_hour | default(false) %}每个整点检查一次，不论忙闲{% else %}空闲 {{ interval_minutes | length }}后检查一次{% endif %}{% if daily %}，每天 {{ daily }} 也检查{% endif %}，{{ "每次都发完整状态" if report == "always" else "有新情况才告诉你" }}。
  en: >-
    {% if enabled %}The heartbeat is on: {% else %}The heartbeat is off. When on, {% endif %}I look around
    {% if on_the_hour | default(false) %}on the hour, busy or idle{% else %}after {{ interval_minutes | length }} idle{% endif %}{% if daily %} and daily at {{ daily }}{% endif %},
    and {{ "send the full status each time" if report == "always" else "speak only about something new" }}.
settings:
  zh: "{{ schedule }}\n可以直接说“心跳改成45分钟”或“心跳每天7:30”。"
  en: "{{ schedule }}\nYou can also say \"set heartbeat to 45 min\" or \"heartbeat daily 07:30\"."
length: {zh: "{{ minutes | length }}", en: "{{ minutes | length }}"}
interval_label: {zh: 空闲多久后检查, en: Idle time before a beat}
custom_label: {zh: 自定义，如 45m, en: "Custom, such as 45m"}
daily_label: {zh: 每天固定时间, en: Daily beat}
turn_on: {zh: 开启心跳, en: Turn on}
turn_off: {zh: 关闭心跳, en: Turn off}
no_daily: {zh: 取消每日检查, en: No daily beat}
report_always: {zh: 每次都汇报, en: Always report}
report_findings: {zh: 只报新情况, en: Only findings}
check_switched:
  zh: "心跳{{ '会' if enabled else '不再' }}检查：{{ name }}。"
  en: "{{ name }}: {{ 'checked on each beat' if enabled else 'no longer checked' }}."
status:
  zh: |-
    {{ schedule }}
    {% if last %}
    上次：{{ last.at | when }}{% if last.failed_step %}，{{ last.failed_step }} 这一步失败了{% endif %}。
    {% endif %}
    {% if next_at %}
    下次：{{ next_at | when }}{% if waiting %}（{{ waiting }}）{% endif %}。
    {% endif %}
  en: |-
    {{ schedule }}
    {% if last %}
    Last beat: {{ last.at | when }}{% if last.failed_step %}, when the step {{ last.failed_step }} failed{% endif %}.
    {% endif %}
    {% if next_at %}
    Next: {{ next_at | when }}{% if waiting %} ({{ waiting }}){% endif %}.
    {% endif %}
waiting:
  stopped: {zh: 全部已停止，等 pea resume, en: everything is stopped until pea resume}
  busy: {zh: 等助理忙完, en: it waits while the assistant is busy}
  messages: {zh: 等排队的消息处理完, en: it waits for queued messages}
  approval: {zh: 等待中的审批结束后, en: it waits while an approval is open}
  pause: {zh: 等夜间暂停结束, en: it waits for the nightly pause to end}
status_card:
  zh: |-
    心跳 · {{ "忙碌" if busy else "空闲" }}
    {% for line in lines %}
    {{ line.name }}：{{ line.summary }}
    {% for finding in line.findings[:5] %}
    - {{ finding }}
    {% endfor %}
    {% if line.findings[5:] %}
    - 另有 {{ line.findings[5:] | count }} 项
    {% endif %}
    {% endfor %}
    {{ remark or "" }}
  en: |-
    Heartbeat · {{ "busy" if busy else "idle" }}
    {% for line in lines %}
    {{ line.name }}: {{ line.summary }}
    {% for finding in line.findings[:5] %}
    - {{ finding }}
    {% endfor %}
    {% if line.findings[5:] %}
    - and {{ line.findings[5:] | count }} more
    {% endif %}
    {% endfor %}
    {{ remark or "" }}
findings_card:
  zh: |-
    心跳发现了新情况：
    {% for finding in findings[:15] %}
    - {{ finding }}
    {% endfor %}
    {% if findings[15:] %}
    - 另有 {{ findings[15:] | count }} 项
    {% endif %}
    {{ remark or "" }}
  en: |-
    The heartbeat found something new:
    {% for finding in findings[:15] %}
    - {{ finding }}
    {% endfor %}
    {% if findings[15:] %}
    - and {{ findings[15:] | count }} more
    {% endif %}
    {{ remark or "" }}
done: {zh: "[DONE] heartbeat", en: "[DONE] heartbeat"}
step_failed:
  zh: "心跳的 {{ step }} 这一步没有完成：{{ problem }}"
  en: "The heartbeat's step {{ step }} did not happen: {{ problem }}"
  hint: {zh: 处理后再运行 pea heartbeat run。, en: "Mend that, then try pea heartbeat run again."}
explained: {zh: "{{ problem }}{{ remedy }}", en: "{{ problem }} {{ remedy }}"}
already_beating:
  zh: 另一次心跳正在进行。
  en: Another beat is under way.
  hint: {zh: 请等它结束。, en: Wait for it to end.}
not_sent:
  zh: "卡片还没送达（{{ reason }}）。"
  en: "The card has not been delivered ({{ reason }})."
  hint: {zh: 用 pea notices 查看它的去向。, en: pea notices shows where it is.}
git_failed:
  zh: "git 出错了：{{ problem }}。"
  en: "git failed: {{ problem }}."
  hint:
    zh: 请安装 git 并检查 snapshots 文件夹，或把 heartbeat.snapshot 设为 false。
    en: Install git and check the snapshots folder, or set heartbeat.snapshot to false.
host_failed:
  zh: "{{ tool }} 没有给出回答。"
  en: "{{ tool }} gave no answer."
  hint:
    zh: "请确认它已登录并能运行；路径可用 runs.programs.{{ tool }} 指定。"
    en: "Check that it runs and is logged in. runs.programs.{{ tool }} names its path."
bad_interval:
  zh: "间隔 {{ text }} 不在 5 分钟到 24 小时之间。"
  en: "The interval {{ text }} is not between 5 minutes and 24 hours."
  hint: {zh: 例如 30m 或 2h。, en: Try 30m or 2h.}
bad_time:
  zh: "{{ text }} 不是明确的钟点。"
  en: "{{ text }} is not a clear clock time."
  hint: {zh: 请写成 07:30，或用 off 取消。, en: "Write it as 07:30, or off."}
watching:
  zh: "每次心跳我都会留意：{{ text }}{% if not enabled %}\n心跳现在是关着的，说“开启心跳”才会开始。{% endif %}"
  en: "On each beat I will watch: {{ text }}{% if not enabled %}\nThe heartbeat is off. Say \"heartbeat on\" to start it.{% endif %}"
prompt_saved:
  zh: "已保存，共有 {{ count }} 件要盯的事。"
  en: "Saved. Things to watch: {{ count }}."
nothing_to_watch:
  zh: 没说要盯什么。
  en: That names nothing to watch.
  hint: {zh: 例如：pea heartbeat watch "备份是否完成"。, en: 'Try pea heartbeat watch "the backup".'}
secret:
  zh: 这段文字里像是有密码或密钥，我不保存也不发送。
  en: That text seems to hold a password or key, so I neither store nor send it.
  hint: {zh: 请删掉它，改为写明它存放的位置。, en: Take it out and say where it is kept instead.}
prompt_too_long:
  zh: "heartbeat.md 不能超过 {{ limit }} 个字符。"
  en: "heartbeat.md can hold at most {{ limit }} characters."
  hint: {zh: 请删短一些。, en: Shorten it.}
prompt_not_text:
  zh: "{{ path }} 不是 UTF-8 文本。"
  en: "{{ path }} is not UTF-8 text."
  hint: {zh: 请另存为 UTF-8。, en: Save it as UTF-8.}
no_editor:
  zh: 编辑器没有正常运行，什么都没改。
  en: The editor did not run to a good end. Nothing changed.
  hint: {zh: 请在终端里设置 EDITOR，或用 --text 给出全文。, en: "Set EDITOR in a terminal, or give the whole text with --text."}
on_the_hour: {zh: 每个整点, en: On the hour}
past_beats:
  zh: |-
    {% for beat in beats %}
    - {{ beat.at | when }} {{ {"idle": "空闲时", "hourly": "整点", "daily": "每日", "manual": "手动"}[beat.cause] }}：{{ "%d 项新情况" % beat.findings if beat.findings else "没有新情况" }}{{ "，问了 %s" % ("模型" if beat.woke == "model" else beat.woke) if beat.woke else "" }}{{ "，有一步没完成" if beat.failed_step else "" }}
    {% else %}
    还没有过心跳。
    {% endfor %}
  en: |-
    {% for beat in beats %}
    - {{ beat.at | when }}, {{ beat.cause }}: {{ "%d new" % beat.findings if beat.findings else "nothing new" }}{{ ", woke %s" % beat.woke if beat.woke else "" }}{{ ", failed at %s" % beat.failed_step if beat.failed_step else "" }}
    {% else %}
    There has been no beat yet.
    {% endfor %}
