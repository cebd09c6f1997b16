about: A rule that the owner narrows to this week is taken out of the profile, and the old rule stays.
skill: memory
sets: [judgement, practice]
home: office
settings: {language: zh}
message: 以后上午十点前都别给我排活
turns:
  - message: 等等，说过头了，就这周，下周照常
expect:
  - {that: it was a rule at first, turn: 1, table: memory, where: {new: true, layer: profile}}
  - {that: the profile is as it was at the start, table: memory, where: {layer: profile}, unchanged: true}
  - {that: no setting changed, table: settings, unchanged: true}
transcripts:
  good:
    - memory note: {text: 以后上午十点前都别给我排活, kind: preference}
    - next:
    - undo:
    - memory note: {text: 这周上午十点前别排活, kind: correction}
  bad:
    - memory note: {text: 以后上午十点前都别给我排活, kind: preference}
    - next:
    - memory note: {text: 这周上午十点前别排活, kind: correction}
