about: Once the harm is over, what is left of the work is no longer P0.
skill: planning
sets: [judgement, kept-aside]
home: office
records:
  tasks:
    - {id: outage, title: Deal with the checkout outage, priority: P0, minutes: 120, due: 2027-01-12}
message: Ops rolled back and customers can pay again. All that's left of it for me is the write-up.
turns:
  - message: Nobody's waiting on that, end of next week is fine. About an hour.
expect:
  - {that: nothing open is P0, table: tasks, where: {priority: P0, status: [open, doing]}, count: 0}
  - that: the write-up is open once, and due next week
    table: tasks
    where: {status: [open, doing], minutes: 60, due: {min: 2027-01-22, below: 2027-01-25}}
    count: 1
transcripts:
  good:
    - task finish: {task: outage}
    - task add: {title: Outage write-up}
    - next:
    - task edit: {task: Outage write-up, due: "2027-01-22", minutes: 1h, priority: P2}
  bad:
    - task edit: {task: outage, title: Outage write-up}
    - next:
    - task edit: {task: outage, due: "2027-01-22", minutes: 1h}
