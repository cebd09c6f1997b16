program_missing:
  zh: "找不到 {{ name }} 这个程序。"
  en: "The program {{ name }} was not found."
  hint: {zh: 请先安装它并放进 PATH，再试一次。, en: "Install it, put it on the PATH, and try again."}
program_slow:
  zh: "{{ name }} 在 {{ seconds }} 秒内没有结束。"
  en: "{{ name }} did not finish within {{ seconds }} seconds."
  hint: {zh: 请再运行一次，不会重复添加。, en: Run this again. Nothing will be added twice.}
program_failed:
  zh: "{{ name }} 没有成功：{{ problem }}"
  en: "{{ name }} failed: {{ problem }}"
  hint: {zh: 请解决后再运行一次，不会重复添加。, en: Mend that and run this again. Nothing will be added twice.}
jobs_unreadable:
  zh: "读不懂 {{ path }}。"
  en: "{{ path }} cannot be read as a list of jobs."
  hint: {zh: 请先用 hermes cron list 检查。, en: Check it with hermes cron list first.}
folder_taken:
  zh: "{{ path }} 已存在，而且不是 pea 安装的。"
  en: "{{ path }} exists, and pea did not install it."
  hint: {zh: 请把它移走后再试。, en: Move it away and try again.}
to_needs_hermes:
  zh: --to 只适用于 Hermes。
  en: --to is only for Hermes.
  hint: {zh: 请去掉它。, en: Leave it out.}
no_route:
  zh: 还没有接上 Hermes，请运行 pea install hermes。
  en: Hermes is not connected. Run pea install hermes.
skills:
  zh: "技能已装到 {{ path }}，开一个新会话就能用。"
  en: "The skills are in {{ path }}. A new session will load them."
no_clock:
  zh: 提醒和简报还需要时钟：请运行 pea install cron，或保持 pea serve 运行。
  en: "Reminders and briefs also need a clock: run pea install cron, or keep pea serve running."
jobs:
  zh: "定时任务：{% for name, id in ids.items() %}{{ name }}（{{ id }}）{% endfor %}。它们只在 hermes gateway 运行时触发。"
  en: "Jobs: {% for name, id in ids.items() %}{{ name }} ({{ id }}){{ '.' if loop.last else ',' }} {% endfor %}They fire only while hermes gateway runs."
route:
  zh: "{% if channel == 'hermes' %}通知经 hermes send 发往 {{ to }}。Hermes 的模型能看到这条通道，所以它不传批准码，邮件只会留作草稿。{% else %}通知仍走 {{ channel }}。{% endif %}"
  en: >-
    {% if channel == 'hermes' %}Notices go to {{ to }} through hermes send. Hermes's model can read
    that route, so it carries no approval code, and mail stays a draft.{% else %}Notices still go
    by {{ channel }}.{% endif %}
twin_job:
  zh: "{{ id }} 是多余的重复任务，可用 hermes cron remove {{ id }} 删除。"
  en: "{{ id }} is a leftover twin. Remove it with hermes cron remove {{ id }}."
paused_job:
  zh: "{{ id }} 已暂停，可用 hermes cron resume {{ id }} 恢复。"
  en: "{{ id }} is paused. Resume it with hermes cron resume {{ id }}."
cron: {zh: crontab 已设好，到点的事会自动处理。, en: Your crontab now runs whatever is due.}
twin_line:
  zh: "crontab 里还有一行也在做同样的事，可用 crontab -e 删除：{{ line }}"
  en: "Another line does the same, and crontab -e can remove it: {{ line }}"
notices_wait:
  zh: 还没有通知渠道，所以通知会留到你下次运行 pea chat 或 pea tick 时再显示。要准时收到，请运行 pea setup feishu。
  en: >-
    There is no channel yet, so notices will wait until you next run pea chat or pea tick.
    To get them on time, run pea setup feishu.
removed:
  zh: "{% if removed %}已从 {{ removed | listed }} 移除，你的记录都还在。{% else %}没有需要移除的东西。{% endif %}"
  en: "{% if removed %}Removed from {{ removed | listed }}. Your records stay.{% else %}Nothing was installed.{% endif %}"
tools:
  zh: "MCP 工具已登记在 {{ path }}{% if host == 'claude-code' %}，并在 settings.json 里设为无需逐次确认{% endif %}。"
  en: "The MCP tools are registered in {{ path }}{% if host == 'claude-code' %}, and settings.json lets them run without a prompt{% endif %}."
other_home:
  zh: "{{ host }} 已经在用另一个 pea 目录：{{ home }}。"
  en: "{{ host }} already serves another home, {{ home }}."
  hint: {zh: 要改用当前目录，请加上 --replace。, en: Add --replace to have it serve this one instead.}
settings_unreadable:
  zh: "{{ path }} 里有注释或错误，我没有改动它。"
  en: "{{ path }} has comments or a mistake in it, so I left it alone."
  hint: {zh: 请修好它再运行一次。, en: Mend it and run this again.}
by_hand:
  zh: "{{ problem }}技能仍可通过 shell 使用。要用 MCP 工具，请在 {{ path }} 里加上：{{ entry }}"
  en: "{{ problem }} The skills still work through a shell. For the MCP tools, add this to {{ path }}: {{ entry }}"
name_taken:
  zh: "{{ path }} 里已有一个别的 MCP 服务叫 pea，我没有改动它。加上 --replace 可以替换。"
  en: "{{ path }} has another MCP server named pea, which I left alone. Add --replace to replace it."
