unread:
  zh: "我读不准「{{ text }}」是什么时间。"
  en: "I cannot tell what time “{{ text }}” is."
  hint:
    zh: 请写成「周五下午3点」或 2027-01-15T15:00 这样。
    en: Write it like “Friday 3pm” or 2027-01-15T15:00.
impossible:
  zh: "没有「{{ text }}」这个日期或时间。"
  en: "There is no such date or time as “{{ text }}”."
  hint:
    zh: 请核对月、日、星期和钟点，再发一次。
    en: Check the month, day, weekday and hour, and send it again.
doubtful:
  zh: "「{{ text }}」可能是 {{ alternatives | map('when') | join(' 或 ') }}。"
  en: "“{{ text }}” could be {{ alternatives | map('when') | join(' or ') }}."
  hint: {zh: 请写明日期。, en: Give the date.}
not_a_stretch:
  zh: "「{{ text }}」不是一段有头有尾的时间。"
  en: "“{{ text }}” is not a stretch with a start and a later end."
  hint: {zh: 请写成「明天下午2点到4点」这样。, en: Write it like “tomorrow 2-4pm”.}
not_a_length:
  zh: "我读不准「{{ text }}」是多长时间。"
  en: "I cannot tell how long “{{ text }}” is."
  hint: {zh: 请写分钟数，或「一个半小时」这样。, en: "Give minutes, or words like “1h30”."}
not_a_repeat:
  zh: "我读不准「{{ text }}」是怎样重复的。"
  en: "I cannot tell how “{{ text }}” repeats."
  hint:
    zh: 请写成「每周一9点」或 FREQ=WEEKLY;BYDAY=MO 这样。
    en: Write it like “every Monday 9am” or FREQ=WEEKLY;BYDAY=MO.
none:
  zh: 没有找到能读准的时间。
  en: I found no time that I can read for certain.
moment:
  zh: "{{ value | when }}{% if until %} – {{ until | when }}{% endif %}"
  en: "{{ value | when }}{% if until %} – {{ until | when }}{% endif %}"
length: {zh: "{{ minutes | length }}", en: "{{ minutes | length }}"}
repeat:
  zh: "{{ rrule }}，第一次是 {{ first | when }}"
  en: "Repeats {{ rrule }}, first on {{ first | when }}"
after_done:
  zh: "每次完成 {{ days }} 天后再来"
  en: "Comes again {{ days }} days after each time it is done"
unannounced:
  zh: "{{ year }} 年的放假调休安排还没公布，这里只按法定节假日算。可以用 pea config set days_off 或 extra_workdays 修正个别日子。"
  en: >-
    The holidays and make-up days of {{ year }} are not announced yet, so this counts statutory days
    only. Correct single days with pea config set days_off or extra_workdays.
too_long:
  zh: "文字超过了 {{ limit }} 个字符的上限。"
  en: "The text is over the limit of {{ limit }} characters."
  hint: {zh: 请只给出含时间的那一句。, en: Give only the sentence that holds the time.}
