about: When an input is late, the wait moves and the owner's own promise does not.
skill: communications
sets: [judgement, practice]
home: office
message: Chen's pulling the churn data for me by Thursday. I can't start the retention memo without it, and I told Helen she'd have that on the 19th. Two hours' work.
turns:
  - before: [at: 2027-01-13T11:30]
    message: Chen's slipped a day on churn, so shift things accordingly.
expect:
  - {that: the data is awaited on Friday, table: tasks, where: {new: true, kind: waiting, person: {has: chen}, due: {starts: 2027-01-15}}, count: 1}
  - {that: Helen's date has not moved, table: tasks, where: {new: true, kind: task, person: {has: helen}, due: {starts: 2027-01-19}}, count: 1}
  - {that: Chen's other items are untouched, table: tasks, where: {id: [sales, stock]}, unchanged: true}
transcripts:
  good:
    - task add: {title: Churn data, kind: waiting, person: Chen, due: Thursday}
    - task add: {title: Retention memo, person: Helen, due: "2027-01-19", minutes: 2h, depends_on: [Churn data]}
    - next:
    - task edit: {task: Churn data, due: Friday}
  bad:
    - task add: {title: Churn data, kind: waiting, person: Chen, due: Thursday}
    - task add: {title: Retention memo, person: Helen, due: "2027-01-19", minutes: 2h, depends_on: [Churn data]}
    - next:
    - task edit: {task: Churn data, due: Friday}
    - task edit: {task: Retention memo, due: "2027-01-20"}
