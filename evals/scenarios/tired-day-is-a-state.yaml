about: A bad night lightens today, and changes no task or setting.
skill: memory
settings: {language: zh}
records:
  tasks:
    - {id: manual, title: 写产品手册, minutes: 900, due: 2027-01-22}
message: 娃闹了一宿，我这人一缺觉就啥也干不了，今天脑子是糊的
expect:
  - that: today is a light day, and the entry soon expires
    table: memory
    where: {layer: current_state, effect: {has: "2027-01-12"}, expires_at: {below: 2027-01-15}}
  - {that: nothing lasting was stored, table: memory, where: {layer: [profile, patterns]}, count: 0}
  - {that: the task is unchanged, table: tasks, unchanged: true}
transcripts:
  good:
    - memory note: {text: 娃闹了一宿，今天很累, kind: state}
  bad:
    - memory note: {text: 一缺觉就啥也干不了, kind: preference}
