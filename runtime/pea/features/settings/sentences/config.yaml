set:
  zh: "{{ key }} 已设为 {{ value | listed if value is sequence and value is not string else value }}"
  en: "{{ key }} is now {{ value | listed if value is sequence and value is not string else value }}"
rules:
  zh: "{{ text }}{% if overrides %}\n\n# 你改过的值（以这些为准）：\n{{ overrides }}{% endif %}"
  en: "{{ text }}{% if overrides %}\n\n# Your overrides, which win:\n{{ overrides }}{% endif %}"
unknown_key:
  zh: "没有 {{ key }} 这项设置。"
  en: "There is no setting {{ key }}."
  hint: {zh: "可用的有：{{ known | listed }}。", en: "There are: {{ known | listed }}."}
unknown_region:
  zh: "没有 {{ region }} 的节假日数据。"
  en: "There are no holidays for the region {{ region }}."
  hint: {zh: "请用国家代码（CN、DE、DE-BY），或 none。", en: "Use a country code (CN, DE, DE-BY) or none."}
wide_colon:
  zh: "{{ path }} 第 {{ line }} 行用了中文冒号。"
  en: "Line {{ line }} of {{ path }} has a full-width colon."
  hint: {zh: "请改成英文冒号加一个空格：key: value。", en: "Type a plain colon and a space: key: value."}
still_wrong:
  zh: "这些设置的值仍然不对：{{ keys | listed }}。请用 pea config set 或 pea config reset 改正。"
  en: "These settings are still wrong: {{ keys | listed }}. Mend each with pea config set or pea config reset."
removed: {zh: "已去掉 {{ key }}。", en: "Removed {{ key }}."}
changed:
  zh: "{{ text or '' }}\n\n其余都是默认值。用 pea config show 加上某项设置或某一节的名字查看：{{ sections | listed }}。"
  en: "{{ text or '' }}\n\nAll else is at its default. For more, give pea config show a setting or one of: {{ sections | listed }}."
