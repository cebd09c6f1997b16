welcome:
  zh: 我在。说说发生了什么、想做什么；提醒也会出现在这里。输入“帮助”看例子，“退出”结束。
  en: Tell me what happened and what you want. Reminders appear here too. Type "help" for examples, "exit" to leave.
hello: {zh: 在的，有什么要记的？, en: "Here. What do you need?"}
help:
  zh: |
    直接说就行，一条消息可以说几件事：
    记事：周五前写完预算方案，2小时｜记一下 买牛奶
    提醒：下午3点提醒我回电话｜每周一9点提醒我交周报
    日程：明天2点见投资人｜今晚6点到8点陪孩子，别排事
    交办：让赵敏周五前出校招方案｜谁欠我什么
    笔记：记一下 深圳仓预算上限300万｜深圳仓预算上限是多少
    进展：报价发了｜预算推到周一｜等李律师回复
    查看：现在做什么｜明天的安排｜本周有什么到期｜本周复盘
    其他：今天很累｜3点前别打扰｜撤销
  en: |
    Just say it, several things to a message if you like:
    Tasks: write the budget by Friday, 2h | todo buy milk
    Reminders: remind me at 3pm to call Mia | every Monday 9am remind me to file the report
    Time: dentist tomorrow 2pm | keep 6-8pm free tonight
    People: ask Priya for the hiring plan by Friday | who owes me what
    Notes: decision: the Shenzhen budget is capped at 2m | what is the Shenzhen budget cap?
    News: quote sent | push the budget to Monday | waiting on Tom for the contract
    Asking: what should I do now | what's on tomorrow | what is due this week | weekly review
    More: I'm tired today | do not disturb until 3pm | undo
noted: {zh: 好的。, en: OK.}
left: {zh: 好，不动它。, en: "OK, I left it."}
left_alone: {zh: 好，什么都没改。, en: "OK, nothing changed."}
handled: {zh: 这个已经处理过了，没有再做一遍。, en: "That was already handled, and I did not do it again."}
being_read: {zh: 这条消息正在处理。, en: That message is being read.}
chose: {zh: "选了“{{ label }}”", en: "Chose “{{ label }}”"}
refused: {zh: "{{ problem }}{{ hint }}", en: "{{ problem }} {{ hint }}"}
secret:
  zh: 这条消息像是带着密码或密钥，我没有保存，也没有处理。请去掉那部分再说一遍。
  en: That looks as if it holds a password or key, so I neither kept it nor acted on it. Say it again without that part.
store_failed:
  zh: 磁盘满了或暂时写不进去，这条消息我已经留下，还没办完。
  en: The disk is full or cannot be written just now. I have kept your message, and not finished with it.
  hint:
    zh: 不用再说一遍：腾出空间后我会接着办，并告诉你结果。
    en: Don't say it again. Once there is room I will carry it out and tell you.
too_long:
  zh: "消息超过了 {{ limit }} 个字符的上限，没有保存。"
  en: "The message is over the limit of {{ limit }} characters, and was not kept."
  hint: {zh: 请分成几条发送，或用 pea import 导入清单。, en: "Send it in parts, or bring a list in with pea import."}

# Questions, and the labels of their answers.
unsure:
  zh: "“{{ text }}”我没把握，先没动。要记成任务吗？也可以换个说法。"
  en: "I am not sure what to do with “{{ text }}”, so I left it. Keep it as a task, or say it another way?"
which_reading:
  zh: "“{{ text }}”我没把握，先没动。是下面哪个意思？"
  en: "I am not sure about “{{ text }}”, so I left it. Do you mean one of these?"
reading:
  zh: >-
    {{ {"capture": "记成任务", "done": "完成", "progress": "记进展", "defer": "改期", "drop": "取消",
    "skip": "跳过一次", "remind": "提醒", "correction": "修改", "event": "加日程", "recurring": "设为重复",
    "waiting": "等" ~ (person or "回复"), "delegate": "交给" ~ (person or "别人"), "protect": "留出时间",
    "dnd": "勿扰", "goal": "记成目标", "state": "记下状态", "preference": "以后都这样", "note": "记成笔记",
    "trip": "记成出差", "undo": "撤销", "heartbeat": "改心跳设置", "settings": "改设置", "agenda": "看安排",
    "person": "记下这个人", "now": "现在做什么", "answer": "查看", "none": "查看"}.get(name, "照办") }}{% if title %}：{{ title }}{% endif %}{% if at or was %}（{{ (at or was) | when }}）{% endif %}
  en: >-
    {{ {"capture": "Add a task", "done": "Finish", "progress": "Note progress", "defer": "Move", "drop": "Cancel",
    "skip": "Skip once", "remind": "Remind me", "correction": "Change", "event": "Book", "recurring": "Repeat",
    "waiting": "Wait for " ~ (person or "an answer"), "delegate": "Hand to " ~ (person or "someone"), "protect": "Keep free",
    "dnd": "Do not disturb", "goal": "Add a goal", "state": "Note how I am", "preference": "From now on", "note": "Keep as a note",
    "trip": "Add a trip", "undo": "Undo", "heartbeat": "Change the heartbeat", "settings": "Change the setting", "agenda": "Show the agenda",
    "person": "Note the person", "now": "What to do now", "answer": "Show", "none": "Show"}.get(name, "Do it") }}{% if title %}: {{ title }}{% endif %}{% if at or was %} ({{ (at or was) | when }}){% endif %}
all_these: {zh: "{{ readings | map('say') | join('；') }}", en: "{{ readings | map('say') | join('; ') }}"}
nothing_named:
  zh: "没找到“{{ text }}”说的那件事，什么都没改。"
  en: "I found nothing that “{{ text }}” is about, so nothing changed."
cannot_answer:
  zh: 这个我答不上来，什么都没改。可以问“现在做什么”“明天的安排”，或输入“帮助”。
  en: I cannot answer that, and nothing changed. Ask "what now" or "what's on tomorrow", or type "help".
about_what:
  zh: "“{{ text }}”说的是哪件事？请带上名字再说一遍。"
  en: "What is “{{ text }}” about? Say it again with the name."
not_found:
  zh: "没找到“{{ text }}”说的那件事，先没动。要记成任务吗？"
  en: "I found nothing open that “{{ text }}” is about, so I left it. Keep it as a task?"
which_task:
  zh: "“{{ text }}”：要{{ action }}的是哪一个？"
  en: "“{{ text }}”: which one should I {{ action }}?"
actions:
  done: {zh: 标为完成, en: mark done}
  progress: {zh: 记进展, en: record progress on}
  defer: {zh: 改期, en: move}
  drop: {zh: 取消, en: drop}
  skip: {zh: 跳过一次, en: skip once}
  remind: {zh: 提醒, en: remind you of}
  correction: {zh: 修改, en: change}
thing:
  zh: "{{ title }}{% if at %}（{{ at | when }}）{% endif %}"
  en: "{{ title }}{% if at %} ({{ at | when }}){% endif %}"
at: {zh: "{{ at | when }}", en: "{{ at | when }}"}
which_time: {zh: "“{{ text }}”指的是哪个？", en: "Which do you mean by “{{ text }}”?"}
impossible_time:
  zh: "没有“{{ text }}”这个时间，先没动。请改一下再说一遍。"
  en: "There is no such time as “{{ text }}”, so I left it. Correct it and say it again."
unread_time:
  zh: "“{{ text }}”这个时间我没把握，先没动。请换个说法（如“周五下午3点”），或先记成任务。"
  en: "I am not sure when “{{ text }}” is, so I left it. Say it another way, such as “Friday 3pm”, or keep it as a task."
remind_when:
  zh: "什么时候提醒你“{{ title }}”？选一个，或直接回一个时间。"
  en: "When should I remind you of “{{ title }}”? Pick one, or type a time."
event_when:
  zh: "“{{ title }}”几点开始？选一个，或直接回一个时间。"
  en: "When does “{{ title }}” start? Pick one, or type a time."
all_of: {zh: "整段：{{ block | span }}", en: "All of {{ block | span }}"}
all_day: {zh: 全天, en: All day}
sent_too: {zh: "“{{ title }}”也发出去了吗？", en: "Has “{{ title }}” gone out as well?"}
all_done: {zh: 发了, en: Sent}
not_sent: {zh: 还没发, en: Not yet}
once_or_always: {zh: "“{{ title }}”是重复的。只跳过一次，还是以后都不要了？", en: "“{{ title }}” repeats. Skip it once, or end it?"}
skip_next:
  zh: "跳过一次{% if at %}（{{ at | when }}）{% endif %}"
  en: "Skip once{% if at %} ({{ at | when }}){% endif %}"
