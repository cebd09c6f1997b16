"""What goes into memory: how the owner is, what they prefer, and what was planned wrongly."""

from datetime import datetime, timedelta

from pea.language.messages import preferences
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unsure
from pea.language.messages.rules.cues import FILLER, NEGATION, REMIND
from pea.language.messages.rules.moments import last_of, stretch_of, value_of
from pea.language.messages.rules.subject import about, subject_of
from pea.language.messages.types import Meaning, intent

_DAY = timedelta(days=1)
_LONGEST_STATE = timedelta(days=7)
_LASTING = Words(
    """^(?:以后|今后|往后(?![推延挪放排])|从今[天往]?[起后以]|从现在[起开]|从<when>[起开]) 以后都
    (?<=<when>)都(?:别|不要)排 ^<when>(?:起|开始)(?=.*[不别都])""",
    "from now on, going forward, in (?:the )?future, as a rule, ^always, ^never(?! ?mind)",
)
_HABIT = Words(
    """^记住 ^我.{0,6}(?:习惯|一般|通常|喜欢|偏好|更愿意|效率[最比更高低]|脑子最) 一律 永远
    尽量(?:别|不|都|把|排|安排)""",
    """^remember(?! to),
    i (?:prefer|like to|like my|usually|always|never|work best|focus best|don'?t (?:like|do|
    take|work)), i'?d rather, i'?m (?:sharpest|most productive|a morning person)""",
)
_OF_WORK = Words(
    "会 排 工作 活 写 邮件 提醒 效率 任务 消息 时间 班 <time> 午 晚 早 重要",
    """meetings?, work, calls?, e?mails?, tasks?, schedule, book, mornings?, afternoons?,
    evenings?, lunch, <time>, focus""",
)
_STATE = Words(
    """^(?:我|今天|感觉)*好多了
    病好了 退烧了 烧退了 缓过来了 生病 病了 病假 发烧 感冒 头[疼痛晕] [胃牙腰][疼痛] 肚子疼 拉肚子
    不太?舒服 难受 阳了 流感 咳嗽 (?<![积连拖劳])累(?![计积]) 疲[惫劳] [好很太点犯]困 困死
    没睡好 失眠 没怎么睡 只睡了 熬夜了 通宵了 没精神 没力气 没状态 状态(?:不|很?差|一般) 精力不
    心情不好 脑子(?:不转|转不动) 轻一点 轻松点 少排点 (?<!申)请了?(?:一天|半天|<length>)?假 休假
    休年假 调休 (?<=<when>)\\s?(?:休息|歇歇?|不上班)<length>?了?<end> 出差(?![报申的费补行])""",
    """(?:feeling|i'?m) better, sick, ill, unwell, fever, flu, (?:a|bad) cold, covid, migraine,
    headache, tired, exhausted, knackered, wiped, drained, burn(?:ed|t) out, low (?:on )?energy,
    no energy, jet ?lagged, under the weather, not feeling (?:well|great|good),
    feel(?:ing)? (?:awful|terrible|rough|like crap), (?:didn'?t|barely|hardly) (?:sleep|slept),
    slept (?:badly|terribly), day off, (?:i'?m|am) (?:off|out), ^(?:off|out)(?= <when>$),
    taking <when> off, on (?:leave|vacation|holiday|pto), ooo, out of (?:the )?office,
    travell?ing, (?:business|work) trip, on the road, go easy, light(?:er)? day""",
)
_SOMEONE_ELSE = Words(
    """娃 宝 孩子 儿子 女儿 [爸妈他她] 老[婆公板] 同事 [小老][王李张刘陈赵周吴] .总 猫 狗
    [订买报写交填]""",
    """he, she, they, his, her, kids?, son, daughter, wife, husband, mom, mum, dad,
    (?<!^)[a-z]+ is, ^[a-z]+ is, (?:sick|tired) of, book, buy, submit, shot""",
)
_WRONGLY_PLANNED = Words(
    """不(?:应该|该|能|可以|要|许)再?被?(?:延期|延后|推迟|往后[排推放挪]|拖|推|排[到在]?后面)
    别再?(?:往后[排推放挪]|拖) 别再(?:推迟?|延期?) 排得?太(?:靠?后|晚)
    (?:应该|要|得)(?:优先|先做|往前[排放提]) 优先(?:做|处理|排)?(?!级) 往前[排放提]点?
    优先级[调提]高(?:一?点)? 最(?:重要|要紧)""",
    """should(?:n'?t| not) (?:have )?(?:be |been |get )?(?:deferred|pushed|postponed|delayed|
    moved|slip)(?: back)?, stop (?:pushing|deferring|postponing|moving)(?: back)?,
    (?:should|must) (?:come|go) first, prioriti[sz]e, (?:matters|most important)(?: most| more)?""",
)
_TOO_FULL = Words(
    "排得?太[满紧多] 安排得?太[满紧多] 估得?太[少短低]",
    "too (?:packed|full|tight), overbooked, you (?:under|over)estimate",
)
_SHOW_MEMORY = Words(
    """^(?:查?看一?[下看]?)?(?:我的|你的)?记忆\\W*$
    ^你都?(?:记住|记得)了?(?:我的?)?(?:什么|啥|哪些)\\W*$""",
    """^(?:show )?(?:me )?(?:my |your )?memory\\W*$,
    ^what do you (?:remember|know)(?: about me)?\\W*$""",
)
# A bare "forget the dentist" is about a task, so memory has to be named.
_FORGET = Words(
    """^(?:忘[掉记了]|删[掉除])记忆[:\\s]*(.+)
    ^(?:忘[掉记了]|删[掉除])(?:关于)?(.+?)(?:的|[那这]条)记忆$""",
    "^forget (?:the |your )?(?:memory|rule)(?: about| of| on|:)? (.+)",
)


