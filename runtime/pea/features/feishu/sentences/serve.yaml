started: {zh: 已启动，在飞书里给我发消息吧。按 Ctrl-C 停止。, en: Serving. Write to me in Feishu. Ctrl-C stops.}
started_without_chat:
  zh: 已启动，但只负责定时任务：这里没有启用飞书。请用 pea doctor 查看，或运行 pea setup feishu。
  en: Serving the clock only, since Feishu is not active here. See pea doctor, or run pea setup feishu.
stopped: {zh: 已停止。, en: Stopped.}
already_serving:
  zh: "{{ home }} 已经有一个 pea serve 在运行。"
  en: "A pea serve is already running for {{ home }}."
  hint: {zh: 一个就够了；要重启请先停掉它。, en: "One is enough. To restart it, stop that one first."}
cannot_read:
  zh: "我{{ {'audio': '听不了语音', 'image': '看不了图片', 'illustrated': '看不了图片', 'media': '看不了视频', 'file': '读不了文件'}.get(kind, '读不了这条消息') }}，所以什么都没记。请发文字，也可以用语音转文字。"
  en: "I can't read {{ {'audio': 'voice messages', 'image': 'pictures', 'illustrated': 'pictures', 'media': 'videos', 'file': 'files'}.get(kind, 'this kind of message') }}, so nothing was noted. Please type it, or dictate it as text."
picture_skipped: {zh: 里面的图片我看不了，只读了文字。, en: "I can't read the picture in it, only the words."}
bundle:
  zh: |
    转发的 {{ count }} 条消息，要我记下什么？
    {% for line in lines %}
    › {{ line }}
    {% endfor %}
  en: |
    {{ count }} forwarded. What should I note?
    {% for line in lines %}
    › {{ line }}
    {% endfor %}
bundle_failed:
  zh: "没能取到转发的内容，请再转发一次。\n{{ problem }}"
  en: "I couldn't fetch what you forwarded. Please forward it again.\n{{ problem }}"
quote_failed:
  zh: "没能取到你引用的那条消息，所以什么都没改。请直接说是哪件事。\n{{ problem }}"
  en: "I couldn't fetch the message you quoted, so nothing changed. Please name the thing itself.\n{{ problem }}"
failed: {zh: 我这边出错了，请再试一次。, en: Something went wrong on my side. Please try again.}
clicked:
  zh: "{{ outcome }}\n\n原消息：{{ original }}"
  en: "{{ outcome }}\n\nEarlier: {{ original }}"
asking:
  zh: "{{ original }}\n\n{{ outcome }}"
  en: "{{ original }}\n\n{{ outcome }}"
not_yours: {zh: 只有这个助理的主人可以操作。, en: Only this assistant's owner can do that.}
stale: {zh: 这张卡片已过期，请直接告诉我。, en: This card has expired. Just tell me instead.}
changed: {zh: 这张卡片已经处理过，这次点击没有改动。, en: This card was already used. Nothing more changed.}
nothing_chosen: {zh: 没有选择任何内容。, en: Nothing was chosen.}
working: {zh: 正在处理，结果稍后发给你。, en: Working on it. I'll send the result.}
socket_down:
  zh: "连不上飞书的长连接（{{ problem }}）：按钮暂时不能用，消息也要晚些才能读到。我会继续重试，也可以运行 pea doctor 看看。"
  en: "I can't hold the connection to Feishu ({{ problem }}): buttons won't work, and I read messages late. I keep trying, and pea doctor may say more."
no_manager:
  zh: 这个系统上没有 systemd 或 launchd。
  en: This system has neither systemd nor launchd.
  hint: {zh: 请让系统的任务计划程序在登录时运行 pea serve。, en: Have its own scheduler run pea serve at login.}
no_channel:
  zh: 还没有通知渠道，后台服务的提醒只会写进日志。
  en: With no channel, a service's reminders would reach only its log.
  hint: {zh: 请先运行 pea setup feishu。, en: Run pea setup feishu first.}
installed:
  zh: |
    已写入 {{ path }}。启动它：
    {% for line in start %}
      {{ line }}
    {% endfor %}
    {% if variables_left_out %}
    服务读不到这些环境变量：{{ variables_left_out | listed }}。请把其中的密钥存进 secrets.json。
    {% endif %}
    电脑休眠时无法提醒。
  en: |
    Wrote {{ path }}. To start it:
    {% for line in start %}
      {{ line }}
    {% endfor %}
    {% if variables_left_out %}
    The service will not see {{ variables_left_out | listed }}. Keep such secrets in secrets.json.
    {% endif %}
    A computer that sleeps cannot remind you.
uninstalled:
  zh: "{% if removed %}已删除 {{ path }}。停止正在运行的服务：{{ stop }}{% else %}没有安装过服务。{% endif %}"
  en: "{% if removed %}Removed {{ path }}. To stop what is running: {{ stop }}{% else %}No service was installed.{% endif %}"
unknown_menu_entry:
  zh: "我不认识菜单项“{{ key }}”。请在开发者后台把它的事件改成 {{ keys | listed }} 之一。"
  en: "I don't know the menu entry “{{ key }}”. In the developer console, give it one of the event keys {{ keys | listed }}."
read_as_minutes: {zh: 按会议纪要整理, en: Read as minutes}
