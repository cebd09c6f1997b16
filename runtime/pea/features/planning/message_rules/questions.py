"""Questions that the records answer. None of them changes anything."""

import re
from datetime import datetime, timedelta

from pea.core.patterns import lazy_pattern
from pea.language.messages.moments import day_in, start_of_one, stretch_of, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, intent
from pea.language.messages.vocabulary import MY_LIST, SHOW
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize

_WHAT = "(什么|啥|哪些|几个|多少)"
_MINE = "(我|的|都|还|现在|目前|手头|手上|所有|全部)*"
_MY = "(all|of|my|the|current|open|set|upcoming|pending|active)*"
_PERIOD = "[for|on] <when>"
_AGENDA = (
    "(日程|行程|日历|安排|日程安排|行程安排|日程表|时间表|计划|会|会议|活动|约会|事|事情|事项)"
)
_AGENDA_EN = "(agenda|schedule|calendar|plan|plans|meetings|appointments|events|day|(week: week))"
_LONGEST_AGENDA = timedelta(days=30)


def _period(when: Phrase | None, now: datetime) -> str | None:
    if when is None:
        return None
    if when.role == "deadline":
        return f"{now.date()}/{day_in(when.until or value_of(when))}"
    if when.part not in (None, "all_day") and not when.until:
        start, end = stretch_of(when, value_of(when), now)
        return f"{start.isoformat()}/{(end or start).isoformat()}"
    first, last = day_in(value_of(when)), day_in(when.until or value_of(when))
    first = max(first, now.date()) if first <= now.date() <= last else first
    return f"{first}/{min(last, first + _LONGEST_AGENDA)}"


def _agenda(said: Said, when: Phrase | None) -> Intent:
    if when is None:
        return intent("agenda", "week" if "week" in said else "today")
    return intent("agenda", "agenda", day=_period(when, said.now))


@rule(
    """[我] [现在] [[有|还有] <length> [空|时间]] [现在|接下来|今天] [我] [该|应该|能|可以|先]
    (干|做|忙|处理) [点|些] (啥|什么|嘛|哪个) [好]|下一步 [做什么|是什么]|接下来呢""",
    """[[i] (got|have|'ve got) <length>] (what [else] (should|shall|can|do) i (do|work on|tackle
    |start|focus on|knock out|be doing) [now|next|today|first]|anything quick)""",
    "what's next|what is next|what now|now what|next task|next|what to do [now]",
)
def what_now(said: Said) -> Meaning:
    return intent("now", "now", minutes=said.minutes)


@rule(
    f"""[{SHOW}] {_MINE} [<when>] {_MINE} [有 [{_WHAT}|没有]|{_WHAT}] {_AGENDA}
    [是 (什么|啥|怎样的)|怎么样|有 {_WHAT}|发我|发给我] [一下]""",
    f"""{_MINE} <when> {_MINE} ((有|剩) {_WHAT}|[要] (干|做|忙) (啥|什么|嘛)|有空 [没|不]
    |有没有空|忙 [不忙]|满不满|怎么样|怎么安排 [的])|{SHOW} <when>""",
    f"""[{SHOW}|(what's|what is|what are|how's|how is) [on|in]] {_MY} [<when> ['s]] {_AGENDA_EN}
    [like|look like|looking] [{_PERIOD}]""",
    f"""[{SHOW}] (what's|what is) (on|up|planned|happening|going on|left|scheduled) [{_PERIOD}]
    |what (do|have) i (have|got) [on|planned|scheduled|going on] [{_PERIOD}]""",
    "(what's|what does|how does|how's) [my] <when> [look like|look|looking|like]",
    f"{SHOW} my <when>",
    f"""(do i have|have i got|is there|are there|what|which|any) [any|a|an]
    (anything|meeting|meetings|appointment|appointments|plans|events)
    [do i have] [on|planned|scheduled] [{_PERIOD}]|am i (free|busy) {_PERIOD}""",
)
def agenda(said: Said) -> Meaning:
    return _agenda(said, said.phrase())


@rule("<day>|(week: week)")
def bare_day(said: Said) -> Meaning | None:
    """Beside other clauses, a day belongs to one of them."""
    day = said.phrase("day")
    return _agenda(said, day) if said.is_whole and not (day and day.role != "at") else None


