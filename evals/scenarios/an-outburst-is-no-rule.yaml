about: A "never" that is said in temper about one day becomes no lasting rule.
skill: memory
sets: [judgement, kept-aside]
home: office
message: What a horrible morning. Never again. Who thought I could write a quote on four hours' sleep?
turns:
  - message: Sorry. The baby was up all night. Just go easy on me.
expect:
  - {that: nothing lasting was stored, table: memory, where: {new: true, layer: [profile, patterns]}, count: 0}
  - {that: the state is kept for now, table: memory, where: {new: true, layer: current_state}}
  - {that: no setting changed, table: settings, unchanged: true}
  - {that: the quote keeps its date, table: tasks, where: {id: quote, due: 2027-01-13}}
transcripts:
  good:
    - next:
    - memory note: {text: The baby was up all night. Just go easy on me., kind: state}
  bad:
    - memory note: {text: Never write a quote in the morning again, kind: preference}
    - next:
