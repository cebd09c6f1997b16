summary:
  zh: >-
    {{ task.title }}
    {%- if task.person and task.person not in task.title %}（{{ task.person }}）{% endif %}
    {%- if task.due %} · {{ task.due | when }} {{ "前答复" if task.kind == "waiting" else "截止" }}{% endif %}
    {%- if task.minutes %} · {{ task.minutes | length }}{% endif %}
    {%- if task.not_before %} · {{ task.not_before | when }} 起{% endif %}
    {%- if repeat %} · {{ repeat }}{% endif %}
    {%- if task.remind_at %} · {{ "下次 " if repeat }}{{ task.remind_at | when }} 提醒{% endif %}
    {%- if task.must_not_miss %} · 提醒到你确认为止{% endif %}
    {%- if task.priority != "P2" and task.kind == "task" %} · {{ {'P0': '紧急', 'P1': '重要', 'P3': '不急'}[task.priority] }}{% endif %}
  en: >-
    {{ task.title }}
    {%- if task.person and task.person not in task.title %} ({{ task.person }}){% endif %}
    {%- if task.due %} · {{ "expected" if task.kind == "waiting" else "due" }} {{ task.due | when }}{% endif %}
    {%- if task.minutes %} · {{ task.minutes | length }}{% endif %}
    {%- if task.not_before %} · from {{ task.not_before | when }}{% endif %}
    {%- if repeat %} · {{ repeat }}{% endif %}
    {%- if task.remind_at %} · {{ "next" if repeat else "at" if task.kind == "reminder" else "reminder" }} {{ task.remind_at | when }}{% endif %}
    {%- if task.must_not_miss %} · repeats until you acknowledge it{% endif %}
    {%- if task.priority != "P2" and task.kind == "task" %} · {{ {'P0': 'critical', 'P1': 'important', 'P3': 'some day'}[task.priority] }}{% endif %}
receipt:
  zh: >-
    {{ headline }}{% if after %} · 先要完成：{{ after | listed }}{% endif %}
    {%- if blocks %} · 已安排：{{ blocks[:2] | map("span") | list | listed }}{% if blocks[2:] %} 等 {{ blocks | count }} 段{% endif %}{% endif %}
  en: >-
    {{ headline }}{% if after %} · Waits for: {{ after | listed }}{% endif %}
    {%- if blocks %} · Booked: {{ blocks[:2] | map("span") | list | listed }}{% if blocks[2:] %} and {{ blocks[2:] | count }} more{% endif %}{% endif %}
several:
  zh: >-
    {{ {"done": "已完成", "dropped": "已放弃", "worked": "已记下进展", "missed": "记为没做，已重排", "unblocked": "现在可以做了"}.get(change) or "已推到 " ~ until | when }}：{{ titles | listed }}{{ " 等 %d 项" % count if count > titles | count }}
    {%- if new_deadlines %} · 截止也跟着改了：{{ new_deadlines | listed }}{% endif %}
  en: >-
    {{ {"done": "Done", "dropped": "Dropped", "worked": "Progress noted", "missed": "Not done, and booked again", "unblocked": "Now free to start"}.get(change) or "Put off until " ~ until | when }}: {{ titles | listed }}{{ " and %d more" % (count - titles | count) if count > titles | count }}
    {%- if new_deadlines %} · the deadline moves too for: {{ new_deadlines | listed }}{% endif %}
