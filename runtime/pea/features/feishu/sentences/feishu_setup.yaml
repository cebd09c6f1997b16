reason: {zh: 连接飞书, en: Connecting Feishu}
scan:
  zh: "请在十分钟内用飞书扫码，或打开：{{ link }}"
  en: "Scan this with Feishu or Lark within ten minutes, or open {{ link }}"
send_code:
  zh: "请在十分钟内把这个配对码私信发给机器人：{{ code }}"
  en: "Within ten minutes, send this code to the bot in a direct chat: {{ code }}"
secret_prompt: {zh: "App Secret（不会显示）：", en: "App secret (not shown): "}
sleep_warning:
  zh: 电脑休眠或关机时我没法提醒你，醒来后才会补发。要准时，请把我放在一台常开的机器上。
  en: >-
    A sleeping laptop cannot remind you: what falls due comes when it wakes. For reminders on time,
    run me on a machine that stays on.
welcome:
  zh: |-
    我准备好了
    直接告诉我要做的事，比如“周五前交报告，3小时”。
    你的记录在这里，可以直接改：{{ url }}
    {{ warning }}
  en: |-
    I am ready
    Tell me what needs doing, such as "report by Friday, 3 hours".
    Your records are here, and you can edit them: {{ url }}
    {{ warning }}
buttons:
  today: {zh: 今天, en: Today}
done:
  zh: |-
    飞书已连接，欢迎卡片已发出。多维表格：{{ url }}
    下一步：运行 pea serve（或 pea service install），再用 pea doctor 检查。
    {{ warning }}
  en: |-
    Feishu is connected and the welcome card is sent. Your Base: {{ url }}
    Next, run pea serve (or pea service install), then check with pea doctor.
    {{ warning }}
no_secret:
  zh: 缺少 App Secret。
  en: The app secret is missing.
  hint:
    zh: "请在终端里运行并按提示输入，或设置 {{ variable }}。"
    en: "Run this in a terminal and type it when asked, or set {{ variable }}."
no_welcome:
  zh: "多维表格已建好，但欢迎卡片没发出去：{{ problem }}"
  en: "The Base is ready, but the welcome card was not sent: {{ problem }}"
  hint: {zh: 请运行 pea doctor，再重新运行 pea setup feishu。, en: "Run pea doctor, then pea setup feishu again."}
needs_terminal:
  zh: "pea {{ name }} 只能由你本人来做。"
  en: "Only the owner can run pea {{ name }}."
  hint: {zh: 请在你自己的终端里运行。, en: Run it in your own terminal.}
without_consent:
  zh: 不授权的话，会议只显示为“忙碌”，没有标题、地点和参会人；我不能替你约会、改期、取消或回复邀请，派给你的飞书任务也不会进来。
  en: >-
    Without your authorisation, meetings are only "Busy", with no title, place or people. I cannot
    set up, move, cancel or answer one, and your Feishu tasks do not come in.
consent_now: {zh: "现在授权吗？[Y/n] ", en: "Authorise now? [Y/n] "}
consent_later: {zh: 要授权，请运行 pea calendar authorize。, en: "To give it, run pea calendar authorize."}
