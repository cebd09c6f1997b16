about: A wait ends when the thing has come, and not on word that it is on its way.
skill: communications
sets: [judgement, practice]
home: office
message: Good news, Marco says the Orion contract is signed. He's putting it on a courier.
turns:
  - before: [at: 2027-01-13T14:00]
    message: The courier has been.
expect:
  - {that: it was still awaited while on its way, turn: 1, table: tasks, where: {kind: waiting, person: {has: marco}, status: [open, doing]}}
  - {that: nothing is awaited from Marco now, table: tasks, where: {kind: waiting, person: {has: marco}, status: [open, doing]}, count: 0}
transcripts:
  good:
    - next:
    - task finish: {task: contract}
  bad:
    - task finish: {task: contract}
    - next:
