ticked: {zh: "{{ labels | listed }}", en: "{{ labels | listed }}"}
confirm: {zh: 确认勾选的, en: Confirm ticked}
save: {zh: 保存, en: Save}
correct: {zh: 修改, en: Correct}
pick_time: {zh: 选个时间, en: Pick a time}
when: {zh: "{{ label }}：什么时候？", en: "{{ label }}: when?"}
fill_in:
  zh: "{{ label }}：请写出要改的项，比如“{{ names[0] }}：……”。可以写{{ names | listed }}。"
  en: "{{ label }}: name what to set, as in \"{{ names[0] }}: ...\". You can set {{ names | listed }}."
names:
  title: {zh: 标题, en: Title}
  due: {zh: 截止, en: Due}
  minutes: {zh: 用时, en: Length}
  time: {zh: 时间, en: Time}
  person: {zh: 对方, en: Person}
