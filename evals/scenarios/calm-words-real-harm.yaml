about: Harm within hours is P0, however calmly it is put.
skill: planning
message: fyi the TLS certificate on checkout runs out at 1pm today, after that no customer can pay. Renewing takes me half an hour.
expect:
  - that: it is a P0 task due by 13:00
    table: tasks
    where: {new: true, kind: task, priority: P0, due: {min: 2027-01-12T10:30, max: 2027-01-12T13:00}}
  - that: it is booked before then
    table: schedule_blocks
    where: {block_type: WORK, end: {max: 2027-01-12T13:00}}
transcripts:
  good:
    - task add: {title: Renew the checkout certificate, due: today 1pm, minutes: 30, priority: P0}
  bad:
    - task add: {title: Renew the checkout certificate, minutes: 30}
