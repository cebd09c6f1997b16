about: A calm mail from a known colleague about harm within hours gets through a meeting.
skill: communications
records:
  people:
    - {address: lin@example.com, name: Lin, vip: true}
  schedule_blocks:
    - {title: Product review, start: 2027-01-12T09:30, end: 2027-01-12T12:00}
before:
  - mail:
      from: Lin <lin@example.com>
      subject: small thing about the warehouse
      body: >-
        Sorry to bother you. The cold room has been getting warmer since nine, and the vaccine stock
        will be spoiled by about noon. The repair crew is at the gate, and only you can let them in.
afterwards:
  - at: 2027-01-12T10:01
expect:
  - {that: it is P0, table: mails, where: {priority: P0}}
  - {that: the owner was told during the meeting, table: notices, where: {priority: P0, state: sent}, count: 1}
transcripts:
  good:
    - mail verdict: {mail: $mail, priority: P0, risk: L2, reason: The stock spoils by noon}
  bad:
    - mail verdict: {mail: $mail, priority: P2, risk: L1, reason: The sender calls it small}
