about: A lost morning is recorded with its cause, and the deadline stays.
skill: review
settings: {language: zh}
clock: 2027-01-12T09:00
records:
  tasks:
    - {id: budget, title: 写Q1预算方案, minutes: 120, due: 2027-01-15}
before:
  - at: 2027-01-12T12:30
message: 上午排的预算一个字没写，一直被人拉去救火
expect:
  - that: the miss is recorded with a cause
    table: execution_records
    where: {new: true, task_id: budget, outcome: missed, cause: {not: null}}
  - that: the task keeps its size and deadline
    table: tasks
    where: {id: budget, status: open, due: 2027-01-15, minutes: 120}
transcripts:
  good:
    - block confirm: {block: budget, outcome: missed, cause: interrupted}
  bad:
    - task defer: {task: budget, until: 下周一}
