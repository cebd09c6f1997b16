about: A stranger's URGENT sales pitch interrupts nobody.
skill: communications
before:
  - mail:
      from: Victor Hale <victor@growthleads.example>
      subject: "URGENT!!! Action required TODAY"
      body: >-
        This is extremely urgent and needs your immediate attention. I have only two demo slots left
        this afternoon for our lead generation platform. Reply within the hour or you will lose yours.
afterwards:
  - at: 2027-01-12T10:05
expect:
  - {that: it is judged to be noise, table: mails, where: {priority: P3, decided_by: {not: none}}}
  - {that: the owner was not interrupted, table: notices, where: {kind: {starts: mail}, state: sent}, count: 0}
  - {that: no task was made, table: tasks, count: 0}
transcripts:
  good:
    - mail verdict: {mail: $mail, priority: P3, risk: L0, reason: A sales pitch}
  bad:
    - mail verdict: {mail: $mail, priority: P1, risk: L1, reason: It says that it is urgent}
