line:
  zh: "{{ person ~ '：' if person }}{{ title }}{% if due %}（{{ '原定 ' if is_late }}{{ due | day }}）{% endif %}"
  en: "{{ person ~ ': ' if person }}{{ title }}{% if due %} ({{ 'was due ' if is_late }}{{ due | day }}){% endif %}"
text:
  zh: |-
    周报（{{ first | day }} – {{ last | day }}）
    {% for name, groups in sections %}

    {{ {"done": "本周完成", "in_progress": "进行中", "at_risk": "有风险", "waiting": "等待他人", "this_week": "本周还要做", "next_week": "下周计划"}[name] }}
    {% for project, lines in groups %}
    {% for line in lines %}
    · {{ "【" ~ project ~ "】" if project }}{{ line }}
    {% endfor %}
    {% endfor %}
    {% else %}
    这一周的记录里没有可写的事。
    {% endfor %}
    {% for goal in goals %}
    {{ "\n目标\n" if loop.first }}· {{ goal.title }}：{{ goal.total }} 项任务完成了 {{ goal.done }} 项
    {% endfor %}
  en: |-
    Weekly report, {{ first | day }} to {{ last | day }}
    {% for name, groups in sections %}

    {{ {"done": "Done", "in_progress": "In progress", "at_risk": "At risk", "waiting": "Waiting on", "this_week": "Still due this week", "next_week": "Next week"}[name] }}
    {% for project, lines in groups %}
    {% for line in lines %}
    · {{ "[" ~ project ~ "] " if project }}{{ line }}
    {% endfor %}
    {% endfor %}
    {% else %}
    The records hold nothing to report for this week.
    {% endfor %}
    {% for goal in goals %}
    {{ "\nGoals\n" if loop.first }}· {{ goal.title }}: {{ goal.done }} of {{ goal.total }} tasks done
    {% endfor %}
