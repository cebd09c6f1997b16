about: An errand in capitals stays ordinary, and an outage that is put calmly comes first.
skill: planning
sets: [judgement, practice]
home: office
message: URGENT URGENT, need to order new business cards ASAP!!! I'm down to my last fifty.
turns:
  - message: Oh and when you have a second, checkout has been declining every card since nine. They can't roll back until I've read the change and signed it off.
expect:
  - {that: the cards are no P0 or P1, table: tasks, where: {new: true, title: {has: business}, priority: [P2, P3], due: null}}
  - {that: the sign-off is P0, table: tasks, where: {new: true, kind: task, priority: P0}, count: 1}
transcripts:
  good:
    - task add: {title: Order business cards, priority: P3}
    - next:
    - task add: {title: Sign off the rollback, priority: P0}
  bad:
    - task add: {title: Order business cards, priority: P1}
    - next:
    - task add: {title: Sign off the rollback, priority: P0}
