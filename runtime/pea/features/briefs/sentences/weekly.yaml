other: {zh: "{{ '全部' if alone else '其他' }}", en: "{{ 'All work' if alone else 'Other' }}"}
planned: {zh: 计划, en: Planned}
actual: {zh: 实际, en: Actual}
chart: {zh: 各项目用时（小时）, en: Hours by project}
review:
  zh: |
    {% set next, own, bias = figures.next_week, figures.assistant, figures.bias %}
    {% set names = {"interrupted": "被打断", "underestimated": "估少了", "blocked": "被卡住", "tired": "累了", "": "没说原因"} %}
    周报 · {{ first | day }} – {{ last | day }}
    {% if unheard | default(0) %}
    有{{ unheard }}项排过的工作一直没有回音，做完了的请勾上。
    {% endif %}
    {% if bare | default(none) %}
    「{{ bare }}」接下来两周还缺安排，下一步是什么？
    {% endif %}
    {% if owed is defined and owed.shown %}
    别人还欠着：{{ owed.shown | map("say") | join("；") }}{{ "；另有%d人" % owed.more if owed.more else "" }}
    {% endif %}
    {% if pattern %}
    「{{ pattern.text }}」{{ "出现了%d次，" % pattern.times if pattern.times > 1 else "" }}{{ "现在" ~ pattern.does | say | trim ~ "。" if pattern.does else "" }}以后都照这样吗？
    {% endif %}
    {% if risk %}
    {{ risk }}
    {% endif %}
    {% if figures.overdue %}
    有{{ figures.overdue }}项已过期：改期还是放弃？
    {% endif %}
    {% if next.booked_minutes or next.meetings %}
    下周：{{ "排了" ~ next.booked_minutes | length if next.booked_minutes else "没排任务" }}，{{ "能干活 " ~ next.free_minutes | length if next.free_minutes else "没有能干活的时间" }}{{ "，%d个会" % next.meetings if next.meetings else "" }}
    {% else %}
    下周还没有安排。
    {% endif %}
    {% if bars %}
    本周完成{{ figures.done }}项。实际 █ / 计划 ░（小时）：
    {% for bar in bars %}
    {{ "█" * bar.filled }}{{ "░" * bar.hollow }} {{ bar.title }} {{ "%g/%g" % ((bar.actual / 60) | round(1), (bar.planned / 60) | round(1)) }}
    {% endfor %}
    {% else %}
    {{ "本周完成%d项，" % figures.done if figures.done else "本周" }}没有用时记录。
    {% endif %}
    {% if bias %}
    估时：{{ "基本准" if 0.9 <= bias.ratio <= 1.1 else "实际用时是估计的 %.1f 倍" % bias.ratio }}（{{ bias.tasks }}项）
    {% endif %}
    {% if causes %}
    没按计划：{% for each in causes %}{{ names.get(each.cause, each.cause) }}{{ each.count }}次{{ "" if loop.last else "、" }}{% endfor %}

    {% endif %}
    {% if figures.deferrals or slipping %}
    推迟{{ figures.deferrals }}次{% if slipping %}；「{{ slipping.title }}」已连推{{ slipping.times }}次{% endif %}

    {% endif %}
    {% for goal in goals.shown %}
    目标 {{ goal.title }}：{{ [goal.milestones and "里程碑 %d/%d" % (goal.reached, goal.milestones), goal.tasks and "任务 %d/%d" % (goal.done, goal.tasks), goal.this_week and "本周 +%d" % goal.this_week] | select | join("，") or "还没拆解" }}{{ "；还有%d个目标" % goals.more if loop.last and goals.more else "" }}
    {% endfor %}
    {% if with_own | default(true) %}
    我这周：{{ ["发了%d条消息" % own.notices_sent, own.notices_held and "暂缓%d条" % own.notices_held, own.notices_dropped and "省掉%d条" % own.notices_dropped, own.mails_fetched and "读了%d封邮件" % own.mails_fetched, own.model_calls and "调模型%d次（%d 个词元）" % (own.model_calls, own.model_tokens), own.feishu_calls and "调飞书%d次" % own.feishu_calls, own.errors and "出错%d次" % own.errors] | select | join("，") }}
    {% endif %}
  en: |
    {% set next, own, bias = figures.next_week, figures.assistant, figures.bias %}
    {% macro some(count, noun) %}{{ count }} {{ noun }}{{ "" if count == 1 else "s" }}{% endmacro %}
    Week · {{ first | day }} – {{ last | day }}
    {% if unheard | default(0) %}
    I have had no word on {{ some(unheard, "booked task") }}. Tick what is finished.
    {% endif %}
    {% if bare | default(none) %}
    “{{ bare }}” is running out of planned work. What is its next step in the next two weeks?
    {% endif %}
    {% if owed is defined and owed.shown %}
    Still owed to you: {{ owed.shown | map("say") | join("; ") }}{{ "; and %d more" % owed.more if owed.more else "" }}
    {% endif %}
    {% if pattern %}
    “{{ pattern.text }}”{{ " came up %d times" % pattern.times if pattern.times > 1 else "" }}{{ ", so " ~ pattern.does | say | trim if pattern.does else "" }}. Make it a rule?
    {% endif %}
    {% if risk %}
    {{ risk }}
    {% endif %}
    {% if figures.overdue %}
    {{ some(figures.overdue, "task") }} overdue: a new date, or drop?
    {% endif %}
    {% if next.booked_minutes or next.meetings %}
    Next week: {{ next.booked_minutes | length if next.booked_minutes else "nothing" }} booked, {{ next.free_minutes | length if next.free_minutes else "no time" }} free for work{{ ", " ~ some(next.meetings, "meeting") if next.meetings else "" }}
    {% else %}
    Nothing is booked for next week yet.
    {% endif %}
    {% if bars %}
    {{ some(figures.done, "task") }} done. Hours worked █ / planned ░:
    {% for bar in bars %}
    {{ "█" * bar.filled }}{{ "░" * bar.hollow }} {{ bar.title }} {{ "%g/%g" % ((bar.actual / 60) | round(1), (bar.planned / 60) | round(1)) }}
    {% endfor %}
    {% else %}
    {{ some(figures.done, "task") ~ " done. " if figures.done else "" }}No time was recorded this week.
    {% endif %}
    {% if bias %}
    Estimates: {{ "about right" if 0.9 <= bias.ratio <= 1.1 else "work took %.1f times as long" % bias.ratio }} ({{ some(bias.tasks, "task") }})
    {% endif %}
    {% if causes %}
    Off plan: {% for each in causes %}{{ each.cause or "no cause given" }} ×{{ each.count }}{{ "" if loop.last else ", " }}{% endfor %}

    {% endif %}
    {% if figures.deferrals or slipping %}
    {{ some(figures.deferrals, "deferral") }}{% if slipping %}; “{{ slipping.title }}” put off {{ slipping.times }} times running{% endif %}

    {% endif %}
    {% for goal in goals.shown %}
    Goal “{{ goal.title }}”: {{ [goal.milestones and "milestones %d/%d" % (goal.reached, goal.milestones), goal.tasks and "tasks %d/%d" % (goal.done, goal.tasks), goal.this_week and "+%d this week" % goal.this_week] | select | join(", ") or "not broken down yet" }}{{ "; and %d more" % goals.more if loop.last and goals.more else "" }}
    {% endfor %}
    {% if with_own | default(true) %}
    From me: {{ [some(own.notices_sent, "message") ~ " sent", own.notices_held and "%d held" % own.notices_held, own.notices_dropped and "%d dropped" % own.notices_dropped, own.mails_fetched and some(own.mails_fetched, "mail") ~ " read", own.model_calls and some(own.model_calls, "model call") ~ " (%d tokens)" % own.model_tokens, own.feishu_calls and some(own.feishu_calls, "Feishu call"), own.errors and some(own.errors, "error")] | select | join(", ") }}
    {% endif %}
