added:
  zh: "已记下 {{ person.address }}{{ '（VIP）' if person.vip }}。"
  en: "{{ person.address }} is known{{ ', as a VIP' if person.vip }}."
ruled_noise:
  zh: "以后 {{ address }} 的邮件算噪音，只有涉及金钱、合同之类的才在简报里提一句。"
  en: "Mail from {{ address }} is noise from now on. Only what touches money, contracts and the like still gets a line in a brief."
ruled_important: {zh: "以后 {{ address }} 的邮件总是重要。", en: "Mail from {{ address }} is always important from now on."}
ruled_none: {zh: "已取消对 {{ address }} 的规则。", en: "There is no ruling on {{ address }} any more."}
list:
  zh: |
    {% for each in people %}
    {{ each.address }}{{ ' ' ~ each.name if each.name }}{{ '，VIP' if each.vip }}{{ {'noise': '，噪音', 'important': '，总是重要'}.get(each.ruling, '') }}
    {% endfor %}
    你添加了 {{ people | count }} 人，从已发送里认识了 {{ learned }} 人。
  en: |
    {% for each in people %}
    {{ each.address }}{{ ' ' ~ each.name if each.name }}{{ ', VIP' if each.vip }}{{ ', ' ~ each.ruling if each.ruling }}
    {% endfor %}
    {{ people | count }} added by you, and {{ learned }} known from Sent.
bad_address:
  zh: "“{{ text }}”不是一个邮箱地址。"
  en: "“{{ text }}” is not one mail address."
  hint: {zh: 请写成 name@example.com，一次一个。, en: "Write it as name@example.com, one at a time."}
ambiguous_person:
  zh: "有不止一位{{ name }}：{{ names | listed }}。是哪一位？"
  en: "More than one person is called {{ name }}: {{ names | listed }}. Which one?"
  hint: {zh: 请用上面列出的写法。, en: Use one of the spellings listed.}
secret_in_note:
  zh: "这看起来含有密码或密钥，我没有记下。"
  en: "That seems to hold a password or a key, so I did not keep it."
  hint: {zh: 请放进密码管理器，或去掉它再发一次。, en: "Put it in a password manager, or send the note again without it."}
label: {zh: "{{ name }}", en: "{{ name }}"}
line:
  zh: "{{ label }}{{ '（' ~ others | listed ~ '）' if others }}{{ '，' ~ role if role }}{{ '，VIP' if person.vip }}{{ {'noise': '，噪音', 'important': '，总是重要'}.get(person.ruling, '') }}"
  en: "{{ label }}{{ ' (' ~ others | listed ~ ')' if others }}{{ ', ' ~ role if role }}{{ ', VIP' if person.vip }}{{ ', ' ~ person.ruling if person.ruling }}"
known: {zh: "已记下：{{ line }}", en: "Known: {{ line }}"}
everyone:
  zh: "{% for line in lines %}{{ line }}\n{% endfor %}你添加了 {{ lines | count }} 人，从已发送里认识了 {{ learned }} 人。"
  en: "{% for line in lines %}{{ line }}\n{% endfor %}{{ lines | count }} added by you, and {{ learned }} known from Sent."
spelling_taken:
  zh: "{{ names | listed }}已经另有记录。和{{ name }}是同一个人吗？"
  en: "I already know {{ names | listed }} as somebody else. Is that the same person as {{ name }}?"
  hint: {zh: 是的话加上 --merge，两条记录会合并。, en: "If so, add --merge, and the two become one."}
same_person: {zh: 是同一个人, en: The same person}
own_names:
  zh: "记住了，写着{{ names | listed }}的事就是你自己的。"
  en: "From now on, an item for {{ names | listed }} is your own."