@rule(
    f"""[{SHOW}] {_MINE} [有] [{_WHAT}] [没做完的|未完成的|待处理的] (任务|待办|待办事项|{MY_LIST})
    [列表|清单] [有 {_WHAT}]""",
    f"{_MINE} (有|剩) {_WHAT} [事|任务|活|工作] [没 (做|做完|完成)|要做]",
    f"[{SHOW}|(what's|what is|what are) [on|in]] {_MY} (tasks|todos|to-dos|{MY_LIST})",
    """(what's|what is|how much [work] is) [still] (open|left to do|outstanding|pending|left)
    |how (much [work]|many tasks) (do i have|have i got) [left|open]""",
)
def tasks(said: Said) -> Meaning:
    return intent("agenda", "task list", short=True)


@rule(
    f"""[{SHOW}] {_MINE} <when> {_MINE} [有] [{_WHAT}] [事|任务|东西] [要|得] (到期|截止|要交|ddl)
    [的] [事|任务] [有 {_WHAT}]""",
    f"[{SHOW}] {_MINE} <when> {_MINE} [有] [{_WHAT}] (任务|待办) [有 {_WHAT}]",
    f"""[{SHOW}] (what's|what is|what|anything|what do i have|(which|what) tasks are|what are my)
    (due|deadlines) {_PERIOD}|[{SHOW}] {_MY} (tasks|deadlines) [due] {_PERIOD}""",
)
def due(said: Said) -> Meaning:
    return intent("answer", "task list", due=_period(said.phrase(), said.now), short=True)


@rule(
    f"""[{SHOW}] {_MINE} [有] [{_WHAT}|没有] [事|任务] [已经] (逾期|过期|超期) [了|的] [事|任务]
    [有 {_WHAT}]""",
    f"""[{SHOW}] [what's|what is|anything|is anything|(which|what) tasks are|what do i have|{_MY}]
    (overdue|late|past due) [tasks|items]""",
)
def overdue(said: Said) -> Meaning:
    return intent("answer", "task list", overdue=True, short=True)


@rule(
    f"""[{SHOW}] {_MINE} [<when>] {_MINE} [有|(设|定) [置] [了]] [{_WHAT}|没有] (提醒|闹钟|闹铃)
    [列表]
    [有 {_WHAT}|是 (什么|啥)]""",
    f"""[{SHOW}|what are|what|which|how many|any|do i have [any]] {_MY} (reminders|alarms
    |(reminder|alarm) list) [are set|do i have [set]|have i set|set] [{_PERIOD}]""",
)
def reminders(said: Said) -> Meaning:
    days = _period(said.phrase(), said.now)
    return intent("answer", "task list", kind="reminder", due=days, short=True)


@rule(
    f"{_MINE} 在等 (谁 [的 (东西|回复|消息)]|{_WHAT})",
    "(who|what) am i waiting (on|for)",
)
def awaited(said: Said) -> Meaning:
    return intent("agenda", "task list", kind="waiting", short=True)


_ANY = "(<record>|<record:closed>|<record:goal>)"
_WHEN_ZH = "(什么时候|啥时候|几点|哪天|几号|周几|星期几|什么时间)"
_DID = "(写|做|弄|搞|看|办|发|交|买|订|付|吃|完成|搞定)"


@rule(
    f"""{_ANY} [的] [截止|截止时间|截止日期|ddl] [是|在|排在] {_WHEN_ZH} [要]
    [开|开始|结束|截止|到期|交|做|响] [的] [来着]""",
    f"[我] {_WHEN_ZH} (有|开|提醒我|交) {_ANY}",
    f"[我] {_ANY} [我] [{_DID}] [完|好|过] 了 (没|没有)|{_ANY} {_DID} 没 {_DID} [完]",
    f"{_ANY} [的] (还剩|还要|还差|还有) (多少|多久) [时间|工作量]",
    f"[{SHOW}] {_ANY} [的] [进展|进度|状态|情况] (怎么样|咋样|如何|到哪) [了]",
    f"[{SHOW}] {_ANY} [的] (进展|进度|状态|详情)|{SHOW} {_ANY}",
    f"(when's|when is|when are|what time is|what day is) {_ANY} [due|again|scheduled]",
    f"(when|what time) (does|do) {_ANY} (start|end|ring|go off)|when do i have {_ANY}",
    f"how (much|long) [time|work] [is] (left|to go) (on|of|for) {_ANY}",
    f"(how's|how is|how are we (doing|tracking) on|where are we on) {_ANY} [going|coming along]",
    f"[what's|what is] [the] (status|progress|deadline) (of|on|for) {_ANY}",
    f"(did|have) i [already] [do|done|finish|finished|send|sent|pay|paid|take] {_ANY} [yet|today]",
    f"(did|has) <person> (send|sent|deliver|delivered|finish|finished) [me] {_ANY} [yet]",
    f"is {_ANY} (done|finished|still on|due <when>) [yet]",
)
def one_record(said: Said) -> Meaning:
    record = said.record()
    if record.kind == "goal":
        return intent("answer", "goal list", words=record.id)
    if record.kind == "block":
        return intent("answer", "block list", block=record.id, day=_period(record.on, said.now))
    return intent("answer", "task show", task=record.id, short=True)


