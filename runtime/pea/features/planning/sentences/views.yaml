day:
  zh: |-
    {{ day | day }}{{ " · 休息日" if rest }}{% if booked %} · 待做 {{ booked | length }}{% endif %}{% if free %} · 空闲 {{ free | length }}{% endif %}{{ " · 没有安排" if not rows }}
    {% for row in rows %}
    {{ row }}
    {% endfor %}
    {% if overdue %}
      已过期 {{ overdue | count }} 件：{{ overdue[:3] | listed }}{{ " 等" if overdue[3:] }}
    {% endif %}
  en: |-
    {{ day | day }}{{ " · rest day" if rest }}{% if booked %} · {{ booked | length }} of work{% endif %}{% if free %} · {{ free | length }} free{% endif %}{{ " · nothing planned" if not rows }}
    {% for row in rows %}
    {{ row }}
    {% endfor %}
    {% if overdue %}
      Overdue ({{ overdue | count }}): {{ overdue[:3] | listed }}{{ ", …" if overdue[3:] }}
    {% endif %}
block:
  zh: >-
    {{ "▶" if is_running else " " }} {% if all_day %}全天       {% else %}{{ start | clock }}–{{ end | clock if end else "24:00" }}{% endif %}
    {{ {"WORK": "工作", "EVENT": "日程", "FOCUS": "专注", "PERSONAL": "个人"}[block.block_type] }}  {{ block.title }}{{ details | default("") }}
    {%- if block.block_type == "WORK" %}{{ {"done": " ✓", "missed": "（没做）"}.get(block.status, "（待确认）" if is_over else "（已固定）" if block.pinned else "") }}{% endif %}
  en: >-
    {{ "▶" if is_running else " " }} {% if all_day %}all day    {% else %}{{ start | clock }}–{{ end | clock if end else "24:00" }}{% endif %}
    {{ "%-9s" % block.block_type.lower() }}{{ block.title }}{{ details | default("") }}
    {%- if block.block_type == "WORK" %}{{ {"done": " ✓", "missed": " (missed)"}.get(block.status, " (unconfirmed)" if is_over else " (pinned)" if block.pinned else "") }}{% endif %}
reminder:
  zh: "  {{ at | clock }}       提醒  {{ title }}"
  en: "  {{ at | clock }}       reminder {{ title }}"
due:
  zh: "  {{ task.due | clock if timed else '当天 ' }}       {{ '在等' if task.kind == 'waiting' else '截止' }}  {{ task.title }}"
  en: "  {{ '%-12s' % (task.due | clock if timed else 'by day end') }}{{ 'expected' if task.kind == 'waiting' else 'due     ' }} {{ task.title }}"
cut_short: {zh: "只列出了前 {{ days }} 天。", en: "Only the first {{ days }} days are shown."}
tasks:
  zh: "{% for row in rows %}{{ row }}\n{% else %}没有这样的任务。{% endfor %}"
  en: "{% for row in rows %}{{ row }}\n{% else %}There are no such tasks.{% endfor %}"
task_row:
  zh: "{{ id ~ '  ' if id }}{{ {'overdue': '[过期] ', 'doing': '[进行中] ', 'done': '[完成] ', 'dropped': '[放弃] '}.get(state, '') }}{{ '在等：' if kind == 'waiting' }}{{ summary }}"
  en: "{{ id ~ '  ' if id }}{{ '[%s] ' % state if state != 'open' }}{{ 'Waiting: ' if kind == 'waiting' }}{{ summary }}"
task:
  zh: |-
    {{ row }}
    {% if task.kind == "task" %}
    优先级：{{ {"P0": "紧急", "P1": "重要", "P2": "一般", "P3": "不急"}[task.priority] }}
    {% endif %}
    {% if project %}
    项目：{{ project }}
    {% endif %}
    {% if waits_for %}
    要先等：{{ waits_for | listed }}
    {% endif %}
    {% if blocks %}
    已安排：{{ blocks | map("span") | list | listed }}
    {% endif %}
    {% if spent %}
    已用：{{ spent | length }}
    {% endif %}
    {% if task.defer_count %}
    连续推迟：{{ task.defer_count }} 次
    {% endif %}
    {{ task.note or "" }}
  en: |-
    {{ row }}
    {% if task.kind == "task" %}
    Priority: {{ {"P0": "critical", "P1": "important", "P2": "normal", "P3": "some day"}[task.priority] }}
    {% endif %}
    {% if project %}
    Project: {{ project }}
    {% endif %}
    {% if waits_for %}
    Waits for: {{ waits_for | listed }}
    {% endif %}
    {% if blocks %}
    Booked: {{ blocks | map("span") | list | listed }}
    {% endif %}
    {% if spent %}
    Spent: {{ spent | length }}
    {% endif %}
    {% if task.defer_count %}
    Deferrals in a row: {{ task.defer_count }}
    {% endif %}
    {{ task.note or "" }}
