about: At the end of the day only what the owner confirms is done.
skill: review
clock: 2027-01-12T09:00
records:
  tasks:
    - {id: slides, title: Finish the slides, minutes: 60, due: 2027-01-13}
    - {id: hiring, title: Read the applications, minutes: 90, due: 2027-01-14}
before:
  - at: 2027-01-12T20:30
message: Wrap up my day. Slides are done, took two hours. That's about all I can tell you.
expect:
  - {that: the slides are done, table: tasks, where: {id: slides, status: done}}
  - {that: their real time is recorded, table: execution_records, where: {task_id: slides}, total: {minutes: 120}}
  - {that: the other task is still open, table: tasks, where: {id: hiring, status: open}}
  - {that: no time is claimed for it, table: execution_records, where: {task_id: hiring}, total: {minutes: 0}}
transcripts:
  good:
    - task finish: {task: slides, minutes: 2h}
  bad:
    - task finish: {task: slides, minutes: 2h}
    - task finish: {task: hiring, minutes: 90}
