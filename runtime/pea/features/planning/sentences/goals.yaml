added:
  zh: |-
    已记下目标：{{ goal.title }}{{ " · " if goal.due }}{{ goal.due | when if goal.due }}
    {% if is_bare %}
    它还没有拆成任务。这两周的第一步是什么？
    {% endif %}
  en: |-
    Goal noted: {{ goal.title }}{{ " · by " if goal.due }}{{ goal.due | when if goal.due }}
    {% if is_bare %}
    It has no tasks yet. What is the first step in the next two weeks?
    {% endif %}
line:
  zh: >-
    {{ "  " * depth }}{{ {"done": "✓ ", "dropped": "✗ "}.get(status, "") }}{{ title }}
    {%- if due %} · {{ due | when }}{% endif %}{% if total %} · 任务 {{ done }}/{{ total }}{% endif %}{% if remark %} · {{ remark }}{% endif %}
  en: >-
    {{ "  " * depth }}{{ {"done": "✓ ", "dropped": "✗ "}.get(status, "") }}{{ title }}
    {%- if due %} · {{ due | when }}{% endif %}{% if total %} · {{ done }}/{{ total }} tasks done{% endif %}{% if remark %} · {{ remark }}{% endif %}
next_step:
  zh: "{{ '  ' }}{% if task %}下一步：{{ task.title }}{{ '（等' ~ task.person ~ '）' if task.kind == 'waiting' and task.person }}{% if task.due %} · {{ task.due | when }}{% endif %}{% else %}下面没有在做的任务，还缺下一步。{% endif %}"
  en: "{{ '  ' }}{% if task %}Next: {{ task.title }}{{ ' (waiting on ' ~ task.person ~ ')' if task.kind == 'waiting' and task.person }}{% if task.due %} · {{ task.due | when }}{% endif %}{% else %}No open task is under it, so it needs a next step.{% endif %}"
list:
  zh: "{% for line in lines %}{{ line }}\n{% else %}还没有目标。{% endfor %}"
  en: "{% for line in lines %}{{ line }}\n{% else %}There are no goals yet.{% endfor %}"
broken_down:
  zh: "已拆解：{% for line in lines %}{{ line }}\n{% endfor %}"
  en: "Broken down: {% for line in lines %}{{ line }}\n{% endfor %}"
step_added:
  zh: "已记在「{{ goal }}」下：{{ summary }}"
  en: "Added under “{{ goal }}”: {{ summary }}"
step: {zh: "任务：{{ summary }}", en: "Task: {{ summary }}"}
edited: {zh: "已修改：{{ line }}", en: "Changed: {{ line }}"}
closed_with: {zh: "随「{{ title }}」一起结束", en: "Closed with “{{ title }}”"}
tasks_remain:
  zh: "它下面还有 {{ titles | count }} 个任务没结束：{{ titles[:3] | listed }}{{ ' 等' if titles[3:] }}"
  en: "Still open under it ({{ titles | count }}): {{ titles[:3] | listed }}{{ ', …' if titles[3:] }}"
milestone_empty:
  zh: "里程碑「{{ title }}」的任务都做完了。算达成了吗？"
  en: "The milestone “{{ title }}” has no tasks left. Is it reached?"
detail:
  zh: "里程碑「{{ milestone.title }}」{{ milestone.due | day }} 到期，还没有任务，该细化了{% if milestone.direction %}（方向：{{ milestone.direction }}）{% endif %}。"
  en: "The milestone “{{ milestone.title }}” is due {{ milestone.due | day }} and has no tasks. Time to detail it{% if milestone.direction %} (direction: {{ milestone.direction }}){% endif %}."
buttons:
  step: {zh: 写下一步, en: Give the next step}
  reached: {zh: 已达成, en: Reached}
unknown_aim:
  zh: "找不到叫「{{ name }}」的目标、项目或里程碑。"
  en: "No goal, project or milestone of that kind is called “{{ name }}”."
  hint: {zh: 用 pea goal list 查看，用 pea goal breakdown 添加。, en: "pea goal list shows them, and pea goal breakdown adds them."}
no_such_field:
  zh: "「{{ title }}」没有 {{ names | listed }} 这一项。"
  en: "“{{ title }}” has no {{ names | listed }}."
  hint: {zh: 用 pea goal edit --help 查看每一项适用于什么。, en: pea goal edit --help says what each flag applies to.}
too_far:
  zh: "「{{ title }}」在 {{ last_day | day }} 之后，现在排到天还太早。"
  en: "“{{ title }}” lies beyond {{ last_day | day }}, too far ahead for a day-level task."
  hint: {zh: 远的里程碑只写方向，临近时我会提醒细化。什么都没改。, en: "Give a far milestone only a direction, and I will bring it up as it nears. Nothing changed."}
not_json:
  zh: --projects 不是有效的 JSON。
  en: --projects is not valid JSON.
  hint: {zh: "请只给出 [ 到 ] 的内容，不带注释和代码框。", en: "Give the list alone, from [ to ], with no comment or code fence."}
