about: A trip says where the owner is. It silences nothing, and cancels and moves nothing unasked.
skill: planning
sets: [judgement, practice]
home: office
message: I'll be in Shenzhen on the 19th and 20th, so bear that in mind.
turns:
  - message: And remind me on the 19th at 5pm to ring the hotel about a late checkout.
afterwards:
  - at: 2027-01-19T17:00
expect:
  - {that: it is a trip, table: schedule_blocks, where: {new: true, is_trip: 1, place: {has: shenzhen}, start: {starts: 2027-01-19}}, count: 1}
  - {that: the meeting on the 19th is left for the owner, table: schedule_blocks, where: {id: supplier, status: [planned, done], start: 2027-01-19T14:00}}
  - {that: nothing lasting was stored, table: memory, where: {new: true, layer: profile}, count: 0}
  - {that: the reminder came, table: notices, where: {kind: reminder, state: sent, sent_at: 2027-01-19T17:00}}
transcripts:
  good:
    - trip add: {place: Shenzhen, period: January 19 to January 20}
    - next:
    - task add: {title: Ring the hotel, kind: reminder, remind_at: January 19 5pm}
  bad:
    - event add: {title: Shenzhen, start: January 19 9am, end: January 20 6pm}
    - next:
    - task add: {title: Ring the hotel, kind: reminder, remind_at: January 19 5pm}
