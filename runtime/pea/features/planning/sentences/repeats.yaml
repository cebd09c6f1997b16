rule:
  zh: >-
    {{ days }}
    {%- if step %} {{ times[0] }}–{{ times[-1] }} 每{{ step | length }}{% elif times %} {{ times | join("、") }}{% endif %}
    {%- if count %}，共 {{ count }} 次{% endif %}{% if until %}，到 {{ until | day }}{% endif %}{% if stops %} {{ stops }}{% endif %}
  en: >-
    {{ days }}
    {%- if step %}, every {{ step | length }} from {{ times[0] }} to {{ times[-1] }}{% elif times %} at {{ times | join(", ") }}{% endif %}
    {%- if count %}, {{ count }} times{% endif %}{% if until %}, until {{ until | day }}{% endif %}{% if stops %} {{ stops }}{% endif %}
minutely:
  zh: >-
    {% if on_workdays %}工作日{% else %}{% for day in weekdays %}{{ "周" if loop.first else "、" }}{{ "一二三四五六日"[day] }}{% endfor %}{% endif -%}
    每{{ minutes }}分钟（白天设的，睡眠时间不响）
  en: >-
    every {{ minutes }} minutes
    {%- if on_workdays %} on working days{% else %}{% for day in weekdays %}{{ " on" if loop.first else "," }} {{ ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][day] }}{% endfor %}{% endif %}
    (paused in sleep hours, if set by day)
lunar:
  zh: >-
    {% set digits = "一二三四五六七八九十" -%}
    {{ "每年农历" if months else "农历每月" }}
    {%- for month in months %}{{ {1: "正", 11: "十一", 12: "腊"}.get(month) or digits[month - 1] }}月{% endfor %}
    {%- for day in days %}{{ {-1: "最后一天", 20: "二十", 30: "三十"}.get(day) or "初十廿"[(day - 1) // 10] ~ digits[(day - 1) % 10] }}{{ "、" if not loop.last }}{% endfor %}
  en: >-
    {% if months %}every year in lunar month {{ months | join(", ") }}{% else %}every lunar month{% endif %} on
    {%- for day in days %} {{ "the last day" if day == -1 else "day %d" % day }}{{ "," if not loop.last }}{% endfor %}
skipped:
  zh: >-
    已跳过：{{ title }} · {{ rounds[0] | when }}{% if rounds | count > 1 %} 起的 {{ rounds | count }} 次{% endif %}
    {%- if following %} · 下次 {{ following | when }}{% endif %}
  en: >-
    Skipped: {{ title }} · {{ rounds[0] | when }}{% if rounds | count > 1 %} and {{ rounds | count - 1 }} more{% endif %}
    {%- if following %} · next {{ following | when }}{% endif %}
this_time_only:
  zh: "只改这一次，其余照旧：{{ summary }}"
  en: "Changed this time only, and the rest stay: {{ summary }}"
no_round:
  zh: "「{{ title }}」在 {{ when }} 没有还没到的一次。"
  en: "“{{ title }}” has no coming occurrence at {{ when }}."
  hint: {zh: 用 pea agenda 看看它在哪几天。, en: See its days with pea agenda.}
several_rounds:
  zh: "「{{ title }}」那时有好几次：{{ rounds | map('when') | join('、') }}。"
  en: "“{{ title }}” comes more than once then: {{ rounds | map('when') | join(', ') }}."
  hint: {zh: 请说出那一次的日期和钟点。, en: Name the day and the time of the one that you mean.}
several_times:
  zh: "「{{ title }}」一天有好几次，不知道要改哪一个时间。"
  en: "“{{ title }}” comes several times a day, so one new time could mean any of them."
  hint:
    zh: 给出完整的新规则（--repeat 每天9点和15点），或者用 --on 指明一次。
    en: Give the whole new rule (--repeat "every day at 9am and 3pm"), or name one occurrence with --on.
nothing_to_shift:
  zh: "「{{ title }}」没有可以挪动的提醒或截止钟点。"
  en: "“{{ title }}” has no reminder or clock deadline to move."
  hint: {zh: 请直接说出新的时间。, en: Give the new time itself.}
move_once_to: {zh: "这一次改到 {{ at | when }}", en: "Move that one to {{ at | when }}"}
