nothing: {zh: 没有可以撤销的改动。, en: There is nothing to undo.}
done:
  zh: "已撤销：{{ what }}{% if title %} · {{ title }}{% endif %}"
  en: "Undone: {{ what }}{% if title %} · {{ title }}{% endif %}"
conflicts:
  zh: "这些后来又改过，保留现状：{{ names | listed }}"
  en: "These have changed since, so I left them: {{ names | listed }}"
beyond_recall: {zh: 已经发出去的邮件收不回来。, en: Mail that has been sent cannot be recalled.}
