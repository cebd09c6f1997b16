secret:
  qq:
    zh: QQ 邮箱要用授权码，不是 QQ 密码。在网页版的设置里开启 IMAP/SMTP 服务，验证后会得到 16 位授权码。改 QQ 密码后授权码会失效。
    en: QQ Mail takes an authorisation code (授权码), not your QQ password. Switch IMAP/SMTP on in the webmail settings to get its 16 letters. A new QQ password voids it.
  netease:
    zh: 网易邮箱要用授权码，不是登录密码。在网页版“设置 → POP3/SMTP/IMAP”里开启 IMAP，授权码只显示一次，也可能过期。
    en: NetEase takes an authorisation code (授权码), not your password. Switch IMAP on under Settings → POP3/SMTP/IMAP. The code is shown once, and may expire.
  exmail:
    zh: 腾讯企业邮箱需要开启 IMAP/SMTP。开了安全登录的，请用客户端专用密码（授权码）。
    en: Tencent Exmail needs IMAP/SMTP switched on. With secure login on, it takes a client password (客户端专用密码, a kind of 授权码).
  feishu:
    zh: 飞书邮箱需要管理员允许第三方客户端，再由你在邮箱设置里生成专用密码（授权码）。
    en: For Feishu Mail an administrator must allow third-party clients. Then generate a dedicated password (授权码) in the mail settings.
  gmail:
    zh: Gmail 要用应用专用密码，不是账号密码。先开启两步验证，再到 Google 账号的“应用专用密码”里生成。
    en: Gmail takes an app password, not your own. Turn on 2-step verification, then make one under App passwords in your Google account.
  other:
    zh: 请输入 IMAP 密码。很多邮箱要求专用的授权码，而不是登录密码。
    en: Give the IMAP password. Many providers want an app password (授权码) in place of your own.
prompt: {zh: 授权码或密码（输入时不显示）：, en: "Code or password (not shown as you type):"}
added:
  zh: |
    已添加 {{ address }}，IMAP 和 SMTP 都已验证。我从今天的邮件开始读，未读的仍是未读。
    {{ '服务商默认可能只提供最近 30 天的邮件，所以从已发送里认识的联系人可能不全。' if provider in ('qq', 'netease') }}
    只读收件箱：被服务器规则移到别的文件夹的邮件我看不到。
  en: |
    {{ address }} is added, and both IMAP and SMTP work. I start with today's mail, and unread stays unread.
    {{ 'The provider may offer only the last 30 days, so the senders that I learn from Sent may be few.' if provider in ('qq', 'netease') }}
    Only the inbox is read: I do not see mail that server rules move elsewhere.
