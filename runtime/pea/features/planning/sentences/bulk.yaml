nothing: {zh: 没有符合的任务，什么都没改。, en: "No task fits that, so nothing changed."}
preview:
  zh: |-
    要把这 {{ count }} 项都{{ {"finish": "记为完成", "drop": "放弃"}.get(change) or ("推到 " ~ until | when ~ " " if until else "推到下个工作日") }}吗？现在还没改。
    {% if titles %}{{ titles | listed }}{{ " 等" if count > titles | count }}{% endif %}
  en: |-
    {{ {"finish": "Finish", "drop": "Drop", "defer": "Put off"}[change] }} {{ "this" if count == 1 else "these %d" % count }}{{ " until " ~ until | when if until }}? Nothing has changed yet.
    {% if titles %}{{ titles | listed }}{{ ", …" if count > titles | count }}{% endif %}
which:
  zh: "刚才列了 {{ count }} 项，你指的是哪几项？现在还没改。"
  en: "I listed {{ count }}. Which do you mean? Nothing has changed yet."
item: {zh: "{{ title }}", en: "{{ title }}"}
all:
  zh: "{{ {'finish': '全部完成', 'drop': '全部放弃', 'defer': '全部推迟'}[change] }}"
  en: "{{ {'finish': 'Finish', 'drop': 'Drop', 'defer': 'Put off'}[change] }} {{ 'it' if count == 1 else 'all' }}"
leave: {zh: 不改了, en: Leave it}
kept_free: {zh: 留空, en: Kept free}
cleared: {zh: "已空出 {{ span | span }}，这段时间不排工作。", en: "Cleared {{ span | span }}. No work is booked then."}
meetings_first:
  zh: |-
    {{ span | span }} 有这些会，要取消吗？现在还没改。
    {% for each in meetings %}{{ each.start | clock }} {{ each.title }}{{ "、" if not loop.last }}{% endfor %}
  en: |-
    {{ span | span }} has these meetings. Cancel them? Nothing has changed yet.
    {% for each in meetings %}{{ each.start | clock }} {{ each.title }}{{ ", " if not loop.last }}{% endfor %}
cancel_too: {zh: 取消会议，挪走工作, en: "Cancel {{ 'it' if count == 1 else 'them' }} and move the work"}
only_work: {zh: 只挪工作, en: Move only the work}
needs_choice:
  zh: 还不知道是哪些任务。
  en: I do not know which tasks you mean.
  hint: {zh: 请说出时间段或项目，或者列出任务。, en: "Name a time or a project, or list the tasks."}
