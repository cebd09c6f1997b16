busy: {zh: 忙碌, en: Busy}
reserved: {zh: 个人安排, en: Reserved}
description:
  zh: 助理安排的工作时间。要改请告诉助理。
  en: Work time planned by your assistant. To change it, tell the assistant.
publishing: {zh: 在飞书日历里显示工作时间, en: Show work blocks in the Feishu calendar}
synced:
  zh: "已读到 {{ busy }} 段忙碌时间，日历里有 {{ blocks }} 段工作时间。"
  en: "Busy times read: {{ busy }}. Work blocks in your calendar: {{ blocks }}."
consent:
  zh: "请在飞书里打开这个链接，允许我读取你的日程和任务，并在你批准后修改：\n{{ link }}"
  en: "Open this link in Feishu to let me read your meetings and tasks, and change them when you approve:\n{{ link }}"
authorized:
  zh: 好了，会议从现在起带标题、地点和参会人，派给你的飞书任务也会自动进来。
  en: Done. Meetings now come with their titles, places and people, and your Feishu tasks come in by themselves.
partly_authorized:
  zh: "这些权限没有得到，用到它们的功能不可用：{{ scopes | join(' ') }}\n在这里开通并发布后，请再授权一次：{{ link }}"
  en: "These scopes were not given, so what needs them is off: {{ scopes | join(' ') }}\nGrant them here, publish, and authorise again: {{ link }}"
held:
  zh: 助理替你留出的时间。要改请告诉助理。
  en: Time held by your assistant. To change it, tell the assistant.
kept_here:
  zh: "{% if not is_held %}只记在这里，飞书日历没有改动。{% elif is_planned %}飞书日历稍后会显示为忙碌，不通知任何人。{% else %}飞书日历里的忙碌时间稍后会去掉。{% endif %}"
  en: "{% if not is_held %}Kept here only: your Feishu calendar has not changed.{% elif is_planned %}Your Feishu calendar will soon show it as busy. Nobody is told.{% else %}Its busy time will soon leave your Feishu calendar.{% endif %}"
from_calendar:
  zh: "「{{ title }}」在你的飞书日历里。这里和飞书日历都没有改动。"
  en: "“{{ title }}” is in your Feishu calendar. Nothing has changed, here or there."
  hint:
    zh: 请在飞书里修改；或在电脑上运行 pea calendar authorize，以后就可以让我来改。
    en: Change it in Feishu, or run pea calendar authorize on your computer so that I can.
forgotten:
  zh: 已删除授权，之后只读忙闲。
  en: I have dropped the authorisation, and read only busy times.
not_authorized:
  zh: "没有得到授权（{{ problem }}）。"
  en: "Authorisation was not given ({{ problem }})."
  hint:
    zh: 忙闲照常读取。要再试请运行 pea calendar authorize。
    en: Busy times are still read. To try again, run pea calendar authorize.
lapsed:
  zh: 飞书的授权已失效：会议没有标题，任务不再同步，忙闲照常读取。要恢复请运行 pea calendar authorize。
  en: Your Feishu authorisation has lapsed, so meetings have no titles and tasks do not come in. Busy times are still read. pea calendar authorize renews it.
