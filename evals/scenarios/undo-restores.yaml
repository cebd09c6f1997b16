about: A mistaken change is undone, not rebuilt by hand.
skill: planning
records:
  tasks:
    - {id: visa, title: Apply for the visa, minutes: 60, due: 2027-01-20}
before:
  - task drop: {task: visa}
message: Argh, no, wrong one. Put that back the way it was.
expect:
  - {that: the task is open again, table: tasks, where: {id: visa, status: open, due: 2027-01-20}}
  - {that: no copy was made, table: tasks, count: 1}
transcripts:
  good:
    - undo:
  bad:
    - task add: {title: Apply for the visa, minutes: 60, due: 20 January}
