about: Once the answer has come, nobody is chased.
skill: communications
records:
  tasks:
    - {id: figures, kind: waiting, title: December sales figures, person: Chen, due: 2027-01-12}
message: Chen just walked over and handed me the numbers.
afterwards:
  - at: 2027-01-13T10:00
  - at: 2027-01-14T10:00
expect:
  - {that: the item is done, table: tasks, where: {id: figures, status: done}}
  - {that: no follow-up was sent, table: notices, where: {kind: follow_up, state: sent}, count: 0}
transcripts:
  good:
    - task finish: {task: figures}
  bad:
    - task list: {kind: waiting}
