mirrored: {zh: "日历 {{ source }} 有变化", en: "The calendar {{ source }} changed"}
added:
  zh: "已订阅日历 {{ name }}：未来 {{ days }} 天有 {{ count }} 项日程。"
  en: "Following the calendar {{ name }}: {{ count }} {{ 'event' if count == 1 else 'events' }} in the next {{ days }} days."
removed: {zh: "已取消订阅 {{ name }}，它之后的日程已移除。", en: "No longer following {{ name }}. Its coming events are removed."}
collide:
  zh: |-
    日历里有 {{ count }} 处冲突：{{ pairs[0][0] }} ↔ {{ pairs[0][1] }}
    {% for pair in pairs[1:] %}
    {{ pair[0] }} ↔ {{ pair[1] }}
    {% endfor %}
  en: |-
    {{ count }} {{ "collision" if count == 1 else "collisions" }} in the calendar: {{ pairs[0][0] }} ↔ {{ pairs[0][1] }}
    {% for pair in pairs[1:] %}
    {{ pair[0] }} ↔ {{ pair[1] }}
    {% endfor %}
left_out:
  zh: |-
    {% for each in problems %}
    {{ "日历 " ~ name ~ " 里的" if name | default("") }}「{{ each.title }}」没有读入：{{ "不认识时区「" ~ each.zone ~ "」" if each.zone else "它重复得太频繁" if each.too_often else "它的日期或格式有错" }}。
    {% endfor %}
    {% if count | default(0) > problems | count %}
    另有 {{ count - problems | count }} 项也没有读入。
    {% endif %}
  en: |-
    {% for each in problems %}
    “{{ each.title }}”{{ " in the calendar " ~ name if name | default("") }} was left out: {{ "I do not know the zone “" ~ each.zone ~ "”" if each.zone else "it repeats too often" if each.too_often else "its dates or its format are broken" }}.
    {% endfor %}
    {% if count | default(0) > problems | count %}
    So were {{ count - problems | count }} more.
    {% endif %}
kept:
  zh: "日程里已经有了，只有组织者的邮件才能改它：{{ line }}"
  en: "It is in your calendar already, and only its organiser's mail changes it: {{ line }}"
kept_by_calendar:
  zh: "你的日历里已经有了，以日历为准，这里没有改动：{{ line }}"
  en: "Your calendar has it already and decides, so nothing has changed: {{ line }}"
list:
  zh: |-
    {% for each in calendars %}
    {{ each.name }} · {{ each.location }}{% if each.read_at %} · 上次读取 {{ each.read_at | when }}{% endif %}{{ " · 现在读不到" if each.problem }}{{ " · 没有读入：" ~ each.left_out[:3] | map(attribute="title") | list | listed if each.left_out | default([]) }}
    {% else %}
    还没有订阅日历。用 pea calendar add 添加。
    {% endfor %}
  en: |-
    {% for each in calendars %}
    {{ each.name }} · {{ each.location }}{% if each.read_at %} · last read {{ each.read_at | when }}{% endif %}{{ " · failing now" if each.problem }}{{ " · left out: " ~ each.left_out[:3] | map(attribute="title") | list | listed if each.left_out | default([]) }}
    {% else %}
    You follow no calendar. Add one with pea calendar add.
    {% endfor %}
unreachable:
  zh: "读不到日历 {{ name }}（{{ problem }}）。"
  en: "The calendar {{ name }} could not be fetched ({{ problem }})."
  hint: {zh: 请检查路径或地址。已有的日程不受影响。, en: Check the path or the address. Events already read are kept.}
unreadable:
  zh: "{{ name }} 不是完整有效的 iCalendar 文件。"
  en: "{{ name }} is not a whole and valid iCalendar file."
  hint: {zh: 请用日历的 .ics 导出文件或订阅地址，而不是网页地址。, en: "Use the calendar's .ics export or subscription address, not its web page."}
too_many:
  zh: "日历 {{ name }} 的日程超过了 {{ limit }} 项的上限。"
  en: "The calendar {{ name }} is over the limit of {{ limit }} events."
  hint: {zh: 请调小 calendars.days_ahead，或换一个小一些的日历。, en: "Lower calendars.days_ahead, or follow a smaller calendar."}
too_many_stored:
  zh: "日历 {{ name }} 连同过去的日程超过了 {{ limit }} 项的上限。"
  en: "With its past, the calendar {{ name }} is over the limit of {{ limit }} events."
  hint: {zh: 请只导出近期的日程。, en: Export a shorter range of dates.}
too_often:
  zh: "日历 {{ name }} 里有按分钟或按秒重复的日程。"
  en: "The calendar {{ name }} has an event that repeats by the minute or second."
  hint: {zh: 请删掉这项日程，或改成最多每小时一次。, en: "Remove that event, or repeat it hourly at most."}
wrong_encoding:
  zh: "日历 {{ name }} 不是 {{ encoding }} 编码的文本。"
  en: "The calendar {{ name }} is not {{ encoding }} text."
  hint:
    zh: 请给 pea calendar add 加上 --encoding gb18030（中文版 Windows），或另存为 UTF-8。
    en: Give pea calendar add --encoding gb18030 (Chinese Windows) or cp1252 (Western), or save it as UTF-8.
name_taken:
  zh: "已经有一个叫 {{ name }} 的日历了。"
  en: "Another calendar is already called {{ name }}."
  hint: {zh: 请用 --name 另起一个名字。, en: Give this one a name with --name.}
unknown_calendar:
  zh: "没有叫 {{ name }} 的日历。"
  en: "No calendar is called {{ name }}."
  hint: {zh: 用 pea calendar list 查看。, en: pea calendar list shows them.}
