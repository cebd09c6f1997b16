effect:
  zh: >-
    {% set names = "一二三四五六日" %}
    {% set kinds = {"writing": "写东西", "coding": "写代码", "review": "审阅", "research": "调研和学习", "contact": "邮件和电话", "admin": "杂事"} %}
    {% set barred = effect.no_work | default(effect.no_meetings | default(none)) %}
    {% if effect.days_off is defined %}{{ effect.days_off | map("day") | listed }} 不排工作
    {%- elif effect.light_days is defined %}{{ effect.light_days | map("day") | listed }} 少排一些，先做轻松的
    {%- elif effect.light_weekdays is defined %}每周{{ names[effect.light_weekdays[0]] }}少排一些
    {%- elif effect.lift is defined %}「{{ title or effect.lift }}」尽量往前排，优先级提高一级
    {%- elif effect.bias is defined %}「{{ kinds.get(effect.bias[0], effect.bias[0]) }}」这类工作按估时的 {{ effect.bias[1] }} 倍留时间
    {%- elif barred %}{% if barred[0] | count == 7 %}每天{% else %}每周{% for day in barred[0] %}{{ names[day] }}{% endfor %}{% endif %} {{ barred[1] | replace("00:00-12:00,12:00-00:00", "全天") | replace("-00:00", "-24:00") }} {{ "不排工作" if effect.no_work is defined else "" }}{{ "，也" if effect.no_work is defined and effect.no_meetings is defined else "" }}{{ "不推荐开会，有会排进来我会提醒你" if effect.no_meetings is defined else "" }}
    {%- elif effect.lunch is defined %}午饭改在 {{ effect.lunch }}，这段时间不排工作，也不推荐开会
    {%- elif effect.kind_hours is defined %}{{ kinds.get(effect.kind_hours[0], effect.kind_hours[0]) }}优先排在 {{ effect.kind_hours[1] | replace("00:00-12:00", "上午") | replace("-00:00", "-24:00") }}
    {%- elif effect.deep_hours is defined %}深度工作优先排在 {{ effect.deep_hours | replace("-00:00", "-24:00") }}
    {%- elif effect.held_back is defined %}今天不再排原有的工作
    {%- elif is_well %}照常可以排工作
    {%- else %}这条我没法自动执行，不改变排程，会留给模型参考{% endif %}
  en: >-
    {% set names = ["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"] %}
    {% set barred = effect.no_work | default(effect.no_meetings | default(none)) %}
    {% if effect.days_off is defined %}no work is booked on {{ effect.days_off | map("day") | listed }}
    {%- elif effect.light_days is defined %}less and lighter work on {{ effect.light_days | map("day") | listed }}
    {%- elif effect.light_weekdays is defined %}less work on {{ names[effect.light_weekdays[0]] }}
    {%- elif effect.lift is defined %}{{ title or effect.lift }} is booked as early as it can be, one priority higher
    {%- elif effect.bias is defined %}{{ effect.bias[0] }} gets {{ effect.bias[1] }} times its estimate
    {%- elif barred %}{{ "no work is booked " if effect.no_work is defined else "" }}{{ "and " if effect.no_work is defined and effect.no_meetings is defined else "" }}{{ "no meeting is offered " if effect.no_meetings is defined else "" }}{% if barred[0] | count == 7 %}on any day, {% else %}on {% for day in barred[0] %}{{ names[day] }}, {% endfor %}{% endif %}{{ barred[1] | replace("00:00-12:00,12:00-00:00", "all day") | replace("-00:00", "-24:00") }}{{ ", and I warn you of one that lands there" if effect.no_meetings is defined else "" }}
    {%- elif effect.lunch is defined %}lunch is {{ effect.lunch }}, with no work booked and no meeting offered then
    {%- elif effect.kind_hours is defined %}{{ {"contact": "mail and calls"}.get(effect.kind_hours[0], effect.kind_hours[0]) }} will go into {{ effect.kind_hours[1] | replace("00:00-12:00", "the morning") | replace("-00:00", "-24:00") }} where there is room
    {%- elif effect.deep_hours is defined %}deep work goes into {{ effect.deep_hours | replace("-00:00", "-24:00") }} where it can
    {%- elif effect.held_back is defined %}no more of the earlier work is booked today
    {%- elif is_well %}work can be booked as usual
    {%- else %}I cannot apply this myself, so it does not change the plan and is kept for the model{% endif %}
effects:
  zh: "{{ each | map('say') | map('trim') | join('；') }}"
  en: "{{ each | map('say') | map('trim') | join('; ') }}"
noted:
  zh: "{{ '知道了' if entry.topic.startswith(('tired', 'ill', 'off', 'away', 'well')) else '先记着，' ~ entry.expires_at | when ~ ' 失效' if entry.expires_at else '长期记住了' if entry.effect else '只存下了原话' }}：{{ effect | say | trim }}。"
  en: "{{ 'Noted' if entry.topic.startswith(('tired', 'ill', 'off', 'away', 'well')) else 'Noted until ' ~ entry.expires_at | when if entry.expires_at else 'Noted for good' if entry.effect else 'Kept as words only' }}: {{ effect | say | trim }}."
shown:
  zh: |
    {% for layer, heading in [("current_state", "近况（会过期）"), ("patterns", "规律（等你确认）"), ("profile", "长期偏好")] %}
    {{ heading }}{{ "" if layers[layer] else "：无" }}
    {% for entry in layers[layer] %}
    · {{ entry.text }} → {{ entry.does | say | trim }}{{ "，见过 %d 次" % (entry.evidence | count) if entry.evidence else "" }}
    {% endfor %}
    {% endfor %}
  en: |
    {% for layer, heading in [("current_state", "For now"), ("patterns", "Patterns, until you confirm them"), ("profile", "For good")] %}
    {{ heading }}{{ "" if layers[layer] else ": nothing" }}
    {% for entry in layers[layer] %}
    · {{ entry.text }} → {{ entry.does | say | trim }}{{ ", seen %d times" % (entry.evidence | count) if entry.evidence else "" }}
    {% endfor %}
    {% endfor %}
taken_back:
  zh: "推迟已撤回{% if due %}，截止改回 {{ due | when }}{% endif %}。"
  en: "It is no longer put off{% if due %}, and is due {{ due | when }} again{% endif %}."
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
  hint: {zh: 说「我的记忆」可以看全部，再用那一条里独有的几个字指出它。, en: 'Say "my memory" to see them, and name one by words that only it has.'}
not_a_pattern:
  zh: "「{{ text }}」只是近况，还不是规律。"
  en: "{{ text }} is a passing state, not a pattern."
  hint: {zh: 想长期生效，请说「以后……」。, en: 'To make it last, say "from now on …".'}
still_holds:
  zh: "之前的这条仍然有效：{{ text }}"
  en: "This earlier rule still holds: {{ text }}"
forget_old: {zh: 忘掉之前那条, en: Forget the earlier rule}
