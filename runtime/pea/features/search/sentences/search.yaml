found:
  zh: |-
    {% if is_partial %}
    没有完全对得上的，最接近的是：
    {% endif %}
    {% for line in lines %}
    {{ "· " if lines[1:] }}{{ line }}
    {% else %}
    按「{{ words }}」没搜到记录，可以换个词试试。
    {% endfor %}
    {{ "还有更多，多给几个词可以缩小范围。" if has_more }}
  en: |-
    {% if is_partial %}
    Nothing holds all of that. The nearest:
    {% endif %}
    {% for line in lines %}
    {{ "· " if lines[1:] }}{{ line }}
    {% else %}
    A search for “{{ words }}” found nothing. Other words may find it.
    {% endfor %}
    {{ "There is more. Another word will narrow it down." if has_more }}
task:
  zh: >-
    {{ task.title }}
    {%- if task.person %} · {{ "等" if task.kind == "waiting" else "给" }}{{ task.person }}{% endif %}
    {%- if task.status in ("done", "dropped") %} · {% if task.closed_at %}{{ task.closed_at | day }} {% endif %}{{ "已完成" if task.status == "done" else "已放弃" }}
    {%- elif task.due %} · {{ task.due | when }} 截止{% elif task.remind_at %} · {{ task.remind_at | when }} 提醒{% endif %}
    {%- if note %} · {{ note }}{% endif %}
  en: >-
    {{ task.title }}
    {%- if task.person %} · {{ "from" if task.kind == "waiting" else "for" }} {{ task.person }}{% endif %}
    {%- if task.status in ("done", "dropped") %} · {{ task.status }}{% if task.closed_at %} on {{ task.closed_at | day }}{% endif %}
    {%- elif task.due %} · due {{ task.due | when }}{% elif task.remind_at %} · reminder {{ task.remind_at | when }}{% endif %}
    {%- if note %} · {{ note }}{% endif %}
meeting:
  zh: "{{ block.title }} · {{ block | span if block.takes_time else block.start | day }}{{ ' · ' ~ block.place if block.place }}{{ ' · 已取消' if block.status == 'cancelled' }}"
  en: "{{ block.title }} · {{ block | span if block.takes_time else block.start | day }}{{ ' · ' ~ block.place if block.place }}{{ ' · cancelled' if block.status == 'cancelled' }}"
aim:
  zh: "{{ {'goals': '目标', 'projects': '项目', 'milestones': '里程碑'}[table] }}：{{ title }}{% if due %} · {{ due | when }}{% endif %}{{ {'done': ' · 已达成', 'dropped': ' · 已放弃'}.get(status, '') }}"
  en: "{{ {'goals': 'Goal', 'projects': 'Project', 'milestones': 'Milestone'}[table] }}: {{ title }}{% if due %} · {{ due | when }}{% endif %}{{ {'done': ' · reached', 'dropped': ' · dropped'}.get(status, '') }}"
item:
  zh: "{{ title }}{% if due %}（{{ due | when }}{{ '，已过期' if is_late }}）{% endif %}{% if news %} · {{ news_at | day }} 进展：{{ news }}{% endif %}"
  en: "{{ title }}{% if due %} ({{ due | when }}{{ ', late' if is_late }}){% endif %}{% if news %} · as of {{ news_at | day }}: {{ news }}{% endif %}"
person:
  zh: |-
    {{ heading }}
    {% if not owes %}
    没有在等对方的事。
    {% endif %}
    {% for name, lines in (("在等对方", owes), ("你答应的", promised), ("接下来的会", meetings), ("笔记", notes)) if lines %}
    {{ name }}：{% for line in lines %}{{ "\n· " if lines[1:] }}{{ line }}{% endfor +%}
    {% endfor %}
  en: |-
    {{ heading }}
    {% if not owes %}
    Owes you nothing.
    {% endif %}
    {% for name, lines in (("Owes you", owes), ("You promised", promised), ("Next meetings", meetings), ("Notes", notes)) if lines %}
    {{ name }}:{% for line in lines %}{{ "\n· " if lines[1:] else " " }}{{ line }}{% endfor +%}
    {% endfor %}
everyone:
  zh: |-
    {{ "在等别人的：" if owes else "没有在等别人的事。" }}
    {% for name, items in owes %}
    · {{ name ~ "：" if name }}{{ items | listed }}
    {% endfor %}
    {% for name, items in promised %}
    {{ "你答应别人的：\n" if loop.first }}· {{ name }}：{{ items | listed }}
    {% endfor %}
  en: |-
    {{ "Owed to you:" if owes else "Nobody owes you anything." }}
    {% for name, items in owes %}
    · {{ name ~ ": " if name }}{{ items | listed }}
    {% endfor %}
    {% for name, items in promised %}
    {{ "You promised:\n" if loop.first }}· {{ name }}: {{ items | listed }}
    {% endfor %}
which_came: {zh: "{{ name }}交了哪几件？", en: "Which of these has {{ name }} delivered?"}
unknown_person:
  zh: "记录里没有{{ name }}。"
  en: "Your records hold nothing on {{ name }}."
  hint: {zh: 如果是某人的另一个叫法，可以说「王总就是王建国」。, en: "If it is another name for someone, say so, as in “Bob is short for Robert”."}
bad_search:
  zh: "要找的词不能为空，也不能超过 {{ limit }} 个字。"
  en: "A search needs some words, and at most {{ limit }} characters."
  hint: {zh: 请给几个记录里会有的词。, en: Give a few words that the record would hold.}
