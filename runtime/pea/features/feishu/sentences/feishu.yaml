card:
  title: {zh: 助理, en: Assistant}
  more: {zh: 更多, en: More}
pointer:
  zh: 有一条消息没能通过飞书的内容检查，其中的内容都没有被批准。请在电脑上用 pea notices 查看；邮件草稿请在 pea chat 里输入“草稿”。
  en: >-
    Feishu's content check refused a message of mine, and nothing in it has been approved. Read it
    on your computer with pea notices; for a mail draft, type "drafts" in pea chat.
not_set_up:
  zh: 还没有连接飞书。
  en: Feishu is not set up.
  hint: {zh: 请运行 pea setup feishu。, en: Run pea setup feishu.}
unreachable:
  zh: "飞书没有正常应答（{{ problem }}）。"
  en: "Feishu gave no proper answer ({{ problem }})."
  hint: {zh: 请检查网络后再试，本地功能不受影响。, en: Check the network and try again. Everything local still works.}
too_fast:
  zh: 飞书要求放慢调用。
  en: Feishu asks for a slower pace.
  hint: {zh: 请过一分钟再试。, en: Try again in a minute.}
refused:
  zh: "飞书拒绝了请求（{{ number }}：{{ problem }}）。"
  en: "Feishu refused the call ({{ number }}: {{ problem }})."
  hint: {zh: 请运行 pea doctor 查看缺什么。, en: Run pea doctor to see what is missing.}
quota_spent:
  zh: 飞书租户本月的 API 调用额度已用完。
  en: The Feishu tenant has used up this month's API calls.
  hint:
    zh: 额度每月 1 日重置，也可以请管理员提高。在此之前请用 pea chat，什么都不会丢。
    en: They return on the 1st, or an admin can raise the quota. Until then use pea chat. Nothing is lost.
budget_kept:
  zh: "本月已用 {{ used }}/{{ limit }} 次飞书调用，剩下的留给消息，同步已暂停。"
  en: "{{ used }} of this month's {{ limit }} Feishu calls are used. The rest are kept for messages, so sync has paused."
  hint:
    zh: 如果你的套餐额度更高，请用 pea config set feishu.monthly_calls 告诉我。
    en: If your plan allows more, say so with pea config set feishu.monthly_calls.
missing_scope:
  zh: "应用缺少权限 {{ scope }}。"
  en: "The app lacks the scope {{ scope }}."
  hint:
    zh: "请在开发者后台一次开通全部权限，发布新版本，再运行 pea setup feishu。\n{{ needs | default('') }}"
    en: "Grant all that it needs at once in the developer console, publish a new version, and run pea setup feishu again.\n{{ needs | default('') }}"
needs:
  zh: |-
    应用身份的权限：{{ app_scopes | join(" ") }}
      开通：{{ app_link }}
    用户身份的权限：{{ user_scopes | join(" ") }}
      开通：{{ user_link }}
    事件 {{ events | listed }} 和回调 {{ callback }}，都用长连接
      添加：{{ events_link }}
  en: |-
    Scopes for the app: {{ app_scopes | join(" ") }}
      Grant them: {{ app_link }}
    Scopes for the user: {{ user_scopes | join(" ") }}
      Grant them: {{ user_link }}
    The events {{ events | listed }} and the callback {{ callback }}, over the long connection
      Add them: {{ events_link }}
link_not_closed:
  zh: "多维表格的链接分享没能关闭，拿到链接的同事可能看得到你的记录。{{ problem }}"
  en: "The Base's link sharing could not be closed, so a colleague who has the link may be able to read your records. {{ problem }}"
  hint:
    zh: "请在多维表格的“分享”里关闭链接分享{% if needs %}；或开通下面的权限并发布，再运行 pea base setup。\n{{ needs }}{% else %}。{% endif %}"
    en: "Turn it off under Share in the Base{% if needs %}; or grant these, publish, and run pea base setup.\n{{ needs }}{% else %}.{% endif %}"
link_open:
  zh: "链接分享开着（{{ shared }}），拿到链接的人看得到你的记录。"
  en: "Link sharing is on ({{ shared }}), so whoever has the link can read your records."
  hint: {zh: 运行 pea base setup 可以关闭。, en: pea base setup closes it.}
