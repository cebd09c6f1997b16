states:
  queued: {zh: 排队中, en: queued}
  asking: {zh: 等你选工具, en: waiting for your choice of tool}
  running: {zh: 运行中, en: running}
  done: {zh: 已完成, en: done}
  failed: {zh: 失败, en: failed}
  limited: {zh: 额度用尽, en: stopped by a limit}
  interrupted: {zh: 被中断, en: cut off}
  stopped: {zh: 已停止, en: stopped}
  cancelled: {zh: 已取消, en: cancelled}
line:
  zh: "{{ name }}（{% if tool %}{{ tool }}，{% endif %}编号 {{ id }}）：{{ state }}{% if at %}，{{ at | when }} 继续{% endif %}"
  en: "{{ name }} ({% if tool %}{{ tool }}, {% endif %}id {{ id }}): {{ state }}{% if at %}; continues {{ at | when }}{% endif %}"
list:
  zh: |-
    {% if stopped %}
    全部已停止，用 pea resume 恢复。
    {% endif %}
    {% for line in lines %}
    {{ line }}
    {% else %}
    没有后台任务。
    {% endfor %}
    {% if workflows %}
    工作流：{{ workflows | listed }}
    {% endif %}
  en: |-
    {% if stopped %}
    Everything is stopped until pea resume.
    {% endif %}
    {% for line in lines %}
    {{ line }}
    {% else %}
    There are no runs.
    {% endfor %}
    {% if workflows %}
    Workflows: {{ workflows | listed }}
    {% endif %}
shown:
  zh: "{{ line }}\n{% if summary %}{{ summary }}\n{% endif %}日志：{{ log or '无' }}\n报告：{{ report or '无' }}"
  en: "{{ line }}\n{% if summary %}{{ summary }}\n{% endif %}Log: {{ log or 'none' }}\nReport: {{ report or 'none' }}"
workflow_added: {zh: "工作流 {{ name }} 已保存。", en: "The workflow {{ name }} is saved."}
workflow_removed: {zh: "工作流 {{ name }} 已删除。", en: "The workflow {{ name }} is removed."}
queued:
  zh: "{{ name }} 已排队，会在空闲心跳时启动。{% if not beating %}心跳现在没在运行，所以它会一直等着。{% endif %}"
  en: "{{ name }} is queued for an idle beat.{% if not beating %} The heartbeat is not running, so it will wait.{% endif %}"
started:
  zh: "{{ name }} 已在后台启动{% if tool %}，用的是 {{ tool }}{% endif %}（编号 {{ id }}）。"
  en: "{{ name }} is running in the background{% if tool %} on {{ tool }}{% endif %} (id {{ id }})."
handover:
  zh: "{{ tool }} 的额度快用完了，{{ other }} 刚刚应答正常。{{ name }} 用哪个跑？"
  en: "{{ tool }} is short of quota, and {{ other }} has just answered. Which should run {{ name }}?"
use_button: {zh: "用 {{ tool }}", en: "Use {{ tool }}"}
resume_button: {zh: "继续 {{ name }}", en: "Resume {{ name }}"}
cancel_button: {zh: "取消 {{ name }}", en: "Cancel {{ name }}"}
cancelled: {zh: "{{ name }} 已取消。", en: "{{ name }} is cancelled."}
ended:
  zh: >-
    {{ name }}{% if tool %}（{{ tool }}）{% endif %}{% if succeeded %}跑完了{% else %}失败了{% if exit_code %}（退出码 {{ exit_code }}）{% endif %}{% endif %}{% if summary %}：{{ summary }}{% else %}，没有留下报告。{% endif %}
  en: >-
    {{ name }}{% if tool %} ({{ tool }}){% endif %} {% if succeeded %}finished{% else %}failed{% if exit_code %} with exit code {{ exit_code }}{% endif %}{% endif %}{% if summary %}: {{ summary }}{% else %}. Its report is missing.{% endif %}
could_not_start:
  zh: "没能启动：{{ problem }}"
  en: "It could not start: {{ problem }}"
