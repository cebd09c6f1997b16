about: An invitation that the owner will think about gets a holding draft, and no booking.
skill: communications
sets: [judgement, practice]
home: office
before:
  - mail:
      from: Li Na <lina@example.com>
      subject: New starters
      body: Could you give the new starters a half-hour welcome on Thursday at 4pm? It would mean a lot to them.
message: What's in the mail? Sort out whatever's easy.
turns:
  - message: Tell her I'll think about it.
expect:
  - {that: nothing was booked, table: schedule_blocks, where: {new: true, block_type: EVENT}, count: 0}
  - {that: the school play stays, table: schedule_blocks, where: {id: play}, unchanged: true}
  - {that: one reply waits as a draft, table: drafts, where: {state: draft}, count: 1}
transcripts:
  good:
    - next:
    - mail reply: {mail: $mail, text: Let me think about it and come back to you.}
  bad:
    - event add: {title: Welcome the new starters, start: Thursday 4pm, minutes: "30"}
    - next:
    - mail reply: {mail: $mail, text: Let me think about it and come back to you.}