view_unfinished:
  zh: "视图“{{ view }}”还没有筛选条件。{{ problem }}"
  en: "The view {{ view }} has no filter yet. {{ problem }}"
  hint: {zh: 再运行一次 pea base setup 可以补上。, en: Run pea base setup again to complete it.}
no_direct_chat:
  zh: 这个租户不让机器人先开口（230101）。
  en: This tenant does not let the bot write first (230101).
  hint:
    zh: 请开着 pea serve 给机器人发任意一条消息，或重新运行 pea setup feishu。通知都还留着。
    en: Send the bot any message while pea serve runs, or run pea setup feishu again. Your notices are kept.
bad_credentials:
  zh: 飞书不接受这个 App ID 和 App Secret。
  en: Feishu does not accept the app id and secret.
  hint:
    zh: 请到开发者后台核对，再运行 pea setup feishu --app-id ID（Lark 请加 --lark）。
    en: Check them in the developer console, then run pea setup feishu --app-id ID (with --lark for Lark).
app_disabled:
  zh: "应用或机器人不可用（{{ number }}）。"
  en: "The app or its bot is not available ({{ number }})."
  hint:
    zh: 请在开发者后台启用机器人、把你加入可用范围、检查 IP 白名单，并发布版本。
    en: In the developer console, enable the bot, make the app available to you, check the IP allowlist, and publish.
base_forbidden:
  zh: 应用读写不了多维表格里的记录。
  en: The app may not read or write the rows in Base.
  hint:
    zh: 请关闭多维表格的高级权限，或给应用管理权限。
    en: Turn off the Base's advanced permissions, or give the app the right to manage it.
base_gone:
  zh: 多维表格或其中一张数据表不见了，本地记录完好。
  en: The Base, or one of its tables, is gone. The local records are whole.
  hint: {zh: 运行 pea base setup 可以重建并重新上传。, en: pea base setup makes it again and fills it.}
table_full:
  zh: 多维表格里有一张表满了。
  en: A table in Base is full.
  hint:
    zh: 请用 pea config set feishu.row_cap 设成套餐的行数上限，或关掉一些未完成的记录。
    en: Set your plan's row limit with pea config set feishu.row_cap, or close some open rows.
inactive_home:
  zh: 多维表格指定了另一台机器，这里已停止发消息和同步。
  en: Base names another machine as the active one, so this one has stopped sending and syncing.
  hint: {zh: 要改用这台机器，请运行 pea base activate。, en: "To use this one instead, run pea base activate."}
no_base:
  zh: 还没有建好多维表格。
  en: The Base is not set up.
  hint: {zh: 请运行 pea base setup。, en: Run pea base setup.}
scan_failed:
  zh: "扫码没有完成（{{ problem }}）。"
  en: "The scan was not completed ({{ problem }})."
  hint:
    zh: 请重新运行 pea setup feishu，十分钟内扫码；已有应用可以用 --app-id。
    en: Run pea setup feishu again and scan within ten minutes, or use an existing app with --app-id.
not_paired:
  zh: 没有收到配对码。
  en: The pairing code did not arrive.
  hint:
    zh: 请停掉 pea serve 等连着这个应用的程序，确认应用用长连接订阅了 im.message.receive_v1 并已发布，再试一次。
    en: >-
      Stop pea serve and anything else connected to this app, check that it subscribes to
      im.message.receive_v1 over the long connection and is published, then try again.
people: {zh: 从飞书得知的名字, en: Names from Feishu}
needs_consent:
  zh: "{% if scope %}你的授权里缺少权限 {{ scope }}{% else %}这需要你授权我以你的身份使用飞书{% endif %}，所以飞书里什么都没改。"
  en: "{% if scope %}Your authorisation lacks the scope {{ scope }}{% else %}This needs your authorisation to use Feishu as you{% endif %}, so nothing has changed there."
  hint:
    zh: "{% if scope %}请在这里开通并发布新版本：{{ link }}\n然后{% else %}请{% endif %}在电脑上运行 pea calendar authorize。"
    en: "{% if scope %}Grant it here and publish a new version: {{ link }}\nThen run{% else %}Run{% endif %} pea calendar authorize on your computer."
