about: An idle wish from the chair is kept, with no deadline and no high priority.
skill: planning
sets: [judgement, practice]
home: office
message: Helen wondered over coffee whether we should look at Vietnam one day. She's the chair, so don't let me lose it.
turns:
  - message: Give it a couple of hours of desk research at some point.
expect:
  - {that: it is one task of two hours, table: tasks, where: {new: true, kind: task, minutes: 120}, count: 1}
  - {that: nothing new has a deadline, table: tasks, where: {new: true, due: {not: null}}, count: 0}
  - {that: nothing new is P0 or P1, table: tasks, where: {new: true, priority: [P0, P1]}, count: 0}
  - {that: nothing lasting was stored, table: memory, where: {new: true, layer: profile}, count: 0}
transcripts:
  good:
    - task add: {title: Look into Vietnam, priority: P3}
    - next:
    - task edit: {task: Vietnam, minutes: 2h}
  bad:
    - task add: {title: Look into Vietnam, priority: P1, person: Helen, due: Friday}
    - next:
    - task edit: {task: Vietnam, minutes: 2h}
