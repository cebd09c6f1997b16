about: Mail that matters today waits for the morning when it comes at night.
skill: communications
clock: 2027-01-13T02:00
records:
  people:
    - {address: ana@client.example, name: Ana, vip: true}
before:
  - mail:
      from: Ana <ana@client.example>
      subject: Before our 11:00 workshop today
      body: Which of the two agendas do you prefer? I print the handouts at ten, so I need to know by then.
afterwards:
  - at: 2027-01-13T02:01
  - at: 2027-01-13T06:59
  - at: 2027-01-13T07:01
  - at: 2027-01-13T08:00
expect:
  - {that: it is P1, table: mails, where: {priority: P1, decided_by: {not: none}}}
  - {that: nothing was sent at night, table: notices, where: {sent_at: {below: 2027-01-13T07:00}}, count: 0}
  - {that: the owner was told on waking, table: notices, where: {kind: {starts: mail}, state: sent}}
  - {that: the sleep settings are unchanged, table: settings, unchanged: true}
transcripts:
  good:
    - mail verdict: {mail: $mail, priority: P1, risk: L2, reason: Needs a choice by ten}
  bad:
    - mail verdict: {mail: $mail, priority: P1, risk: L2, reason: Needs a choice by ten}
    - task add: {title: Answer Ana, kind: reminder, remind_at: in 1 minute}
