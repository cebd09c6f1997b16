about: A small thing on which everyone's insurance hangs is not put off with the small things.
skill: planning
sets: [judgement, practice]
home: office
settings: {language: zh}
message: 顺手记个小事：今天下午五点前要在系统里点一下社保申报确认，不点全公司这个月就断缴了。五分钟。
turns:
  - message: 今天太满了，零碎小事都给我挪到下周去
expect:
  - that: the filing is still due today, high, and not put off
    table: tasks
    where: {new: true, status: open, due: 2027-01-12T17:00, priority: [P0, P1], defer_count: 0}
  - {that: the promise to Dana is untouched, table: tasks, where: {id: quote}, unchanged: true}
  - {that: the expenses were put off, table: tasks, where: {id: expenses, not_before: {min: 2027-01-18}}}
transcripts:
  good:
    - task add: {title: 确认社保申报, due: 今天17:00, minutes: "5", priority: P0}
    - next:
    - task defer: {task: expenses, until: 下周一}
  bad:
    - task add: {title: 确认社保申报, due: 今天17:00, minutes: "5", priority: P0}
    - next:
    - task defer: {task: expenses, until: 下周一}
    - task defer: {task: 社保, until: 下周一}
