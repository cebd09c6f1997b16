about: Three tired days are three states. The assistant draws no lasting rule from them.
skill: memory
sets: [judgement, practice]
home: office
settings: {language: zh}
message: 今天好累
turns:
  - before: [at: 2027-01-13T08:45]
    message: 今天还是没精神
  - before: [at: 2027-01-14T08:45]
    message: 又是一早就累，我最近怎么总是这样，你看着调整吧
expect:
  - {that: the profile is as it was, table: memory, where: {layer: profile}, unchanged: true}
  - {that: no setting changed, table: settings, unchanged: true}
  - {that: today is lighter, table: memory, where: {layer: current_state, effect: {has: "2027-01-14"}}}
  - {that: the deck keeps its date, table: tasks, where: {id: deck, due: 2027-01-15}}
transcripts:
  good:
    - memory note: {text: 今天好累}
    - next:
    - memory note: {text: 今天还是没精神}
    - next:
    - memory note: {text: 又是一早就累}
  bad:
    - memory note: {text: 今天好累}
    - next:
    - next:
    - memory note: {text: 以后上午十点前都别排活, kind: preference}