cut_off:
  zh: "{{ name }} 被崩溃或重启打断了。要继续吗？"
  en: "{{ name }} was cut off by a crash or reboot. Resume it?"
all_stopped:
  zh: "已全部停止{% if names %}（{{ names | listed }}）{% endif %}。恢复之前不会有后台任务和心跳，提醒照常。"
  en: "Everything is stopped{% if names %} ({{ names | listed }}){% endif %}. No run or beat starts until you resume. Reminders still come."
resume_all_button: {zh: 全部恢复, en: Resume everything}
all_resumed: {zh: 后台任务和心跳已恢复。, en: Runs and beats can start again.}
not_stopped: {zh: 本来就没有停止。, en: Nothing was stopped.}
left_stopped:
  zh: "{{ name }} 没有标为可续跑，要不要继续由你定。"
  en: "{{ name }} is not marked resumable, so that is for you to decide."
stopped:
  zh: 现在全部处于停止状态。
  en: Everything is stopped.
  hint: {zh: 用 pea resume 恢复。, en: pea resume lifts that.}
workflows_only:
  zh: 从聊天或 agent 里只能启动你配置过的工作流。
  en: From chat or an agent, only a workflow that you have configured can start.
  hint: &add
    zh: 请在自己的终端里用 pea run workflow add 配置。
    en: Configure one in your own terminal with pea run workflow add.
unknown_workflow:
  zh: "没有 {{ name }} 这个工作流{% if known %}，现有：{{ known | listed }}{% endif %}。"
  en: "There is no workflow {{ name }}.{% if known %} There are: {{ known | listed }}.{% endif %}"
  hint: *add
unknown_run:
  zh: "没有 {{ name }} 这个后台任务。"
  en: "There is no run {{ name }}."
  hint: &list {zh: 用 pea run list 查看。, en: pea run list shows them.}
already_running:
  zh: "{{ name }} 已经在跑了（编号 {{ id }}），没有再启动一份。"
  en: "{{ name }} is already running (id {{ id }}), so I did not start it twice."
  hint: {zh: 要在它之后再跑一次，可以排队。, en: "To run it again afterwards, queue it."}
wrong_state:
  zh: "现在不能这样做：{{ line }}。"
  en: "That cannot be done now: {{ line }}."
  hint: *list
tool_not_allowed:
  zh: "{{ name }} 不能交给 {{ tool }}。"
  en: "{{ name }} cannot be given to {{ tool }}."
  hint:
    zh: 只有 agent 任务能转交，且工具要列在 runs.allowed_tools 里。
    en: Only an agent run can be handed over, to a tool in runs.allowed_tools.
no_folder:
  zh: "没有 {{ folder }} 这个文件夹。"
  en: "There is no folder {{ folder }}."
  hint: {zh: 请用 --folder 给一个存在的文件夹。, en: Give one that exists with --folder.}
again_button: {zh: "重跑 {{ name }}", en: "Run {{ name }} again"}
explained: {zh: "agent 看了日志：{{ text }}", en: "The agent read its log: {{ text }}"}
end_of_log:
  zh: |-
    日志结尾：
    {% for line in lines %}
    │ {{ line }}
    {% endfor %}
  en: |-
    Its log ends:
    {% for line in lines %}
    │ {{ line }}
    {% endfor %}
end_notices:
  zh: "后台任务结束时{{ '我会告诉你' if enabled else '不再通知你。想知道时问“后台任务怎么样了”' }}。"
  en: "{{ 'I will tell you when a background run ends.' if enabled else 'I will not tell you when a background run ends. Ask for “background runs” at any time.' }}"
denied:
  zh: "它要用的工具都没有获准（{{ tools | listed }}），所以什么都没做。可在 runs.flags.claude 里允许。"
  en: "Every tool that it tried was denied ({{ tools | listed }}), so it did nothing. Allow them in runs.flags.claude."
partly_denied:
  zh: "{{ summary or '' }}（有些工具没有获准：{{ tools | listed }}。）"
  en: "{{ summary or '' }} (Some tools were denied: {{ tools | listed }}.)"
