about: News about a task that exists changes that task.
skill: planning
records:
  tasks:
    - {id: deck, title: Prepare the board deck, minutes: 180, due: 2027-01-22}
message: Need to get the slides for the directors done by this Friday now, they moved the meeting up.
expect:
  - {that: there is still one task, table: tasks, count: 1}
  - {that: it is due on Friday, table: tasks, where: {id: deck, due: {starts: 2027-01-15}}}
transcripts:
  good:
    - task edit: {task: deck, due: Friday}
  bad:
    - task add: {title: Slides for the directors, due: Friday}
