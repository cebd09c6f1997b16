report:
  zh: |-
    {% for check in checks %}
    {{ "✓" if check.ok else "✗" }} {{ check.label }}{{ "" if check.ok else "：" ~ check.problem ~ check.hint }}
    {% endfor %}
    {{ "" if uses_feishu else "没有连接飞书（可选）：pea setup feishu" }}
  en: |-
    {% for check in checks %}
    {{ "✓" if check.ok else "✗" }} {{ check.label }}{{ "" if check.ok else ": " ~ check.problem ~ " " ~ check.hint }}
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
  budget: {zh: 本月调用额度, en: This month's calls}
  sync: {zh: 上次同步, en: Last sync}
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
