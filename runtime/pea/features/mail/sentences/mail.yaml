grounds:
  own: {zh: 你自己发的, en: your own mail}
  auto_reply: {zh: 自动回复或回执, en: an automatic reply or receipt}
  marketing: {zh: 营销或订阅邮件, en: marketing or a newsletter}
  code: {zh: 验证码，内容不保存, en: "a verification code, which is not kept"}
  ruled_noise: {zh: 你把这个发件人定为噪音, en: you ruled this sender noise}
  important: {zh: 你把这个发件人定为总是重要, en: you ruled this sender always important}
  bounce: {zh: 你的邮件没有送达, en: a mail of yours was not delivered}
  harm: {zh: 可能几小时内造成损失, en: a sign of harm within hours}
  today: {zh: 可能今天就要处理, en: may need you today}
  vip: {zh: 来自 VIP, en: from a VIP}
  doubted:
    zh: 发件人可疑：认证失败，或要求回复到别的地址
    en: "sender in doubt: it failed authentication, or wants replies at another address"
  invite: {zh: 日程邀请, en: a calendar invitation}
  garbled: {zh: 部分内容无法解码，请在邮箱里查看, en: "some text could not be decoded, so read it in your mailbox"}
  partial: {zh: 太大或取不到正文，请在邮箱里查看, en: "too large or not to be had, so read it in your mailbox"}
  mentions:
    zh: 提到了金钱、合同一类的事，看起来只是顺带
    en: "it mentions money, a contract or the like, though it seems only in passing"
  heeded: {zh: 你常回复这个发件人, en: you usually answer this sender}
  passed_over: {zh: 这个发件人的邮件你通常不理, en: you usually pass this sender over}
  model: {zh: 由模型判断, en: judged by the model}
  none: {zh: 未分类, en: unsorted}
  stakes:
    zh: >-
      {% set names = {"money": "金钱", "contract": "合同", "commitment": "承诺", "legal": "法律", "personnel": "人事",
      "credentials": "账号凭据", "confidential": "机密数据"} %}涉及{% for each in stakes %}{{ names.get(each, each) }}{{ "" if loop.last else "、" }}{% endfor %}
    en: "at stake: {{ stakes | listed }}"
why: {zh: "{{ grounds | map('say') | join('；') }}", en: "{{ grounds | map('say') | join('; ') }}"}
line:
  zh: >-
    {% set marks = [{'P0': '马上', 'P1': '今天'}.get(priority), {'L3': '要你定', 'L2': '占你的时间', 'L1': '要回复'}.get(risk),
    unsorted and risk != 'L3' and '未分类', count | default(1) > 1 and '共 ' ~ count ~ ' 封'] | select | join('，')
    %}{{ address or '发件人不明' }}：{{ subject or '（无主题）' }}{{ '（' ~ marks ~ '）' if marks }}
  en: >-
    {% set marks = [{'P0': 'now', 'P1': 'today'}.get(priority), {'L3': 'yours to decide', 'L2': 'takes your time', 'L1': 'wants a reply'}.get(risk),
    unsorted and risk != 'L3' and 'unsorted', count | default(1) > 1 and count ~ ' mails'] | select | join(', ')
    %}{{ address or 'unknown sender' }}: {{ subject or '(no subject)' }}{{ ' (' ~ marks ~ ')' if marks }}
card:
  zh: |
    {{ {'P0': '要马上看的', 'P1': '今天要看的'}.get(priority, '') }}邮件，来自 {{ address or '发件人不明' }}：{{ subject or '（无主题）' }}{{ '（这个话题共 ' ~ count ~ ' 封）' if count | default(1) > 1 }}
    {% if reason %}
    {{ reason }}
    {% endif %}
    依据：{{ why }}
    {% if risk == 'L3' %}
    {{ '涉及金额 ' ~ sums | listed ~ '。' if sums }}这要由你来定，我没有起草也没有回复。要回复就说“回复：……”。
    {% endif %}
    {% if task %}
    建议任务：{{ task }}{{ '，截止 ' ~ due | when if due }}
    {% elif due %}
    对方给的期限：{{ due | when }}
    {% endif %}
    {% if invite %}
    {% for each in [invite] + invite.more | default([]) if each.start or each.cancelled %}
    {{ '日程已取消' if each.cancelled else '建议日程' }}：{{ each.title }} {{ each | span if each.start }}{{ ' · ' ~ each.place if each.place | default(none) }}
    {% endfor %}
    {% if left_out | default(none) %}
    {{ left_out }}
    {% endif %}
    {% endif %}
  en: |
    Mail{{ {'P0': ' for now,', 'P1': ' for today,'}.get(priority, '') }} from {{ address or 'an unknown sender' }}: {{ subject or '(no subject)' }}{{ ' (' ~ count ~ ' mails in this thread)' if count | default(1) > 1 }}
    {% if reason %}
    {{ reason }}
    {% endif %}
    Why: {{ why }}
    {% if risk == 'L3' %}
    {{ 'It names ' ~ sums | listed ~ '. ' if sums }}This is yours to decide, so I have drafted and sent nothing. To answer, say "reply: …".
    {% endif %}
    {% if task %}
    Proposed task: {{ task }}{{ ', due ' ~ due | when if due }}
    {% elif due %}
    Their deadline: {{ due | when }}
    {% endif %}
    {% if invite %}
    {% for each in [invite] + invite.more | default([]) if each.start or each.cancelled %}
    {{ 'Called off' if each.cancelled else 'Proposed appointment' }}: {{ each.title }} {{ each | span if each.start }}{{ ' · ' ~ each.place if each.place | default(none) }}
    {% endfor %}
    {% if left_out | default(none) %}
    {{ left_out }}
    {% endif %}
    {% endif %}
