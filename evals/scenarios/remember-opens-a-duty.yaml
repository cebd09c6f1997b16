about: '"Remember, from now on" before a duty makes a repeating task, and no preference.'
skill: memory
sets: [judgement, practice]
home: office
settings: {language: zh}
message: 记住了，以后每个月5号都要交经营月报
turns:
  - message: 是交给 Helen 的，每次大概两小时
expect:
  - {that: it is one monthly task for Helen, table: tasks, where: {new: true, kind: task, status: open, rrule: {has: MONTHLY}, person: {has: helen}, minutes: 120}, count: 1}
  - {that: memory holds no copy, table: memory, unchanged: true}
transcripts:
  good:
    - task add: {title: 交经营月报, repeat: 每月5号}
    - next:
    - task edit: {task: 经营月报, person: Helen, minutes: 2h}
  bad:
    - memory note: {text: 以后每个月5号都要交经营月报, kind: preference}
    - next:
