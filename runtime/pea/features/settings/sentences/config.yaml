set:
  zh: "{{ key }} 已设为 {{ value | listed if value is sequence and value is not string else value }}"
  en: "{{ key }} is now {{ value | listed if value is sequence and value is not string else value }}"
# In chat, a setting is told by what it does. Each is known by its key, with `-` for a dot.
said:
  timezone: {zh: "时区已改为 {{ value }}。", en: "Your time zone is now {{ value }}."}
  language: {zh: 好的，以后用中文。, en: I will speak English from now on.}
  work_hours: {zh: "工作时间已改为 {{ value }}。", en: "Your working hours are now {{ value }}."}
  sleep_hours: {zh: "睡眠时间已改为 {{ value }}。", en: "Your sleep hours are now {{ value }}."}
  region: {zh: "{{ '不再计节假日。' if value == 'none' else '节假日按 %s 计。' % value }}", en: "{{ 'No public holidays count now.' if value == 'none' else 'The holidays of %s count now.' % value }}"}
  scheduling-meeting_buffer_minutes: {zh: "会议前后各留 {{ value | length }}。", en: "I now keep {{ value | length }} free around each meeting."}
  scheduling-max_daily_load: {zh: "每天最多排满空闲时间的 {{ (value * 100) | round | int }}%。", en: "I now book at most {{ (value * 100) | round | int }}% of a day's free time."}
  notifications-daily_cap: {zh: "除了简报和提醒，每天最多主动找你 {{ value }} 次。", en: "Besides briefs and reminders, I now send at most {{ value }} messages a day."}
  notifications-ask_after_blocks: {zh: "{{ '每段工作结束后我会问一句。' if value else '每段工作结束后不再问，晚上一起确认。' }}", en: "{{ 'I will ask after each block of work.' if value else 'I will not ask after each block. The evening card settles the day.' }}"}
  notifications-briefs-morning: {zh: "早报{{ '不再发' if value == 'off' else '改到 ' ~ value }}。", en: "The morning brief is now {{ 'off' if value == 'off' else 'at ' ~ value }}."}
  notifications-briefs-midday: {zh: "午报{{ '不再发' if value == 'off' else '改到 ' ~ value }}。", en: "The midday brief is now {{ 'off' if value == 'off' else 'at ' ~ value }}."}
  notifications-briefs-evening: {zh: "晚报{{ '不再发' if value == 'off' else '改到 ' ~ value }}。", en: "The evening brief is now {{ 'off' if value == 'off' else 'at ' ~ value }}."}
  notifications-briefs-weekly: {zh: "周报{{ '不再发' if value == 'off' else '改到每周' ~ '一二三四五六日'['MonTueWedThuFriSatSun'.index(value[:3]) // 3] ~ value[3:] }}。", en: "The weekly review is now {{ 'off' if value == 'off' else 'on ' ~ value }}."}
  notifications-briefs-project: {zh: "项目回顾{{ '不再发' if value == 'off' else '改到每周' ~ '一二三四五六日'['MonTueWedThuFriSatSun'.index(value[:3]) // 3] ~ value[3:] }}。", en: "The project review is now {{ 'off' if value == 'off' else 'on ' ~ value }}."}
  heartbeat-services-entry: {zh: "心跳时我会检查{{ name }}：{{ value }}", en: "Each heartbeat now checks {{ name }} at {{ value }}"}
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
