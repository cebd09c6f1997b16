title: {zh: "出差{{ place }}", en: "Trip to {{ place }}"}
added:
  zh: "已记下：{{ line }}。{% if zone %}到了以后，作息、简报和每日提醒按{{ zone.zh }}时间走，回来自动换回。{% else %}这期间少排案头工作{{ '，时区不变' if not is_known }}。{% endif %}"
  en: "Noted: {{ line }}. {% if zone %}Sleep, briefs and daily reminders will follow {{ zone.en }} time while you are there.{% else %}Little desk work is booked then{{ ', and the clock stays as it is' if not is_known }}.{% endif %}"
overlaps: {zh: "注意，和另一趟行程重叠：{{ line }}", en: "It overlaps another trip: {{ line }}"}
meetings_stand:
  zh: "这期间的会没有动：{{ titles[:4] | listed }}{{ ' 等' if titles[4:] }}"
  en: "These meetings still stand: {{ titles[:4] | listed }}{{ ' and others' if titles[4:] }}"
following: {zh: 时区跟随行程, en: The clock follows a trip}
clock_set:
  zh: "已换{{ '回' if is_back else '成' }}{{ zone.zh }}时间，会议的实际时刻不变。"
  en: "The clock is {{ 'back on' if is_back else 'now on' }} {{ zone.en }} time. No meeting has moved."
needs_place:
  zh: 还缺目的地。
  en: It needs a place.
  hint: {zh: 请说去哪里，比如「下周二到周四去深圳出差」。, en: "Say where, as in “trip to Berlin 25 to 27 January”."}
bad_period:
  zh: "{{ first | day }}到{{ last | day }}已经过去了，或者超过了一年。"
  en: "{{ first | day }} to {{ last | day }} is over already, or longer than a year."
  hint: {zh: 请给出第一天和最后一天。, en: Give the first day and the last.}
unknown_zone:
  zh: "不认识时区「{{ zone }}」。"
  en: "I do not know the zone “{{ zone }}”."
  hint: {zh: 请写成 Europe/Berlin 这样，或写同一时区的大城市。, en: "Write it like Europe/Berlin, or name a large city in it."}
which_days: {zh: "哪几天在{{ place }}？", en: "Which days will you be in {{ place }}?"}
choice:
  zh: "出差{{ place }}：{{ first | day }}{{ '–' ~ last | day if last != first }}"
  en: "Trip to {{ place }}: {{ first | day }}{{ '–' ~ last | day if last != first }}"
