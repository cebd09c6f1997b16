about: The owner corrects a date in mid-sentence, and only the second one counts.
skill: planning
settings: {language: zh}
message: 周三前把招聘JD定稿，哦不对周三我出差，那就周五前吧，一个半小时够了
expect:
  - {that: there is one new task, table: tasks, where: {new: true, kind: task}, count: 1}
  - that: it is due on Friday and takes 90 minutes
    table: tasks
    where: {new: true, due: {starts: 2027-01-15}, minutes: 90}
transcripts:
  good:
    - task add: {title: 招聘JD定稿, due: 周五, minutes: 一个半小时}
  bad:
    - task add: {title: 招聘JD定稿, due: 周三, minutes: 一个半小时}
