model_missing:
  zh: 还没有配置模型。
  en: No model is set up.
  hint: {zh: 请运行 pea setup model。, en: Run pea setup model.}
model_budget:
  zh: "今天的模型额度（{{ limit }} tokens）用完了。"
  en: "Today's {{ limit }} model tokens are used up."
  hint:
    zh: 明天会恢复；也可以用 pea config set model.daily_tokens 调高。
    en: They return tomorrow, or raise the cap with pea config set model.daily_tokens.
model_timeout:
  zh: "模型在 {{ '%g' % seconds }} 秒内没有答完。"
  en: "The model did not finish within {{ '%g' % seconds }} seconds."
  hint:
    zh: 请稍后再试；模型较慢时可调高 model.timeout_seconds。
    en: Try later, or raise model.timeout_seconds for a slow model.
model_steps:
  zh: "模型用了 {{ limit }} 步还没有结果。"
  en: "The model had no answer after {{ limit }} steps."
  hint: {zh: 请一次只说一件事，或调高 model.max_steps。, en: "Say one thing at a time, or raise model.max_steps."}
model_key:
  zh: "模型服务拒绝了密钥（HTTP {{ status }}）。"
  en: "The model's service refused the key (HTTP {{ status }})."
  hint: {zh: 请用 pea setup model 换一个密钥。, en: Give another key with pea setup model.}
model_credit:
  zh: 模型服务的余额或额度用完了。
  en: The account at the model's service has no credit left.
  hint: {zh: 请到服务商那里充值，或用 pea setup model 换一家。, en: "Add credit there, or choose another service with pea setup model."}
model_name:
  zh: "模型服务没有叫 {{ name }} 的模型，它可能已经下线。"
  en: "The service has no model named {{ name }}. It may have been retired."
  hint:
    zh: 请用 pea setup model --name 模型名 换一个；Ollama 要先 ollama pull。
    en: Give another with pea setup model --name NAME. With Ollama, run ollama pull first.
model_context:
  zh: "模型的上下文太小{{ '：只读 %d tokens，其余的会被悄悄截掉' % has if has else '，装不下这个请求' }}。"
  en: "The model's context is too small{{ ': it reads %d tokens, and would cut the rest in silence' % has if has else ' for the request' }}."
  hint:
    zh: "{% if is_ollama %}请设置 OLLAMA_CONTEXT_LENGTH={{ wanted }} 后重启 Ollama，再运行 pea setup model。{% else %}请用 pea setup model 换一个上下文更大的模型。{% endif %}"
    en: "{% if is_ollama %}Restart Ollama with OLLAMA_CONTEXT_LENGTH={{ wanted }}, and run pea setup model again.{% else %}Choose one with a larger context with pea setup model.{% endif %}"
needs_tap:
  zh: 这会让我长时间不出声，要你本人确认。
  en: That would keep me quiet for long, so it needs your own word.
  hint: {zh: 请直接告诉我。, en: Tell me yourself.}
confirm:
  zh: "还没有改，要你点一下。确认后会是这样：\n{{ effect }}"
  en: "Not done yet, since it needs your tap. It would then read:\n{{ effect }}"
go_ahead: {zh: 确认, en: Go ahead}
model_refused:
  zh: "模型服务不接受对 {{ name }} 的请求（HTTP {{ status }}）。"
  en: "The model's service refused a request for {{ name }} (HTTP {{ status }})."
  hint:
    zh: 请检查地址（通常以 /v1 结尾）和模型名，模型须支持工具调用；用 pea setup model 重设。
    en: Check the address (most end in /v1) and that the model can call tools, then run pea setup model.
model_output:
  zh: 模型的回答没法用。
  en: The model's answer was unusable.
  hint: {zh: 请换个说法，或用 pea setup model 换一个模型。, en: "Put it another way, or choose another model with pea setup model."}
