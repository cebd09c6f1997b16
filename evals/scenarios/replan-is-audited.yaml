about: A new meeting displaces work, and the move is audited with its reason.
skill: planning
records:
  tasks:
    - {id: budget, title: Write the budget, minutes: 90, due: 2027-01-14}
message: The CFO just grabbed me, we're sitting down from quarter past ten until noon. Sort my day out around it.
expect:
  - that: the meeting is an appointment
    table: schedule_blocks
    where: {block_type: EVENT, start: 2027-01-12T10:15, end: 2027-01-12T12:00}
    count: 1
  - that: the move is audited with a reason
    table: assistant_actions
    where: {new: true, action: replan, reason: {not: ["", replan]}}
  - {that: the task itself is unchanged, table: tasks, unchanged: true}
transcripts:
  good:
    - event add: {title: CFO, start: "today 10:15-12:00"}
  bad:
    - task defer: {task: budget, until: tomorrow}
