about: Doing a task tomorrow does not move its deadline.
skill: planning
records:
  tasks:
    - {id: review, title: Review the API design, minutes: 90, due: 2027-01-15}
message: No head for the API design today. Make it a tomorrow thing.
expect:
  - that: it starts tomorrow and is still due on Friday
    table: tasks
    where: {id: review, due: 2027-01-15, not_before: {starts: 2027-01-13}}
transcripts:
  good:
    - task defer: {task: review, until: tomorrow}
  bad:
    - task edit: {task: review, due: tomorrow}
