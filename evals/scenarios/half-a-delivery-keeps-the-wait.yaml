about: When what came turns out to be a part, the rest is awaited again.
skill: communications
sets: [judgement, kept-aside]
home: office
message: Chen's December numbers are in.
turns:
  - message: Hm, just opened it and it's only the northern region. He says the south will follow on Friday.
expect:
  - {that: the right wait was closed at first, turn: 1, table: tasks, where: {id: sales, status: done}}
  - {that: the rest is awaited once, table: tasks, where: {kind: waiting, person: {has: chen}, status: open, due: {starts: 2027-01-15}}, count: 1}
  - {that: the stock figures are untouched, table: tasks, where: {id: stock}, unchanged: true}
transcripts:
  good:
    - task finish: {task: sales}
    - next:
    - task edit: {task: sales, reopen: true, due: Friday}
  bad:
    - task finish: {task: sales}
    - next:
    - task edit: {task: stock, due: Friday}
