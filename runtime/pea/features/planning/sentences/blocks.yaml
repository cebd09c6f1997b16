line:
  zh: >-
    {{ block.title }} · {% if last_day %}{{ block.start | day }}{% if (last_day | day) != (block.start | day) %}–{{ last_day | day }}{% endif %} 全天{% else %}{{ block | span }}{% endif %}
    {%- if repeat %} · {{ repeat }}{% endif %}{{ details | default("") }}
  en: >-
    {{ block.title }} · {% if last_day %}{{ block.start | day }}{% if (last_day | day) != (block.start | day) %}–{{ last_day | day }}{% endif %}, all day{% else %}{{ block | span }}{% endif %}
    {%- if repeat %} · {{ repeat }}{% endif %}{{ details | default("") }}
details:
  zh: >-
    {{ also or "" }}{% if place %} · {{ place }}{% endif %}
    {%- if people %} · {{ people[:3] | listed }}{{ " 等" if people[3:] }}{% endif %}
    {%- if leave %} · {{ leave | clock }} 出发{% endif %}
  en: >-
    {{ also or "" }}{% if place %} · {{ place }}{% endif %}
    {%- if people %} · with {{ people[:3] | listed }}{{ " and others" if people[3:] }}{% endif %}
    {%- if leave %} · leave at {{ leave | clock }}{% endif %}
other_zone:
  zh: "（{{ names.zh }}时间{{ {1: '次日', -1: '前一天'}.get(days_on, '') }} {{ clock }}）"
  en: " ({{ clock }}{{ {1: ' next day', -1: ' the day before'}.get(days_on, '') }} in {{ names.en }})"
added:
  zh: "{{ {'EVENT': '已加入日程', 'PERSONAL': '已留出，不排工作', 'FOCUS': '已留出，只排深度工作'}[type] }}：{{ line }}"
  en: "{{ {'EVENT': 'In the calendar', 'PERSONAL': 'Kept free of work', 'FOCUS': 'Kept for deep work'}[type] }}: {{ line }}"
already_there: {zh: "日程里已经有了：{{ line }}", en: "Already in the calendar: {{ line }}"}
already_over: {zh: 注意：这段时间已经过去了。, en: That time has already passed.}
collides:
  zh: "注意，{{ '算上路上的时间，' if way | default(false) }}和{{ {'EVENT': '日程', 'WORK': '已定的工作'}.get(type, '受保护的时间') }}冲突：{{ line }}"
  en: "{{ 'With the travel, it' if way | default(false) else 'It' }} collides with {{ {'EVENT': 'an appointment', 'WORK': 'fixed work'}.get(type, 'protected time') }}: {{ line }}"
collides_more: {zh: "另外还和 {{ count }} 项冲突。", en: "It collides with {{ count }} more."}
unwanted_hours: {zh: "注意，你说过「{{ said }}」。", en: "Mind that you said “{{ said }}”."}
nearest_free:
  zh: "最近的空档：{{ starts | map('when') | list | listed }}"
  en: "Nearest free: {{ starts | map('when') | list | listed }}"
move_to: {zh: "改到 {{ at | when }}", en: "Move to {{ at | when }}"}
only_here: {zh: 只记在这里，原日历没有改动。, en: "Kept here only: the real calendar has not changed."}
organizer_not_told:
  zh: "只改了这里：原日历没有改动，也没有通知 {{ organizer }}。"
  en: "Changed here only: the real calendar has not changed, and {{ organizer }} has not been told."
edited: {zh: "已修改：{{ line }}", en: "Changed: {{ line }}"}
pinned: {zh: "已固定，不会再被挪动：{{ line }}", en: "Pinned, so it will not be moved: {{ line }}"}
unpinned: {zh: "已取消固定：{{ line }}", en: "No longer pinned: {{ line }}"}
cancelled: {zh: "已取消：{{ line }}", en: "Cancelled: {{ line }}"}
skipped: {zh: "已跳过这一次：{{ line }}", en: "Skipped this once: {{ line }}"}
rebooked: {zh: "已空出 {{ block | span }}：{{ task.title }}", en: "Freed {{ block | span }}: {{ task.title }}"}
missed: {zh: "记为没做：{{ task.title }}", en: "Noted as not done: {{ task.title }}"}
already_confirmed: {zh: "这一段已经确认过了：{{ line }}", en: "That block is already settled: {{ line }}"}
still_awaited:
  zh: "别人的还在等：{{ titles | listed }}"
  en: "Still awaited from others: {{ titles | listed }}"
nothing_to_confirm: {zh: 没有待确认的时段。, en: No block waits to be confirmed.}
list:
  zh: "{% for line in lines %}{{ ids[loop.index0] ~ '  ' if ids }}{{ line }}\n{% else %}这段时间没有安排。{% endfor %}"
  en: "{% for line in lines %}{{ ids[loop.index0] ~ '  ' if ids }}{{ line }}\n{% else %}Nothing is in the calendar then.{% endfor %}"
unknown_block:
  zh: "日程里找不到「{{ name }}」。"
  en: "Nothing in the calendar is called “{{ name }}”."
  hint: {zh: 用 pea block list 查看日程和编号。, en: pea block list shows the blocks and their ids.}
needs_start:
  zh: 还缺开始时间。
  en: It needs a start.
  hint: {zh: 请给一个时间，比如「周五下午3点到5点」。, en: "Give a time, such as 'Friday 3-5pm'."}
needs_title:
  zh: 还缺一个名称。
  en: It needs a title.
  hint: {zh: 请写上这是什么事。, en: Say what it is.}
needs_fixed_repeat:
  zh: 只有日程和受保护的时间能按固定的日子重复。
  en: "Only appointments and protected time repeat as blocks, and only on fixed days."
  hint: {zh: 其他情况请用 pea task add --repeat。, en: "For anything else, use pea task add --repeat."}
no_occurrence:
  zh: "「{{ title }}」那天没有安排。"
  en: "“{{ title }}” does not fall on that day."
  hint: {zh: 用 pea block list 查看它的日期。, en: pea block list shows its days.}
from_calendar:
  zh: "「{{ title }}」来自外部日历。这里和原日历都没有改动。"
  en: "“{{ title }}” comes from an outside calendar. Nothing has changed, here or there."
  hint: {zh: 请在那个日历里修改，这里会跟着更新。, en: "Change it there, and it will follow here."}
over_protected:
  zh: "工作不能排在这段时间上：{{ line }}。"
  en: "Work cannot be booked over this: {{ line }}."
  hint: {zh: 请换个时间，或先取消那一项。, en: "Pick another time, or cancel that first."}
over_sleep:
  zh: 工作不能排在睡眠时间里。
  en: Work cannot be booked in your sleep hours.
  hint: {zh: 请换个时间，或修改 sleep_hours。, en: "Pick another time, or change sleep_hours."}
not_begun:
  zh: "「{{ title }}」这一段不是已经开始的工作。"
  en: "That block of “{{ title }}” is not work that has begun."
  hint: {zh: 要记进展请用 pea task progress。, en: pea task progress records work at any time.}