end_repeat: {zh: 以后都不要了, en: End it}
work_or_deadline: {zh: "“{{ title }}”是晚点做，还是改截止时间？", en: "Should “{{ title }}” start later, or be due later?"}
start_on: {zh: "{{ at | when }} 再做", en: "Start {{ at | when }}"}
due_on: {zh: "截止改到 {{ at | when }}", en: "Due {{ at | when }}"}
already_known: {zh: "已经有“{{ title }}”了。要怎么处理？", en: "You already have “{{ title }}”. What should I do?"}
takes: {zh: "估时改为 {{ minutes | length }}", en: "It takes {{ minutes | length }}"}
move_to: {zh: "改到 {{ at | when }}", en: "Move it to {{ at | when }}"}
one_or_all: {zh: "“{{ title }}”是重复的。只改一次，还是以后都改？", en: "“{{ title }}” repeats. Change it once, or from now on?"}
only_on: {zh: "只改 {{ at | when }} 这次", en: "Only {{ at | when }}"}
model_offer:
  zh: 我自己只读得懂常见的说法。想随便怎么说都行，可以用 pea setup model 配一个模型。
  en: By myself I read only the common ways to say a thing. To speak freely, add a model with pea setup model.
with_offer:
  zh: "{{ question }}\n（配上模型就能直接读懂这样的话：在电脑上运行 pea setup model。）"
  en: "{{ question }}\n(A model would have read this. To add one, run pea setup model on your computer.)"
add_another: {zh: 另记一条, en: Add another}
always_or_once: {zh: "“{{ text }}”是以后都这样，还是就这一次？", en: "Is “{{ text }}” from now on, or just this once?"}
always: {zh: 以后都这样, en: From now on}
this_once: {zh: 就这一次, en: Just this once}
switch_zone: {zh: "要把时区换成 {{ zone }} 吗？", en: "Switch your time zone to {{ zone }}?"}
switch: {zh: 换, en: Switch}
keep_as_task: {zh: 记成任务, en: Keep as a task}
keep_as_note: {zh: 存为笔记, en: Keep as a note}
leave_it: {zh: 不用了, en: Leave it}
also_open:
  zh: "还有一处没处理，请稍后单独再说：{{ question }}"
  en: "One more part is not done; say it again on its own afterwards: {{ question }}"
no_such_choice:
  zh: "现在没有第 {{ number }} 个选项可选，什么都没改。"
  en: "There is no choice {{ number }} open just now, so nothing changed."
which_button: {zh: "{{ said }}\n有几个同名的选项，请回数字。", en: "{{ said }}\nSeveral choices have that name. Answer with a number."}

# Messages without an answer.
model_failed:
  zh: "这条消息我自己读不懂，模型也没答上来：{{ problem }}\n消息还在收件箱里，什么都没改。"
  en: "I cannot read that myself, and the model failed: {{ problem }}\nThe message stays in the inbox, and nothing changed."
try_again: {zh: 再试一次, en: Try again}
discard: {zh: 不用管了, en: Dismiss}
late: {zh: "刚才没来得及回你的“{{ text }}”：\n{{ reply }}", en: "A late answer to “{{ text }}”:\n{{ reply }}"}
unreadable:
  zh: "有一条消息处理时出错了，还在收件箱里。用 pea inbox 查看，用 pea inbox retry {{ id }} 重试。"
  en: "A message failed while being read, and is still in the inbox. See pea inbox, or try pea inbox retry {{ id }}."
not_waiting:
  zh: "收件箱里没有等着处理的消息 {{ id }}。"
  en: "No message {{ id }} is waiting in the inbox."
  hint: {zh: 用 pea inbox 查看。, en: See pea inbox.}
inbox:
  zh: |
    {% for each in messages %}
    {{ each.id }}  {{ each.sent_at | when }}  {{ {"answered": "已回复", "waiting": "等你处理"}.get(each.state, "处理中") }}  {{ each.text | truncate(80) }}
    {% else %}
    每条消息都回复了。
    {% endfor %}
  en: |
    {% for each in messages %}
    {{ each.id }}  {{ each.sent_at | when }}  {{ each.state }}  {{ each.text | truncate(80) }}
    {% else %}
    Every message has its answer.
    {% endfor %}