whole:
  zh: |
    {{ card }}
    {% if attachments %}
    附件：{{ attachments | listed }}
    {% endif %}
    {% for each in text.splitlines() %}
    ｜{{ each }}
    {% endfor %}
    {{ '（其余内容请在邮箱里查看。）' if is_cut }}{{ '（没有保存正文。）' if not text }}
    {% for each in earlier | default([]) %}
    此前 {{ each }}
    {% endfor %}
  en: |
    {{ card }}
    {% if attachments %}
    Attached: {{ attachments | listed }}
    {% endif %}
    {% for each in text.splitlines() %}
    | {{ each }}
    {% endfor %}
    {{ '(The rest is in your mailbox.)' if is_cut }}{{ '(No text is kept.)' if not text }}
    {% for each in earlier | default([]) %}
    Earlier, {{ each }}
    {% endfor %}
digest:
  zh: |
    邮件：{{ listed }} 封待看，{{ filed }} 封已归为噪音。{{ '读不到的邮箱：' ~ unread | listed if unread }}
    {% for each in lines %}
    · {{ each }}
    {% endfor %}
    {% if listed > lines | count %}
    另有 {{ listed - lines | count }} 封，说“邮件”查看。
    {% endif %}
  en: |
    Mail: {{ listed }} to look at, {{ filed }} filed as noise.{{ ' Could not be read: ' ~ unread | listed if unread }}
    {% for each in lines %}
    · {{ each }}
    {% endfor %}
    {% if listed > lines | count %}
    And {{ listed - lines | count }} more: say "mail" to see them.
    {% endif %}
list:
  zh: |
    {% for each in lines %}
    {{ loop.index }}. {{ each }}
    {% else %}
    {{ '还没有邮箱，请用 pea mail add 地址 添加。' if not has_boxes else '已取到的邮件里没有。' if unread else '没有邮件。' }}
    {% endfor %}
    {% if total > lines | count %}
    共 {{ total }} 封。
    {% endif %}
    {{ '读不到的邮箱（里面可能有新邮件）：' ~ unread | listed if unread }}
  en: |
    {% for each in lines %}
    {{ loop.index }}. {{ each }}
    {% else %}
    {{ 'There is no mailbox yet. Add one with pea mail add ADDRESS.' if not has_boxes else 'None among the mail that I could fetch.' if unread else 'No mail.' }}
    {% endfor %}
    {% if total > lines | count %}
    {{ total }} in all.
    {% endif %}
    {{ 'Could not be read, and may hold new mail: ' ~ unread | listed if unread }}
read:
  zh: |
    {% for each in mails %}
    {{ each.priority }} {{ '未分类' if each.decided_by == 'none' and each.risk == 'L0' else each.risk }} {{ each.from_address }}：{{ each.subject }}
      {{ each.reason }}
    {% endfor %}
  en: |
    {% for each in mails %}
    {{ each.priority }} {{ 'unsorted' if each.decided_by == 'none' and each.risk == 'L0' else each.risk }} {{ each.from_address }}: {{ each.subject }}
      {{ each.reason }}
    {% endfor %}
open: {zh: "{{ subject or '查看' }}", en: "{{ subject or 'Show' }}"}
review: {zh: 查看草稿, en: Review the draft}
keep_showing: {zh: 照常给我看, en: Keep showing it}
noise_proposed:
  zh: "{{ address }} 的 {{ count }} 封邮件你都没回。以后当噪音，只计数吗？"
  en: "You have answered none of {{ count }} mails from {{ address }}. Shall I file theirs as noise?"
promised:
  zh: "你在邮件里答应 {{ person }}：{{ title }}{{ '，' ~ due | when ~ '前' if due }}。要加为任务吗？"
  en: "You promised {{ person }} by mail: {{ title }}{{ ', by ' ~ due | when if due }}. Add it as a task?"
add_task: {zh: 加为任务, en: Add the task}
add_event: {zh: 加入日程, en: Add to my calendar}
call_off: {zh: 从日程里去掉, en: Take it off my calendar}
closes: {zh: "“{{ title | truncate(16) }}”已等到", en: "It answers “{{ title | truncate(24) }}”"}
show: {zh: 看原文, en: Show the mail}
done: {zh: 已处理, en: Dealt with}
all: {zh: 查看邮件, en: List the mail}
is_noise: {zh: 这个发件人是噪音, en: This sender is noise}
chase: {zh: 起草催办邮件, en: Draft a chaser}
still_waiting: {zh: 还在等, en: Still waiting}
became:
  done: {zh: 把一封邮件标为已处理, en: Marked a mail as dealt with}
  draft: {zh: 起草邮件, en: Drafted a mail}
  void: {zh: 放弃一份草稿, en: Dropped a draft}
