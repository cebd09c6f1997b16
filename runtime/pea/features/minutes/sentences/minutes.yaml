reason: {zh: 会议纪要, en: Minutes}
line:
  zh: >-
    {% if kind != "action" %}{{ "笔记：" if kind == "fact" else "决定：" if not text.startswith("决定") }}
    {%- elif is_own %}你：{% elif person %}{{ person }}{{ "（%s？）" % namesakes | join("还是") if namesakes[1:] }}：
    {%- else %}没写谁做，存为笔记：{% endif %}{{ text }}{% if due %} · {{ due | when }}{% endif %}
  en: >-
    {% if kind != "action" %}{{ "Decision" if kind == "decision" else "Note" }}:
    {%- elif is_own %}You:{% elif person %}{{ person }}{{ " (%s?)" % namesakes | join(" or ") if namesakes[1:] }}:
    {%- else %}No doer named, so a note:{% endif %} {{ text }}{% if due %} · {{ due | when }}{% endif %}
note:
  zh: "{{ text }}{% if due %}（{{ due | when }}）{% endif %}"
  en: "{{ text }}{% if due %} ({{ due | when }}){% endif %}"
proposal:
  zh: |-
    纪要里有这 {{ lines | count }} 条，还没记：
    {% for line in lines %}
    {{ loop.index }}) {{ line }}
    {% endfor %}
    照这样记下吗？也可以说「第2条改成周五」或「第2条不要」。{{ "如果里面有你的名字，告诉我「我叫…」。" if asks_names }}
  en: |-
    I read this in the minutes, and have written nothing yet:
    {% for line in lines %}
    {{ loop.index }}) {{ line }}
    {% endfor %}
    Take it as shown? You can also say “line 2 is due Friday” or “drop line 2”.{{ " If one of these names is yours, say “my name is …”." if asks_names }}
pick: {zh: 要记下哪几条？, en: "Which lines shall I take?"}
taken:
  zh: >-
    已记下：{{ (["等%s的 %d 件" % (people | listed, awaited)] if awaited else []) | join }}
    {%- if own %}{{ "，" if awaited }}你自己的 {{ own }} 件{% endif %}
    {%- if notes %}{{ "，" if awaited or own }}笔记 {{ notes }} 条{% endif %}{{ "0 条" if not (awaited or own or notes) }}。
  en: >-
    Taken: {% if awaited %}{{ awaited }} to wait for from {{ people | listed }}{% endif %}
    {%- if own %}{{ "; " if awaited }}{{ own }} of your own{% endif %}
    {%- if notes %}{{ "; " if awaited or own }}{{ notes }} {{ "note" if notes == 1 else "notes" }}{% endif %}{{ "nothing" if not (awaited or own or notes) }}.
all_left_out: {zh: 一条都不剩了，什么都没记。, en: "No line is left, and nothing was written."}
secret_left_out: {zh: 像是含有密码的行已略去。, en: I left out what seems to hold a password.}
no_items:
  zh: "我没读出待办或决定，什么都没记。{{ '没有模型时，我只能读列表、表格，或每句都以人名开头的纪要。' if not has_model }}"
  en: "I read no items or decisions in that, and wrote nothing.{{ ' With no model, I read only lists, tables, or sentences that open with a name.' if not has_model }}"
buttons:
  read: {zh: 按纪要整理, en: Read it as minutes}
  take: {zh: 全部记下, en: Take all}
  pick: {zh: 挑几条, en: Pick lines}
  change: {zh: 改一条, en: Change a line}
  keep_whole: {zh: 整段存为笔记, en: Keep it as a note}
inputs:
  line: {zh: 第几条, en: Line}
no_minutes:
  zh: 现在没有等你确认的纪要。
  en: No minutes are waiting to be taken.
  hint: {zh: 请先把纪要贴给我。, en: Paste the minutes first.}
no_such_line:
  zh: "没有第 {{ number }} 条，一共 {{ count }} 条。"
  en: "There is no line {{ number }}. The list has {{ count }}."
  hint: {zh: 请用列表里的编号。, en: Use a number from the list.}
which_line:
  zh: 要改第几条？
  en: Which line is to change?
  hint: {zh: 请给出那一条的编号。, en: Give its number.}
minutes_too_long:
  zh: "这份纪要太长了，一次最多两万字、{{ items }} 条。"
  en: "These minutes are too long. I read 20,000 characters and {{ items }} items at a time."
  hint: {zh: 请分几次发。, en: Send them in parts.}
minutes_not_utf8:
  zh: 这份纪要不是 UTF-8 文本。
  en: These minutes are not UTF-8 text.
  hint: {zh: 请另存为 UTF-8，或直接贴到对话里。, en: "Save them as UTF-8, or paste them into the chat."}
