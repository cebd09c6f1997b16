reason:
  zh: "{{ at | when }} 的{{ {'morning': '早报', 'midday': '午报', 'evening': '晚报', 'weekly': '周报', 'project': '项目回顾'}[kind] }}"
  en: "The {{ kind }} {{ 'review' if kind in ('weekly', 'project') else 'brief' }} of {{ at | when }}"
skipped:
  zh: "{{ at | when }} 的{{ {'morning': '早报', 'evening': '晚报', 'weekly': '周报'}[kind] }}"
  en: "The {{ kind }} {{ 'review' if kind == 'weekly' else 'brief' }} of {{ at | when }}"
due:
  zh: >-
    {{ {-1: "昨天", 0: "今天", 1: "明天"}.get(days) or due | day ~ " " }}{{ " " ~ due | clock ~ " " if timed and days in (0, 1) else "" }}{{ "已到期" if passed else "截止" }}
  en: >-
    {{ "was due" if passed else "due" }} {{ {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days) or due | day }}{{ " " ~ due | clock if timed and days in (0, 1) else "" }}
moment:
  zh: "{{ {0: '今天', 1: '明天'}.get(days) or at | day }} {{ at | clock }}"
  en: "{{ {0: 'today', 1: 'tomorrow'}.get(days) or at | day }} {{ at | clock }}"
at_risk:
  zh: "来不及：{{ title }}（{{ due }}）还差{{ lacking | length }}{% if more %}；另有{{ more }}项{% endif %}"
  en: "At risk: {{ title }} ({{ due }}) is {{ lacking | length }} short{% if more %}; {{ more }} more at risk{% endif %}"

morning:
  zh: |
    早报 · {{ day | day }}{{ " · " ~ all_day | listed if all_day else "" }}
    {% if top %}
    今天最要紧：{{ top }}{% if due %}（{{ due }}）{% endif %}{{ ("→ " if due else " → ") ~ top_block.start | clock ~ "，" ~ top_block.minutes | length if top_block else "，今天没排上" }}
    {% elif not meetings %}
    今天没有排任务，也没有会。
    {% endif %}
    {% if meetings %}
    {% set agenda = agenda if agenda is defined else {"shown": [first_meeting], "more": meetings - 1} %}
    会议：{% for each in agenda.shown %}{{ each.start | clock }} {{ each.title }}{{ "（%s）" % each.place | truncate(10, true, "…") if each.place | default(none) }}{{ "" if loop.last else "｜" }}{% endfor %}{{ "｜还有%d个" % agenda.more if agenda.more else "" }}
    {% endif %}
    {% if plan.shown %}
    {{ "其余（已排轻）" if is_light else "其余" }}：{% for each in plan.shown %}{{ each.start | clock }} {{ each.title }}{{ " " ~ each.minutes | length if each.minutes else "" }}{{ "" if loop.last else "｜" }}{% endfor %}{{ "｜还有%d项" % plan.more if plan.more else "" }}
    {% endif %}
    {% if due_today is defined and due_today.shown %}
    今天要交：{% for each in due_today.shown %}{{ each.title }}{{ "（给%s）" % each.person if each.person }}{{ "" if loop.last else "、" }}{% endfor %}{{ "，另有%d项" % due_today.more if due_today.more else "" }}
    {% endif %}
    {% if owed is defined and owed.shown %}
    别人该交：{{ owed.shown | map("say") | join("；") }}{{ "；另有%d项" % owed.more if owed.more else "" }}
    {% endif %}
    {% if risk %}
    {{ risk }}
    {% endif %}
    {% if late.shown %}
    已过期，改期还是放弃：{{ late.shown | listed }}{{ " 等%d项" % (late.more + late.shown | count) if late.more else "" }}
    {% endif %}
    {% if mails or drafts %}
    等你定：{{ [mails and "%d封邮件" % mails, drafts and "%d份回复草稿" % drafts] | select | list | listed }}
    {% endif %}
  en: |
    Morning · {{ day | day }}{{ " · " ~ all_day | listed if all_day else "" }}
    {% if top %}
    Matters most: {{ top }}{% if due %} ({{ due }}){% endif %}{{ " → " ~ top_block.start | clock ~ ", " ~ top_block.minutes | length if top_block else ", not booked today" }}
    {% elif not meetings %}
    No work or meeting is booked today.
    {% endif %}
    {% if meetings %}
    {% set agenda = agenda if agenda is defined else {"shown": [first_meeting], "more": meetings - 1} %}
    Meetings: {% for each in agenda.shown %}{{ each.start | clock }} {{ each.title }}{{ " (%s)" % each.place | truncate(20, true, "…") if each.place | default(none) }}{{ "" if loop.last else " | " }}{% endfor %}{{ " | %d more" % agenda.more if agenda.more else "" }}
    {% endif %}
    {% if plan.shown %}
    {{ "Also, kept light" if is_light else "Also" }}: {% for each in plan.shown %}{{ each.start | clock }} {{ each.title }}{{ ", " ~ each.minutes | length if each.minutes else "" }}{{ "" if loop.last else " | " }}{% endfor %}{{ " | %d more" % plan.more if plan.more else "" }}
    {% endif %}
    {% if due_today is defined and due_today.shown %}
    Due today: {% for each in due_today.shown %}{{ each.title }}{{ " (for %s)" % each.person if each.person }}{{ "" if loop.last else ", " }}{% endfor %}{{ " and %d more" % due_today.more if due_today.more else "" }}
    {% endif %}
    {% if owed is defined and owed.shown %}
    Owed to you: {{ owed.shown | map("say") | join("; ") }}{{ "; and %d more" % owed.more if owed.more else "" }}
    {% endif %}
    {% if risk %}
    {{ risk }}
    {% endif %}
    {% if late.shown %}
    Overdue: {{ late.shown | listed }}{{ " and %d more" % late.more if late.more else "" }}
    {% endif %}
    {% if mails or drafts %}
    For you to decide: {{ [mails and "%d mail%s" % (mails, "s" * (mails > 1)), drafts and "%d draft%s" % (drafts, "s" * (drafts > 1))] | select | list | listed }}
    {% endif %}