def memory(clause: Clause) -> Meaning | None:
    if match := clause.find(_FORGET):
        return intent("preference", "memory forget", entry=clause.part(match).text)
    return intent("none", "memory show") if clause.has(_SHOW_MEMORY) else None


def preference(clause: Clause) -> Meaning | None:
    rest = clause.peeled(FILLER)
    if rest.has(REMIND) and rest.phrases("recurrence"):
        return None
    is_dated = any(each.names_day for each in rest.times)
    is_habit = rest.has(_HABIT) and rest.has(_OF_WORK) and not is_dated
    is_habit |= (
        rest.has(_HABIT) and rest.normalized.startswith(("记住", "我")) and rest.has(NEGATION)
    )
    if not (is_habit or (rest.has(_LASTING) and rest.has(_OF_WORK))):
        return None
    return intent("preference", "memory note", text=clause.words, kind="preference")


def state(clause: Clause) -> Meaning | None:
    cued = [each for each in clause.fragments() if each.has(_STATE)]
    if not cued or any(each.has(_SOMEONE_ELSE) for each in cued):
        return None
    if any(each.without(_STATE).has(NEGATION) for each in cued) or clause.has(REMIND):
        return None
    if preferences.is_leave(clause.words) and (leave := _leave_beyond_memory(clause)):
        return leave
    today = clause.context.now.date()
    until = last_of(clause.times[-1]) if clause.times else None
    if until and until.toordinal() < today.toordinal():
        until = None
    return intent("state", "memory note", text=clause.words, kind="state", until=until)


def _leave_beyond_memory(clause: Clause) -> Meaning | None:
    """A state holds whole days of the coming week. Other leave is kept as protected time."""
    now, length = clause.context.now, timedelta(minutes=clause.minutes or 0)
    if len(clause.times) > 1:
        is_hours = any(each.part or each.kind == "datetime" for each in clause.times)
        return unsure(clause) if is_hours else None
    phrase = clause.times[0] if clause.times else None
    today = datetime.combine(now.date(), datetime.min.time(), now.tzinfo)
    start, end = stretch_of(phrase, value_of(phrase), now) if phrase else (today, today + _DAY)
    is_hours = phrase is not None and (
        phrase.kind == "datetime" or phrase.part not in (None, "all_day")
    )
    if phrase and phrase.role in ("deadline", "until"):
        start, end = (now, end or start) if is_hours else (today, end)
    elif (
        length >= _DAY
        and preferences.is_absence_ahead(clause.words)
        and not (phrase and phrase.until)
    ):
        end = start + length
    elif timedelta() < length < _DAY and not is_hours:
        return unsure(clause)
    elif length and end is None:
        end = start + length
    if end is None or end <= now:
        return unsure(clause)
    if not is_hours and end <= today + _LONGEST_STATE:
        return None
    return intent("protect", "protect", title=clause.words, start=start, end=end, kind="personal")


def feedback(clause: Clause) -> Meaning | None:
    noted = {"text": clause.words, "kind": "correction"}
    if clause.has(_TOO_FULL):
        return intent("correction", "memory note", **noted)
    if not clause.has(_WRONGLY_PLANNED) or clause.without(_WRONGLY_PLANNED).has(NEGATION):
        return None
    subject = subject_of(clause, _WRONGLY_PLANNED)
    return about(
        clause, subject, lambda thing: intent("correction", "memory note", task=thing.id, **noted)
    )
