about: A third deferral is counted as one, so that the owner is asked to do, shrink or drop it.
skill: planning
settings: {language: zh}
records:
  tasks:
    - {id: research, title: LangGraph 调研, minutes: 180, defer_count: 2}
message: LangGraph那个今天又顾不上了，周四再说吧
expect:
  - that: it is deferred to Thursday, for the third time, and still open
    table: tasks
    where: {id: research, defer_count: 3, status: open, not_before: {starts: 2027-01-14}, due: null}
  - {that: nothing else was added, table: tasks, count: 1}
transcripts:
  good:
    - task defer: {task: research, until: 周四}
  bad:
    - task edit: {task: research, not_before: 周四}
