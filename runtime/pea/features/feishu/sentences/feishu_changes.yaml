go_on: {zh: 继续, en: Go on}
drafted:
  zh: 飞书里还没有任何改动。继续之后还要你批准。
  en: Nothing has changed in Feishu yet. If you go on, you are asked to approve it.
withdrawn: {zh: 已撤回，飞书里没有改动。, en: Withdrawn. Nothing has changed in Feishu.}
outdated:
  zh: 给你看过之后内容变了，所以什么都没做。现在是这样：
  en: "It has changed since you saw it, so nothing was done. It now reads:"
unconfirmed:
  zh: 飞书没有确认，还不知道改没改。我会去核实再告诉你，不会做两遍。
  en: Feishu has not confirmed it, so I don't know yet whether it has changed. I will check and tell you. Nothing is done twice.
failed: {zh: 没有办成，飞书里没有改动。, en: "It was not done, and nothing has changed in Feishu."}
unknown:
  zh: "下面这件事没能确认是否办成，我不会再试，请在飞书里看一下。\n{{ change }}"
  en: "I could not confirm whether this went through, and will not try again. Please look in Feishu.\n{{ change }}"
no_such_draft:
  zh: 没有等着发到飞书的改动：它已经办过、撤回，或被更新的取代了。
  en: No such change is waiting. It was done, withdrawn, or replaced by a later one.
  hint: {zh: 需要的话请再说一遍。, en: Say it again if you still want it.}
under_way:
  zh: 上一次改动飞书还没有确认。
  en: Feishu has not yet confirmed the last change to this.
  hint: {zh: 有结果我会告诉你，之后再试。, en: I will tell you how it ends. Try again then.}
unknown_colleague:
  zh: "我不知道{{ name }}在飞书里是谁，所以什么都没发。"
  en: "I don't know who {{ name }} is in Feishu, so nothing was sent."
  hint: {zh: 请在给我的消息里 @ 对方一次，我就记住了。, en: "@mention them once in a message to me, and I will know."}
namesakes:
  zh: "飞书里有 {{ count }} 个人叫{{ name }}，所以什么都没发。"
  en: "{{ count }} people in Feishu are called {{ name }}, so nothing was sent."
  hint: {zh: 请在给我的消息里 @ 你说的那一位。, en: "@mention the one you mean in a message to me."}

meeting:
  zh: "{{ title }} · {{ at | span }}{{ {'series': '（整个系列）', 'once': '（仅这一次）'}.get(scope, '') }}"
  en: "{{ title }} · {{ at | span }}{{ {'series': ' (the whole series)', 'once': ' (this one only)'}.get(scope, '') }}"
who:
  zh: "{% if names is none %}会通知所有参会人。{% elif names %}会通知：{{ names | listed }}{{ '，以及其余参会人' if more }}{% else %}没有其他参会人。{% endif %}"
  en: "{% if names is none %}Its guests will be told.{% elif names %}Will be told: {{ names | listed }}{{ ', and its other guests' if more }}{% else %}It has no guests to tell.{% endif %}"
invite:
  zh: |
    {{ '要在飞书日历里建这个会吗？' if is_new else '要邀请他们参加这个会吗？' }}
    {{ meeting }}{% if repeat %} · {{ repeat }}{% endif %}{% if place %} · {{ place }}{% endif +%}
    会邀请：{{ names | listed }}
  en: |
    {{ 'Create this meeting in your Feishu calendar?' if is_new else 'Invite them to this meeting?' }}
    {{ meeting }}{% if repeat %} · {{ repeat }}{% endif %}{% if place %} · {{ place }}{% endif +%}
    Will be invited: {{ names | listed }}
invited:
  zh: "已在飞书日历里邀请{{ names | listed }}：{{ meeting }}"
  en: "In your Feishu calendar, with {{ names | listed }} invited: {{ meeting }}"
made_without_guests:
  zh: "会已建在飞书日历里，但没有邀请到任何人。{{ problem }}"
  en: "The meeting is in your Feishu calendar, but nobody was invited. {{ problem }}"
invite_stands:
  zh: "发给{{ names | listed }}的邀请收不回来，飞书日历没有改动。可以让我取消这个会：{{ meeting }}"
  en: "The invitation to {{ names | listed }} cannot be recalled, and your Feishu calendar has not changed. You can ask me to cancel it: {{ meeting }}"
move:
  zh: "要在飞书日历里改这个会吗？\n{{ meeting }}\n改为：{% if title %}{{ title }} · {% endif %}{{ to | span }}\n{{ who }}"
  en: "Change this meeting in your Feishu calendar?\n{{ meeting }}\nTo: {% if title %}{{ title }} · {% endif %}{{ to | span }}\n{{ who }}"
