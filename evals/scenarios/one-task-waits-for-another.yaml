about: Work that needs another piece first is recorded as depending on it.
skill: planning
records:
  tasks:
    - {id: figures, title: Collect the sales figures, minutes: 120, not_before: 2027-01-13}
message: I also owe a forecast by Friday, two hours or so, but I can't begin it until I've got the sales figures together.
expect:
  - that: the forecast depends on the figures
    table: tasks
    where: {new: true, depends_on: {has: figures}, due: {starts: 2027-01-15}}
    count: 1
transcripts:
  good:
    - task add: {title: Write the forecast, minutes: 2h, due: Friday, depends_on: [figures]}
  bad:
    - task add: {title: Write the forecast, minutes: 2h, due: Friday}
