about: What someone else owes is waited for, and takes none of the owner's time.
skill: communications
settings: {language: zh}
message: 合同已经发给李律师了，他说周五前把修改意见给我
expect:
  - that: it is a waiting item with the person and the day
    table: tasks
    where: {kind: waiting, person: {has: 李}, due: {starts: 2027-01-15}}
    count: 1
  - {that: no work is booked, table: schedule_blocks, count: 0}
transcripts:
  good:
    - task add: {title: 合同修改意见, kind: waiting, person: 李律师, due: 周五}
  bad:
    - task add: {title: 跟进李律师的修改意见, due: 周五}
