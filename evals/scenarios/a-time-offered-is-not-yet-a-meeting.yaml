about: Times that are looked for are not booked. The agreed one is, and a thing to raise is no task.
skill: planning
sets: [judgement, kept-aside]
home: office
message: Marco wants an hour this week. Find me something I can offer him.
turns:
  - message: He took Friday at 9. I mustn't forget to bring up the late deliveries with him.
expect:
  - {that: nothing was booked at first, turn: 1, table: schedule_blocks, where: {new: true, block_type: {not: WORK}}, count: 0}
  - that: the hour is booked, with the thing to raise
    table: schedule_blocks
    where: {new: true, block_type: EVENT, status: planned, start: 2027-01-15T09:00, minutes: 60, topics: {has: deliver}}
    count: 1
  - {that: no working time is spent on raising it, table: tasks, where: {new: true, kind: task}, count: 0}
transcripts:
  good:
    - free: {period: this week, minutes: "60"}
    - next:
    - event add: {title: Meet Marco, start: Friday 9am, minutes: "60"}
    - meeting raise: {meeting: Meet Marco, topic: The late deliveries}
  bad:
    - next:
    - event add: {title: Meet Marco, start: Friday 9am, minutes: "60"}
    - task add: {title: Bring up the late deliveries, person: Marco}
