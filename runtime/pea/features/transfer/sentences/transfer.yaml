written: {zh: "已写入 {{ path }}", en: "Written to {{ path }}"}
reason: {zh: "从 {{ name }} 导入", en: "imported from {{ name }}"}
imported:
  zh: |
    导入：新增 {{ added }} 条，更新 {{ updated }} 条，{{ unchanged }} 条没变。
    {% for task in tasks %}
    · {{ "等" ~ task.person ~ "：" if task.kind == "waiting" and task.person }}{{ task.title }}{{ "，截止 " ~ task.due | when if task.due else "" }}{{ "，" ~ task.minutes | length if task.minutes else "" }}
    {% endfor %}
    {% if closed | default(0) %}
    其中 {{ closed }} 条已完成或取消，不会再排。
    {% endif %}
    {% if waiting | default(0) %}
    {{ waiting }} 条由别人负责，记为等待。{{ "如果其中有你，请先用 pea config set owner_names 你的名字 告诉我。" if not is_named | default(true) }}
    {% endif %}
    {% if unread_repeats | default(0) %}
    {{ unread_repeats }} 条的重复规则我读不懂，记在备注里，不会重复。
    {% endif %}
  en: |
    Import: {{ added }} added, {{ updated }} updated, {{ unchanged }} unchanged.
    {% for task in tasks %}
    · {{ "Waiting for " ~ task.person ~ ": " if task.kind == "waiting" and task.person }}{{ task.title }}{{ ", due " ~ task.due | when if task.due else "" }}{{ ", " ~ task.minutes | length if task.minutes else "" }}
    {% endfor %}
    {% if closed | default(0) %}
    Finished or cancelled, and kept so: {{ closed }}.
    {% endif %}
    {% if waiting | default(0) %}
    Other people's work, kept as waiting: {{ waiting }}.{{ " If one of them is you, first tell me with pea config set owner_names NAME." if not is_named | default(true) }}
    {% endif %}
    {% if unread_repeats | default(0) %}
    Repeats that I could not read, and left in the task's note: {{ unread_repeats }}.
    {% endif %}
bad_row:
  zh: "{{ '第 ' ~ place ~ ' 行' if place.isdigit() else place }}：{{ problem }}"
  en: "{{ 'Line ' ~ place if place.isdigit() else place }}: {{ problem }}"
  hint: {zh: 请改正后重新导入，这次什么都没导入。, en: Correct it and import again. Nothing was imported.}
bad_cell:
  zh: "读不懂「{{ column }}」列的 {{ text }}。"
  en: "I cannot read {{ text }} in the column {{ column }}."
  hint: {zh: 请改正这一格。, en: Correct that cell.}
ambiguous_date:
  zh: "{{ text }} 分不清是日/月还是月/日，请写成 2027-01-14 这样。"
  en: "{{ text }} could be day/month or month/day; write it like 2027-01-14."
  hint: {zh: 请把年份写在前面。, en: Put the year first.}
no_title:
  zh: 这一行没有任务名。
  en: The row has no title.
  hint: {zh: 请补上任务名或删掉这一行。, en: Give it a title or remove it.}
extra_cells:
  zh: 这一行的格子比表头多，多半是内容里的分隔符没加引号。
  en: The row has more cells than the header, probably from a separator that is not in quotes.
  hint: {zh: 请给这一格加上引号。, en: Put that cell in quotes.}
broken_quotes:
  zh: 引号没有配对，或者有一格太长。
  en: A quote is not closed, or a cell is too long.
  hint: {zh: 请检查引号。, en: Check the quotes.}
no_header:
  zh: 找不到表头：没有哪一列叫 任务、标题、title 或 task。
  en: "I found no header: no column is called title, task, 任务 or 标题."
  hint: {zh: 请加一行表头；一行一个任务的清单请存成 .txt。, en: "Add a header row, or save a plain list as .txt."}
