reason: {zh: 提醒时间到了, en: Its time came}
tidy: {zh: 这一次已经过去, en: Its time has passed}
reminder:
  zh: >-
    提醒：{{ title }}{% if due %} · {{ due | when }} 截止{% endif %}
    {%- if late %}（晚了，本该 {{ at | when }} 提醒{% if count > 1 %}；共错过 {{ count }} 次{% endif %}）{% endif %}
    {%- if insists %} · 确认之前我会一直提醒{% endif %}
  en: >-
    Reminder: {{ title }}{% if due %} · due {{ due | when }}{% endif %}
    {%- if late %} (late: it was set for {{ at | when }}{% if count > 1 %}; {{ count }} were missed{% endif %}){% endif %}
    {%- if insists %} · I will repeat this until you acknowledge it{% endif %}
missed:
  zh: |-
    这 {{ missed | count }} 条提醒晚了：
    {% for each in missed %}
    {{ each.at | when }} {{ each.title }}
    {% endfor %}
  en: |-
    These {{ missed | count }} reminders are late:
    {% for each in missed %}
    {{ each.at | when }} {{ each.title }}
    {% endfor %}
deadline:
  zh: >-
    提醒：{{ title }} · {{ due | when }} 截止，{% if left >= 1 %}还有 {{ left | length }}{% elif left > -1 %}就是现在{% else %}已经过了{% endif %}
    {%- if late %}（晚了，本该 {{ at | when }} 提醒）{% endif %}
  en: >-
    Reminder: {{ title }} · due {{ due | when }}, {% if left >= 1 %}in {{ left | length }}{% elif left > -1 %}which is now{% else %}which has passed{% endif %}
    {%- if late %} (late: this was meant for {{ at | when }}){% endif %}
owed:
  zh: "还在等{{ task.person or '' }}：{{ task.title }}{% if task.due %}（说好 {{ task.due | when }}）{% endif %}。有消息了吗？"
  en: "Still waiting{% if task.person %} on {{ task.person }}{% endif %}: {{ task.title }}{% if task.due %} (expected {{ task.due | when }}){% endif %}. Has it come?"
promised:
  zh: "今天要给{{ task.person }}：{{ task.title }} · {% if blocks %}排在 {{ blocks[0] | span }}{% else %}还没有排上时间{% endif %}"
  en: "Owed to {{ task.person }} today: {{ task.title }} · {% if blocks %}booked {{ blocks[0] | span }}{% else %}no time is booked{% endif %}"
block_end:
  zh: "{{ block.start | clock }}–{{ block.end | clock }} 排的是「{{ block.title }}」，做得怎么样？"
  en: "{{ block.start | clock }}–{{ block.end | clock }} was for “{{ block.title }}”. How did it go?"
catch_up:
  zh: |-
    {{ days }} 天没见，先说要紧的：
    {% if overdue %}
    {{ overdue_count }} 件事过了期限{{ "，最要紧的" if overdue_count > overdue | count else "" }}：{{ overdue | map(attribute="title") | map("truncate", 20, true, "…") | list | listed }}
    {% endif %}
    {% if owed %}
    {{ owed_count }} 个答复还没等到：{{ owed | listed }}
    {% endif %}
    {% if unconfirmed %}
    {{ unconfirmed }} 段工作没有确认，我没有当作做完；做完了的告诉我就行
    {% endif %}
  en: |-
    Catching up after {{ days }} days:
    {% if overdue %}
    {{ overdue_count }} {{ "task is" if overdue_count == 1 else "tasks are" }} overdue{{ ", chiefly" if overdue_count > overdue | count else "" }}: {{ overdue | map(attribute="title") | map("truncate", 40, true, "…") | list | listed }}
    {% endif %}
    {% if owed %}
    Still owed to you ({{ owed_count }}): {{ owed | listed }}
    {% endif %}
    {% if unconfirmed %}
    {{ unconfirmed }} booked {{ "block" if unconfirmed == 1 else "blocks" }} went unconfirmed. Tell me what you finished; I have assumed nothing.
    {% endif %}
buttons:
  done: {zh: 完成, en: Done}
  snooze: {zh: "{{ minutes | length }}后再提醒", en: "Snooze {{ minutes | length }}"}
  seen: {zh: 知道了, en: Got it}
  received: {zh: 收到了, en: It came}
  wait: {zh: "等到 {{ day | day }}", en: "Wait until {{ day | day }}"}
  give_up: {zh: 不等了, en: Stop waiting}
  finished: {zh: 整件做完了, en: All finished}
  worked: {zh: 做了还没完, en: Worked on it}
  missed: {zh: 没做, en: Missed it}
  what_now: {zh: 现在做什么, en: What now}
  overdue: {zh: 看全部过期的, en: Show all overdue}