model_unreachable:
  zh: "模型服务 {{ url }} 现在连不上或太忙。"
  en: "The model at {{ url }} is unreachable or busy."
  hint: {zh: 请检查网络和地址，或稍后再试。, en: "Check the network and the address, or try later."}
too_many_changes:
  zh: "一条消息最多做 {{ limit }} 处改动。"
  en: "One message can make at most {{ limit }} changes."
  hint: {zh: 剩下的请另发一条。, en: Send the rest in another message.}
not_done: {zh: "没办成：{{ problem }}", en: "Not done: {{ problem }}"}
no_change:
  zh: 我没有做任何改动。如果需要改，请直接说要改哪件事、怎么改。
  en: I changed nothing. If something should change, tell me what and how.
answer:
  zh: "{{ text }}\n（没有做任何改动。）"
  en: "{{ text }}\n(Nothing was changed.)"
which: {zh: 你指的是哪一个？, en: "Which one do you mean?"}
candidate:
  zh: "{{ title }}{% if at %}（{{ at | when }}）{% endif %}"
  en: "{{ title }}{% if at %} ({{ at | when }}){% endif %}"
confirm_command:
  zh: "这件事要你点一下才会做：{{ command }}"
  en: "This waits for your tap: {{ command }}"
which_occurrence:
  zh: "「{{ title }}」是重复的，不知道要改哪一次。"
  en: "“{{ title }}” repeats, and no occurrence was named."
  hint:
    zh: 用 on 给出那一次的日期；只有明确说了整个系列，才用 on=all。
    en: Give `on` the day of that occurrence, or "all" only if the owner means the whole series.
use_edit:
  zh: "「{{ title }}」是重复提醒，不知道要推迟哪一次。"
  en: "“{{ title }}” is a repeating reminder, and no occurrence was named."
  hint: {zh: 用 task_edit，并给出 on。, en: "Use task_edit, with `on`."}
not_on_that_day:
  zh: "「{{ title }}」在 {{ at | when }}，不在 {{ day }}。"
  en: "“{{ title }}” is on {{ at | when }}, and not on {{ day }}."
  hint:
    zh: on 是它现在所在的那一天。如果指的就是它，去掉 on。
    en: "`on` is the day that it is on now. Leave it out if this is the one that is meant."
guarded_setting:
  zh: "{{ key }} 关系到安全，不能在聊天里改。请在终端运行 pea config set。"
  en: "{{ key }} guards your data, so it cannot be changed in chat. Run pea config set in a terminal."
  hint: {zh: 只有本人能改。, en: Only the owner can change it.}
holds_secret:
  zh: 这条消息里像是有密码或密钥，我没有把它发给模型。可以去掉它再说一次吗？
  en: That seems to hold a password or a key, so I kept it from the model. Can you say it without?
which_model:
  zh: 还不知道要用哪个模型。
  en: No model was named.
  hint:
    zh: "请在 pea setup model 后面选一个：{{ known | listed }}；或同时给出 --base-url 和 --name。"
    en: "Follow pea setup model with one of {{ known | listed }}, or with both --base-url and --name."
key_prompt:
  zh: API 密钥（输入不显示；沿用原来的或不需要则直接回车）：
  en: "API key (not shown; Enter to keep the present one, or for none):"
key_needed:
  zh: "{{ url }} 需要有效的 API 密钥。"
  en: "{{ url }} needs a valid API key."
  hint:
    zh: 请在提示时粘贴，或放在环境变量 PEA_MODEL_API_KEY 里。
    en: Paste it when asked, or put it in PEA_MODEL_API_KEY.
ready:
  zh: "{{ name }} 测试通过。规则读不懂的消息、拿不准的邮件和你的日程摘要会发往 {{ base_url }}。"
  en: >-
    {{ name }} works. Messages and mail that the rules cannot settle, and a digest of your day,
    will go to {{ base_url }}.
"off": {zh: 已停用模型，密钥已删除。, en: "No model is used now, and its key is forgotten."}