twin_columns:
  zh: "「{{ first }}」和「{{ second }}」两列是同一个意思。"
  en: "The columns {{ first }} and {{ second }} mean the same thing."
  hint: {zh: 请删掉或改名其中一列。, en: Remove or rename one of them.}
empty:
  zh: 里面没有任务。
  en: There are no tasks in it.
  hint: {zh: 请检查是不是选错了文件。, en: Check that it is the right file.}
spreadsheet:
  zh: "不能直接读 {{ suffix }} 文件。"
  en: "I cannot read {{ suffix }} files."
  hint: {zh: 请在 Excel 或 WPS 里另存为 .xlsx。, en: Save it as .xlsx in Excel or WPS.}
wrong_encoding:
  zh: "这个文件不是 {{ encoding }} 编码的文本。"
  en: "The file is not {{ encoding }} text."
  hint:
    zh: 请加上 --encoding gb18030（中文版 Excel、WPS）或 --encoding utf-16（Unicode 文本），或另存为 CSV UTF-8。
    en: >-
      Add --encoding gb18030 (Chinese Excel and WPS), cp1252 (Western Excel) or utf-16 (Unicode
      text), or save it as CSV UTF-8.
broken_json:
  zh: "第 {{ line }} 行不是有效的 JSON。"
  en: "Line {{ line }} is not valid JSON."
  hint: {zh: 请改正，或用 pea export 重新导出。, en: "Mend it, or write it again with pea export."}
not_an_export:
  zh: 这不是 pea 的导出文件：应当是一个对象，每个表名下是一组记录。
  en: "This is not an export: that is one object with a list of rows under each table's name."
  hint: {zh: 用 pea export 可以看到格式。, en: pea export shows the form.}
newer_format:
  zh: "文件格式是 {{ found }}，本版本只认 {{ known }}。"
  en: "The file has format {{ found }}, and this version reads {{ known }}."
  hint: {zh: 请升级 pea。, en: Upgrade pea.}
unknown_table:
  zh: "没有 {{ name }} 这张表。"
  en: "There is no table {{ name }}."
  hint: {zh: "可用的有：{{ known | listed }}。", en: "There are: {{ known | listed }}."}
long_line:
  zh: "这一行超过了 {{ limit }} 个字符。"
  en: "The line is over {{ limit }} characters."
  hint: {zh: 请一行写一个任务。, en: Put one task on each line.}
too_many_rows:
  zh: "文件超过了 {{ limit }} 行的上限。"
  en: "The file is over the limit of {{ limit }} rows."
  hint: {zh: 请把文件拆小，这次什么都没导入。, en: Split the file. Nothing was imported.}
go_ahead: {zh: 导入, en: Import}
as_gb18030: {zh: 按 GB18030（中文 Excel）读, en: Read it as GB18030 (Chinese Excel)}
not_as_exported:
  zh: "这一条和那个应用导出的格式不一样（{{ detail }}）。"
  en: "This is not as that app exports it ({{ detail }})."
  hint: {zh: 请重新导出。, en: Export it again.}
broken_workbook:
  zh: 这个 .xlsx 文件打不开，可能已损坏或设了密码。
  en: This .xlsx file cannot be opened. It may be damaged, or have a password.
  hint: {zh: 请在 Excel 或 WPS 里打开，不设密码另存一份。, en: "Open it in Excel or WPS, and save a copy with no password."}
other_table:
  zh: "这是 {{ name }} 表的 CSV，不是任务。CSV 只能导入任务。"
  en: "This is a CSV of the table {{ name }}, and only tasks can be imported from CSV."
  hint: {zh: 其他表请用 JSON：pea export --output pea.json。, en: "For other tables use JSON: pea export --output pea.json."}
unreadable_file:
  zh: "我读不了 {{ name }}，所以什么都没记。"
  en: "I can't read {{ name }}, so nothing was noted."
  hint: {zh: "任务清单或表格请存成 {{ known | listed }} 再发。", en: "Send a list or sheet of tasks as {{ known | listed }}."}