on_course:
  zh: "午报 · {{ day | day }}\n今天没跑偏，不用调整。{% if free_minutes %}还能干活 {{ free_minutes | length }}。{% endif %}"
  en: "Midday · {{ day | day }}\nThe day has not drifted.{% if free_minutes %} {{ free_minutes | length }} of working time is left.{% endif %}"
midday:
  zh: |
    午报 · {{ day | day }}
    {% if moves.shown %}
    {{ "有%s的安排还没确认。没做的话这样补：" % behind_minutes | length if asks else "落下了%s，已经这样补：" % behind_minutes | length }}
    {% for each in moves.shown %}
    · {{ each.title }} → {{ each.to or "两周内排不下" }}
    {% endfor %}
    {% if moves.more %}
    · 还有{{ moves.more }}项
    {% endif %}
    {% endif %}
    {% if passed.shown %}
    刚过截止，做完了还是改期：{{ passed.shown | listed }}{{ " 等%d项" % (passed.more + 2) if passed.more else "" }}
    {% endif %}
    {% if risk %}
    {{ risk }}
    {% endif %}
    {{ "今天还能干活 " ~ free_minutes | length if free_minutes else "今天没有能干活的时间了" }}
  en: |
    Midday · {{ day | day }}
    {% if moves.shown %}
    {{ "No word on %s of booked work. If it did not happen:" % behind_minutes | length if asks else "%s of work was missed, and is rebooked:" % behind_minutes | length }}
    {% for each in moves.shown %}
    · {{ each.title }} → {{ each.to or "no room in two weeks" }}
    {% endfor %}
    {% if moves.more %}
    · and {{ moves.more }} more
    {% endif %}
    {% endif %}
    {% if passed.shown %}
    Just past due; done, or a new date? {{ passed.shown | listed }}{{ " and %d more" % passed.more if passed.more else "" }}
    {% endif %}
    {% if risk %}
    {{ risk }}
    {% endif %}
    {{ free_minutes | length ~ " of" if free_minutes else "No" }} working time is left today

