advice:
  behind:
    zh: "{{ tool }} 本周额度才用了 {{ window.used_percent | round | int }}%（{{ window.read_at | when }} 的读数），落后于平均进度。{% if tasks %}可以交给它：{{ tasks | listed }}。{% endif %}"
    en: "{{ tool }} is behind an even weekly pace, at {{ window.used_percent | round | int }}% as of {{ window.read_at | when }}.{% if tasks %} It could take on: {{ tasks | listed }}.{% endif %}"
  ending:
    zh: "{{ tool }} 的周额度 {{ window.resets_at | when }} 重置，还剩 {{ (100 - window.used_percent) | round | int }}% 没用（{{ window.read_at | when }} 的读数）。{% if tasks %}可以交给它：{{ tasks | listed }}。{% endif %}"
    en: "{{ tool }}'s week resets {{ window.resets_at | when }} with {{ (100 - window.used_percent) | round | int }}% unused as of {{ window.read_at | when }}.{% if tasks %} It could take on: {{ tasks | listed }}.{% endif %}"
  expiring:
    zh: "{{ tool }} 有一次备用重置将在 {{ expires | day }} 过期。"
    en: "A spare reset for {{ tool }} expires {{ expires | day }}."
  spent:
    zh: "{{ tool }} 的额度用完了，{{ window.resets_at | when }} 才恢复；你手上有一次备用重置（{{ expires | day }} 过期）。"
    en: "{{ tool }}'s quota is spent until {{ window.resets_at | when }}, and you hold a spare reset (it expires {{ expires | day }})."
  weekly:
    zh: "{{ tool }} 的周额度已用 {{ window.used_percent | round | int }}%，{{ window.resets_at | when }} 重置，没有备用重置。{% if room %}{{ room | listed }} 还有余量。{% else %}不知道哪个工具还有余量。{% endif %}"
    en: "{{ tool }} has used {{ window.used_percent | round | int }}% of its week, which resets {{ window.resets_at | when }}, and you hold no spare reset. {% if room %}{{ room | listed }} has room.{% else %}No other tool is known to have room.{% endif %}"
  five_hour:
    zh: "{{ tool }} 的五小时额度已用 {{ window.used_percent | round | int }}%，{{ window.resets_at | clock }} 重置。{% if room %}{{ room | listed }} 还有余量。{% else %}不知道哪个工具还有余量。{% endif %}"
    en: "{{ tool }} has used {{ window.used_percent | round | int }}% of its five hours, until {{ window.resets_at | clock }}. {% if room %}{{ room | listed }} has room.{% else %}No other tool is known to have room.{% endif %}"
window:
  zh: "{% if window %}已用 {{ window.used_percent | round | int }}%，{{ window.resets_at | when }} 重置{% else %}未知{% endif %}"
  en: "{% if window %}{{ window.used_percent | round | int }}% until {{ window.resets_at | when }}{% else %}unknown{% endif %}"
tool:
  zh: "{{ tool }}：五小时 {{ five_hour }}；本周 {{ weekly }}{% if resets %}；备用重置到期 {{ resets | map('day') | list | listed }}{% endif %}"
  en: "{{ tool }}: five hours {{ five_hour }}; week {{ weekly }}{% if resets %}; spare resets expire {{ resets | map('day') | list | listed }}{% endif %}"
switched:
  zh: "额度管家已{{ '开启' if enabled else '关闭' }}。"
  en: "The quota steward is {{ 'on' if enabled else 'off' }}."
reset_added:
  zh: "已记下 {{ tool }} 的一次备用重置，{{ expires | day }} 过期。额度管家开着的话，到期前会提醒你。"
  en: "Noted a spare reset for {{ tool }} that expires {{ expires | day }}. While the quota steward is on, you will hear before then."
reset_used: {zh: "已记下：{{ tool }} 的备用重置用掉了一次。", en: "Noted that you used a spare reset for {{ tool }}."}
already_expired:
  zh: "{{ expires | day }} 已经过去了。"
  en: "{{ expires | day }} has passed."
  hint: {zh: 请给出今天或以后的日期。, en: Give today or a later day.}
no_reset:
  zh: "{{ tool }} 没有记录备用重置。"
  en: "No spare reset is recorded for {{ tool }}."
  hint: {zh: 用 pea quota reset add 记录。, en: pea quota reset add records one.}
no_continuation: {zh: 没有等着继续的任务。, en: No run is waiting to continue.}
continuation_cancelled: {zh: "{{ name }} 不会自动继续了。", en: "{{ name }} will not continue by itself."}
cancel_button: {zh: 不要继续, en: Do not continue}
limited:
  zh: "{{ name }} 因 {{ tool }} {{ cause }}而停下。{% if at %}{{ at | when }} 会自动继续一次，除非你在那之前发消息。{% else %}不会自动继续。{% endif %}"
  en: "{{ name }} stopped: {{ tool }} {{ cause }}. {% if at %}It continues once, {{ at | when }}, unless you write before then.{% else %}It will not continue by itself.{% endif %}"
limits:
  usage: {zh: 额度用尽, en: reached its usage limit}
  rate: {zh: 被临时限流, en: met a passing rate limit}
  balance: {zh: 余额不足, en: has no balance left}
not_continued:
  written:
    zh: "{{ tool }} 的额度恢复了。你后来发过消息，所以 {{ name }} 没有自动继续。"
    en: "{{ tool }}'s quota is back. You have written since, so {{ name }} did not continue by itself."
  busy:
    zh: "{{ tool }} 的额度恢复了，但它正忙，所以 {{ name }} 没有自动继续。"
    en: "{{ tool }}'s quota is back, but it is busy, so {{ name }} did not continue by itself."
status_line:
  zh: "{% if enabled %}Claude Code 的状态栏现在会把额度告诉 pea，原有的状态栏命令照常运行{% else %}Claude Code 的状态栏已还原{% endif %}（{{ path }}）。"
  en: "{% if enabled %}Claude Code's status line now passes its quota to pea, and any command you had still runs{% else %}Claude Code's status line is as it was{% endif %} ({{ path }})."
broken_claude_settings:
  zh: "{{ path }} 不是有效的 JSON 设置，我没有改动它。"
  en: "{{ path }} is not valid JSON settings, so I left it alone."
  hint: {zh: 请修好它再试。, en: Mend it and try again.}
which_tool:
  zh: "{{ expires | day }} 过期的这次重置是哪个工具的？"
  en: "Which tool is the reset for that expires {{ expires | day }}?"
