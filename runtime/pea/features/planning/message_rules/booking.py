"""Time that is spoken for: appointments, protected time, and things that repeat."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.language.messages.asking import ask_time, excerpt
from pea.language.messages.moments import day_in, first_in, is_past, ring_time, stretch_of, value_of
from pea.language.messages.occasions import is_focus, is_occasion, is_outing, mealtime, usual_starts
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Choice, Intent, Meaning, Question, call, intent
from pea.language.messages.utterance import is_chinese
from pea.language.messages.vocabulary import ESTIMATE, LEAD, MY_CALENDAR, PRIORITY
from pea.language.when.normalizing import normalize

_WHEN = "([在|for|on] (<when>|<repeat>))"
_ARRANGED = """[我] [刚] [(约|定|订|安排|排) [好] 了|有 [一] [个|场]|要|(安排|约|加|排) [一] (个|场)
    |安排|增加|添加|(i|we) (have|got|need) [a|an]|i've got [a|an]|got a
    |(book|schedule|set up|add|put) [a|an] [<length>]]"""
_AFTER = f"""({_WHEN}|{ESTIMATE}|{LEAD} 提醒我|remind me {LEAD})*"""
_APPOINTMENT = f"[以后] {_ARRANGED} [{_WHEN} [<when>]] {_ARRANGED} [(journey: 的)] <title> {_AFTER}"
_USUAL_STARTS = (10, 14, 16)
# A form may or may not take this word itself, and both ways must be one reading.
_LEADS_THE_TIME = lazy_pattern("(?i)^(?:on |for |在)")


def _title(said: Said) -> str:
    """In 约张伟明天开会, the time stands inside the title."""
    return f"和{said['name']}{said['of']}{said['title']}" if "name" in said else said["title"]


def _booked(said: Said) -> Meaning | None:
    phrase, title = said.phrase("when") or said.phrase("repeat"), _title(said)
    if phrase is None or phrase.role != "at" or ("when" in said and "repeat" in said):
        return None
    first = mealtime(normalize(title), phrase) or first_in(phrase)
    if not isinstance(first, datetime):
        return _without_an_hour(said, first) if "when" in said and not phrase.period else None
    start, end = stretch_of(phrase, first, said.now)
    if is_past(end or start, said.now):
        return None
    # In words, where they name a zone that the meeting is then shown in.
    begins = _LEADS_THE_TIME.sub("", said["when"]) if phrase.zone and "when" in said else start
    fields = {"start": begins, "end": end, "minutes": None if end else said.minutes}
    calls = [call("event add", title=title, repeat=said["repeat"] or None, **fields)]
    if lead := said.phrase("lead"):
        if "repeat" in said or not isinstance(lead.value, int):
            return None
        at = start - timedelta(minutes=lead.value)
        calls.append(call("task add", title=title, kind="reminder", remind_at=at))
    return Intent("recurring" if "repeat" in said else "event", tuple(calls))


def _without_an_hour(said: Said, day: date) -> Meaning | None:
    """周五团建, "lunch with Mia on Friday": a day is named, but no hour."""
    phrase, title, now = said.phrase(), _title(said), said.now
    if phrase is None or is_past(day, now):
        return None
    start, end = stretch_of(phrase, day, now)
    whole = intent("event", "event add", title=title, start=start, end=end)
    if phrase.part == "all_day" or phrase.until:
        return whole
    meals = usual_starts(normalize(title), phrase.part)
    hours = (start.hour + step for step in (1, 2)) if phrase.part else _USUAL_STARTS
    clocks = meals or map(time, hours)
    starts = [at for each in clocks if (at := datetime.combine(day, each, now.tzinfo)) > now]
    span = {"start": start, "end": end}
    label = message("chat.all_of" if phrase.part else "chat.all_day", block=span)
    return ask_time(
        message("chat.event_when", title=title),
        call("event add", title=title, minutes=said.minutes),
        "start",
        starts,
        *([] if meals and starts else [Choice(label, whole)]),
        Choice(message("chat.keep_as_task"), intent("capture", "task add", title=title, due=day)),
    )


@rule(
    _APPOINTMENT,
    f"[我] [刚] (约 [了|好了]|和|跟) <name> [约了] {_WHEN} [(of: 的)] <title> {_AFTER}",
    unmarked=True,
)
def appointment(said: Said) -> Meaning | None:
    """With no cue, an appointment needs a kind of meeting."""
    words = normalize(_title(said))
    # 开会的材料 is a thing for a meeting.
    is_a_thing = "name" in said and "的" in said["title"]
    goes_out = "when" in said and "journey" not in said and is_outing(words, said.values["when"])
    if is_a_thing or not (goes_out or is_occasion(words, journeys_only="journey" in said)):
        return None
    booked = _booked(said)
    known = named_by(words, ("block",), said.context, wholly=True)
    if "of" in said and "when" in said:
        # 跟张伟明天三点的会 may only speak of one that is booked.
        theirs = named_by(normalize(said["name"]), ("block",), said.context)
        if same := [each for each in theirs if each.at == said.values["when"].value]:
            return intent("answer", "block list", block=same[0].id) if said.is_whole else None
    if not (known and isinstance(booked, Intent) and booked.name == "event"):
        return booked
    # The name of an appointment with a new time may move it.
    start, once = value_of(said.values["when"]), known[0]
    day = day_in(start) if once.repeats else None
    moved = intent("defer", "block edit", block=once.id, start=start, on=day)
    choices = (
        Choice(message("chat.add_another"), booked),
        Choice(message("chat.move_to", at=start), moved),
    )
    return Question(message("chat.already_known", title=once.title), choices, needs_model=True)


@rule(
    f"(加|建|新建|添加|增加|创建) [一] [个|条] (日程|日历条目) [{_WHEN}] <title> {_AFTER}",
    f"[把] [{_WHEN}] [的] <title> (加|添加|放|记) (到|进|入) {MY_CALENDAR} {_AFTER}",
    f"[{_WHEN}] (add|put) [a|an] <title> [{_WHEN}] (to|on|in) {MY_CALENDAR} {_AFTER}",
    f"在 {MY_CALENDAR} (加|添加|增加) [一] [个] [{_WHEN}] [的] <title> {_AFTER}",
    f"(put|pencil) (in [a|an] <title>|[a|an] <title> (in|down)) {_WHEN} {_AFTER}",
    f"(add|new|create) [a|an] (event|calendar entry) [for] [{_WHEN}] <title> {_AFTER}",
)
def calendar_entry(said: Said) -> Meaning | None:
    return _booked(said)


@rule(
    f"""<name> [临时|刚] (叫|让|通知|约|喊|拉) [我] <clock> (开|(去|过去) 开) [个|一个] <title>
    [{ESTIMATE}]""",
    f"[我] 约 [了] <name> <clock> (visit: (来|到) (公司|办公室|我办公室)|过来) [{ESTIMATE}]",
)
def called_together(said: Said) -> Meaning | None:
    """The boss calls a meeting, or a guest is asked in."""
    title = (
        f"{said['name']}{said['visit']}"
        if "visit" in said
        else f"和{said['name']}开{said['title']}"
    )
    if "title" in said and not said["title"].endswith(("会", "会议")):
        return None
    return _booked(
        replace(
            said,
            typed={"title": title, "when": said["clock"]},
            values={**said.values, "when": said.phrase("clock")},
        )
    )


@rule(f"[以后] (<clock> 固定|固定 <clock>) <title> [{ESTIMATE}]")
def standing(said: Said) -> Meaning | None:
    """周二两点固定开会 is every Tuesday."""
    booked = _booked(replace(said, values={**said.values, "when": said.phrase("clock")}))
    is_weekday = re.match("周|星期|礼拜", said["clock"])
    is_meeting = is_occasion(normalize(said["title"])) and not said["title"].startswith("资产")
    if not (is_weekday and is_meeting and isinstance(booked, Intent)):
        return None
    return intent(
        "recurring", "event add", **booked.calls[0].arguments, repeat=f"每{said['clock']}"
    )


@rule(_APPOINTMENT, guess=True)
def bare_time(said: Said) -> Meaning | None:
    if re.search("(?:结束|散会|完)$", said["title"]):
        return None
    booked = _booked(said) if is_plain(normalize(said["title"])) and "journey" not in said else None
    return booked if isinstance(booked, Intent) else None


@rule(
    f"[以后] [<repeat> [(by: 前|之前|以前)]] [要|得] <action> (<repeat>|{ESTIMATE}|{PRIORITY})*",
    unmarked=True,
)
def chore(said: Said) -> Meaning | None:
    phrase, title = said.phrase("repeat"), said["action"]
    if phrase is None or not is_plain(normalize(title)):
        return None
    at = ring_time(first_in(phrase), phrase, said.now)
    is_deadline = phrase.role == "deadline" or "by" in said
    is_timed = isinstance(first_in(phrase), datetime) and not is_deadline
    if is_timed and (is_occasion(normalize(title)) or phrase.until):
        return None
    added = {"title": title, "repeat": said["repeat"]}
    if isinstance(at, datetime) and not said.minutes and not is_deadline:
        return intent("recurring", "task add", kind="reminder", remind_at=at, **added)
    priority = said["priority"].upper() or None
    return intent("recurring", "task add", minutes=said.effort, priority=priority, **added)


_NO_BOOKING = """([工作|会|会议] [一律|都] (别|不要|不用|不) [再] [给我] (安排|排|约)
    [任何|别的|其他] [事|事情|工作|会|会议|东西|任务|活|日程] [了])"""
_BARS_MEETINGS = lazy_pattern("(?i)meetings|calls|会")
_NO_BOOKING_EN = """(no (meetings|work|calls)
    |(don't|do not) (book|schedule|plan) [anything|me|work|meetings])"""
_OWN_TIME = """((陪|陪陪) (孩子|娃|家人|老婆|老公|爸妈|父母|女儿|儿子)|家庭日|家庭时间|亲子时间
    |私人时间
    |专注时间|深度工作|闭关|family (time|day)|date night|me time|focus time|deep work|heads down)"""


@rule(
    f"{_WHEN} [<title>] {_NO_BOOKING} [[我] (要|得) <action>]",
    f"[把] {_WHEN} [的时间] [帮我|给我] (空出来|空着|留出来|留着|预留|锁定|block掉) [<title>]",
    f"<when> <title> <when> {_NO_BOOKING}",
    f"[以后] {_WHEN} [帮我|给我] (留给 [我]|(留|留出|预留) <length> [给]) <title>",
    f"{_WHEN} [是|我要] (title: {_OWN_TIME} [<action>]) [<length>]",
    f"(title: {_OWN_TIME}) {_WHEN} [{_WHEN}]",
    f"""(block|protect|reserve|hold) [off|out] [my] [<length>] {_WHEN} [{_WHEN}] [off|out]
    [[for] <length>] [(for|to) <title>] [{_WHEN}]""",
    f"keep [my] {_WHEN} (free|clear|open) [{_WHEN}] [for <title>]",
    f"[{_WHEN}] {_NO_BOOKING_EN} [{_WHEN} [{_WHEN}]]",
    f"(i'm|i am) (unavailable|not available) {_WHEN} [{_WHEN}]",
)
def protect(said: Said) -> Meaning | None:
    phrase, now = said.phrase("when") or said.phrase("repeat"), said.now
    title = said["title"] or said["action"]
    if phrase is None or ("when" in said and "repeat" in said) or not is_plain(normalize(title)):
        return None
    # A standing ban on meetings is a preference, which leaves the time open for work.
    if not title and _BARS_MEETINGS.search(said.words) and not (said.phrase() and phrase.names_day):
        return None
    first = first_in(phrase)
    start, end = stretch_of(phrase, first, now)
    if phrase.role in ("deadline", "until") and isinstance(first, datetime):
        start, end = max(now, datetime.combine(first.date(), time(), now.tzinfo)), first
    elif phrase.role == "start" and end is None:
        end = datetime.combine(start.date() + timedelta(days=1), time(), now.tzinfo)
    elif said.minutes and (end is None or phrase.part):
        end = start + timedelta(minutes=said.minutes)
    elif said.minutes or phrase.role != "at":
        return None
    kept = intent(
        "recurring" if "repeat" in said else "protect",
        "protect",
        title=title or ("留给自己" if is_chinese(said.words) else "Own time"),
        start=start,
        end=end,
        repeat=said["repeat"] or None,
        kind="focus" if is_focus(normalize(title)) else "personal",
    )
    is_open_ended = phrase.role != "at" or (not title and phrase.part == "evening")
    if "repeat" in said or phrase.names_day or not is_open_ended:
        return kept
    # "No meetings before 10" names no day, and may well mean every day.
    always = intent("preference", "memory note", text=said.words, kind="preference")
    if end and end <= now:
        return always
    choices = Choice(message("chat.always"), always), Choice(message("chat.this_once"), kept)
    return Question(message("chat.always_or_once", text=excerpt(said.words)), choices)