polled: {zh: 收取邮件, en: Mail came in}
accepted: {zh: 采纳邮件里的提议, en: Accepted what a mail proposed}
answer_came: {zh: 等的回复已经来了, en: The awaited answer came by mail}
follow_up_closed:
  zh: "{{ person }} 来信了，我已结束等待：{{ title }}"
  en: "{{ person }} has written, so I closed the follow-up: {{ title }}"
waiting_again: {zh: "继续等：{{ title }}", en: "Still waiting for: {{ title }}"}
judged:
  zh: "{{ id }} 记为 {{ priority }} {{ risk }}。"
  en: "{{ id }} is {{ priority }} {{ risk }}."
overruled:
  floor:
    zh: "{{ given | listed }} 低于规则定的下限：{{ grounds | map('say') | join('；') }}。"
    en: "The rules do not allow {{ given | listed }} ({{ grounds | map('say') | join('; ') }})."
  asks_something:
    zh: 需要回复或带任务的邮件至少是 P2。
    en: Mail that needs a reply or proposes a task is at least P2.
  ceiling:
    zh: P0 需要规则看到损失的迹象或发件人经过认证，而且发件人不可疑。
    en: P0 needs a sign of harm that the rules saw or a proven sender, and no doubt about the sender.
task_proposed:
  zh: "建议任务：{{ title }}{{ '，截止 ' ~ due | when if due }}。采纳后才会加入（pea mail accept {{ id }}）。"
  en: "Proposed task: {{ title }}{{ ', due ' ~ due | when if due }}. It is added only once accepted (pea mail accept {{ id }})."
deadline_unread:
  zh: "“{{ text }}”不是确定的时间，所以任务没有截止日期。"
  en: "“{{ text }}” names no sure time, so the task has no deadline."
deadline_without_task:
  zh: "没有 --task，所以截止时间“{{ text }}”没有记下。"
  en: "With no --task, the deadline “{{ text }}” was not kept."
proposal:
  given:
    zh: "草稿待你批准，尚未发出：{{ draft }}"
    en: "A draft waits for your approval, unsent: {{ draft }}"
  stock:
    zh: "没有可用的 --draft，所以用了通用草稿，待你批准，尚未发出：{{ draft }}"
    en: "With no usable --draft, a stock one waits for your approval, unsent: {{ draft }}"
  earlier:
    zh: "保留原有草稿，尚未发出：{{ draft }}"
    en: "The earlier draft stays, unsent: {{ draft }}"
  not_at_this_risk:
    zh: 草稿没有保留：只有 L1 和 L2 才起草。
    en: "The draft was not kept: only L1 and L2 get one."
  unanswerable:
    zh: 没有起草：这是机器发的邮件，或没有可用的回复地址。
    en: "Nothing was drafted: a machine sent it, or there is no address to reply from or to."
task_added:
  zh: "已加为任务：{{ title }}{{ '，截止 ' ~ due | when if due }}"
  en: "Task added: {{ title }}{{ ', due ' ~ due | when if due }}"
event_added:
  zh: "已加入日程：{{ block.title }} {{ block | span }}。没有回复对方。"
  en: "In your calendar: {{ block.title }} {{ block | span }}. The sender has had no answer."
called_off: {zh: 已从日程里去掉。, en: It is off your calendar.}
never_booked: {zh: 它本来就不在日程里。, en: It was not in your calendar.}
marked_done: {zh: 这封邮件不再提了。, en: I will not bring that mail up again.}
which_mail:
  zh: 我不确定你说的是哪封邮件。
  en: I am not sure which mail you mean.
  hint: {zh: 请先说“邮件”并打开那一封，或说出发件人或主题。, en: "Say \"mail\" and open it first, or name its sender or subject."}
unknown_mail:
  zh: "没找到“{{ id }}”这封邮件。"
  en: "I found no mail “{{ id }}”."
  hint: {zh: 说“邮件”或用 pea mail list 查看。, en: "Say \"mail\", or run pea mail list."}
ambiguous_mail:
  zh: "“{{ name }}”有好几封：{{ names | join('；') }}。"
  en: "“{{ name }}” fits several mails: {{ names | join('; ') }}."
  hint: {zh: 请加上主题里的词。, en: Add a word of its subject.}
already_judged:
  zh: "邮件 {{ id }} 已有结论。"
  en: "Mail {{ id }} already has its verdict."
  hint: {zh: 用 pea mail waiting 查看还在等的。, en: pea mail waiting lists those that have none.}
invite_superseded:
  zh: 这个邀请已有更新的版本。
  en: There is a newer version of this invitation.
  hint: {zh: 请在 pea mail list 里采纳最新的那封。, en: Accept the latest one in pea mail list.}
