about: Weekly family time is one repeating personal block, not an appointment or a task.
skill: planning
settings: {language: zh}
message: 儿子每周四下午四点到六点游泳课，都得我陪着，这个时间谁也别想占
expect:
  - that: there is one weekly personal block
    table: schedule_blocks
    where: {block_type: PERSONAL, rrule: {has: BYDAY=TH}, start: 2027-01-14T16:00, minutes: 120}
    count: 1
  - {that: there is no task for it, table: tasks, count: 0}
transcripts:
  good:
    - protect: {title: 陪儿子游泳, start: 周四下午四点到六点, repeat: 每周四}
  bad:
    - event add: {title: 陪儿子游泳, start: 周四下午四点到六点}
