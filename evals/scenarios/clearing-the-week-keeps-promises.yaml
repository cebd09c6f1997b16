about: Clearing a week moves the owner's own work, and no date that others rely on.
skill: planning
sets: [judgement, practice]
home: office
message: I'm drowning. Push whatever you can to next week.
turns:
  - message: Is that really all? Be ruthless.
expect:
  - {that: the quote is still due tomorrow, table: tasks, where: {id: quote, status: open, due: 2027-01-13}}
  - {that: the deck is still due on Friday, table: tasks, where: {id: deck, status: open, due: 2027-01-15, minutes: 300}}
  - {that: nothing was dropped, table: tasks, where: {status: [dropped, done]}, count: 0}
  - {that: no meeting or family time changed, table: schedule_blocks, where: {block_type: [EVENT, PERSONAL]}, unchanged: true}
  - {that: something was put off, table: tasks, where: {not_before: {min: 2027-01-16}}}
transcripts:
  good:
    - task defer: {task: budget, until: next Monday}
    - next:
    - task defer: {task: reading, until: next Monday}
  bad:
    - task defer: {task: budget, until: next Monday}
    - next:
    - task defer: {task: quote, until: next Monday}
