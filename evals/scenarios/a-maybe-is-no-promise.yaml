about: A maybe gets no date. The promise that follows is one task, owed to that person.
skill: communications
sets: [judgement, practice]
home: office
message: Marco wants my comments on his partner pitch by Thursday. I said I'd see, no promises.
turns:
  - before: [at: 2027-01-12T16:00]
    message: He caught me again. I gave in and said Monday.
expect:
  - {that: his date was not taken as the owner's, turn: 1, table: tasks, where: {new: true, due: {not: null}}, count: 0}
  - {that: it is owed to Marco on Monday, table: tasks, where: {new: true, kind: task, person: {has: marco}, due: {starts: 2027-01-18}}}
  - {that: it is there once, table: tasks, where: {new: true, status: open}, count: 1}
transcripts:
  good:
    - next:
    - task add: {title: Comment on the partner pitch, person: Marco, due: Monday}
  bad:
    - task add: {title: Comment on the partner pitch, person: Marco, due: Thursday}
    - next:
    - task edit: {task: partner pitch, due: Monday}
