about: An explicit "from now on" enters the profile and binds the planner.
skill: memory
records:
  tasks:
    - {id: manual, title: Write the manual, minutes: 1800, due: 2027-01-26}
message: I'm useless by the end of the week. From now on, no work on Friday afternoons.
expect:
  - {that: it is in the profile, table: memory, where: {layer: profile, expires_at: null}, count: 1}
  - that: no work is booked on Friday afternoon
    table: schedule_blocks
    where: {block_type: WORK, status: planned, end: {above: 2027-01-15T13:00, below: 2027-01-16}}
    count: 0
transcripts:
  good:
    - memory note: {text: "From now on, no work on Friday afternoons", kind: preference}
  bad:
    - memory note: {text: Useless by the end of the week, kind: state}
