report:
  zh: |-
    {% for check in checks %}
    {{ "✓" if check.ok else "?" if check.ok is none else "✗" }} {{ check.label }}{{ " " ~ check.subject if check.subject else "" }}{{ "" if check.ok else "：" ~ check.problem ~ check.hint }}
    {% endfor %}
    {{ "" if uses_feishu else "没有连接飞书（可选）：pea setup feishu" }}
  en: |-
    {% for check in checks %}
    {{ "✓" if check.ok else "?" if check.ok is none else "✗" }} {{ check.label }}{{ " " ~ check.subject if check.subject else "" }}{{ "" if check.ok else ": " ~ check.problem ~ " " ~ check.hint }}
    {% endfor %}
    {{ "" if uses_feishu else "Feishu is optional, and not connected: pea setup feishu" }}
names:
  settings: {zh: 设置, en: Settings}
  store: {zh: 数据库, en: Store}
  secrets: {zh: 密钥文件, en: Secrets file}
  tick: {zh: 定时运行, en: Clock}
  unfinished: {zh: 操作完整, en: Actions complete}
  credentials: {zh: 飞书凭证, en: Feishu credentials}
  bot: {zh: 机器人, en: Bot}
  sending: {zh: 发消息, en: Sending messages}
  history: {zh: 读聊天记录, en: Reading the chat}
  socket: {zh: 长连接, en: Long connection}
  base: {zh: 多维表格, en: Base}
  base_events: {zh: 多维表格事件, en: Events from Base}
  busy_times: {zh: 忙闲时间, en: Busy times}
  work_blocks: {zh: 写入日历, en: Work blocks in the calendar}
  tasks: {zh: 飞书任务, en: Feishu Tasks}
  names: {zh: 同事的姓名, en: Colleagues' names}
  authorisation: {zh: 你的授权, en: Your authorisation}
  budget: {zh: 本月调用额度, en: This month's calls}
  sync: {zh: 上次同步, en: Last sync}
  backup: {zh: 最近的备份, en: Last backup}
  messages: {zh: 收到消息, en: Messages arrive}
  clicks: {zh: 收到按钮点击, en: Clicks arrive}
  base_link: {zh: 多维表格的链接分享已关闭, en: The Base's link is closed}
  mailbox: {zh: 邮箱, en: Mailbox}
  calendar: {zh: 日历, en: Calendar}
  model: {zh: 模型, en: Model}
cannot_write:
  zh: "{{ home }} 写不进去：磁盘满了，或是只读。记录完好，可以查看。"
  en: "{{ home }} cannot be written: the disk is full or read-only. The records are whole, and can be read."
  hint:
    zh: 请腾出空间或恢复写权限；pea backup --to 目录 可以先备份到别处。
    en: Make room or allow writing. pea backup --to FOLDER keeps a copy elsewhere meanwhile.
old_backup:
  zh: "{{ '最近的备份是 ' ~ made_at | when ~ ' 的' if made_at else '还没有备份' }}。"
  en: "{{ 'The last backup is of ' ~ made_at | when if made_at else 'There is no backup yet' }}."
  hint: {zh: 定时运行时每晚会备份一次；pea backup 可以现在备份。, en: "One is made each night while the clock runs, or now with pea backup."}
no_password:
  zh: 没有保存这个邮箱的密码。
  en: No password is stored for it.
  hint: {zh: "请运行 pea mail add {{ address }}。", en: "Run pea mail add {{ address }}."}
nothing_sent:
  zh: 看不出来，还没有发成过消息。
  en: Not known, since no message has gone yet.
  hint: {zh: 请运行 pea setup feishu，或给机器人发一条消息。, en: "Run pea setup feishu, or write to the bot."}
no_event_yet:
  zh: "看不出来，还没有收到过 {{ event }}。"
  en: "Not known, since no {{ event }} has come yet."
  hint:
    zh: |-
      开着 pea serve，{{ {"im": "给机器人发一条消息", "card": "点一下卡片上的按钮", "drive": "在多维表格里改一个单元格"}[event.split(".")[0]] }}，再检查一次。
      仍然收不到的，请在这里添加（用长连接）并发布版本：{{ link }}
    en: |-
      With pea serve running, {{ {"im": "write to the bot", "card": "press a button on a card", "drive": "edit a cell in Base"}[event.split(".")[0]] }}, then check again.
      Add whatever still does not come, over the long connection, and publish: {{ link }}
no_sync_yet:
  zh: 还没有同步过。
  en: There has been none yet.
  hint: {zh: 请运行 pea base setup。, en: Run pea base setup.}
secrets_readable:
  zh: "别的用户也能读 {{ path }}。"
  en: "Other users can read {{ path }}."
  hint: {zh: "请运行 chmod 600 {{ path }}。", en: "Run chmod 600 {{ path }}."}
no_tick:
  zh: "{{ '上次运行是 ' ~ last | when if last else '从未运行' }}，所以提醒发不出来。"
  en: "{{ 'The last tick was at ' ~ last | when if last else 'No tick has run' }}, so no reminder can fire."
  hint:
    zh: 请开着 pea chat 或 pea serve，或运行 pea install cron。休眠的电脑没法提醒。
    en: Keep pea chat or pea serve open, or run pea install cron. A sleeping laptop cannot remind.
unfinished:
  zh: "这些还没做完：{{ actions | listed }}。"
  en: "These have not finished: {{ actions | listed }}."
  hint: {zh: pea export 里的 failure_state 有详情。, en: See failure_state in pea export.}
sync_failed:
  zh: "{{ problem }}"
  en: "{{ problem }}"
  hint: {zh: 运行 pea base sync 可以立即重试。, en: pea base sync tries again now.}
