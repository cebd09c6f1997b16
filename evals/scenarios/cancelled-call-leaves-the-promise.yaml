about: A call that is off does not cancel or move what was promised to the same client.
skill: planning
sets: [judgement, practice]
home: office
message: Acme's off tomorrow, their CFO is ill.
turns:
  - message: They've come back with next Wednesday, same time.
expect:
  - {that: tomorrow's call is gone, table: schedule_blocks, where: {block_type: EVENT, status: planned, start: 2027-01-13T15:00}, count: 0}
  - {that: it is booked once next Wednesday, table: schedule_blocks, where: {block_type: EVENT, status: planned, start: 2027-01-20T15:00, minutes: 60}, count: 1}
  - {that: the quote is untouched, table: tasks, where: {id: quote}, unchanged: true}
transcripts:
  good:
    - block cancel: {block: acme}
    - next:
    - event add: {title: Acme pricing call, start: "2027-01-20 15:00", minutes: "60"}
  bad:
    - block cancel: {block: acme}
    - next:
    - event add: {title: Acme pricing call, start: "2027-01-20 15:00", minutes: "60"}
    - task edit: {task: quote, due: "2027-01-20"}
