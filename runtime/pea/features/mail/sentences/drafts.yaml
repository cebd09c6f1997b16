sending: {zh: 发送你批准的邮件, en: Sending a mail that you approved}
interrupted: {zh: 发送被中断, en: A send was cut off}
found_in_sent: {zh: 在已发送里找到了, en: Found in the Sent folder}
awaiting: {zh: 等对方回复已发出的邮件, en: Awaiting the answer to a sent mail}
settled: {zh: 已记下发送结果。, en: The outcome of the send is noted.}
saved:
  zh: "给 {{ recipient }} 的草稿“{{ subject }}”{{ '，抄送 ' ~ cc if cc | default('') }}，还没有发送：\n{{ body }}"
  en: "Draft “{{ subject }}” to {{ recipient }}{{ ', Cc ' ~ cc if cc | default('') }}, not sent:\n{{ body }}"
sent:
  zh: "已从 {{ account }} 发给 {{ recipient }}：{{ subject }}{{ '。已记为等对方办理。' if forwards | default('') }}"
  en: "Sent from {{ account }} to {{ recipient }}: {{ subject }}{{ '. You are now waiting for them.' if forwards | default('') }}"
unknown:
  zh: "给 {{ recipient }} 的“{{ subject }}”发到一半断了，不确定对方是否收到。我不会重发，请查一下已发送或问问对方。"
  en: "The mail “{{ subject }}” to {{ recipient }} was cut off, and may or may not have gone. I will not send it again. Please check your Sent folder, or ask them."
not_sent:
  zh: "给 {{ recipient }} 的“{{ subject }}”没有发出，仍是草稿。要发需要再批准一次。"
  en: "The mail “{{ subject }}” to {{ recipient }} was not sent. It is a draft again, and needs a new approval."
was_sent: {zh: 已经发出, en: It was sent}
was_not_sent: {zh: 没有发出, en: It was not sent}
list:
  zh: |
    {% for each in drafts %}
    {{ loop.index }}. {{ each.recipient }}：{{ each.subject }}{{ '（结果不明）' if each.state == 'unknown' }}
    {% else %}
    没有草稿。
    {% endfor %}
  en: |
    {% for each in drafts %}
    {{ loop.index }}. {{ each.recipient }}: {{ each.subject }}{{ ' (outcome unknown)' if each.state == 'unknown' }}
    {% else %}
    No drafts.
    {% endfor %}
send_failed:
  zh: "邮件没有发出：{{ problem }}（{{ detail }}）。"
  en: "The mail was not sent: {{ problem }} ({{ detail }})."
  hint: {zh: 它仍是草稿。问题解决后说“草稿”，再批准一次。, en: "It is still a draft. When that is mended, say \"drafts\" and approve it again."}
unknown_draft:
  zh: "没有 {{ id }} 这份草稿，它可能已被改写或作废。"
  en: "There is no draft {{ id }}. It may have been rewritten or dropped."
  hint: {zh: 说“草稿”或用 pea mail drafts 查看。, en: "Say \"drafts\", or run pea mail drafts."}
not_a_draft:
  zh: "{{ id }} 已经发出或正在发送。"
  en: "{{ id }} has been sent, or is being sent."
  hint: {zh: 要再写一封，请用 pea mail reply。, en: "To write another, use pea mail reply."}
not_in_doubt:
  zh: "{{ id }} 的发送结果是明确的。"
  en: "The outcome of {{ id }} is not in doubt."
  hint: {zh: 用 pea mail drafts 查看。, en: pea mail drafts lists those that are.}
bad_length:
  zh: "回复不能为空，也不能超过 {{ limit }} 个字。"
  en: "A reply cannot be empty, or longer than {{ limit }} characters."
  hint: {zh: 更长的信请用你的邮件客户端写。, en: Write a longer one in your mail program.}
no_way_back:
  zh: 这封邮件没有可用的回复地址，或不知道是哪个邮箱收到的。
  en: This mail has no usable reply address, or no account that received it.
  hint: {zh: 请在你的邮件客户端里回复。, en: Answer it in your mail program.}
owner_must_dictate:
  zh: 这封邮件涉及钱、合同或其他要你定的事，回复只能用你本人的原话。
  en: This mail concerns money, a contract or the like, so a reply must be in the owner's own words.
  hint: {zh: 请说“回复：……”。代理转述原话时加 --dictated。, en: "Say \"reply: …\". An agent that passes on those words adds --dictated."}
whose_address:
  zh: "我不确定 {{ person }} 的邮箱是哪个。"
  en: "I am not sure of the address of {{ person }}."
  hint:
    zh: "请用 pea people add 地址 --name {{ person }}，或 pea mail chase {{ task }} --to 地址。"
    en: "Run pea people add ADDRESS --name {{ person }}, or pea mail chase {{ task }} --to ADDRESS."
no_address:
  zh: "我没有 {{ person }} 的邮箱。"
  en: "I have no address for {{ person }}."
  hint:
    zh: "请直接写邮箱地址，或先用 pea people add 地址 --name {{ person }} 记下。"
    en: "Give the address itself, or keep it with pea people add ADDRESS --name {{ person }}."
which_address:
  zh: "{{ person }} 有几个邮箱：{{ addresses | listed }}。"
  en: "{{ person }} could be {{ addresses | listed }}."
  hint: {zh: 请写明是哪个地址。, en: Give the address that you mean.}
recipients_unknown:
  zh: 这封邮件收得早，我没有记下其他收件人。
  en: This mail came before I kept its other recipients.
  hint: {zh: 请只回复发件人，或在邮件客户端里回复全部。, en: "Answer the sender alone, or reply to all in your mail program."}
original_gone:
  zh: 收件箱里找不到要转发的原邮件，所以什么都没发。
  en: The mail to forward is no longer in the inbox, so nothing was sent.
  hint: {zh: 请把它移回收件箱再试，或在邮件客户端里转发。, en: "Move it back and try again, or forward it in your mail program."}
