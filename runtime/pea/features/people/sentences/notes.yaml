kind:
  zh: "{{ {'fact': '笔记', 'decision': '决定', 'idea': '想法'}[kind] }}"
  en: "{{ {'fact': 'Note', 'decision': 'Decision', 'idea': 'Idea'}[kind] }}"
line:
  zh: "{{ text }}（{{ at | day }} 的{{ kind }}）"
  en: "{{ text }} ({{ kind }} of {{ at | day }})"
kept: {zh: "已存为{{ kind }}：{{ text }}", en: "{{ kind }} kept: {{ text }}"}
corrected: {zh: "笔记已改为：{{ text }}", en: "The note now says: {{ text }}"}
forgotten: {zh: "已删掉笔记：{{ text }}", en: "Note forgotten: {{ text }}"}
list:
  zh: "{% for line in lines %}· {{ line }}\n{% else %}还没有笔记。{% endfor %}{% if more %}还有 {{ more }} 条更早的，可以按词查找。{% endif %}"
  en: "{% for line in lines %}· {{ line }}\n{% else %}There are no notes.{% endfor %}{% if more %}There are {{ more }} older ones, which a search finds.{% endif %}"
unknown_note:
  zh: "没有哪条笔记写着「{{ words }}」。"
  en: "No note says “{{ words }}”."
  hint: {zh: 说「看下笔记」，或用 pea note list 查看。, en: "Say “show my notes”, or run pea note list."}
ambiguous_note:
  zh: "有 {{ count }} 条笔记写着「{{ words }}」。是哪一条？"
  en: "{{ count }} notes say “{{ words }}”. Which one?"
  hint: {zh: 请选一条，或多写几个字。, en: "Pick one, or give more of its words."}
not_in_note:
  zh: "那条笔记里没有「{{ words }}」。"
  en: "That note does not hold “{{ words }}”."
  hint: {zh: 请照笔记里的原话写。, en: Give the words as the note has them.}
forget_it: {zh: "删掉笔记：{{ words }}", en: "Forget the note: {{ words }}"}
correct_it: {zh: "修改笔记：{{ words }}", en: "Correct the note: {{ words }}"}
