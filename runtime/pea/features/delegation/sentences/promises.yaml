at_risk:
  zh: "「{{ title }}」是答应{{ person }}的，{{ due | when }} 前赶不上，最好先说一声。"
  en: "You promised “{{ title }}” to {{ person }} for {{ due | when }}, and it will be late. Best to tell them."
moved:
  zh: "「{{ title }}」是答应{{ person }}的，改了时间记得说一声。"
  en: "You promised “{{ title }}” to {{ person }}, who should hear of the new date."
dropped:
  zh: "「{{ title }}」是答应{{ person }}的，不做了记得说一声。"
  en: "You promised “{{ title }}” to {{ person }}, who should hear that it is off."
received:
  zh: "「{{ title }}」是你答应{{ person }}的，记得转过去。"
  en: "You promised “{{ title }}” to {{ person }}, so remember to pass it on."
words:
  zh: >-
    {{ name ~ "，" if name }}
    {%- if status == "dropped" %}抱歉，「{{ title }}」我这边做不了了，跟您说一声。
    {%- elif status == "done" %}「{{ title }}」已经完成了。
    {%- elif ready %}抱歉，「{{ title }}」要晚一些，我 {{ ready | when }} 给您，可以吗？
    {%- else %}抱歉，「{{ title }}」可能赶不上原定的时间，有了准确的时间我马上告诉您。{% endif %}
  en: >-
    Hi{{ " " ~ name if name }},
    {% if status == "dropped" %}I am sorry, but I will not be able to do “{{ title }}” after all.
    {%- elif status == "done" %}“{{ title }}” is done.
    {%- elif ready %}I am sorry, but “{{ title }}” will be later than I said. Would {{ ready | when }} work for you?
    {%- else %}I am sorry, but “{{ title }}” may be later than I said. I will give you a new date as soon as I have one.{% endif %}
buttons:
  words: {zh: "拟一句给{{ person }}", en: "Draft a line to {{ person }}"}
  keep: {zh: 记成我的任务, en: Make that a task}
no_promise:
  zh: "「{{ title }}」没有答应给谁。"
  en: "“{{ title }}” was promised to nobody."
  hint: {zh: 用 pea task edit 的 --person 写上是答应谁的。, en: "pea task edit with --person says whom it is for."}