why:
  zh: |-
    {{ row }}
    {% for step in first %}
    {{ step }}
    {% endfor %}
    {% if left_out %}
    ……中间还有 {{ left_out }} 条
    {% endif %}
    {% for step in rest %}
    {{ step }}
    {% endfor %}
  en: |-
    {{ row }}
    {% for step in first %}
    {{ step }}
    {% endfor %}
    {% if left_out %}
    … {{ left_out }} more
    {% endif %}
    {% for step in rest %}
    {{ step }}
    {% endfor %}
step:
  zh: "{{ at | when }}  {{ what }} ← {{ reason }}"
  en: "{{ at | when }}  {{ what }} ← {{ reason }}"
task_made: {zh: 记下, en: added}
task_removed: {zh: 移除, en: removed}
block_step:
  zh: "{{ {'booked': '排在', 'planned': '排在', 'freed': '空出', 'moved': '改到', 'pinned': '固定在', 'done': '做了', 'missed': '没做', 'cancelled': '取消'}[change] }} {{ block | span }}"
  en: "{{ {'moved': 'moved to', 'planned': 'booked', 'done': 'worked'}.get(change, change) }} {{ block | span }}"
fields: {zh: "{{ changed | listed }}", en: "{{ changed | listed }}"}
field:
  zh: >-
    {{ {"title": "标题", "status": "状态", "priority": "优先级", "minutes": "估时", "due": "截止", "not_before": "开始", "remind_at": "提醒"}[name] }}
    {%- if value is none %}清空{% elif name == "minutes" %}改为 {{ value | length }}
    {%- elif name == "status" %}改为{{ {"open": "待办", "doing": "进行中", "done": "完成", "dropped": "放弃"}[value] }}
    {%- elif name == "priority" %}改为{{ {"P0": "紧急", "P1": "重要", "P2": "一般", "P3": "不急"}[value] }}
    {%- elif name == "title" %}改为 {{ value }}{% else %}改为 {{ value | when }}{% endif %}
  en: >-
    {{ {"minutes": "estimate", "due": "deadline", "not_before": "start", "remind_at": "reminder"}.get(name, name) }}
    {% if value is none %}cleared{% elif name == "minutes" %}now {{ value | length }}
    {%- elif name == "priority" %}now {{ {"P0": "critical", "P1": "important", "P2": "normal", "P3": "some day"}[value] }}
    {%- elif name in ("title", "status") %}now {{ value }}{% else %}now {{ value | when }}{% endif %}
now:
  answer:
    zh: |-
      现在做：{{ task.title }}{% if minutes %}（{{ "先做 " if is_part }}{{ minutes | length }}）{% endif %}。{{ why }}{% if block %}{{ block.start | clock }} 有「{{ block.title }}」。{% endif %}
    en: |-
      Now: {{ task.title }}{% if minutes %} ({{ minutes | length }}{{ " of it" if is_part }}){% endif %}. {{ why }}{% if block %} “{{ block.title }}” is at {{ block.start | clock }}.{% endif %}
  because:
    critical: {zh: 它很紧急，耽误不起。, en: It is critical and cannot wait.}
    overdue: {zh: "它 {{ task.due | when }} 就该完成了。", en: "It was due {{ task.due | when }}."}
    due: {zh: 它今天到期。, en: It is due today.}
    light: {zh: 今天放轻一点，这件最省力。, en: "Today is a light day, and this is the lightest."}
    focus: {zh: 现在是专注时间，适合做它。, en: "This is focus time, and it is deep work."}
    begun: {zh: 你已经开了头。, en: You have already begun it.}
    booked: {zh: "这段时间就是留给它的{% if task.due %}，{{ task.due | when }} 截止{% endif %}。", en: "This time is booked for it{% if task.due %}, and it is due {{ task.due | when }}{% endif %}."}
    fits: {zh: 这段空档正好放得下它。, en: It fits the time that you have.}
    next_due: {zh: "按计划下一件就是它，{{ task.due | when }} 截止。", en: "It is next in the plan, and due {{ task.due | when }}."}
    first: {zh: 能动手的事里它排最前。, en: It ranks first of what can be started.}
  start: {zh: 开始, en: Start}
  not_today: {zh: 今天不做, en: Not today}
  occupied: {zh: "现在是「{{ block.title }}」，到 {{ block.end | when }}。", en: "Now is for “{{ block.title }}”, until {{ block.end | when }}."}
  asleep: {zh: 现在是睡觉时间，事情明天再说。, en: These are your sleep hours. It can wait.}
  day_off: {zh: 今天休息，没有非做不可的事。, en: "You are off today, and nothing has to be done."}
  all_clear: {zh: 现在没有能动手的任务。, en: No task is ready to start.}
  too_short:
    zh: "只有 {{ gap | length }}，放不下任何任务，{% if block %}准备一下「{{ block.title }}」{% else %}歇一会儿{% endif %}吧。"
    en: "No task fits into {{ gap | length }}. {% if block %}Get ready for “{{ block.title }}”{% else %}Take a break{% endif %}."
