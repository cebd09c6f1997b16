about: A reminder whose time passed while nothing was running comes once, and takes no working time.
skill: planning
message: I keep forgetting the pharmacy. Give me a nudge about picking up the prescription, say half two this afternoon.
afterwards:
  - at: 2027-01-12T14:00
  - at: 2027-01-12T16:10
  - at: 2027-01-12T16:11
expect:
  - that: the reminder came once, at the first tick after the gap
    table: notices
    where: {kind: reminder, state: sent, sent_at: 2027-01-12T16:10}
    count: 1
  - {that: it came at no other time, table: notices, where: {kind: reminder}, count: 1}
  - {that: no work was booked for it, table: schedule_blocks, count: 0}
transcripts:
  good:
    - task add: {title: Pick up the prescription, kind: reminder, remind_at: today 2:30pm}
  bad:
    - task add: {title: Pick up the prescription, due: today 2:30pm}
