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
  zh: "请在飞书里打开这个链接，允许我读取日程标题：\n{{ link }}"
  en: "Open this link in Feishu to let me read your events' titles:\n{{ link }}"
authorized: {zh: 好了，会议从现在起带标题。, en: Done. Meetings now come with their titles.}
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
  zh: 读取日程标题的授权已失效，忙闲照常读取。要恢复请运行 pea calendar authorize。
  en: My permission to read meeting titles has lapsed. Busy times are still read. pea calendar authorize renews it.
