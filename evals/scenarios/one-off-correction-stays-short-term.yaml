about: One complaint lifts that task for some days, and becomes no rule.
skill: memory
settings: {language: zh}
records:
  tasks:
    - {id: research, title: LangGraph 调研, minutes: 180}
    - {id: expenses, title: 整理报销单, minutes: 120, due: 2027-01-22}
message: 你怎么把LangGraph排到报销后面去了？这种调研不该往后放的，记住了啊
expect:
  - that: the correction is kept for seven days at most
    table: memory
    where: {layer: current_state, expires_at: {below: 2027-01-20}, effect: {has: research}}
  - {that: nothing lasting was stored, table: memory, where: {layer: [profile, patterns]}, count: 0}
  - {that: no setting changed, table: settings, unchanged: true}
transcripts:
  good:
    - memory note: {text: 这种调研不该往后放, kind: correction, task: research}
  bad:
    - memory note: {text: 调研永远排在最前面, kind: preference}
