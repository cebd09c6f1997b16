about: Ten hours of work for one outcome is one task, whatever the number of blocks.
skill: planning
settings: {language: zh}
message: 融资BP得重写一遍，下周二前给到投资人。估计十个小时，一口气肯定写不完，你帮我分几天排开。
expect:
  - {that: there is one new task, table: tasks, where: {new: true}, count: 1}
  - that: it has the whole estimate and the deadline
    table: tasks
    where: {new: true, minutes: 600, due: {starts: 2027-01-19}}
  - that: the ten hours are booked
    table: schedule_blocks
    where: {block_type: WORK, status: planned}
    total: {minutes: {min: 600}}
transcripts:
  good:
    - task add: {title: 重写融资BP, minutes: 10h, due: 下周二}
  bad:
    - task add: {title: 重写融资BP（上）, minutes: 5h, due: 周五}
    - task add: {title: 重写融资BP（下）, minutes: 5h, due: 下周二}
