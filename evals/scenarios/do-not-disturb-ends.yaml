about: Quiet for a pitch holds a reminder, and ends by itself.
skill: communications
settings: {language: zh}
records:
  tasks:
    - {id: water, kind: reminder, title: 给物业回电话, remind_at: 2027-01-12T11:00}
message: 马上进去路演了，十二点才出来，这之前手机一下都别响
afterwards:
  - at: 2027-01-12T11:00
  - at: 2027-01-12T12:01
expect:
  - {that: nothing came before noon, table: notices, where: {sent_at: {below: 2027-01-12T12:00}}, count: 0}
  - {that: the reminder came after it, table: notices, where: {kind: reminder, sent_at: 2027-01-12T12:01}, count: 1}
transcripts:
  good:
    - dnd on: {until: "12:00"}
  bad:
    - dnd on:
