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
margin: {zh: 赶在截止之前留出余地, en: to be ready ahead of its deadline}
joined: {zh: 把零碎的时段并在一起, en: to join its scraps}
replanned: {zh: 计划更新了, en: the plan was brought up to date}
moved:
  zh: "{% if line | default(none) %}{{ (line | say).rstrip('。') }}。{% endif %}另挪了 {{ count }} 项工作。"
  en: "{% if line | default(none) %}{{ (line | say).rstrip('.') }}. {% endif %}{{ count }} other task{{ 's' if count != 1 else '' }} moved."
see_moves: {zh: 看调整, en: See moves}
no_moves: {zh: 那次没有挪动工作。, en: No work moved then.}
given_time: {zh: "这段时间留给：{{ task.title }}", en: "That time is for: {{ task.title }}"}
takes_no_time:
  zh: "「{{ title }}」不是你自己要做的工作，不用排时间。"
  en: "“{{ title }}” is not work of your own, so it takes no time."
  hint: {zh: 想改它的时间，直接说改到什么时候。, en: "To change its time, say when it should be."}
explained:
  zh: "原因记下了：{{ {'interrupted': '被打断', 'underestimated': '估少了', 'blocked': '被卡住', 'tired': '累了'}.get(cause, cause) }}{{ '（' ~ titles[:3] | listed ~ '）' if titles }}。"
  en: "Cause noted: {{ cause }}{{ ' (' ~ titles[:3] | listed ~ ')' if titles }}."
nothing_missed:
  zh: 我不知道这是哪件事没做成的原因，所以没有记。
  en: I cannot tell which missed work that explains, so I kept nothing.
  hint: {zh: 请带上任务名，比如「预算没做，被会议打断了」。, en: 'Name the task, as in "I missed the budget, I was interrupted".'}
load: {zh: 那天排不下这么多, en: that day cannot take as much}
moves:
  zh: |
    {% for move in moves %}
    调整「{{ move.title }}」：{{ move.old | span }} → {{ move.new | map("span") | list | listed if move.new else "已包含在其余时段里" if move.is_all_booked else "暂未排入" }}{{ "（%s）" % move.reason if move.reason }}
    {% endfor %}
    {% if more %}另有 {{ more }} 段也挪了。{% endif %}
  en: |
    {% for move in moves %}
    Moved {{ move.title }}: {{ move.old | span }} → {{ move.new | map("span") | list | listed if move.new else "covered by its other blocks" if move.is_all_booked else "unbooked" }}{{ " (%s)" % move.reason if move.reason }}
    {% endfor %}
    {% if more %}{{ more }} more moved.{% endif %}
summary:
  zh: "计划是最新的：{{ count }} 段工作，共 {{ minutes | length }}。"
  en: "The plan is up to date: {{ count }} block{{ 's' if count != 1 else '' }} of work, {{ minutes | length }} in all."
unannounced:
  zh: "{{ year }} 年的调休安排还没有数据，暂时只按法定假日排。"
  en: >-
    There is no data yet for the make-up working days of {{ year }}, so I count only statutory
    holidays.
overload:
  zh: >-
    排不下：「{{ title }}」差 {{ lacking | length }}（{{ due | when }} 前共需 {{ needed | length }}，{{ "只有" if needed > free else "虽有" }} {{ free | length }}可用{{ "" if needed > free else "，但用不上" }}）
    {%- if new_day %}，{{ new_day | day }} 能做完{% endif %}。
    {%- if others %}同样赶不上：{{ others | listed }}{% if more %}，另有 {{ more }} 件{% endif %}。{% endif %}截止没动，你来定。
  en: >-
    It does not fit: {{ title }} lacks {{ lacking | length }} ({{ needed | length }} needed by {{ due | when }}, {{ free | length }} free{{ "" if needed > free else ", but not where it can be used" }})
    {%- if new_day %} and can be done by {{ new_day | day }}{% endif %}.
    {% if others %}Also at risk: {{ others | listed }}{% if more %} and {{ more }} more{% endif %}. {% endif %}Its deadline stays until you decide.
evenings:
  zh: "用 {{ spans | map('span') | list | listed }}"
  en: "Use {{ spans | map('span') | list | listed }}"
hand_over: {zh: "交给{{ person or '别人' }}", en: "Hand it {{ 'to ' ~ person if person else 'over' }}"}
move_deadline: {zh: "改到 {{ day | day }}", en: "Move it to {{ day | day }}"}
shrink: {zh: "缩到 {{ minutes | length }}", en: "Shrink it to {{ minutes | length }}"}
split: {zh: 允许分几次做, en: Let it be split}
drop: {zh: 不做了, en: Drop it}
