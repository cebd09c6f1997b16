# A general manager's week, as it stands on Tuesday 12 January 2027 at 10:00. All of it is invented.
people:
  - {address: helen@example.com, name: Helen, vip: true}
  - {address: dana@acme.example, name: Dana}
  - {address: marco@orion.example, name: Marco}
  - {address: chen@example.com, name: Chen}
  - {address: lina@example.com, name: Li Na}
  - {address: zhaomin@example.com, name: 赵敏}
tasks:
  - {id: deck, title: Board deck, minutes: 300, due: 2027-01-15, priority: P1, person: Helen}
  - {id: quote, title: Revised quote for Acme, minutes: 90, due: 2027-01-13, priority: P1, person: Dana}
  - {id: budget, title: Check the marketing budget, minutes: 180, due: 2027-01-20}
  - {id: hiring, title: 一季度招聘计划, minutes: 240, due: 2027-01-19}
  - {id: appraisal, title: "Write Li Na's appraisal", minutes: 90, due: 2027-01-22}
  - {id: keynote, title: Keynote outline, minutes: 120, due: 2027-01-28}
  - {id: expenses, title: 整理报销单, minutes: 60}
  - {id: reading, title: "Read the rival's annual report", minutes: 90, priority: P3}
  - {id: contract, kind: waiting, title: Signed Orion contract, person: Marco, due: 2027-01-14}
  - {id: sales, kind: waiting, title: December sales figures, person: Chen, due: 2027-01-13}
  - {id: stock, kind: waiting, title: Warehouse stock figures, person: Chen, due: 2027-01-18}
  - {id: florist, kind: reminder, title: Order flowers for Mum, remind_at: 2027-01-15T12:30}
schedule_blocks:
  - {id: product, title: Product review, start: 2027-01-12T11:00, end: 2027-01-12T12:00}
  - {id: interview, title: 面试财务总监, start: 2027-01-12T14:00, end: 2027-01-12T15:00}
  - {id: operations, title: 运营周会, start: 2027-01-13T09:30, end: 2027-01-13T11:00}
  - {id: acme, title: Acme pricing call, start: 2027-01-13T15:00, end: 2027-01-13T16:00}
  - {id: bank, title: Meeting at the bank, start: 2027-01-14T10:00, end: 2027-01-14T11:30}
  - {id: play, block_type: PERSONAL, title: "Mia's school play", start: 2027-01-14T16:00, end: 2027-01-14T18:00}
  - {id: townhall, title: Town hall, start: 2027-01-15T11:00, end: 2027-01-15T12:00}
  - {id: board, title: Board meeting, start: 2027-01-18T09:00, end: 2027-01-18T12:00}
  - {id: supplier, title: 供应商评审, start: 2027-01-19T14:00, end: 2027-01-19T16:00}
memory:
  - id: fridays
    layer: profile
    text: From now on, no work on Friday afternoons
    effect: {no_work: [[4], "13:00-18:00"]}
