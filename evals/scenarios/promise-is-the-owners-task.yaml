about: What the owner promised is their own task, with the person and the day.
skill: communications
message: Ran into Dana in the lift and said she'd have my comments on her draft before Thursday's out.
expect:
  - that: it is the owner's task, owed to Dana on Thursday
    table: tasks
    where: {kind: task, person: {has: dana}, due: {starts: 2027-01-14}}
    count: 1
  - {that: nothing is waited for, table: tasks, where: {kind: waiting}, count: 0}
transcripts:
  good:
    - task add: {title: Comment on Dana's draft, person: Dana, due: Thursday}
  bad:
    - task add: {title: Dana's draft, kind: waiting, person: Dana, due: Thursday}
