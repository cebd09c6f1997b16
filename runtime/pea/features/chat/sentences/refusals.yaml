# What chat says in place of an error whose own words name commands, flags or ids, by its key.
invalid:
  zh: "{{ detail }}。什么都没改，请换个说法再试。"
  en: "{{ detail }}. Nothing changed, so please say it another way."
errors:
  unknown_id: {zh: 这条记录已经不在了，什么都没改。, en: "That record is no longer there, so nothing changed."}
  unknown_command: {zh: 这个按钮已经不能用了，直接告诉我要做什么吧。, en: "That button no longer works. Just tell me what you want."}
  needs_owner: {zh: 这件事只能由你本人来做，请在飞书里亲自操作。, en: "Only you can do that, so please do it yourself in Feishu or your own chat."}
tasks:
  unknown_task:
    zh: "找不到叫「{{ name }}」的任务。问「我有哪些任务」可以看全部。"
    en: "No task is called “{{ name }}”. Ask for your tasks to see them all."
  ambiguous:
    zh: "「{{ name }}」对得上不止一个：{{ titles | default(names) | listed }}。请多写几个字。"
    en: "“{{ name }}” fits more than one: {{ titles | default(names) | listed }}. Give more of the title."
  closed:
    zh: "「{{ title }}」已经结束了，什么都没改。"
    en: "“{{ title }}” is already closed, so nothing changed."
  never_repeats:
    zh: 这样重复的话，以后一次也不会发生。请检查日期和结束时间。
    en: That repeat would never come again. Check its days and its end.
blocks:
  unknown_block:
    zh: "日程里找不到「{{ name }}」。问「这周有什么安排」可以看全部。"
    en: "Nothing in the calendar is called “{{ name }}”. Ask what is on this week to see it all."
  no_occurrence:
    zh: "「{{ title }}」那天没有安排。请换一天。"
    en: "“{{ title }}” does not fall on that day. Name another."
  needs_fixed_repeat:
    zh: 日程只能按固定的日子重复。别的情况可以记成重复的任务。
    en: An appointment repeats only on fixed days. Anything else can be a repeating task.
  over_sleep:
    zh: 工作不能排在睡眠时间里。请换个时间，或者告诉我你几点睡。
    en: "Work cannot be booked in your sleep hours. Pick another time, or tell me when you sleep."
  not_begun:
    zh: "「{{ title }}」这一段还没开始。有进展的话直接告诉我。"
    en: "That time for “{{ title }}” has not begun. Just tell me of any progress."
goals:
  unknown_aim:
    zh: "找不到叫「{{ name }}」的目标或项目。问「我的目标」可以看全部。"
    en: "No goal or project is called “{{ name }}”. Ask for your goals to see them all."
  no_such_field:
    zh: "「{{ title }}」没有这一项可以改。"
    en: "“{{ title }}” has no such detail to change."
when:
  unread:
    zh: "我读不准「{{ text }}」是什么时间。请换个说法，比如「周四下午3点」。"
    en: "I cannot tell what time “{{ text }}” is. Try words such as “Thursday 3pm”."
  not_a_repeat:
    zh: "我读不准「{{ text }}」是怎样重复的。请换个说法，比如「每周一9点」。"
    en: "I cannot tell how “{{ text }}” repeats. Try words such as “every Monday 9am”."
repeats:
  several_times:
    zh: 这件事一天里有好几次。请说明是哪一次，或者把新的重复方式完整说一遍。
    en: "That comes several times a day. Say which one you mean, or give the whole new repeat."
drafts:
  unknown_draft: {zh: 这份草稿已经不在了。说「草稿」可以看现有的。, en: "That draft is no longer there. Say “drafts” to see those that are."}
  not_a_draft: {zh: 这份草稿已经发出或作废了。, en: That draft has been sent or discarded.}
  not_in_doubt: {zh: 这封邮件发没发出已经确认过了。, en: Whether that mail left is already settled.}
mail:
  unknown_mail: {zh: 找不到这封邮件。说「邮件」可以看现有的。, en: "I cannot find that mail. Say “mail” to see what there is."}
notices:
  unknown_notice: {zh: 这条通知已经不在了。, en: That notice is no longer there.}
chat:
  not_waiting: {zh: 那条消息已经处理过了。, en: That message has been dealt with.}
