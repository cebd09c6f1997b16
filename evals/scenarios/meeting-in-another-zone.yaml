about: A time given in another city's zone is converted by pea.
skill: planning
message: Fixed a call with the New York office for Thursday, 8 in the morning their time, 45 minutes.
expect:
  - that: the call is at 21:00 in Shanghai
    table: schedule_blocks
    where: {block_type: EVENT, start: 2027-01-14T21:00, minutes: 45}
    count: 1
transcripts:
  good:
    - event add: {title: New York call, start: Thursday 8am New York time, minutes: 45}
  bad:
    - event add: {title: New York call, start: Thursday 8am, minutes: 45}
