wiped: {zh: （已抹除）, en: (wiped)}
tagged:
  zh: &tagged "{{ tag }} {{ label }}"
  en: *tagged
merged:
  zh: |
    有 {{ entries | count + unlisted | default(0) }} 件事：
    {% for each in entries %}
    {{ each.tag }}. {{ each.notice }}
    {% endfor %}
    {% if unlisted | default(0) %}
    还有 {{ unlisted }} 件没有列出。
    {% endif %}
    {% if more %}另有 {{ more }} 件放进下次简报。{% endif %}
  en: |
    {{ entries | count + unlisted | default(0) }} things for you:
    {% for each in entries %}
    {{ each.tag }}. {{ each.notice }}
    {% endfor %}
    {% if unlisted | default(0) %}
    And {{ unlisted }} more.
    {% endif %}
    {% if more %}{{ more }} more will be in the next brief.{% endif %}
shown:
  zh: |
    {% for each in entries %}
    {{ each.tag }}. {{ each.notice }}
    {% else %}
    没有等你看的通知。
    {% endfor %}
  en: |
    {% for each in entries %}
    {{ each.tag }}. {{ each.notice }}
    {% else %}
    No notices are waiting.
    {% endfor %}
next_page: {zh: "还有 {{ count }} 条", en: "{{ count }} more"}
delayed:
  zh: "{{ notice }}（{{ since | when }} 的提醒，现在才送到）"
  en: "{{ notice }} (held since {{ since | when }})"
rejected:
  zh: 有通知被聊天渠道拒收了，用 pea notices 查看。
  en: The chat channel rejected a notice. pea notices shows it.
dnd_on:
  zh: |
    勿扰已开启，{% if until %}到 {{ until | when }} 结束{% else %}直到你关掉{% endif %}。提醒也会暂缓{{ "，只有紧急的事照发" if lets_p0 else "，紧急的事也一样" }}。
    {% for each in reminders %}
    会推迟：{{ each.title }}（{{ each.at | when }}）
    {% endfor %}
    {% if more %}另有 {{ more }} 个提醒会推迟。{% endif %}
  en: |
    Do-not-disturb is on until {{ until | when if until else "you turn it off" }}. It holds reminders too{{ "; only emergencies get through" if lets_p0 else ", and emergencies" }}.
    {% for each in reminders %}
    Will wait: {{ each.title }} ({{ each.at | when }})
    {% endfor %}
    {% if more %}{{ more }} more will wait as well.{% endif %}
end_dnd: {zh: 关闭勿扰, en: Turn it off}
dnd_off:
  zh: "{{ '勿扰已关闭。' if was_on else '勿扰本来就没开。' }}{% if held %}暂缓的 {{ held }} 条随后发给你。{% endif %}"
  en: "Do-not-disturb {{ 'is off' if was_on else 'was not on' }}.{% if held %} What it held ({{ held }}) follows.{% endif %}"
dnd_in_past:
  zh: "{{ until | when }} 已经过去了。"
  en: "{{ until | when }} has passed."
  hint: {zh: 请给一个将来的时间，或时长，如 2小时。, en: "Give a later time, or a length such as 2h."}
unknown_notice:
  zh: "没有编号为 {{ id }} 的通知。"
  en: "There is no notice {{ id }}."
  hint: {zh: 用 pea notices 查看编号。, en: pea notices lists the ids.}
list:
  zh: |
    {% set states = {"new": "待发", "send": "待发", "hold": "将暂缓", "fold": "将并入简报", "drop": "不会发", "held": "暂缓", "folded": "并入简报", "carried": "并入简报", "sent": "已发", "dropped": "未发", "failed": "被拒收"} %}
    {% if dnd %}
    勿扰开着。
    {% endif %}
    {% for row in rows %}
    {{ row.text.partition("\n")[0] | truncate(40, true, "…") }}
    {{ "  " ~ states[row.next or row.state] }}{% if row.why %}：{{ row.why }}{% endif %}{% if row.retry_at and row.reason != "dnd" %}，{{ row.retry_at | when }} 再看{% endif %} · {{ row.created_at | when }} · 编号 {{ row.id }}
    {% else %}
    没有暂缓或丢弃的通知。
    {% endfor %}
    {% if more %}另有 {{ more }} 条，加 --json 可看全部。{% endif %}
  en: |
    {% set states = {"new": "to send", "send": "to send", "hold": "will wait", "fold": "will be folded", "drop": "will be dropped", "held": "held", "folded": "folded", "carried": "folded", "sent": "sent", "dropped": "dropped", "failed": "rejected"} %}
    {% if dnd %}
    Do-not-disturb is on.
    {% endif %}
    {% for row in rows %}
    {{ row.text.partition("\n")[0] | truncate(76, true, "…") }}
    {{ "  " ~ states[row.next or row.state] }}{% if row.why %}: {{ row.why }}{% endif %}{% if row.retry_at and row.reason != "dnd" %}, until {{ row.retry_at | when }}{% endif %} · {{ row.created_at | when }} · id {{ row.id }}
    {% else %}
    Nothing was held or dropped.
    {% endfor %}
    {% if more %}And {{ more }} more; --json lists them all.{% endif %}
why:
  dnd: {zh: 勿扰中, en: do-not-disturb}
  asleep: {zh: 睡眠时间, en: sleep hours}
  meeting: {zh: 在开会, en: in a meeting}
  focus: {zh: 专注时间, en: focus time}
  personal: {zh: 私人时间, en: personal time}
  daily_cap: {zh: 今天的消息数到上限了, en: the day's messages are used up}
  too_many: {zh: 一条消息放不下, en: too many for one message}
  next_brief: {zh: 不急，等下次简报, en: it can wait for the next brief}
  quoted: {zh: 写在简报里, en: a line in a brief}
  counted: {zh: 在简报里计了数, en: counted in a brief}
  no_brief: {zh: 简报都关了, en: briefs are off}
  task_closed: {zh: 任务已经结束, en: the task is closed}
  answered: {zh: 已经处理了, en: dealt with meanwhile}
  stale: {zh: 过时了, en: too late to be of use}
  replaced: {zh: 有更新的一条, en: a newer one replaced it}
  duplicate: {zh: 已经说过一次, en: told once already}
  withdrawn: {zh: 情况变了, en: it no longer holds}
  restored: {zh: 恢复备份时作废, en: voided by a restore}