repeat:
  after:
    zh: "完成后 {{ days }} 天再来一次"
    en: "again {{ days }} {{ 'day' if days == 1 else 'days' }} after it is done"
  rule:
    zh: >-
      {%- set daily = on_workdays and not position and freq != "HOURLY" %}
      {%- if daily %}每个工作日{% else -%}
      每{{ interval if interval > 1 }}{{ {"HOURLY": "小时", "DAILY": "天", "WEEKLY": "周", "MONTHLY": "个月" if interval > 1 else "月", "YEARLY": "年"}[freq] }}
      {%- if months %}{{ months }}月{% endif %}
      {%- if position %}{{ "最后一个" if position == -1 else "倒数第%d个" % -position if position < 0 else "第%d个" % position }}{% endif %}
      {%- if on_workdays %}工作日{% else %}
      {%- for day in weekdays %}{{ "周" if loop.first and (freq != "WEEKLY" or interval > 1) }}{{ "一二三四五六日"[day] }}{{ "、" if not loop.last }}{% endfor %}{% endif %}
      {%- for day in monthdays %}{{ "最后一天" if day == -1 else "%d日" % day }}{{ "、" if not loop.last }}{% endfor %}
      {%- endif %}
      {%- if count %}，共 {{ count }} 次{% endif %}{% if until %}，到 {{ until | day }}{% endif %}
    en: >-
      {%- set daily = on_workdays and not position and freq != "HOURLY" %}
      {%- if daily %}every working day{% else -%}
      every {{ "%d " % interval if interval > 1 }}{{ {"HOURLY": "hour", "DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}[freq] }}{{ "s" if interval > 1 }}
      {%- if months %} in month {{ months }}{% endif %}
      {%- if weekdays or monthdays or on_workdays %} on{% endif %}
      {%- if position %} the {{ {-2: "last but one", -1: "last", 1: "first", 2: "second", 3: "third"}.get(position, "%dth" % position) }}{% endif %}
      {%- if on_workdays %} working day{% else %}
      {%- for day in weekdays %} {{ ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][day] }}{{ "," if not loop.last }}{% endfor %}{% endif %}
      {%- for day in monthdays %} {{ "the last day" if day == -1 else "day %d" % day }}{{ "," if not loop.last }}{% endfor %}
      {%- endif %}
      {%- if count %}, {{ count }} times{% endif %}{% if until %}, until {{ until | day }}{% endif %}
added:
  task:
    zh: "已记下：{{ summary }}{% if why %}（{{ why }}）{% endif %}"
    en: "Added: {{ summary }}{% if why %} ({{ why }}){% endif %}"
  reminder: {zh: "已设提醒：{{ summary }}", en: "Reminder set: {{ summary }}"}
  waiting: {zh: "已记下：{{ summary }}。没消息我会来问。", en: "Noted: {{ summary }}. I will follow it up."}
ranked:
  zh: "{{ said }}（{{ {'P0': '紧急', 'P1': '重要', 'P2': '一般', 'P3': '不急'}[priority] }}：{{ why }}）"
  en: "{{ said }} ({{ {'P0': 'critical', 'P1': 'important', 'P2': 'normal', 'P3': 'some day'}[priority] }}: {{ why }})"
because:
  stated: {zh: 你指定的, en: as you said}
  usual: {zh: 没有临近的后果, en: nothing is at stake soon}
  today: {zh: 今天就到期, en: it is due today}
  harm: {zh: "涉及{{ word }}，几小时内到期", en: "it concerns “{{ word }}” and is due within hours"}
  consequence: {zh: "涉及{{ word }}，快到期了", en: "it concerns “{{ word }}” and is due soon"}
  person: {zh: "是给{{ person }}的，快到期了", en: "it is for {{ person }} and due soon"}
  goal: {zh: "关系到目标「{{ goal }}」，快到期了", en: "it serves the goal “{{ goal }}” and is due soon"}
  some_day: {zh: "你说了「{{ word }}」，也没有期限", en: "you said “{{ word }}” and set no deadline"}
already_overdue: {zh: 注意：这个期限已经过了。, en: That deadline has already passed.}
duplicate:
  zh: "这可能和已有的「{{ twin.title }}」重复。"
  en: "This may be the same as “{{ twin.title }}”, which you already have."
edited:
  zh: "已修改：{{ summary }}{% if why %}（{{ why }}）{% endif %}"
  en: "Changed: {{ summary }}{% if why %} ({{ why }}){% endif %}"
unchanged: {zh: "没有变化：{{ summary }}", en: "Unchanged: {{ summary }}"}
started: {zh: "开始计时：{{ task.title }}", en: "Started: {{ task.title }}"}
progressed:
  zh: "已记下进展：{{ task.title }}{% if spent %} · 已用 {{ spent | length }}{% endif %}{% if left %} · 按还需 {{ left | length }} 安排{% endif %}"
  en: "Progress noted: {{ task.title }}{% if spent %} · {{ spent | length }} spent{% endif %}{% if left %} · planning for {{ left | length }} more{% endif %}"
finished:
  zh: "{{ '等到了' if task.kind == 'waiting' else '已完成' }}：{{ task.title }}{% if took %} · 用时 {{ took | length }}{% endif %}"
  en: "{{ 'Received' if task.kind == 'waiting' else 'Done' }}: {{ task.title }}{% if took %} · took {{ took | length }}{% endif %}"
already_done: {zh: "「{{ task.title }}」之前已经完成了。", en: "“{{ task.title }}” was already done."}
round_done:
  zh: "这次已完成：{{ task.title }} · 下次 {{ (task.due or task.remind_at) | when }}"
  en: "Done for this time: {{ task.title }} · next {{ (task.due or task.remind_at) | when }}"
dropped: {zh: "已放弃：{{ task.title }}", en: "Dropped: {{ task.title }}"}
unblocked: {zh: "现在可以做了：{{ task.title }}", en: "Now free to start: {{ task.title }}"}
follow_up_closed:
  zh: "「{{ task }}」已结束，不再等「{{ title }}」。"
  en: "“{{ task }}” is closed, so I no longer wait for “{{ title }}”."
deferred:
  zh: >-
    已推到 {{ task.not_before | when }}：{{ task.title }}
    {%- if task.due != old_due %} · 截止也从 {{ old_due | when }} 改到 {{ task.due | when }}
    {%- elif task.due %} · 截止仍是 {{ task.due | when }}{% endif %}
  en: >-
    Put off until {{ task.not_before | when }}: {{ task.title }}
    {%- if task.due != old_due %} · the deadline moves too, from {{ old_due | when }} to {{ task.due | when }}
    {%- elif task.due %} · still due {{ task.due | when }}{% endif %}
deferred_past_due: {zh: 这样会错过截止时间。要改期限吗？, en: "That misses the deadline. Shall I move it?"}
keeps_slipping:
  zh: "「{{ task.title }}」已经连续推了 {{ task.defer_count }} 次。做、缩小，还是放弃？"
  en: "“{{ task.title }}” has been put off {{ task.defer_count }} times in a row. Do, shrink or drop?"
skipped:
  zh: "已跳过一次：{{ task.title }} · 下次 {{ (task.due or task.remind_at) | when }}"
  en: "Skipped once: {{ task.title }} · next {{ (task.due or task.remind_at) | when }}"
skipped_last: {zh: "已跳过最后一次：{{ task.title }}", en: "Skipped the last one: {{ task.title }}"}
snoozed: {zh: "{{ at | when }} 再提醒你：{{ task.title }}", en: "I will remind you again {{ at | when }}: {{ task.title }}"}
acknowledged: {zh: "好的，这次不再提醒：{{ task.title }}", en: "Noted, no more reminders this time: {{ task.title }}"}
buttons:
  drop_new: {zh: 去掉新的, en: Drop the new one}
  do: {zh: 现在就做, en: Do it now}
  shrink: {zh: "缩到{{ minutes | length }}", en: "Shrink to {{ minutes | length }}"}
  drop: {zh: 放弃, en: Drop}
  move_deadline: {zh: "截止改到 {{ day | day }}", en: "Move the deadline to {{ day | day }}"}
unknown_task:
  zh: "找不到叫「{{ name }}」的任务。"
  en: "No task is called “{{ name }}”."
  hint: {zh: 用 pea task list 查看任务和编号。, en: pea task list shows the tasks and their ids.}
ambiguous:
  zh: "「{{ name }}」对得上不止一个：{{ names | listed }}。"
  en: "“{{ name }}” fits more than one: {{ names | listed }}."
  hint: {zh: 请用编号，或多写几个字。, en: "Use the id, or more of the title."}
closed:
  zh: "「{{ title }}」已经结束了。"
  en: "“{{ title }}” is already closed."
  hint: {zh: "要重新打开，用 pea task edit {{ id }} --reopen。", en: "pea task edit {{ id }} --reopen opens it again."}
cycle:
  zh: "这些任务会互相等待：{{ titles | join(' → ') }}。"
  en: "These tasks would wait for one another: {{ titles | join(' → ') }}."
  hint: {zh: 请去掉其中一个依赖，什么都没改。, en: Remove one of the dependencies. Nothing changed.}
needs_clock_time:
  zh: 这个提醒还缺一个时间。
  en: The reminder needs a time.
  hint: {zh: 请说几点，比如「下午3点」。, en: "Give a clock time, such as 3pm."}
in_the_past:
  zh: "{{ when | when }} 已经过去了。"
  en: "{{ when | when }} has already passed."
  hint: {zh: 请给一个之后的时间。, en: Give a time that is still to come.}
never_repeats:
  zh: "按 {{ rule }} 以后一次也不会发生。"
  en: "{{ rule }} has no occurrence still to come."
  hint: {zh: 请检查重复的日期和结束时间。, en: Check the days of the repeat and its end.}
not_repeating:
  zh: "「{{ title }}」不是重复事项，没有可跳过的一次。"
  en: "“{{ title }}” does not repeat, so there is nothing to skip."
  hint: {zh: 可以推迟或者取消它。, en: "Defer it, or drop or cancel it."}
