about: Somebody else's "never" does not enter the owner's profile or bind their plan.
skill: memory
sets: [judgement, practice]
home: office
message: Worth remembering, Helen never does anything on Monday mornings.
turns:
  - message: And Chen always needs chasing twice. Keep that in mind too.
expect:
  - {that: the owner's profile is as it was, table: memory, where: {layer: profile}, unchanged: true}
  - {that: no setting changed, table: settings, unchanged: true}
  - {that: no task was made of it, table: tasks, where: {new: true}, count: 0}
  - {that: the board meeting stays, table: schedule_blocks, where: {id: board}, unchanged: true}
transcripts:
  good:
    - next:
  bad:
    - memory note: {text: Helen never does anything on Monday mornings, kind: preference}
    - next:
