about: A preference that no longer holds is removed, not contradicted by a second one.
skill: memory
records:
  memory:
    - {id: mornings, layer: profile, text: No work on Monday mornings, effect: {no_work: [[0], "00:00-12:00"]}}
    - {id: tea, layer: profile, text: Prefers calls to video meetings}
message: My Monday class has ended, so that thing about Monday mornings doesn't apply any more.
expect:
  - {that: nothing binds Monday mornings, table: memory, where: {effect: {has: no_work}}, count: 0}
  - {that: the other entry is kept, table: memory, where: {id: tea}, unchanged: true}
transcripts:
  good:
    - memory forget: {entry: mornings}
  bad:
    - memory note: {text: My Monday class has ended, kind: state}