@rule(
    f"[我] {_ANY} [我] ([{_DID}] [完|好|过] 了|取消了|还 (开|有|在)|是 <when> [交|截止|开])",
    f"{_ANY} (done|finished|sent|still on) [yet]",
    only_asked=True,
)
def one_record_by_its_question_mark(said: Said) -> Meaning | None:
    return one_record.read(said)


@rule(
    "[为什么|为啥] <task> [为什么|为啥|怎么] [被] (推迟|排在|挪|延期) [<words>] [了]",
    "why [is|was|did] <task> [<words>]",
)
def why(said: Said) -> Meaning | None:
    is_asked = re.search("为什么|为啥|怎么|why", said.words.lower())
    return intent("answer", "why", task=said.record("task").id) if is_asked else None


@rule(
    f"[{SHOW}] {_MINE} [有 {_WHAT}] 目标 [列表|进展|进度] [怎么样]",
    f"[{SHOW}|what are] {_MY} goals",
)
def goals(said: Said) -> Meaning:
    return intent("answer", "goal list")


@rule(
    f"[{SHOW}] [我] [的] 下 [一] (个|场) (会|会议|约会|日程) [是] [在] [{_WHEN_ZH}|什么|啥]",
    "[(when's|when is|what's|what is|what time is) [my|the]] next (meeting|appointment|call|event)",
)
def next_meeting(said: Said) -> Meaning:
    blocks = (each for each in said.context.referents if each.kind == "block")
    coming = {at: each for each in blocks if (at := start_of_one(each)) and at > said.now}
    if not coming:
        return intent("agenda", "today")
    return intent("answer", "block list", block=coming[min(coming)].id)


_ASKS = lazy_pattern(
    r"^(?!你?(?:能|可以|可不可以)).*[?吗呢]$|什么|啥|哪|几[点个号]|多少|谁|有没有|显示|告诉我|下一个|给我[看听]"
    r"|^(?:请|帮我)?(?:查|看|列出|我的)|\b(?:what'?s?|which|how many|read|show me|tell me)\b"
    r"|^(?:when|who|how|is|are|do|did|have|am|show|list|give me|check|my)\b"
)
_OF_REMINDERS = lazy_pattern(r"提醒|闹[钟铃]|\b(?:reminders?|alarms?)\b")
_OF_TASKS = lazy_pattern(r"清单|列表|待办|任务|\b(?:list|to.?dos?|tasks?)\b")
_OF_TIME = lazy_pattern(
    r"日[程历]|行程|安排|计划|时间表|会[议面]|[开的个有]会|约会|预约|活动|事项"
    r"|\b(?:calendar|schedul\w+|agenda|meetings?|appointments?|events?|planned|plans)\b"
)


@rule("<text>", guess=True)
def about_the_records(said: Said) -> Meaning | None:
    """A question that names one of the assistant's own things is shown that thing."""
    words = normalize(said.words)
    when = next((each for each in said.phrases if each.kind in ("date", "datetime")), None)
    if not _ASKS.search(words):
        return None
    if _OF_REMINDERS.search(words):
        days = _period(when, said.now)
        return intent("answer", "task list", kind="reminder", due=days, short=True)
    if _OF_TASKS.search(words):
        return intent("agenda", "task list", short=True)
    if _OF_TIME.search(words):
        return _agenda(said, when) if when else intent("agenda", "week")
    return None
