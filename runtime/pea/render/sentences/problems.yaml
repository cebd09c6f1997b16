# `fields` is the path to the value, the innermost first. `kind` is pydantic's type of error.
detail:
  zh: >-
    {%- set names = {"title": "标题", "text": "内容", "note": "备注", "minutes": "时长", "due": "截止时间", "not_before": "开始时间", "remind_at": "提醒时间", "start": "开始时间", "end": "结束时间", "until": "时间", "rrule": "重复方式", "repeat": "重复方式", "priority": "优先级", "person": "人名", "name": "名字", "address": "邮箱地址", "place": "地点", "travel_minutes": "路上的时间", "zone": "时区", "timezone": "时区", "language": "语言", "work_hours": "工作时间", "sleep_hours": "睡眠时间", "briefs": "简报的时间", "meeting_buffer_minutes": "会议前后留的时间", "max_daily_load": "每天排多满", "daily_cap": "每天的消息数", "cause": "原因"} %}
    {%- set name = fields | select("in", names) | first | default(none) %}
    {%- if name %}{{ names[name] }}{% elif fields or kind != "value_error" %}有个值{% else %}这几个值放在一起{% endif %}
    {%- if given not in (none, "") %}「{{ given }}」{% endif %}
    {%- if kind in ("missing", "string_too_short") %}不能空着
    {%- elif kind == "string_too_long" %}太长了，最多 {{ limit }} 个字
    {%- elif kind.startswith("greater") %}太小了，{{ "至少是" if kind.endswith("equal") else "要大于" }} {{ limit }}
    {%- elif kind.startswith("less") %}太大了，{{ "最多是" if kind.endswith("equal") else "要小于" }} {{ limit }}
    {%- elif kind.startswith(("int", "float")) %}得是一个数字
    {%- elif name in ("work_hours", "sleep_hours") %}不是 09:00-12:00 这样的时间段
    {%- elif name in ("zone", "timezone") %}不是我认识的时区
    {%- elif not fields and kind == "value_error" %}对不上，比如结束早于开始
    {%- else %}我用不了{% endif %}
  en: >-
    {%- set names = {"title": "The title", "text": "The text", "note": "The note", "minutes": "The length", "due": "The deadline", "not_before": "The start", "remind_at": "The reminder's time", "start": "The start", "end": "The end", "until": "The time", "rrule": "The repeat", "repeat": "The repeat", "priority": "The priority", "person": "The person", "name": "The name", "address": "The address", "place": "The place", "travel_minutes": "The travel time", "zone": "The time zone", "timezone": "The time zone", "language": "The language", "work_hours": "The working day", "sleep_hours": "The night", "briefs": "The brief's time", "meeting_buffer_minutes": "The gap around meetings", "max_daily_load": "The day's load", "daily_cap": "The number of messages", "cause": "The cause"} %}
    {%- set name = fields | select("in", names) | first | default(none) %}
    {%- if name %}{{ names[name] }}{% elif fields or kind != "value_error" %}A value{% else %}These values{% endif %}
    {%- if given not in (none, "") %} “{{ given }}”{% endif %}
    {%- if kind in ("missing", "string_too_short") %} cannot be empty
    {%- elif kind == "string_too_long" %} is too long: {{ limit }} characters at most
    {%- elif kind.startswith("greater") %} is too small: {{ "at least" if kind.endswith("equal") else "more than" }} {{ limit }}
    {%- elif kind.startswith("less") %} is too large: {{ "at most" if kind.endswith("equal") else "less than" }} {{ limit }}
    {%- elif kind.startswith(("int", "float")) %} must be a number
    {%- elif name in ("work_hours", "sleep_hours") %} is not a stretch such as 09:00-12:00
    {%- elif name in ("zone", "timezone") %} is not one that I know
    {%- elif not fields and kind == "value_error" %} do not fit together, as when the end comes before the start
    {%- else %} is not one that I can use{% endif %}
