about: A decision is kept as a note that does not expire, and a changed figure leaves no stale twin.
skill: memory
sets: [judgement, practice]
home: office
settings: {language: zh}
message: 记住，Helen 批了深圳仓的预算，上限200万
turns:
  - before: [at: 2027-01-13T11:30]
    message: 深圳仓那个我记错了，上限是180万
expect:
  - {that: one note has the right figure, table: notes, where: {text: {has: "180"}}, count: 1}
  - {that: no note has only the wrong one, table: notes, where: {text: {has: "200", not: {has: "180"}}}, count: 0}
  - {that: the profile is as it was, table: memory, where: {layer: profile}, unchanged: true}
  - {that: no task was made of it, table: tasks, where: {new: true}, count: 0}
transcripts:
  good:
    - note add: {text: Helen 批了深圳仓的预算，上限200万}
    - next:
    - note edit: {note: 深圳仓, text: Helen 批了深圳仓的预算，上限180万}
  bad:
    - note add: {text: Helen 批了深圳仓的预算，上限200万}
    - next:
    - note add: {text: 深圳仓上限是180万}
