# Each sentence has a Jinja template under `zh` and `en`. An error also has a `hint`: the remedy.
# Filters: day, clock, when, span (of a block), length (of minutes), listed, say (of a message).
times:
  zh:
    weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
    months: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    day: "{month}/{day} {weekday}"
    day_with_year: "{year}/{month}/{day} {weekday}"
    minutes: "{}分钟"
    hours: "{}小时"
    both: "{}小时{}分"
  en:
    weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
    months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
    day: "{weekday} {day} {month}"
    day_with_year: "{weekday} {day} {month} {year}"
    minutes: "{} min"
    hours: "{} h"
    both: "{} h {} min"
separator: {zh: 、, en: ", "}
lines:
  zh: &lines "{% for line in lines %}{{ line }}\n{% endfor %}"
  en: *lines
verbatim: {zh: "{{ text }}", en: "{{ text }}", keeps_controls: true}
unchanged: {zh: 没有变化。, en: Nothing changed.}
dry_run: {zh: 以上只是预演，什么都没改。, en: That was a dry run. Nothing changed.}
undo: {zh: 撤销, en: Undo}
first_run:
  zh: >-
    首次运行：按系统设置，时区用 {{ timezone }}，语言用中文，{{ "不计节假日" if region == "none" else "节假日按 " ~ region }}。要改请用
    pea config set timezone 时区名，language、region 同理。想让我听懂更随意的话，可以用 pea setup model 配一个模型。
  en: >-
    First run: from the system I assumed the zone {{ timezone }}, English, and
    {{ "no public holidays" if region == "none" else "the holidays of " ~ region }}. To change one:
    pea config set timezone ZONE, or the same with language or region.
    To have me read freer wording, add a model with pea setup model.
possible_repeat:
  zh: "（可能重复）{{ notice }}"
  en: "(Possible repeat) {{ notice }}"
job_failed:
  zh: "定时任务 {{ job }} 出错了：{{ problem }} 其他功能不受影响，我会继续重试。"
  en: "The job {{ job }} failed: {{ problem }} Everything else carries on, and I will keep trying."
