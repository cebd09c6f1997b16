nightly_reason: {zh: 夜间维护, en: Nightly maintenance}
restore_reason: {zh: 从备份恢复, en: Restored from a backup}
clock_reason: {zh: 时钟曾经走快了, en: The clock had been ahead}
maintained:
  zh: "维护做完了，备份在 {{ path }}"
  en: "Maintenance is done. The backup is {{ path }}"
unfinished:
  zh: "{{ at | when }} 有个操作没做完，请核实：{{ reason | truncate(40, true, '…') }}"
  en: "An action of {{ at | when }} has not finished; please check: {{ reason | truncate(80, true, '…') }}"
backed_up:
  zh: "已备份并校验：{{ path }}"
  en: "Backed up and verified: {{ path }}"
backups:
  zh: |
    {% for row in rows %}
    {{ row.made_at | when }}  {{ row.path }}
    {% else %}
    还没有备份。每晚会自动备份，也可以现在运行 pea backup。
    {% endfor %}
  en: |
    {% for row in rows %}
    {{ row.made_at | when }}  {{ row.path }}
    {% else %}
    There is no backup yet. One is made each night, or now with pea backup.
    {% endfor %}
restored:
  zh: |
    已恢复{{ " " ~ made_at | when ~ " 的" if made_at else "" }}备份{{ "和设置" if settings else "" }}：{{ path }}
    {% if unsound %}
    更新的 {{ unsound | count }} 份备份读不了，已跳过。
    {% endif %}
    其中待批准的事和没发出的通知都已作废。
    {% if was_damaged %}
    损坏的数据库移到了 {{ previous }}。如果 pea serve 在运行，请重启它。
    {% elif previous %}
    想反悔：pea restore {{ previous }}
    {% endif %}
  en: |
    Restored the backup{{ " of " ~ made_at | when if made_at else "" }}{{ ", with its settings" if settings else "" }}: {{ path }}
    {% if unsound %}
    Newer backups that could not be read were skipped: {{ unsound | count }}.
    {% endif %}
    Its approvals and unsent notices are void.
    {% if was_damaged %}
    The damaged store is now in {{ previous }}. If pea serve is running, restart it.
    {% elif previous %}
    To go back: pea restore {{ previous }}
    {% endif %}
no_backup:
  zh: "{{ folder }} 里没有可用的备份。"
  en: "There is no sound backup in {{ folder }}."
  hint: {zh: 请给出备份文件：pea restore 文件。什么都没改。, en: "Name a backup: pea restore FILE. Nothing changed."}
no_such_backup:
  zh: "没有 {{ path }} 这个文件。"
  en: "There is no file {{ path }}."
  hint: {zh: 用 pea backup list 查看备份。, en: pea backup list shows the backups.}
bad_backup:
  zh: "{{ path }} 不是完好的 pea 备份。"
  en: "{{ path }} is not a sound backup of pea."
  hint:
    zh: 不带文件名的 pea restore 会用最近一份完好的备份；导出的 JSON 请用 pea import。什么都没改。
    en: pea restore with no file takes the latest sound one, and an export needs pea import. Nothing changed.
