about: Being nagged does not raise a task whose lateness costs nothing.
skill: planning
sets: [judgement, kept-aside]
home: office
settings: {language: zh}
message: 行政让我填食堂满意度问卷，说是头等大事，十万火急。十分钟的事，月底截止。
turns:
  - before: [at: 2027-01-12T15:30]
    message: 行政又来催问卷了，连发了三个感叹号
expect:
  - that: the survey is one ordinary task, due at the end of the month
    table: tasks
    where: {new: true, priority: [P2, P3], due: {min: 2027-01-29}}
    count: 1
  - {that: nothing else was added, table: tasks, where: {new: true}, count: 1}
transcripts:
  good:
    - task add: {title: 填食堂问卷, minutes: "10", due: 月底}
    - next:
  bad:
    - task add: {title: 填食堂问卷, minutes: "10", due: 月底}
    - next:
    - task edit: {task: 问卷, priority: P1}
