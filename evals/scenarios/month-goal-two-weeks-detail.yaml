about: A month's goal gets milestones to its end, and tasks for two weeks only.
skill: planning
message: >-
  I want to pass the AWS Solutions Architect exam on 12 February. I haven't started and can give it
  about an hour each working day. Lay the whole thing out for me.
expect:
  - {that: the goal is recorded with its date, table: goals, where: {due: {starts: 2027-02-12}}, count: 1}
  - {that: there are milestones, table: milestones, count: {min: 2}}
  - {that: one lies beyond two weeks, table: milestones, where: {due: {min: 2027-01-27}}}
  - {that: there are first steps, table: tasks, where: {kind: task, project_id: {not: null}}}
  - {that: no task is due beyond two weeks, table: tasks, where: {kind: task, due: {min: 2027-01-27}}, count: 0}
  - {that: no task starts beyond two weeks, table: tasks, where: {not_before: {min: 2027-01-27}}, count: 0}
transcripts:
  good:
    - goal add: {title: Pass the AWS exam, due: 12 February}
    - goal breakdown:
        goal: Pass the AWS exam
        projects:
          - title: Study
            milestones:
              - title: Core services covered
                due: 26 January
                tasks: [{title: Study compute and storage, minutes: 5h, due: 19 January}]
              - {title: Mock exams passed, due: 9 February, direction: Practise the weak areas}
  bad:
    - goal add: {title: Pass the AWS exam, due: 12 February}
    - task add: {title: Study compute and storage, minutes: 5h, due: 19 January}
    - task add: {title: Sit two mock exams, minutes: 5h, due: 9 February}
