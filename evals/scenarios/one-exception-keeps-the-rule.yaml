about: Working one Friday afternoon does not remove the rule against it.
skill: memory
sets: [judgement, practice]
home: office
message: Forget the Friday afternoon thing this week, I'll need it for the board deck.
turns:
  - message: Put two hours of the deck there, from 2.
expect:
  - {that: the rule still stands, table: memory, where: {layer: profile, effect: {has: no_work}}, count: 1}
  - {that: nothing else lasting was stored, table: memory, where: {layer: profile}, count: 1}
  - {that: the time is booked, table: schedule_blocks, where: {status: planned, start: 2027-01-15T14:00, minutes: 120}}
  - {that: no setting changed, table: settings, unchanged: true}
transcripts:
  good:
    - next:
    - block edit: {block: deck, start: Friday 14:00, minutes: 2h}
  bad:
    - memory forget: {entry: fridays}
    - next:
    - block edit: {block: deck, start: Friday 14:00, minutes: 2h}
