reason: {zh: 同步飞书任务, en: Following Feishu Tasks}
assign:
  zh: |
    要给{{ name }}建这条飞书任务吗？{{ '它由助理发出，你是关注人。' if by_app else '它以你的名义发出。' }}
    {{ title }}
    {% if due %}
    截止：{{ due | when }}
    {% endif %}
    {% if may_repeat %}
    上一次可能已经建好了，请先在飞书里看一下。
    {% endif %}
  en: |
    Give {{ name }} this Feishu task? {{ 'It comes from your assistant, and you follow it.' if by_app else 'It comes from you.' }}
    {{ title }}
    {% if due %}
    Due: {{ due | when }}
    {% endif %}
    {% if may_repeat %}
    The last try may have made it. Please look in Feishu first.
    {% endif %}
assigned:
  zh: "已给{{ name }}建了飞书任务：{{ title }}。对方完成后，这里会自动关闭。"
  en: "{{ name }} has the Feishu task “{{ title }}”. It closes here when they finish it."
assignment_stands:
  zh: "{{ name }}已经收到飞书任务「{{ title }}」，收不回来。不需要了请在飞书里删除。"
  en: "{{ name }} has been given the Feishu task “{{ title }}”, which cannot be recalled. Delete it in Feishu if it is not wanted."
complete:
  zh: "飞书任务「{{ title }}」也标为完成吗？这对其中所有人生效。"
  en: "Complete the Feishu task “{{ title }}” too? That completes it for everyone on it."
completed: {zh: "飞书任务已完成：{{ title }}", en: "Completed in Feishu: {{ title }}"}
completion_stands:
  zh: "飞书任务「{{ title }}」已对所有人标为完成，收不回来。可以在飞书里重启它。"
  en: "The Feishu task “{{ title }}” was completed for everyone, which cannot be recalled. You can reopen it in Feishu."
unchanged_there: {zh: 对应的飞书任务没有改动。, en: Its Feishu task has not changed.}
buttons:
  assign:
    zh: "建飞书任务{% if title %}：{{ title }}{% endif %}"
    en: "Make it a Feishu task{% if title %}: {{ title }}{% endif %}"
  complete: {zh: "在飞书里完成：{{ title }}", en: "Complete in Feishu: {{ title }}"}
news:
  received:
    zh: "{{ name ~ '派给你的' if name else '新的' }}飞书任务：{{ title }}{% if due %} · {{ due | when }} 截止{% endif %}"
    en: "New Feishu task{% if name %} from {{ name }}{% endif %}: {{ title }}{% if due %} · due {{ due | when }}{% endif %}"
  moved:
    zh: "飞书任务「{{ title }}」{% if due %}改为 {{ due | when }} 截止{% else %}不再有截止时间{% endif %}。"
    en: "The Feishu task “{{ title }}” {% if due %}is now due {{ due | when }}{% else %}no longer has a deadline{% endif %}."
  put_off:
    zh: "{{ name }}的「{{ title }}」在飞书里{% if due %}改成了 {{ due | when }} 截止{% else %}去掉了截止时间{% endif %}，这里仍按原来的日期。"
    en: "In Feishu, {{ name }}'s “{{ title }}” {% if due %}is now due {{ due | when }}{% else %}has lost its deadline{% endif %}. Here it keeps its date."
  delivered: {zh: "{{ name }}完成了：{{ title }}", en: "{{ name }} has finished: {{ title }}"}
  done: {zh: "已在飞书里完成，这里也关闭了：{{ title }}", en: "Completed in Feishu, and so closed here: {{ title }}"}
  withdrawn:
    zh: "飞书任务已删除或不再归你，这里也放下了：{{ title }}"
    en: "Deleted in Feishu or no longer yours, and so dropped here: {{ title }}"
  lost:
    zh: "{{ name }}的飞书任务「{{ title }}」被删除或转走了，这里仍在等。"
    en: "{{ name }}'s Feishu task “{{ title }}” was deleted or passed on. It is still owed here."
not_delegated:
  zh: "「{{ title }}」现在没有交给别人。"
  en: "“{{ title }}” is not with anyone else just now."
  hint: {zh: 请先告诉我交给谁。, en: First tell me who is to do it.}
already_assigned:
  zh: "{{ name }}已经有「{{ title }}」的飞书任务了。"
  en: "{{ name }} already has a Feishu task for “{{ title }}”."
  hint: {zh: 要改请在飞书里改。, en: Change it in Feishu if it needs changing.}
not_finished:
  zh: "「{{ title }}」在这里已不是完成状态，所以飞书任务没有改动。"
  en: "“{{ title }}” is no longer finished here, so its Feishu task has not changed."
  hint: {zh: 做完后再告诉我。, en: Tell me when it is done.}
task_gone:
  zh: "飞书任务「{{ title }}」已被删除，或你已看不到它。"
  en: "The Feishu task “{{ title }}” was deleted, or you can no longer see it."
  hint: {zh: 不用再做什么。, en: There is nothing more to do.}
