effect:
  zh: >-
    {% set names = "一二三四五六日" %}
    {% if effect.days_off is defined %}{{ effect.days_off | map("day") | listed }} 不排工作
    {%- elif effect.light_days is defined %}{{ effect.light_days | map("day") | listed }} 少排一些，先做轻松的
    {%- elif effect.light_weekdays is defined %}每周{{ names[effect.light_weekdays[0]] }}少排一些
    {%- elif effect.lift is defined %}「{{ title or effect.lift }}」尽量往前排，优先级提高一级
    {%- elif effect.bias is defined %}{{ effect.bias[0] }} 类工作按估时的 {{ effect.bias[1] }} 倍留时间
    {%- elif effect.no_work is defined %}{% if effect.no_work[0] | count == 7 %}每天{% else %}每周{% for day in effect.no_work[0] %}{{ names[day] }}{% endfor %}{% endif %} {{ effect.no_work[1] | replace("00:00-12:00,12:00-00:00", "全天") | replace("-00:00", "-24:00") }} 不排工作
    {%- elif effect.deep_hours is defined %}深度工作优先排在 {{ effect.deep_hours | replace("-00:00", "-24:00") }}
    {%- elif is_well %}照常可以排工作
    {%- else %}这条不改变排程{% endif %}
  en: >-
    {% set names = ["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"] %}
    {% if effect.days_off is defined %}no work is booked on {{ effect.days_off | map("day") | listed }}
    {%- elif effect.light_days is defined %}less and lighter work on {{ effect.light_days | map("day") | listed }}
    {%- elif effect.light_weekdays is defined %}less work on {{ names[effect.light_weekdays[0]] }}
    {%- elif effect.lift is defined %}{{ title or effect.lift }} is booked as early as it can be, one priority higher
    {%- elif effect.bias is defined %}{{ effect.bias[0] }} gets {{ effect.bias[1] }} times its estimate
    {%- elif effect.no_work is defined %}no work is booked {% if effect.no_work[0] | count == 7 %}on any day, {% else %}on {% for day in effect.no_work[0] %}{{ names[day] }}, {% endfor %}{% endif %}{{ effect.no_work[1] | replace("00:00-12:00,12:00-00:00", "all day") | replace("-00:00", "-24:00") }}
    {%- elif effect.deep_hours is defined %}deep work goes into {{ effect.deep_hours | replace("-00:00", "-24:00") }} where it can
    {%- elif is_well %}work can be booked as usual
    {%- else %}it does not change the plan{% endif %}
noted:
  zh: "{{ '知道了' if entry.topic.startswith(('tired', 'ill', 'off', 'away', 'well')) else '先记着，' ~ entry.expires_at | when ~ ' 失效' if entry.expires_at else '长期记住了' }}：{{ effect | say | trim }}。"
  en: "{{ 'Noted' if entry.topic.startswith(('tired', 'ill', 'off', 'away', 'well')) else 'Noted until ' ~ entry.expires_at | when if entry.expires_at else 'Noted for good' }}: {{ effect | say | trim }}."
shown:
  zh: |
    {% for layer, heading in [("current_state", "近况（会过期）"), ("patterns", "规律（等你确认）"), ("profile", "长期偏好")] %}
    {{ heading }}{{ "" if layers[layer] else "：无" }}
    {% for entry in layers[layer] %}
    · {{ entry.text }} → {{ entry.does | say | trim }}{{ "，见过 %d 次" % (entry.evidence | count) if entry.evidence else "" }} [{{ entry.id }}]
    {% endfor %}
    {% endfor %}
  en: |
    {% for layer, heading in [("current_state", "For now"), ("patterns", "Patterns, until you confirm them"), ("profile", "For good")] %}
    {{ heading }}{{ "" if layers[layer] else ": nothing" }}
    {% for entry in layers[layer] %}
    · {{ entry.text }} → {{ entry.does | say | trim }}{{ ", seen %d times" % (entry.evidence | count) if entry.evidence else "" }} [{{ entry.id }}]
    {% endfor %}
    {% endfor %}
forgotten: {zh: "已忘掉：{{ text }}", en: "Forgotten: {{ text }}"}
padded:
  zh: "这类工作你通常要花估时的 {{ factor }} 倍，所以多留了时间。"
  en: "Such work usually takes you {{ factor }} times the estimate, so I booked more."
expired: {zh: 到期了, en: it expired}
recurs: {zh: 在不同的日子反复出现, en: it recurs on separate days}
faded: {zh: 最近的情况不再支持它, en: recent evidence no longer supports it}
secret:
  zh: 这看起来像密码或密钥，我不会记下来。
  en: That looks like a password or key, so I will not keep it.
  hint: {zh: 请放进密码管理器。, en: Keep it in a password manager.}
unknown_entry:
  zh: "记忆里有 {{ count }} 条符合「{{ name }}」。"
  en: "{{ count }} entries in memory match {{ name }}."
  hint: {zh: 请用 pea memory show 里的编号。, en: Use the id from pea memory show.}
not_a_pattern:
  zh: "「{{ text }}」只是近况，还不是规律。"
  en: "{{ text }} is a passing state, not a pattern."
  hint: {zh: 想长期生效，请说「以后……」。, en: 'To make it last, say "from now on …".'}
still_holds:
  zh: "之前的这条仍然有效：{{ text }}"
  en: "This earlier rule still holds: {{ text }}"
forget_old: {zh: 忘掉之前那条, en: Forget the earlier rule}