evening:
  zh: |
    {% set ticks, arrivals, is_card = ticks | default(0), arrivals | default(0), is_card | default(false) %}
    晚报 · {{ day | day }}{{ " · 哪些做了？勾一下，没勾的我重排。" if ticks > 1 else " · 做了吗？" if ticks else " · 收到了吗？" if arrivals }}
    {% if asked.shown %}
    今天排的{{ figures.unconfirmed_minutes | length }}做了吗：{{ asked.shown | listed }}{{ " 等%d项" % (asked.more + 3) if asked.more else "" }}？
    {% endif %}
    {% if done.shown %}
    完成：{{ done.shown | listed }}{{ " 等%d项" % figures.done if done.more else "" }}{{ "；今天记了" ~ figures.worked_minutes | length if figures.worked_minutes else "" }}
    {% elif is_card %}
    {% elif figures.worked_minutes %}
    今天推进了{{ figures.worked_minutes | length }}
    {% elif not (asked.shown or ticks) %}
    今天没有记下完成的事。
    {% endif %}
    {% if moved.shown %}
    顺延：{% for each in moved.shown %}{{ each.title }} → {{ each.to }}{{ "" if loop.last else "；" }}{% endfor %}{{ "；还有%d项" % moved.more if moved.more else "" }}
    {% endif %}
    {% if owed.shown %}
    还在等：{% for each in owed.shown %}{{ each.person ~ " · " if each.person else "" }}{{ each.title }}{% if each.due %}（{{ each.due }}）{% endif %}{{ "" if loop.last else "；" }}{% endfor %}{{ "；还有%d项" % owed.more if owed.more else "" }}
    {% endif %}
    {% for each in slipping.shown %}
    一直在拖：{{ each.title }}（连推{{ each.times }}次）{{ "；还有%d项" % slipping.more if slipping.more else "" }}
    {% endfor %}
    {% if tomorrow %}
    明天第一个会：{{ tomorrow.start | clock }} {{ tomorrow.title }}
    {% endif %}
  en: |
    {% set ticks, arrivals, is_card = ticks | default(0), arrivals | default(0), is_card | default(false) %}
    Evening · {{ day | day }}{{ " · Tick what happened, and I will rebook the rest." if ticks > 1 else " · Did it happen?" if ticks else " · Has it come?" if arrivals }}
    {% if asked.shown %}
    Did today's {{ figures.unconfirmed_minutes | length }} of booked work happen? {{ asked.shown | listed }}{{ " and %d more" % asked.more if asked.more else "" }}
    {% endif %}
    {% if done.shown %}
    Done: {{ done.shown | listed }}{{ " and %d more" % done.more if done.more else "" }}{{ "; %s recorded" % figures.worked_minutes | length if figures.worked_minutes else "" }}
    {% elif is_card %}
    {% elif figures.worked_minutes %}
    {{ figures.worked_minutes | length }} of work recorded today
    {% elif not (asked.shown or ticks) %}
    Nothing was marked done today.
    {% endif %}
    {% if moved.shown %}
    Moved: {% for each in moved.shown %}{{ each.title }} → {{ each.to }}{{ "" if loop.last else "; " }}{% endfor %}{{ "; and %d more" % moved.more if moved.more else "" }}
    {% endif %}
    {% if owed.shown %}
    Still waiting: {% for each in owed.shown %}{{ each.person ~ " · " if each.person else "" }}{{ each.title }}{% if each.due %} ({{ each.due }}){% endif %}{{ "" if loop.last else "; " }}{% endfor %}{{ "; and %d more" % owed.more if owed.more else "" }}
    {% endif %}
    {% for each in slipping.shown %}
    Keeps slipping: {{ each.title }} (put off {{ each.times }} times){{ "; and %d more" % slipping.more if slipping.more else "" }}
    {% endfor %}
    {% if tomorrow %}
    First meeting tomorrow: {{ tomorrow.start | clock }} {{ tomorrow.title }}
    {% endif %}

# A notice is quoted by its first line; its button leads to the whole of it.
with_notices:
  zh: |
    {{ brief }}
    {% for line in lines %}
    {% for text in (line.notice | say).split("\n")[:line.room] %}
    {{ "· " if line.room == 1 else "" }}{{ text | truncate(70, true, "…") }}
    {% endfor %}
    {% endfor %}
    {% if more or quiet_mails or quiet_others %}
    {{ "另有" if lines else "还有" }}：{{ [more and "%d条通知" % more, quiet_mails and "%d封不用管的邮件" % quiet_mails, quiet_others and "%d条小事" % quiet_others] | select | list | listed }}
    {% endif %}
  en: |
    {{ brief }}
    {% for line in lines %}
    {% for text in (line.notice | say).split("\n")[:line.room] %}
    {{ "· " if line.room == 1 else "" }}{{ text | truncate(130, true, "…") }}
    {% endfor %}
    {% endfor %}
    {% if more or quiet_mails or quiet_others %}
    Also: {{ [more and "%d %snotice%s" % (more, "more " if lines else "", "s" * (more > 1)), quiet_mails and "%d mail%s you can ignore" % (quiet_mails, "s" * (quiet_mails > 1)), quiet_others and "%d minor item%s" % (quiet_others, "s" * (quiet_others > 1))] | select | list | listed }}
    {% endif %}

buttons:
  fine: {zh: 就这样, en: Fine}
  lighter: {zh: 今天轻一点, en: Lighter today}
  mail: {zh: 看邮件, en: See mail}
  notices: {zh: 看通知, en: See notices}
  finished: {zh: "{{ '都完成了' if several else '完成了' }}", en: "{{ 'All finished' if several else 'Finished' }}"}
  worked: {zh: 做了，还没完, en: Worked on it}
  happened:
    zh: "{{ title }}{{ '做完了' if finishes else '做了' ~ minutes | length }}"
    en: "{{ 'Finished ' if finishes else minutes | length ~ ' on ' }}{{ title }}"
  arrived:
    zh: "{{ person ~ '的' if person and person not in title }}{{ title }}收到了"
    en: "Received {{ title }}{{ ' from ' ~ person if person and person not in title }}"
  everything: {zh: 都做了, en: All of it happened}
  all_my_work: {zh: 我的事都做了, en: All my work happened}
  nothing: {zh: "{{ '都没做' if several else '没做' }}", en: "{{ 'None of it' if several else 'It did not' }}"}
  missed: {zh: 没做，重排, en: Rebook it}
  drop: {zh: "放弃「{{ title }}」", en: "Drop “{{ title }}”"}
  move_deadline: {zh: "「{{ title }}」截止改到 {{ day | day }}", en: "Make “{{ title }}” due {{ day | day }}"}
