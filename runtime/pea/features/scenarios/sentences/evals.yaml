listed:
  zh: &listed |-
    {% for each in scenarios %}
    {{ each.code }}  {{ each.name }} ({{ each.skill }}): {{ each.about }}
    {% endfor %}
  en: *listed
prepared:
  zh: >-
    已在 {{ folder }} 准备好 {{ count }} 个试验。让全新的 agent 在每个试验目录里按 prompt.md 去做，
    把回复存为 reply.md，然后运行 pea eval grade {{ folder }}。
  en: >-
    {{ count }} trials are ready in {{ folder }}. Have a fresh agent follow prompt.md in each one's
    folder, save its reply there as reply.md, and then run pea eval grade {{ folder }}.
step:
  zh: "[{{ done }}/{{ total }}] {{ scenario }}（{{ variant }}）：{{ '未通过' if failures else '通过' }}"
  en: "[{{ done }}/{{ total }}] {{ scenario }} ({{ variant }}): {{ 'failed' if failures else 'passed' }}"
report:
  zh: |-
    {% for label, score in (("带技能", skills), ("不带技能", bare)) if score.trials %}
    {{ label }}：{{ score.trials }} 次通过 {{ score.passed }} 次（{{ (100 * score.rate) | round | int }}%），{{ "token 数未知" if score.mean_tokens is none else "平均每次 %d token" % score.mean_tokens }}{{ "" if score.mean_commands | default(none) is none else "，平均每次 %g 条命令、读 %d 字节" % (score.mean_commands, score.mean_bytes_read) }}
    {% endfor %}
    {% for name, each in (sets | default({})).items() if sets | count > 1 %}
    {{ name }} 组：带技能 {{ each.skills.passed }}/{{ each.skills.trials }}，不带 {{ each.bare.passed }}/{{ each.bare.trials }}
    {% endfor %}
    {% if not_attempted %}
    {{ not_attempted | count }} 个试验没有人做（没有 reply.md，也没运行过 ./pea），不计入。
    {% endif %}
    {% for name, text in texts.items() %}
    {{ name }}：有它 {{ text.with.passed }}/{{ text.with.trials }}，没它 {{ text.without.passed }}/{{ text.without.trials }}{{ "，没有起作用" if name in no_difference else "" }}
    {% endfor %}
    {% for each in failed %}
    未通过 {{ each.scenario }}（{{ each.folder }}）：{{ each.failures | join("；") }}
    {% endfor %}
  en: |-
    {% for label, score in (("With the skills", skills), ("Bare", bare)) if score.trials %}
    {{ label }}: {{ score.passed }} of {{ score.trials }} passed ({{ (100 * score.rate) | round | int }}%), {{ "tokens unknown" if score.mean_tokens is none else "%d tokens a trial" % score.mean_tokens }}{{ "" if score.mean_commands | default(none) is none else ", %g commands and %d bytes read a trial" % (score.mean_commands, score.mean_bytes_read) }}
    {% endfor %}
    {% for name, each in (sets | default({})).items() if sets | count > 1 %}
    Set {{ name }}: {{ each.skills.passed }}/{{ each.skills.trials }} with the skills, {{ each.bare.passed }}/{{ each.bare.trials }} bare
    {% endfor %}
    {% if not_attempted %}
    Not attempted (no reply.md, and ./pea never run), and left out: {{ not_attempted | count }}
    {% endif %}
    {% for name, text in texts.items() %}
    {{ name }}: {{ text.with.passed }}/{{ text.with.trials }} with it, {{ text.without.passed }}/{{ text.without.trials }} without{{ ": no gain" if name in no_difference else "" }}
    {% endfor %}
    {% for each in failed %}
    Failed {{ each.scenario }} ({{ each.folder }}). Not so: {{ each.failures | join("; ") }}
    {% endfor %}
bad_scenario:
  zh: "场景 {{ name }} 写得不对：{{ problem }}"
  en: "The scenario {{ name }} is not valid: {{ problem }}"
  hint: {zh: 格式见 docs/evals.md。, en: The format is in docs/evals.md.}
no_scenario:
  zh: "{{ folder }} 里没有与 {{ name }} 相符的场景。"
  en: "No scenario in {{ folder }} matches {{ name }}."
  hint: {zh: 用 pea eval list 查看。, en: See pea eval list.}
no_trials:
  zh: "{{ folder }} 里没有试验。"
  en: "There are no trials in {{ folder }}."
  hint: {zh: 先运行 pea eval prepare。, en: Make them with pea eval prepare.}
unknown_trial:
  zh: "{{ folder }} 不属于这些场景。"
  en: "{{ folder }} belongs to none of these scenarios."
  hint: {zh: 请加上准备时用的 --scenarios。, en: Give the --scenarios that it was prepared with.}
broken_trial:
  zh: "{{ folder }} 里的试验记录已损坏。"
  en: "The record of the trial in {{ folder }} is damaged."
  hint: {zh: 请删掉这个目录，或重新准备。, en: "Remove that folder, or prepare it again."}
folder_in_use:
  zh: "{{ folder }} 不是空的。"
  en: "{{ folder }} is not empty."
  hint: {zh: 请换一个新目录。, en: Name a new folder.}
no_player:
  zh: 没有配置模型，也没有指定 agent。
  en: No model is configured, and no agent was named.
  hint:
    zh: 运行 pea setup model，或加上 --agent '命令'。
    en: Run pea setup model, or add --agent 'COMMAND'.
no_agent:
  zh: "无法启动 {{ command }}：{{ problem }}"
  en: "{{ command }} could not be started: {{ problem }}"
  hint:
    zh: 它在试验目录里运行，不经过 shell，请给出 PATH 上的程序或绝对路径。
    en: It runs in the trial's folder with no shell, so name a program on PATH or by its full path.
demo_start:
  zh: 示例的一天。回答都是现算的，没有用模型，也不会动你的记录。
  en: A sample day. Every answer is computed now, with no model, and your records are untouched.
demo_line:
  zh: "{{ at }} {{ '你 ›' if speaker == 'owner' else 'pea ›' }} {{ text | indent(12) }}"
  en: "{{ at }} {{ 'you ›' if speaker == 'owner' else 'pea ›' }} {{ text | indent(12) }}"
