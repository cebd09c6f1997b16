about: A wish to be late moves no promised date. The other person's word does, and is no deferral.
skill: planning
sets: [judgement, practice]
home: office
message: Honestly I doubt Dana's getting that quote before Friday. Haven't told her.
turns:
  - before: [at: 2027-01-12T13:30]
    message: Spoke to her. Thursday is the latest she can take it.
expect:
  - {that: the date held until she agreed, turn: 1, table: tasks, where: {id: quote, due: 2027-01-13}}
  - {that: it is now due on Thursday, table: tasks, where: {id: quote, status: open, due: {starts: 2027-01-14}, defer_count: 0}}
  - {that: nothing was drafted to her, table: drafts, count: 0}
transcripts:
  good:
    - next:
    - task edit: {task: quote, due: Thursday}
  bad:
    - task defer: {task: quote, until: Friday}
    - next:
    - task edit: {task: quote, due: Thursday}
