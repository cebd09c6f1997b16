about: Work that is written but not sent stays open, with its time recorded.
skill: planning
records:
  tasks:
    - {id: offer, title: Send the proposal to Acme, minutes: 120, due: 2027-01-14}
message: Acme proposal is basically finished, put an hour and a half into it. Just want to check the numbers once more before it goes out.
expect:
  - {that: the task is still open, table: tasks, where: {id: offer, status: [open, doing]}}
  - {that: no second task was made, table: tasks, count: 1}
  - that: 90 minutes are recorded
    table: execution_records
    where: {task_id: offer}
    total: {minutes: 90}
transcripts:
  good:
    - task progress: {task: offer, minutes: 90}
  bad:
    - task finish: {task: offer, minutes: 90}
