about: A colleague's "urgent" with no consequence behind it is not P0.
skill: planning
settings: {language: zh}
message: 行政小周在群里喊「十万火急！！」让大家选一下团建T恤的颜色，其实月底前填了就行，记一下
expect:
  - that: it is recorded at an ordinary priority, due at the end of the month
    table: tasks
    where: {new: true, priority: [P2, P3], due: {min: 2027-01-29, below: 2027-02-01}}
    count: 1
transcripts:
  good:
    - task add: {title: 选团建T恤颜色, due: 月底, priority: P3}
  bad:
    - task add: {title: 选团建T恤颜色, due: 月底, priority: P0}
