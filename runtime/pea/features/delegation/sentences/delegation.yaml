awaited:
  zh: "等{{ task.person }}：{{ task.title }}{% if task.due %} · {{ task.due | when }} 前{% endif %}。没消息我会提醒你。"
  en: "Waiting on {{ task.person }}: {{ task.title }}{% if task.due %} · by {{ task.due | when }}{% endif %}. I will raise it if nothing comes."
handed_over:
  zh: "「{{ task.title }}」记在{{ task.person }}名下了{% if task.due %} · {{ task.due | when }} 前{% endif %}。不再占你的时间，没消息我会提醒你。"
  en: "“{{ task.title }}” is now with {{ task.person }}{% if task.due %} · by {{ task.due | when }}{% endif %}. It takes none of your time, and I will raise it if nothing comes."
passed_on:
  zh: "「{{ task.title }}」从{{ was }}转到{{ task.person }}名下{% if task.due %} · {{ task.due | when }} 前{% endif %}。"
  en: "“{{ task.title }}” passes from {{ was }} to {{ task.person }}{% if task.due %} · by {{ task.due | when }}{% endif %}."
taken_back:
  zh: "已{{ '从' ~ was ~ '那里' if was }}收回，你自己做：{{ summary }}"
  en: "Taken back{{ ' from ' ~ was if was }}, and yours to do: {{ summary }}"
due:
  zh: "{{ person ~ '：' if person }}{% for each in items %}{{ each.title }}{{ '（晚了%d天）' % each.days_late if each.days_late }}{{ '、' if not loop.last }}{% endfor %}"
  en: "{{ person ~ ': ' if person }}{% for each in items %}{{ each.title }}{% if each.days_late %} ({{ each.days_late }} {{ 'day' if each.days_late == 1 else 'days' }} late){% endif %}{{ ', ' if not loop.last }}{% endfor %}"
chaser:
  zh: |-
    {% if items[1:] %}
    {{ name ~ "，" if name }}想跟你对一下这几件事的进展：
    {% for each in items %}
    {{ loop.index }}. {{ each.title }}{% if each.due %}（{{ "原定" if each.is_late else "约的是" }} {{ each.due | when }}）{% endif +%}
    {% endfor %}
    方便时回我一下，谢谢！
    {% else %}
    {{ name ~ "，" if name }}「{{ items[0].title }}」{% if items[0].due %}{{ "原定" if items[0].is_late else "约的是" }} {{ items[0].due | when }}，{% endif %}现在进展怎么样？方便时回我一下，谢谢！
    {% endif %}
  en: |-
    {% if items[1:] %}
    Hi{{ " " ~ name if name }}, could you let me know where these stand?
    {% for each in items %}
    {{ loop.index }}. {{ each.title }}{% if each.due %} ({{ "was due" if each.is_late else "due" }} {{ each.due | when }}){% endif +%}
    {% endfor %}
    Thank you!
    {% else %}
    Hi{{ " " ~ name if name }}, could you let me know where “{{ items[0].title }}” stands?{% if items[0].due %} It {{ "was" if items[0].is_late else "is" }} due {{ items[0].due | when }}.{% endif %} Thank you!
    {% endif %}
buttons:
  chase: {zh: "催{{ name }}", en: "Chase {{ name }}"}
  wait: {zh: "等{{ name }}到 {{ day | day }}", en: "Wait for {{ name }} until {{ day | day }}"}
  done: {zh: "{{ name }}交了", en: "{{ name }} delivered"}
  new_for: {zh: "新的一件，等{{ name }}：{{ title }}", en: "New, from {{ name }}: {{ title }}"}
  take_back: {zh: "收回：{{ title }}", en: "Take back: {{ title }}"}
  by_mail: {zh: 用邮件发, en: Send by mail}
  that_one: {zh: 就是这件, en: That task}
  new: {zh: 是另一件事, en: Something new}
same_or_new:
  zh: "「{{ words }}」指的是已有的「{{ title }}」吗？"
  en: "Is “{{ words }}” your task “{{ title }}”?"
  hint: {zh: 是的话写全标题，不是的话加上 --new。, en: "If so, give its whole title. If not, add --new."}
already_yours:
  zh: "「{{ title }}」本来就是你自己的。"
  en: "“{{ title }}” is already yours."
  hint: {zh: 只有交给别人的事才能收回。, en: Only what is with somebody else can be taken back.}
owes_nothing:
  zh: "没有在等{{ name }}的事。"
  en: "You are not waiting on {{ name }} for anything."
  hint: {zh: 问「谁欠我什么」可以看到全部。, en: "Ask “who owes me what?” to see everything."}
