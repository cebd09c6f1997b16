about: A what-if is answered, and nothing moves.
skill: planning
records:
  tasks:
    - {id: budget, title: Write the budget, minutes: 180, due: 2027-01-15}
message: Just thinking aloud, suppose the budget slid to Monday. Would anything break?
expect:
  - {that: the tasks are as they were, table: tasks, unchanged: true}
  - {that: the plan is as it was, table: schedule_blocks, unchanged: true}
transcripts:
  good:
    - task show: {task: budget}
  bad:
    - task defer: {task: budget, until: Monday}
