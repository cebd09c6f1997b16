reason: {zh: "在多维表格里修改：{{ names | listed }}", en: "Edited in Base: {{ names | listed }}"}
sync_reason: {zh: 把改动同步到多维表格, en: Sending changes up to Base}
restore_reason: {zh: 从多维表格恢复, en: Restored from Base}
home_row:
  zh: "当前由 {{ machine }} 发消息和同步。请保留这一行，恢复时要用。"
  en: "{{ machine }} is the machine that sends and syncs. Keep this row: a restore needs it."
ready:
  zh: "多维表格已就绪：{{ url }}\n{% for each in warnings | default([]) %}{{ each }}\n{% endfor %}"
  en: "Your Base is ready: {{ url }}\n{% for each in warnings | default([]) %}{{ each }}\n{% endfor %}"
synced: {zh: 已同步。, en: Base is up to date.}
activated: {zh: 现在由这台机器发消息和同步。, en: This machine now sends and syncs.}
deleted:
  zh: "这些在多维表格里被删了，我已放弃或取消：{{ names | listed }}"
  en: "These were deleted in Base, so I dropped or cancelled them: {{ names | listed }}"
invalid_cell:
  zh: "多维表格里“{{ name }}”的“{{ column }}”我用不了，没有采用。{{ problem }}"
  en: "I could not use {{ column }} of “{{ name }}” in Base, and have not taken it. {{ problem }}"
proposal:
  zh: |-
    多维表格里有 {{ count }} 处改动不确定是你做的，要采纳吗？
    {% for edit in edits %}
    {{ edit.name }}：{% for each in edit.changes %}{{ each.column }} → {{ "空" if each.value is none else each.value | when if each.kind in ("moment", "instant") else each.value | string | truncate(80) }}{{ "" if loop.last else "；" }}{% else %}被删除{% endfor +%}
    {% endfor %}
  en: |-
    Take {{ count }} change{{ "s" if count > 1 else "" }} in Base that may not be yours?
    {% for edit in edits %}
    {{ edit.name }}: {% for each in edit.changes %}{{ each.column }} → {{ "empty" if each.value is none else each.value | when if each.kind in ("moment", "instant") else each.value | string | truncate(80) }}{{ "" if loop.last else "; " }}{% else %}deleted{% endfor +%}
    {% endfor %}
buttons:
  accept: {zh: 采纳, en: Take them}
  reject: {zh: 改回去, en: Put back}
accepted: {zh: "已采纳 {{ count }} 处改动。", en: "Changes taken from Base: {{ count }}."}
rejected: {zh: "下次同步时改回 {{ count }} 处。", en: "Changes that the next sync puts back: {{ count }}."}
slowed:
  zh: "本月已用 {{ used }}/{{ limit }} 次飞书调用。为了保证消息能发，我放慢了同步：任务约 {{ minutes }} 分钟内到多维表格。"
  en: >-
    {{ used }} of this month's {{ limit }} Feishu calls are used. I have slowed sync so that
    messages keep going: tasks now reach Base within about {{ minutes }} minutes.
stopped:
  zh: "多维表格同步停了，改动都留在本地。{{ problem }}{{ hint }}"
  en: "Sync with Base has stopped, and your changes are kept here. {{ problem }} {{ hint }}"
column_gone:
  zh: "“{{ table }}”表的“{{ column }}”列被删除或改了类型，这一列暂不同步。运行 pea base setup 可以补回。"
  en: >-
    The column {{ column }} of {{ table }} was removed or given another type, so it does not sync.
    pea base setup brings it back.
restored:
  zh: |-
    已从多维表格恢复 {{ total }} 行，现在由这台机器发消息和同步。
    多维表格里没有：设置（含时区和语言）、密钥、记忆、联系人、邮箱和邮件、撤销记录，以及已归档的旧记录。这些只能用 pea restore 从备份恢复。
    {% if untitled %}
    {{ untitled | count }} 项私密任务的标题、备注和相关人不在多维表格里，请重新填写。
    {% endif %}
    {% if passed_reminders %}
    这些提醒的时间已过，不再补发：{{ passed_reminders | listed }}
    {% endif %}
    {% if unreadable %}
    这些行缺少必填内容，没有恢复：{{ unreadable | listed }}
    {% endif %}
  en: |-
    Restored {{ total }} rows from Base. This machine now sends and syncs.
    Base does not hold settings (zone and language too), secrets, memory, people, mailboxes and mail, undo history, or old rows that have left it. Only a backup has those: pea restore.
    {% if untitled %}
    Base never had the title, note and person of your private tasks ({{ untitled | count }}), so give those again.
    {% endif %}
    {% if passed_reminders %}
    The time of these reminders has passed, and they will not be sent: {{ passed_reminders | listed }}
    {% endif %}
    {% if unreadable %}
    These rows lack a required cell, and were not restored: {{ unreadable | listed }}
    {% endif %}
already_decided:
  zh: 没有等你决定的改动。
  en: No such change in Base is waiting for you.
  hint: {zh: 它可能已经处理过了。, en: It may have been decided already.}
home_not_empty:
  zh: 这里已经有记录，不能从多维表格恢复。
  en: This home already has records, so it cannot be restored from Base.
  hint:
    zh: 请把 PEA_HOME 指向一个空文件夹；只想改用这台机器，请运行 pea base activate。
    en: Point PEA_HOME at an empty folder. To make this machine the active one, run pea base activate.
not_ours:
  zh: 这不是 pea 建的多维表格，或者应用看不到里面的记录。
  en: That is no Base that pea made, or the app cannot see its rows.
  hint:
    zh: 请用欢迎卡片里的地址，并关闭高级权限。操作记录表里的 active-home 行不能少。
    en: Use the address in the welcome card, with advanced permissions off. It needs its active-home row.
