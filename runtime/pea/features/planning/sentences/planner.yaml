booked: {zh: 排进最早合适的空档, en: the first time that suits}
renamed: {zh: 任务改了名字, en: the task was renamed}
closed: {zh: 这件事不再需要时间, en: the task needs no more time}
deferred: {zh: 任务推迟了, en: the task was put off}
clash: {zh: "和「{{ title }}」冲突", en: "it clashed with {{ title }}"}
no_longer_free: {zh: 这段时间不再安排工作, en: that time no longer takes work}
made_room: {zh: "给「{{ title }}」让位", en: "to make room for {{ title }}"}
lifted: {zh: 你说过它不该往后放, en: you said that it should not slip}
prerequisite: {zh: 前置任务挪动了, en: what it depends on moved}
deadline: {zh: 为了赶上截止时间, en: to keep its deadline}
resized: {zh: 剩余工作量变了, en: the work left changed}
load: {zh: 那天排不下这么多, en: that day cannot take as much}
moves:
  zh: |
    {% for move in moves %}
    调整「{{ move.title }}」：{{ move.old | span }} → {{ move.new | map("span") | list | listed if move.new else "已包含在其余时段里" if move.is_all_booked else "暂未排入" }}（{{ move.reason }}）
    {% endfor %}
    {% if more %}另有 {{ more }} 段也挪了，用 pea why 任务名 可以看到原因。{% endif %}
  en: |
    {% for move in moves %}
    Moved {{ move.title }}: {{ move.old | span }} → {{ move.new | map("span") | list | listed if move.new else "covered by its other blocks" if move.is_all_booked else "unbooked" }} ({{ move.reason }})
    {% endfor %}
    {% if more %}{{ more }} more moved; pea why TASK gives each reason.{% endif %}
summary:
  zh: "计划是最新的：{{ count }} 段工作，共 {{ minutes | length }}。"
  en: "The plan is up to date: {{ count }} block{{ 's' if count != 1 else '' }} of work, {{ minutes | length }} in all."
unannounced:
  zh: "{{ year }} 年的调休安排还没有数据，暂时只按法定假日排。可以用 pea config set extra_workdays 和 days_off 补上。"
  en: >-
    There is no data yet for the make-up working days of {{ year }}, so I count only statutory
    holidays. You can add days with pea config set extra_workdays and days_off.
overload:
  zh: |
    {% if needed > free %}
    排不下：{{ due | when }} 前需要 {{ needed | length }}，只有 {{ free | length }}可用（每天留有余量）。
    {% else %}
    排不下：{{ due | when }} 前需要 {{ needed | length }}，虽有 {{ free | length }}可用，但受开始日期、前置任务、零碎空档或更要紧的事所限。
    {% endif %}
    代价最小的是让「{{ title }}」让步，它差 {{ lacking | length }}{% if new_day %}，{{ new_day | day }} 能做完{% endif %}。截止时间我没动，你来定。
    {% if others %}同样赶不上：{{ others | listed }}{% if more %}，另有 {{ more }} 件{% endif %}{% endif %}
  en: |
    {% if needed > free %}
    It does not fit: {{ needed | length }} needed by {{ due | when }}, {{ free | length }} free after each day's slack.
    {% else %}
    It does not fit: {{ needed | length }} needed by {{ due | when }} and {{ free | length }} free, but start dates, dependencies, short gaps or weightier work are in the way.
    {% endif %}
    The cheapest cut is {{ title }}, which lacks {{ lacking | length }}{% if new_day %} and can be done by {{ new_day | day }}{% endif %}. Its deadline stays until you decide.
    {% if others %}Also at risk: {{ others | listed }}{% if more %} and {{ more }} more{% endif %}{% endif %}
move_deadline: {zh: "改到 {{ day | day }}", en: "Move it to {{ day | day }}"}
shrink: {zh: "缩到 {{ minutes | length }}", en: "Shrink it to {{ minutes | length }}"}
split: {zh: 允许分几次做, en: Let it be split}
drop: {zh: 不做了, en: Drop it}