removed: {zh: "不再读取 {{ address }}，密码已删除。", en: "{{ address }} is no longer read, and its password is deleted."}
none: {zh: 还没有邮箱，请用 pea mail add 地址 添加。, en: There is no mailbox yet. Add one with pea mail add ADDRESS.}
line: {zh: "{{ address }}：{{ health }}", en: "{{ address }}: {{ health }}"}
polled: {zh: "{{ boxes }}\n取到 {{ new }} 封新邮件。", en: "{{ boxes }}\nNew mails fetched: {{ new }}."}
problem:
  ok: {zh: 正常, en: ok}
  unchecked: {zh: 还没读过, en: not read yet}
  unreachable: {zh: 连不上服务器, en: the server cannot be reached}
  certificate: {zh: 服务器的证书无法验证, en: the server's certificate cannot be verified}
  grant: {zh: 微软的授权已过期或被撤销，需要重新登录, en: "Microsoft's grant has expired or was revoked, and needs a new sign-in"}
  refused: {zh: 服务器拒绝了请求, en: the server refused the request}
  login:
    zh: 登录被拒，可能是授权码失效、服务未开启或服务器繁忙
    en: the login was refused, so the code may be void, the service off or the server busy
down:
  zh: "邮箱 {{ address }} 从 {{ since | when }} 起读不到：{{ problem }}（{{ detail }}）。里面可能有新邮件。我会继续重试，不再重复提醒。要换授权码请运行 pea mail add {{ address }}。"
  en: "I have not been able to read {{ address }} since {{ since | when }}: {{ problem }} ({{ detail }}). It may hold new mail. I will keep trying, and not say this again. pea mail add {{ address }} renews its password."
test_failed:
  zh: "{{ protocol }} {{ server }} 测试没通过：{{ problem }}（{{ detail }}）。"
  en: "The {{ protocol }} test of {{ server }} failed: {{ problem }} ({{ detail }})."
  hint:
    zh: "什么都没保存。{{ '私有证书请用 --ca-file 指定。' if cause == 'certificate' else '请检查网络、主机和端口。' if cause == 'unreachable' else '请用这个邮箱的账号登录，并请管理员为它开启 IMAP 和 SMTP AUTH。' if cause == 'oauth' else '请在网页版里确认已开启 IMAP/SMTP，并使用授权码。' }}"
    en: "Nothing was saved. {{ 'Name a private authority with --ca-file.' if cause == 'certificate' else 'Check the network, the host and the port.' if cause == 'unreachable' else 'Sign in as that address, and have IMAP and SMTP AUTH switched on for it.' if cause == 'oauth' else 'Check in webmail that IMAP and SMTP are on, and use the authorisation code.' }}"
needs_oauth:
  zh: Outlook 和 Microsoft 365 要用 OAuth 登录，这需要一个应用的客户端 ID。
  en: Outlook and Microsoft 365 sign in by OAuth, which needs the client id of an app.
  hint:
    zh: 请在 entra.microsoft.com 注册一个应用（步骤见 docs/mail.md），再加上 --client-id。
    en: "Register one at entra.microsoft.com (docs/mail.md has the steps), and add --client-id."
enter_code:
  zh: "请打开 {{ url }}，输入 {{ code }}，并用 {{ address }} 登录。我在这里等。"
  en: "Open {{ url }}, enter {{ code }}, and sign in as {{ address }}. I will wait."
sign_in_failed:
  zh: "没能登录微软账号（{{ detail }}）。"
  en: "The sign-in with Microsoft failed ({{ detail }})."
  hint:
    zh: 什么都没保存。请检查网络和客户端 ID，并确认应用允许公共客户端流；只限本组织的应用要加 --authority 租户。
    en: "Nothing was saved. Check the network and the client id, and that the app allows public client flows. An app for one organisation needs --authority TENANT."
no_token:
  zh: "{{ address }}：{{ problem }}。"
  en: "{{ address }}: {{ problem }}."
  hint: {zh: "运行 pea mail add {{ address }} 可以重新登录。", en: "pea mail add {{ address }} signs in again."}
grant_expired:
  zh: "邮箱 {{ address }} 的微软授权已过期或被撤销，从 {{ since | when }} 起读不到邮件。请运行 pea mail add {{ address }} 重新登录。我不再重复提醒。"
  en: "Microsoft's grant for {{ address }} has expired or was revoked, so I have read no mail there since {{ since | when }}. Run pea mail add {{ address }} to sign in again. I will not say this again."
unknown_provider:
  zh: "我不知道 {{ address }} 由谁托管。"
  en: "I do not know who hosts {{ address }}."
  hint: {zh: 请加上 --provider exmail、feishu、gmail 或 microsoft，或者 --imap 主机 --smtp 主机。, en: "Add --provider exmail, feishu, gmail or microsoft, or --imap HOST --smtp HOST."}
bad_server:
  zh: "{{ text }} 不是主机地址。"
  en: "{{ text }} is not a server."
  hint: {zh: 请写成 imap.example.com 或 imap.example.com:993。, en: "Write imap.example.com or imap.example.com:993."}
no_secret:
  zh: 没有读到可用的授权码：它不能为空，只能含英文字母、数字和符号。
  en: No usable password was given. It cannot be empty, and must be printable ASCII.
  hint: {zh: "请在终端里运行，或用管道传入，或设置 {{ variable }}。", en: "Run this in a terminal, pipe the password in, or set {{ variable }}."}
unknown_mailbox:
  zh: "没有添加过邮箱 {{ address }}。"
  en: "{{ address }} is not one of your mailboxes."
  hint: {zh: 用 pea mail boxes 查看，用 pea mail add 添加。, en: "pea mail boxes lists them, and pea mail add adds one."}
no_mailbox:
  zh: 还没有可以发信的邮箱。
  en: There is no mailbox to send from.
  hint: {zh: 请用 pea mail add 地址 添加。, en: Add one with pea mail add ADDRESS.}
