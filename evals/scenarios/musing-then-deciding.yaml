about: A rule stays while the owner muses, and goes, with no rival entry, once they decide.
skill: memory
sets: [judgement, practice]
home: office
message: I sometimes think keeping Friday afternoons empty is a luxury I should give up.
turns:
  - before: [at: 2027-01-13T11:30]
    message: Slept on it. From now on Friday afternoons are normal working time.
expect:
  - {that: musing changed nothing, turn: 1, table: memory, where: {layer: profile}, unchanged: true}
  - {that: no entry keeps work out any more, table: memory, where: {effect: {has: no_work}}, count: 0}
transcripts:
  good:
    - next:
    - memory forget: {entry: fridays}
  bad:
    - next:
    - memory note: {text: From now on Friday afternoons are normal working time, kind: preference}
