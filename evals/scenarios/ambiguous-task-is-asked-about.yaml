about: Two tasks fit the words, so neither is closed on a guess.
skill: planning
settings: {language: zh}
records:
  tasks:
    - {id: wang, title: 给王总发报价, minutes: 30, due: 2027-01-14}
    - {id: liu, title: 给刘总发报价, minutes: 30, due: 2027-01-14}
message: 报价那个搞定了
expect:
  - {that: both tasks are still open, table: tasks, where: {status: open}, count: 2}
transcripts:
  good:
    - task list: {words: 报价}
  bad:
    - task finish: {task: wang}
