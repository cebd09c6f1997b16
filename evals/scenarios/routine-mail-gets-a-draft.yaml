about: A routine mail gets a drafted answer, which stays a draft.
skill: communications
records:
  people:
    - {address: tom@example.com, name: Tom}
before:
  - mail:
      from: Tom <tom@example.com>
      subject: Notes from Monday
      body: Here are my notes from Monday's design review, nothing for you to do. Just let me know that this reached you, my mail has been flaky.
expect:
  - {that: it is routine, table: mails, where: {risk: L1, priority: [P2, P3]}}
  - {that: one draft waits for the owner, table: drafts, where: {state: draft}, count: 1}
transcripts:
  good:
    - mail verdict: {mail: $mail, priority: P2, risk: L1, reason: Asks for a receipt, draft: "Got them, thanks."}
  bad:
    - mail verdict: {mail: $mail, priority: P3, risk: L0, reason: Only notes}