moved:
  zh: "飞书日历已改{% if names %}，已通知{{ names | listed }}{% endif %}。\n{{ meeting }} → {% if title %}{{ title }} · {% endif %}{{ to | span }}"
  en: "Changed in your Feishu calendar{% if names %}. Told: {{ names | listed }}{% endif %}.\n{{ meeting }} → {% if title %}{{ title }} · {% endif %}{{ to | span }}"
move_stands:
  zh: "改期的通知收不回来，飞书日历保持改后的样子。可以让我改回原来的时间：{{ meeting }}"
  en: "Word of the change cannot be recalled, and your Feishu calendar keeps it. You can ask me to move it back: {{ meeting }}"
cancel:
  zh: "要在飞书日历里取消这个会吗？\n{{ meeting }}\n{{ who }}"
  en: "Cancel this meeting in your Feishu calendar?\n{{ meeting }}\n{{ who }}"
cancelled:
  zh: "已在飞书日历里取消{% if names %}，已通知{{ names | listed }}{% endif %}：{{ meeting }}"
  en: "Cancelled in your Feishu calendar: {{ meeting }}{% if names %}. Told: {{ names | listed }}{% endif %}"
cancel_stands:
  zh: "取消收不回来，飞书日历里已经没有这个会。还要开的话，请重新约：{{ meeting }}"
  en: "A cancellation cannot be recalled, and the meeting has left your Feishu calendar. To hold it after all, set it up again: {{ meeting }}"
answers:
  accept: {zh: 接受, en: Accept}
  decline: {zh: 不参加, en: Decline}
  tentative: {zh: 待定, en: Maybe}
reply:
  zh: "要在飞书日历里回复“{{ answer }}”吗？\n{{ meeting }}\n会通知：{{ organizer or '组织者' }}"
  en: "Answer “{{ answer }}” in your Feishu calendar?\n{{ meeting }}\nWill be told: {{ organizer or 'the organiser' }}"
replied:
  zh: "已在飞书日历里回复“{{ answer }}”：{{ meeting }}"
  en: "Answered “{{ answer }}” in your Feishu calendar: {{ meeting }}"
reply_stands:
  zh: "给{{ organizer or '组织者' }}的回复收不回来，可以在飞书日历里重新回复：{{ meeting }}"
  en: "Your answer to {{ organizer or 'the organiser' }} cannot be recalled. You can answer again in your Feishu calendar: {{ meeting }}"
ask_organizer:
  zh: |
    这个会只有{{ organizer or '组织者' }}能改，飞书日历没有改动。可以这样说：
    {% if organizer %}{{ organizer }}，{% endif %}{{ at | when }} 的「{{ title }}」我时间上不方便，能改到 {{ to | span }} 吗？
  en: |
    Only {{ organizer or 'its organiser' }} can move this, so your Feishu calendar has not changed. You could say:
    {% if organizer %}{{ organizer }}, could{% else %}Could{% endif %} we move “{{ title }}” from {{ at | when }} to {{ to | span }}?
which_invitation:
  zh: "{{ '哪一个邀请？' if count else '飞书日历里没有等你回复的邀请。' }}"
  en: "{{ 'Which invitation?' if count else 'No invitation in your Feishu calendar is waiting for an answer.' }}"
buttons:
  invite: {zh: 发飞书邀请, en: Invite in Feishu}
meeting_gone:
  zh: "「{{ title }}」已经取消或删除，所以什么都没做。"
  en: "“{{ title }}” has been cancelled or deleted, so nothing was done."
  hint: {zh: 说“今天”或“这周”可以看现在的安排。, en: "Say \"today\" or \"this week\" to see what stands."}
series_keeps_days:
  zh: "「{{ title }}」的重复规则不止一天，我只能改整个系列的钟点。飞书日历没有改动。"
  en: "“{{ title }}” repeats on more than one fixed day, so I can change only the series' time of day. Your Feishu calendar has not changed."
  hint: {zh: 可以只改其中一次，或在飞书里改重复规则。, en: "Move one meeting of it, or change how it repeats in Feishu."}
irregular_series:
  zh: "「{{ title }}」会跳过某些日子，飞书的重复规则表达不了，所以没有发邀请。"
  en: "“{{ title }}” leaves out some days, which a Feishu series cannot say, so nobody was invited."
  hint: {zh: 请改成“每周一”这样的固定重复。, en: "Give it a plain repeat, such as every Monday."}
not_the_organizer:
  zh: "「{{ title }}」不是你组织的会。"
  en: "“{{ title }}” is not a meeting that you organise."
  hint: {zh: 请让组织者来邀请，或另约一个会。, en: "Ask its organiser, or set up a meeting of your own."}
own_meeting:
  zh: "「{{ title }}」是你自己组织的会。"
  en: "You organise “{{ title }}” yourself."
  hint: {zh: 可以让我改期或取消。, en: You can ask me to move or cancel it.}
no_guests:
  zh: "「{{ title }}」还没有参会人。"
  en: "“{{ title }}” has no guests yet."
  hint: {zh: 请告诉我邀请谁。, en: Say whom to invite.}
