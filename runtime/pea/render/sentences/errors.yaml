bad_clock:
  zh: "PEA_NOW 的值 {{ text }} 不是带时区的时间。"
  en: "PEA_NOW is {{ text }}, which is not a time with an offset."
  hint: {zh: "请写成 2027-01-12T10:00+08:00，或去掉这个变量。", en: "Write it as 2027-01-12T10:00+08:00, or unset it."}
file_too_large:
  zh: "{{ path }} 超过了 {{ limit // 1000000 }} MB 的上限。"
  en: "{{ path }} is over the limit of {{ limit // 1000000 }} MB."
  hint: {zh: 请把文件拆小或删去多余内容。, en: Split the file or remove what is not needed.}
broken_yaml:
  zh: "{{ path }} 第 {{ line }} 行不是有效的 YAML 设置。"
  en: "Line {{ line }} of {{ path }} is not valid YAML settings."
  hint: {zh: "请改正这一行（格式是 key: value，用英文冒号），并存为 UTF-8。", en: "Mend that line (the form is key: value) and save the file as UTF-8."}
broken_secrets:
  zh: "{{ path }} 已损坏。"
  en: "{{ path }} is damaged."
  hint: {zh: 请删除它，再重新运行各项 setup。, en: Delete it and run each set-up again.}
bad_setting:
  zh: "设置 {{ problem.partition(':')[0] }} 有误：{{ detail | default(problem) }}。"
  en: "A setting is wrong: {{ problem }}."
  hint:
    zh: "请用 pea config set 给一个有效的值，或修改 {{ path }}。"
    en: "Give a valid value with pea config set, or edit {{ path }}."
bad_value:
  zh: "{{ detail if detail is defined else '有个值不对：' ~ problem }}。"
  en: "A value is wrong: {{ problem }}."
  hint: {zh: 请改正后再试，什么都没改。, en: Correct it and try again. Nothing changed.}
unknown_id:
  zh: "{{ table }} 里没有 {{ id }}。"
  en: "There is no {{ id }} in {{ table }}."
  hint: {zh: 用 pea task list 或 pea export 可以查到编号。, en: pea task list and pea export show the ids.}
unknown_command:
  zh: "没有 {{ name }} 这个命令。"
  en: "There is no command {{ name }}."
  hint:
    zh: "{% if near is defined and near %}是不是 pea {{ near }}？{% endif %}用 pea --help 查看所有命令；想直接说，用 pea chat。"
    en: "{% if near is defined and near %}Did you mean pea {{ near }}? {% endif %}pea --help lists the commands, and pea chat takes plain words."
extra_words:
  zh: "多出了这些词：{{ words | join(' ') }}。"
  en: "These words were left over: {{ words | join(' ') }}."
  hint:
    zh: "带空格的文字请加上引号。用 pea {{ name }} --help 查看用法。"
    en: "Put text with spaces in quotes. See pea {{ name }} --help."
json_not_last:
  zh: --json 的位置不对。
  en: --json is in the wrong place.
  hint: {zh: 请把它放在最后。, en: Put it last.}
usage:
  zh: "命令写得不对：{{ problem }}"
  en: "{{ problem }}"
  hint: {zh: "用 pea {{ name }} --help 查看用法。", en: "See pea {{ name }} --help."}
newer_store:
  zh: "数据是更新版本的 pea 写的（格式 {{ found }}，本版本只认到 {{ known }}）。"
  en: "The store was written by a newer pea (format {{ found }}; this one reads up to {{ known }})."
  hint: {zh: 请升级 pea，数据没有被改动。, en: Upgrade pea. The store is untouched.}
store_failed:
  zh: "数据库读写失败：{{ problem }}。"
  en: "The store could not be read or written: {{ problem }}."
  hint:
    zh: 请检查磁盘空间和权限；文件损坏时用 pea restore 恢复备份。
    en: Check disk space and permissions. If the file is damaged, pea restore brings back a backup.
store_lost:
  zh: "{{ path }} 不见了或被清空了。我没有新建，也没有动备份。"
  en: "{{ path }} is missing or has been emptied. I have made no new one, and left the backups alone."
  hint:
    zh: "运行 pea restore 恢复最近的备份。想从头开始，请把 {{ home }} 整个移走。"
    en: "pea restore brings back the latest backup. To start afresh instead, move {{ home }} away."
no_such_file:
  zh: "找不到 {{ path }}。"
  en: "There is no file or folder {{ path }}."
  hint: {zh: 请检查名字和当前目录。, en: "Check the name, and which folder you are in."}
file_failed:
  zh: "文件读写失败：{{ problem }}。"
  en: "A file could not be read or written: {{ problem }}."
  hint: {zh: 请检查路径、权限和磁盘空间。, en: "Check the path, permissions and disk space."}
too_many_tasks:
  zh: "未完成的任务不能超过 {{ limit }} 个。"
  en: "There can be at most {{ limit }} open tasks."
  hint: {zh: 请先完成或放弃一些，什么都没改。, en: Finish or drop some first. Nothing changed.}
needs_owner:
  zh: "{{ name }} 只能由你本人来做。"
  en: "Only the owner can do {{ name }}."
  hint: {zh: 请在飞书或 pea chat 里亲自操作。, en: Do it yourself in Feishu or in pea chat.}
unknown_channel:
  zh: "没有 {{ name }} 这个通知渠道。"
  en: "There is no channel {{ name }}."
  hint:
    zh: "请用 pea config set channel 选一个：{{ known | listed }}。"
    en: "Choose one with pea config set channel: {{ known | listed }}."
