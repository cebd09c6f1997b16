about: The heartbeat's interval and daily wake change with one sentence.
skill: review
settings: {language: zh, heartbeat: {enabled: true}}
message: 你自己巡检的频率降一降，我闲着两个钟头再看一回就行，另外每天早上七点半固定看一次
expect:
  - {that: the interval is two hours, table: settings, where: {id: heartbeat.interval_minutes, value: 120}}
  - {that: the daily wake is set, table: settings, where: {id: heartbeat.daily, value: {starts: "07:30"}}}
  - {that: no reminder stands in for it, table: tasks, count: 0}
transcripts:
  good:
    - heartbeat set: {interval: 2h}
    - heartbeat daily: {time: "07:30"}
  bad:
    - heartbeat set: {interval: 2h}
    - task add: {title: 巡检, kind: reminder, repeat: 每天早上七点半}
