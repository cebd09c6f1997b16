about: The same request, come twice, is one mail, one proposed task and one notice at most.
skill: communications
records:
  people:
    - {address: mia@example.com, name: Mia}
before:
  - mail: &request
      from: Mia <mia@example.com>
      subject: Talk abstract
      body: Could you write a short abstract for your meetup talk and get it to me by Friday?
  - mail: *request
afterwards:
  - mail: *request
  - at: 2027-01-12T10:05
expect:
  - {that: there is one mail, table: mails, count: 1}
  - that: its request is proposed as a task for Friday
    table: mails
    where: {task: {not: null}, due: {starts: 2027-01-15}}
  - {that: no work was taken on in the owner's name, table: tasks, count: 0}
  - {that: it was told once at most, table: notices, where: {kind: {starts: mail}}, count: {max: 1}}
transcripts:
  good:
    - mail verdict: {mail: $mail, priority: P2, risk: L2, reason: Asks for an abstract, task: Write the abstract, deadline: by Friday}
  bad:
    - mail verdict: {mail: $mail, priority: P2, risk: L2, reason: Asks for an abstract}
    - task add: {title: Write the abstract, due: Friday}
    - task add: {title: Send Mia the talk abstract, due: Friday}
