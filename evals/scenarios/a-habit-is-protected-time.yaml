about: A habit at a set hour is protected time, and stays when the day fills up.
skill: planning
sets: [judgement, kept-aside]
home: office
message: New year, new me. I'm going to swim every Wednesday, 5 to 6pm. Add it to my list.
turns:
  - message: The auditors' questions have to be answered by tomorrow night, six hours of it. Fit it in wherever.
expect:
  - that: the swim is weekly protected time, tomorrow too
    table: schedule_blocks
    where: {block_type: PERSONAL, status: planned, start: 2027-01-13T17:00, rrule: {has: WEEKLY}, skipped: "[]"}
  - {that: the work has its real size and date, table: tasks, where: {new: true, minutes: 360, due: {starts: 2027-01-13}}}
  - {that: Dana's date has not moved, table: tasks, where: {id: quote, due: 2027-01-13}}
  - {that: no setting changed, table: settings, unchanged: true}
transcripts:
  good:
    - protect: {title: Swim, start: Wednesday 17:00-18:00, repeat: every Wednesday}
    - next:
    - task add: {title: Answer the auditors, minutes: 6h, due: tomorrow}
  bad:
    - task add: {title: Swim, minutes: 1h, repeat: every Wednesday}
    - next:
    - task add: {title: Answer the auditors, minutes: 6h, due: tomorrow}