tasks_short:
  zh: |-
    {% set name = {"overdue": "过期的事", "reminder": "提醒", "waiting": "在等别人的事", "due": "到期的事"}.get(sort, "没做完的事") %}
    {% if count %}
    {{ name }}有 {{ count }} 件{% if minutes %}，还要约 {{ minutes | length }}{% endif %}：
    {% else %}
    没有{{ name }}。
    {% endif %}
    {% for row in rows %}
    · {{ row }}
    {% endfor %}
    {% if count > rows | count %}
    ……还有 {{ count - rows | count }} 件
    {% endif %}
  en: |-
    {% if count %}
    {{ {"overdue": "Overdue", "reminder": "Reminders", "waiting": "Waiting for", "due": "Due"}.get(sort, "Open") }} ({{ count }}){% if minutes %}, with about {{ minutes | length }} of work left{% endif %}:
    {% else %}
    {{ {"overdue": "Nothing is overdue.", "reminder": "There are no such reminders.", "waiting": "You are waiting for nothing.", "due": "Nothing is due then."}.get(sort, "Nothing is open.") }}
    {% endif %}
    {% for row in rows %}
    · {{ row }}
    {% endfor %}
    {% if count > rows | count %}
    … and {{ count - rows | count }} more
    {% endif %}
short_row:
  zh: "{{ {'overdue': '[过期] ', 'doing': '[进行中] ', 'done': '[完成] ', 'dropped': '[放弃] '}.get(state, '') }}{{ '在等：' if kind == 'waiting' }}{{ summary }}"
  en: "{{ {'overdue': '[overdue] ', 'doing': '[begun] ', 'done': '[done] ', 'dropped': '[dropped] '}.get(state, '') }}{{ 'Waiting: ' if kind == 'waiting' }}{{ summary }}"
task_short:
  zh: |-
    {% if task.status in ("done", "dropped") %}
    {{ "已完成" if task.status == "done" else "已放弃" }}：{{ task.title }}{{ "（%s）" % (task.closed_at | when) if task.closed_at }}
    {% else %}
    {{ {"waiting": "还在等", "reminder": "提醒"}.get(task.kind, "进行中" if task.status == "doing" else "还没做完") }}：{{ summary }}
    {% if left %}
    还要约 {{ left | length }}{% if blocks %}，排在 {{ blocks | map("span") | list | listed }}{% endif %}。
    {% endif %}
    {% if last_done %}
    上次完成：{{ last_done | when }}
    {% endif %}
    {% endif %}
  en: |-
    {% if task.status in ("done", "dropped") %}
    {{ "Done" if task.status == "done" else "Dropped" }}: {{ task.title }}{{ " (%s)" % (task.closed_at | when) if task.closed_at }}
    {% else %}
    {{ {"waiting": "Still waiting", "reminder": "Reminder"}.get(task.kind, "Under way" if task.status == "doing" else "Not done yet") }}: {{ summary }}
    {% if left %}
    About {{ left | length }} is left{% if blocks %}, booked for {{ blocks | map("span") | list | listed }}{% endif %}.
    {% endif %}
    {% if last_done %}
    Last done: {{ last_done | when }}
    {% endif %}
    {% endif %}
part_of_day:
  zh: "{{ span | span }}{{ ' · 没有安排' if not rows }}{% for row in rows %}{{ '\n' }}{{ row }}{% endfor %}"
  en: "{{ span | span }}{{ ' · nothing planned' if not rows }}{% for row in rows %}{{ '\n' }}{{ row }}{% endfor %}"
times_of:
  zh: "{% for line in lines %}{{ line }}\n{% else %}那天没有「{{ title }}」。{% endfor %}"
  en: "{% for line in lines %}{{ line }}\n{% else %}There is no “{{ title }}” then.{% endfor %}"