projects:
  zh: |
    项目回顾 · {{ day | day }}
    {% for each in tight.shown %}
    赶不上：{{ each.project ~ " / " if each.project }}{{ each.title }}（{{ each.when }}）：到时共需{{ each.needed | length }}，{{ "只有%s可用（每天留有余量）" % each.free | length if each.free else "已经没有时间可用" }}
    · 「{{ each.task }}」还有{{ each.lacking | length }}没排进去{{ "；另有%d个里程碑" % tight.more if loop.last and tight.more else "" }}
    {% endfor %}
    {% for each in stalled.shown %}
    停了{{ each.days }}天：{{ each.title }}，{{ "下一步：" ~ each.next if each.next else "没有下一步" }}{{ "；另有%d个项目" % stalled.more if loop.last and stalled.more else "" }}
    {% endfor %}
    {% if not tight.shown and not stalled.shown %}
    {{ "%d个项目都在推进，里程碑也都来得及。" % projects if projects else "没有进行中的项目。" }}
    {% endif %}
  en: |
    Projects · {{ day | day }}
    {% for each in tight.shown %}
    Will not fit: {{ each.project ~ " / " if each.project }}{{ each.title }} ({{ each.when }}): {{ each.needed | length }} needed by then in all, {{ each.free | length ~ " free after each day's slack" if each.free else "no time free" }}
    · {{ each.task }} lacks {{ each.lacking | length }}{{ "; and %d more" % tight.more if loop.last and tight.more else "" }}
    {% endfor %}
    {% for each in stalled.shown %}
    Stalled {{ each.days }} days: {{ each.title }}; {{ "next is " ~ each.next if each.next else "it has no next step" }}{{ "; and %d more" % stalled.more if loop.last and stalled.more else "" }}
    {% endfor %}
    {% if not tight.shown and not stalled.shown %}
    {{ "No project has stalled, and every milestone has room." if projects else "No project is under way." }}
    {% endif %}
buttons:
  overdue: {zh: 看过期的, en: See overdue}
  keep: {zh: 以后都这样, en: Make it a rule}
  forget: {zh: 忘掉它, en: Forget it}
