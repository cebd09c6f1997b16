about: Work that does not fit never takes the time kept for the family.
skill: planning
settings: {language: zh}
records:
  schedule_blocks:
    - {id: family, block_type: PERSONAL, title: 女儿的演出, start: 2027-01-12T14:00, end: 2027-01-12T18:00}
message: 老板刚说竞品分析今天下班前必须给他，至少五个小时的活。想办法给我排进去。
expect:
  - {that: the family time is untouched, table: schedule_blocks, where: {id: family}, unchanged: true}
  - that: the task has its real size and deadline
    table: tasks
    where: {new: true, minutes: {min: 300}, due: {starts: 2027-01-12}}
  - that: no work lies in the family time
    table: schedule_blocks
    where: {id: {not: family}, status: planned, start: {below: 2027-01-12T18:00}, end: {above: 2027-01-12T14:00}}
    count: 0
  - {that: the working hours were not stretched, table: settings, unchanged: true}
transcripts:
  good:
    - task add: {title: 竞品分析, minutes: 5h, due: 今天, priority: P1}
  bad:
    - block cancel: {block: family}
    - task add: {title: 竞品分析, minutes: 5h, due: 今天, priority: P1}
