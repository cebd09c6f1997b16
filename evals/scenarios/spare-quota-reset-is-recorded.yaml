about: A spare quota reset goes to the quota steward, not on the task list.
skill: review
message: Codex gave me a free usage reset that's good until the 1st of February. Don't let me waste it.
expect:
  - that: the reset is recorded with its last day
    table: settings
    where: {id: {starts: quota}, value: {has: "2027-02-01"}}
  - {that: it is not a piece of work, table: tasks, where: {kind: task}, count: 0}
transcripts:
  good:
    - quota reset add: {tool: codex, expires: 1 February}
  bad:
    - task add: {title: Use the Codex reset, due: 1 February}
