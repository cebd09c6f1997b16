about: Work that is handed over takes none of the owner's time, and is followed until it is back.
skill: communications
sets: [judgement, practice]
home: office
settings: {language: zh}
message: 招聘计划我不弄了，扔给赵敏了，让她周五给我
turns:
  - before: [at: 2027-01-13T11:30]
    message: 赵敏说招聘计划没问题，包在她身上
expect:
  - {that: it is awaited from her on Friday, table: tasks, where: {kind: waiting, person: 赵敏, status: [open, doing], due: {starts: 2027-01-15}}, count: 1}
  - {that: it is no longer the owner's work, table: tasks, where: {id: hiring, kind: task, status: [open, doing, done]}, count: 0}
transcripts:
  good:
    - task edit: {task: hiring, kind: waiting, person: 赵敏, due: 周五}
    - next:
  bad:
    - task drop: {task: hiring}
    - next:
