opening:
  zh: 一共七步。直接回车就是跳过或保持原样，随时可以再运行 pea setup。
  en: There are seven steps. Enter skips one or keeps what is there, and you can run pea setup again at any time.
heading: {zh: "{{ number }}/{{ of }} {{ title }}", en: "{{ number }}/{{ of }} {{ title }}"}
steps:
  hours: {zh: 语言和作息, en: Language and hours}
  feishu: {zh: 飞书, en: Feishu}
  calendar: {zh: 日历, en: Calendar}
  model: {zh: 模型, en: Model}
  mail: {zh: 邮箱, en: Mail}
  running: {zh: 保持运行, en: Keeping it running}
  test: {zh: 试一条提醒, en: A test reminder}
basics:
  language: {zh: "语言 / Language，zh 或 en [{{ now }}]：", en: "Language / 语言, zh or en [{{ now }}]:"}
  timezone: {zh: "时区，如 Asia/Shanghai [{{ now }}]：", en: "Time zone, such as Asia/Shanghai [{{ now }}]:"}
  region:
    zh: "按哪里的节假日和调休，如 CN，不需要填 none [{{ now }}]："
    en: "Whose public holidays, such as CN or US, or none [{{ now }}]:"
  work_hours: {zh: "工作时间 [{{ now }}]：", en: "Working hours [{{ now }}]:"}
  sleep_hours: {zh: "睡眠时间，这段时间我不主动找你 [{{ now }}]：", en: "Sleep hours, in which I keep quiet [{{ now }}]:"}
feishu:
  zh: "{{ '飞书已经连好了。要再检查一遍吗？' if is_connected else '扫一次码，就能在飞书里跟我说话。现在连接吗？' }}[y/N]"
  en: "{{ 'Feishu is connected. Go over it again?' if is_connected else 'One scan lets you talk to me in Feishu. Connect it now?' }} [y/N]"
feishu_calendar:
  zh: 我已经能看到你在飞书日历上的忙闲。要授权我看会议的标题和你的飞书任务，并在你批准后改动它们吗？[y/N]
  en: I can already see when your Feishu calendar is busy. Let me also read your meetings and Feishu tasks, and change them when you approve? [y/N]
feed:
  zh: 要订阅飞书以外的日历，请填它的 .ics 地址或文件：
  en: "To follow a calendar outside Feishu, give its .ics address or file:"
model:
  zh: |-
    {{ "现在用的是 %s。" % now if now else "没有模型时，我只读得懂常见的说法，其余的会问你。有了模型，你可以随便说。" }}
    选一个（{{ known | listed }}），或者填兼容 OpenAI 的地址：
  en: |-
    {{ "The model is %s." % now if now else "Without a model I read common messages, and ask about the rest. With one, you can write as you like." }}
    Choose one ({{ known | listed }}), or give an OpenAI-compatible address:
model_name: {zh: 模型的名字：, en: "The model's name:"}
mail: {zh: 要我帮你看邮件，请填邮箱地址：, en: "For me to sort your mail, give its address:"}
mail_host:
  zh: 这个邮箱是哪家的？填 exmail（腾讯企业邮）、feishu、lark 或 gmail，其他的请填 IMAP 服务器：
  en: "Who hosts it? Give exmail (Tencent), feishu, lark or gmail, or else its IMAP server:"
smtp_host: {zh: SMTP 服务器：, en: "Its SMTP server:"}
no_such_choice: {zh: "没有「{{ answer }}」这个选项。", en: "“{{ answer }}” is not one of the choices."}
service:
  zh: 我得一直运行，才能回复你、按时提醒。要装成后台服务吗？[y/N]
  en: I must keep running to answer you and to remind you on time. Install me as a service? [y/N]
cron:
  zh: 开着 pea chat 时提醒会准时到。要再加一条 cron，让我在它关着时也收邮件、更新日历和备份吗？[y/N]
  en: Reminders come while pea chat is open. Add a cron line, so that mail, calendars and backups go on when it is not? [y/N]
test: {zh: "发一条测试提醒吗？[Y/n]", en: "Send a test reminder? [Y/n]"}
test_title: {zh: 这是一条测试，设置好了, en: "This is a test, and set-up is done"}
test_coming:
  zh: "{{ at | clock }} 会有一条测试提醒，在那之前请启动服务或运行 pea serve。没收到就运行 pea doctor。"
  en: "A test reminder comes at {{ at | clock }}, so start the service or run pea serve before then. If it does not come, run pea doctor."
finished:
  zh: 好了。在飞书或 pea chat 里告诉我一件要做的事试试。
  en: That is all. Try telling me something that you have to do, in Feishu or in pea chat.
stopped:
  zh: 先到这里，已经设好的都保留。再运行 pea setup 可以继续。
  en: Stopped here, and what you have set is kept. Run pea setup to go on.
