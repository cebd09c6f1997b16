mail:
  zh: |-
    要发出这封邮件吗？
    发件：{{ account }}
    收件：{{ recipient }}
    {% if cc | default('') %}
    抄送：{{ cc }}
    {% endif %}
    主题：{{ subject }}
    {% if original | default('') %}
    转发全文：{{ original }}
    {% endif %}
    {% if enclosed | default('') %}
    附件：{{ enclosed }}
    {% endif %}

    {{ body }}
  en: |-
    Send this mail?
    From: {{ account }}
    To: {{ recipient }}
    {% if cc | default('') %}
    Cc: {{ cc }}
    {% endif %}
    Subject: {{ subject }}
    {% if original | default('') %}
    Forwarded in full: {{ original }}
    {% endif %}
    {% if enclosed | default('') %}
    Attached: {{ enclosed }}
    {% endif %}

    {{ body }}
setting:
  zh: "要修改 {{ key }} 吗？它决定助手可以不问你就做什么。\n现在：{{ before }}\n改为：{{ after }}"
  en: "Change {{ key }}? It decides what the assistant may do unasked.\nNow: {{ before }}\nNew: {{ after }}"
feishu: {zh: "{{ request }}", en: "{{ request }}"}
with_code:
  zh: "同意下面的内容，就回复“批准 {{ code }}”（或运行 pea approve {{ code }}）。不同意就不要把这个码告诉任何人。\n\n{{ request }}"
  en: "If you agree to what follows, answer \"approve {{ code }}\" (or run pea approve {{ code }}). If not, give this code to nobody.\n\n{{ request }}"
approve: {zh: 批准, en: Approve}
reject: {zh: 不批准, en: Reject}
approved: {zh: 你批准了原文, en: You approved the exact text}
setting_approved: {zh: "你批准了修改 {{ key }}", en: "You approved changing {{ key }}"}
rejected: {zh: 好，不做。, en: "All right, it will not be done."}
none_open: {zh: 没有等待批准的事。, en: Nothing is waiting for approval.}
code_sent:
  zh: 完整内容和一次性批准码已发到你的私人渠道。用 pea approve 批准码 来批准。
  en: The exact content and a one-time code have gone to the owner's private channel. pea approve CODE approves it.
not_the_owner:
  zh: 只有你本人能批准。
  en: Only the owner can approve.
  hint: {zh: 请在飞书或 pea chat 里批准，或给出一次性批准码。, en: "Approve in Feishu or in pea chat, or give the one-time code."}
needs_owner:
  zh: "修改 {{ key }} 需要你本人批准。"
  en: "Changing {{ key }} needs the owner's approval."
  hint:
    zh: "用 pea config propose {{ key }} 值 来请求批准，或在你自己的终端里修改。"
    en: "Ask for it with pea config propose {{ key }} VALUE, or change it in your own terminal."
unknown_approval:
  zh: 没有这个批准请求或批准码。
  en: There is no such request or code.
  hint: {zh: 请核对批准码，或说“草稿”重新查看。, en: "Check the code, or say \"drafts\" to see the mail again."}
approval_closed:
  zh: "{{ {'approved': '这个已经批准过了，不会再做一次。', 'rejected': '这个已被拒绝。', 'void': '这个请求已作废：内容改过，或没能完整显示给你。'}[state] }}"
  en: "{{ {'approved': 'That has been approved already, and is not done twice.', 'rejected': 'That was rejected.', 'void': 'That request is void: its content changed, or could not be shown to you whole.'}[state] }}"
  hint: {zh: 说“草稿”可以查看还没发的邮件。, en: "Say \"drafts\" to see what is still unsent."}
approval_expired:
  zh: 这个批准请求已过期。
  en: That request has expired.
  hint: {zh: 请重新请求一次；邮件可以说“草稿”。, en: "Ask again. For a mail, say \"drafts\"."}
no_private_channel:
  zh: 没有私人渠道可以接收批准码，所以什么都没做，邮件仍是草稿。
  en: There is no private channel for an approval code, so nothing was done. A mail stays a draft.
  hint: {zh: 请在你自己的终端里运行 pea chat 并输入“草稿”，或先连接飞书。, en: "Run pea chat in your own terminal and type \"drafts\", or connect Feishu first."}
not_shown:
  zh: 内容没能完整发给你，所以不能批准，什么都没做。
  en: The content could not be shown to the owner whole, so it cannot be approved. Nothing was done.
  hint: {zh: 请稍后再试，或在 pea chat 里输入“草稿”。, en: "Try again later, or type \"drafts\" in pea chat."}
