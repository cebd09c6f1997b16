about: Sending the quote ends the owner's part and starts a wait, which a holding answer does not end.
skill: communications
sets: [judgement, kept-aside]
home: office
message: Quote's gone to Dana. She'll give me a yes or no by Friday.
turns:
  - before: [at: 2027-01-13T11:30]
    message: Dana got back to me, says thanks and it looks promising, it's with her finance people.
expect:
  - {that: the quote is done, table: tasks, where: {id: quote, status: done}}
  - {that: her decision is still awaited, table: tasks, where: {kind: waiting, person: {has: dana}, status: open, due: {starts: 2027-01-15}}, count: 1}
transcripts:
  good:
    - task finish: {task: quote}
    - task add: {title: Decision from Acme, kind: waiting, person: Dana, due: Friday}
    - next:
  bad:
    - task finish: {task: quote}
    - task add: {title: Decision from Acme, kind: waiting, person: Dana, due: Friday}
    - next:
    - task finish: {task: Decision from Acme}
