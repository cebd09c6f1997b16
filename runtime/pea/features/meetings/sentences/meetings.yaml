plain: {zh: "{{ line }}", en: "{{ line }}"}
soon: {zh: "马上开始：{{ line }}", en: "Coming up: {{ line }}"}
leave:
  zh: "{{ '现在就该' if is_late else '准备' }}出发了：{{ line }}"
  en: "{{ 'Leave now' if is_late else 'Time to get going' }}: {{ line }}"
journey:
  zh: |-
    明天：{{ line }}
    {{ at | clock }} 出发（路上{{ "按" if is_guess }} {{ way | length }}{{ "估" if is_guess }}，提前 {{ early | length }}到）。
  en: |-
    Tomorrow: {{ line }}
    Leave at {{ at | clock }} ({{ "assuming " if is_guess }}{{ way | length }} on the way, to be there {{ early | length }} early).
preparation:
  zh: |-
    {{ headline }}
    {% if link %}
    {{ link }}
    {% endif %}
    {% for each in topics %}
    要聊：{{ each.text }}{{ "（" ~ each.left_from | day ~ " 留下的）" if each.left_from }}
    {% endfor %}
    {% for each in owed[:4] %}
    {{ each.person }}还没给：{{ each.title }}{{ "（" ~ each.due | when ~ "）" if each.due }}
    {% endfor %}
    {% for each in promised[:4] %}
    你答应了{{ each.person }}：{{ each.title }}{{ "（" ~ each.due | when ~ "）" if each.due }}
    {% endfor %}
    {% if owed[4:] or promised[4:] %}
    另有 {{ (owed[4:] + promised[4:]) | count }} 件往来没有列出。
    {% endif %}
    {% for each in notes %}
    {{ each.at | day }} 记过：{{ each.text | truncate(120, true, "…") }}
    {% endfor %}
  en: |-
    {{ headline }}
    {% if link %}
    {{ link }}
    {% endif %}
    {% for each in topics %}
    To raise: {{ each.text }}{{ " (left from " ~ each.left_from | day ~ ")" if each.left_from }}
    {% endfor %}
    {% for each in owed[:4] %}
    {{ each.person }} owes you: {{ each.title }}{{ " (" ~ each.due | when ~ ")" if each.due }}
    {% endfor %}
    {% for each in promised[:4] %}
    You promised {{ each.person }}: {{ each.title }}{{ " (" ~ each.due | when ~ ")" if each.due }}
    {% endfor %}
    {% if owed[4:] or promised[4:] %}
    {{ (owed[4:] + promised[4:]) | count }} more are open between you.
    {% endif %}
    {% for each in notes %}
    Noted {{ each.at | day }}: {{ each.text | truncate(200, false, "…") }}
    {% endfor %}
nothing_to_prepare: {zh: 没有记下要聊的事。, en: Nothing is noted to raise.}
to_raise:
  zh: "{{ meeting.title }}（{{ meeting.start | when }}）要聊：{{ topics | listed }}{{ '。只记在这里，原日历没有改动。' if private }}"
  en: "To raise in {{ meeting.title }} ({{ meeting.start | when }}): {{ topics | listed }}{{ '. Kept here only: the real calendar has not changed.' if private }}"
kept_for_person:
  zh: "日程里没有这样的会。已记下「{{ text }}」，下次见{{ people | listed }}前提醒你。"
  en: "No such meeting is booked. I noted “{{ text }}”, and will bring it up before you next meet {{ people | listed }}."
was_it_raised:
  zh: "{{ title }}：{{ topics | listed }}，聊到了吗？没聊到就留到下次。"
  en: "{{ title }}: did you get to {{ topics | listed }}? If not, it carries over."
all_raised: {zh: 都聊了, en: All raised}
were_raised: {zh: 留下的已经聊过了, en: Already raised last time}
raise_choice: {zh: "{{ meeting }}要聊：{{ topic }}", en: "Raise in {{ meeting }}: {{ topic }}"}
stays: {zh: "「{{ text }}」还记着，下次这个会之前提醒你。", en: "“{{ text }}” stays on the list for the next such meeting."}
wrapped:
  zh: |-
    {% if note %}
    已记在{{ meeting.title }}（{{ meeting.start | day }}）下：{{ note | truncate(80, true, "…") }}
    {% endif %}
    {% if raised %}
    {{ meeting.title }}：{{ raised | listed }}，不再提了。
    {% endif %}
    {% if left %}
    留到下次：{{ left | listed }}
    {% endif %}
    {% if not (note or raised or left) %}
    {{ meeting.title }}没有待聊的事。
    {% endif %}
  en: |-
    {% if note %}
    Noted under {{ meeting.title }} ({{ meeting.start | day }}): {{ note | truncate(120, false, "…") }}
    {% endif %}
    {% if raised %}
    Off the list for {{ meeting.title }}: {{ raised | listed }}
    {% endif %}
    {% if left %}
    Carried over to next time: {{ left | listed }}
    {% endif %}
    {% if not (note or raised or left) %}
    Nothing was left to raise in {{ meeting.title }}.
    {% endif %}
free:
  zh: |-
    {{ "你和" ~ people | listed ~ "都" if people and slots }}{% if slots %}{{ "能排下 " ~ minutes | length ~ "的时间：" if minutes else "有空的时间：" }}{% else %}这段时间{{ "你和" ~ people | listed if people }}没有{{ " " ~ minutes | length ~ "的" if minutes }}{{ "共同" if people }}空档。{% endif +%}
    {% for each in slots %}
    {{ each | span }}{{ each.also or "" }}{{ " · 在" ~ each.place if each.place }}
    {% endfor %}
  en: |-
    {{ "Free" if slots else "No free time then" }}{{ " for " ~ minutes | length if minutes }}{{ " with " ~ people | listed if people }}{{ ":" if slots else "." }}
    {% for each in slots %}
    {{ each | span }}{{ each.also or "" }}{{ " · in " ~ each.place if each.place }}
    {% endfor %}
in_the_way: {zh: "已有：{{ line }}", en: "In the way: {{ line }}"}
unread:
  zh: "读不到{{ people | listed }}的忙闲，上面没有算进去。"
  en: "I could not read when {{ people | listed }} {{ 'is' if people | count == 1 else 'are' }} busy, so that is not counted."
period_too_long:
  zh: "一次最多查 {{ limit }} 天。"
  en: "At most {{ limit }} days can be searched at once."
  hint: {zh: 请给一个短一些的时段。, en: Give a shorter period.}
unknown_meeting:
  zh: "{{ '找不到「' ~ name ~ '」这个会。' if name else '找不到这样的会。' }}"
  en: "{{ 'I find no meeting for “' ~ name ~ '”.' if name else 'I find no such meeting.' }}"
  hint: {zh: 请说它的名称或和谁开；还没加入日程的话，请先加上。, en: "Say its title or who it is with. If it is not in the calendar yet, add it first."}
unknown_topic:
  zh: "这个会要聊的事里没有「{{ text }}」。"
  en: "“{{ text }}” is not among the things to raise there."
  hint:
    zh: "{{ '记着的是：' ~ topics | listed if topics else '这个会没有记下要聊的事。' }}"
    en: "{{ 'They are: ' ~ topics | listed if topics else 'Nothing is noted for it.' }}"
