"""Putting a task off, or moving a deadline, a reminder, an appointment or a goal."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.language.messages.asking import ask_time, not_found
from pea.language.messages.moments import (
    day_in,
    first_in,
    first_of,
    last_of,
    on_the_day_of,
    start_of_one,
    stretch_of,
    value_of,
)
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent, call, intent
from pea.language.messages.vocabulary import DUE, TO
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize

_RECORD = "(<record>|<record:goal>)"
_PUT_OFF = "([往后|向后] (推迟|推后|延期|延后|延迟|顺延|后移|推|延|拖)|往后 (挪|放|排|移))"
_MOVE = f"({_PUT_OFF}|挪|改|移|换|调|调整|放|改期|留|(earlier: 提前|往前 (提|挪)))"
_PUT_OFF_EN = "(push|pushed|postpone|postponed|defer|deferred|delay|delayed|bump|punt|kick|put off)"
_MOVE_EN = f"({_PUT_OFF_EN}|move|moved|reschedule|rescheduled|shift|change|(earlier: bring|pull))"
_WORK = "[做|写|发|弄|搞|看|办|说|处理]"
_CANNOT = f"""([今天] (来不及|没时间|没空|顾不上) {_WORK} [了]
    |[今天] [肯定|估计|怕是] {_WORK} 不 (完|了) [了]
    |不急|不着急|[今天] [先] (不开了|开不了|去不了|取消))"""
_CANNOT_EN = "[i] (can't|cannot|won't) (get to|do|finish)"
_ALWAYS = "(always: 以后|今后|以后都|from now on|for good)"
_BARE_WEEKDAY = lazy_pattern("[到至]?(?:周|星期|礼拜)|(?:on |to )?(?:mon|tue|wed|thu|fri|sat|sun)")
_ONE_DAY = 24 * 60


@rule(
    f"""[{_ALWAYS}] [把|将] [{_RECORD}] [的时间] [{_CANNOT}|{_ALWAYS}] {_MOVE} [{TO}|在] <when>
    [同一时间|老时间|时间不变] {_WORK} [了]""",
    f"{_MOVE} {_RECORD} [{TO}] <when>",
    f"[<item>] [{_CANNOT}] <when> 再 {_WORK}|<item> {_CANNOT} <when> {_WORK}",
    f"{_MOVE_EN} {_RECORD} [back|out|(earlier: up|forward)] [{TO}] <when> [instead|{_ALWAYS}]",
    f"""{_RECORD} [is|was|has|has been|got] ({_MOVE_EN}|slips|slipped|moves|->|→) [back] [{TO}]
    <when>""",
    "<item> can wait [till|til|until] <when>|leave <item> (for|till|until) <when>",
    "<block> is now <when>|make (it|that) <when>",
    f"{_CANNOT_EN} <item> today [i'll|will] [do it] <when> [instead]",
)
def move(said: Said) -> Meaning | None:
    record = said.subject("record", "item", "block")
    return _moved(said, record) if record else None


@rule("(不对|错了|说错了|搞错了|记错了) [应该] 是 <when>")
def misspoken(said: Said) -> Meaning | None:
    """It puts right the time of what was last spoken of."""
    record, when = said.subject(), said.values["when"]
    if record is None or record.at is None or record.repeats or not said.is_whole:
        return None
    if record.kind in ("block", "reminder"):
        return _moved(said, record)
    return _redated(record, last_of(when)).of(record) if record.kind != "goal" else None


@rule(f"[把] <block:past_meeting> [没开成|没开|{_CANNOT}] (改|挪|推|改期) [{TO}|在] <clock>")
def missed_meeting(said: Said) -> Meaning | None:
    """One whose time has just passed, where no coming record has the name."""
    start, kinds = said.values["clock"], ("block", "task", "reminder", "waiting")
    if not start.names_day or named_by(normalize(said["block"]), kinds, said.context):
        return None
    meeting = said.record("block")
    return intent("defer", "block edit", block=meeting.id, start=start.value, end=start.until)


def _moved(said: Said, record: Referent) -> Meaning | None:
    target = said.phrase()
    assert target
    meaning: Meaning | None
    if record.kind == "goal":
        meaning = intent("correction", "goal edit", aim=record.id, due=last_of(target))
    elif record.kind in ("block", "reminder") or record.repeats:
        meaning = _to_a_time(said, record, target)
    elif "earlier" in said or record.kind == "waiting":
        meaning = _redated(record, last_of(target))
    else:
        meaning = intent("defer", "task defer", task=record.id, until=first_of(target, said.now))
    return replace(meaning, about=record) if isinstance(meaning, Intent) else meaning


@rule(
    f"[把] <task> (和|跟) <other:task> [都] {_MOVE} [{TO}] <when>",
    f"{_MOVE_EN} <task> and <other:task> [both] [{TO}] <when>",
)
def move_both(said: Said) -> Meaning | None:
    first, second = (_moved(said, said.record(name)) for name in ("task", "other"))
    return first.plus(second) if isinstance(first, Intent) and isinstance(second, Intent) else None


def _to_a_time(said: Said, record: Referent, target: Phrase) -> Meaning | None:
    if record.kind == "task":
        return intent("defer", "task defer", task=record.id, until=first_of(target, said.now))
    if target.period:
        return None
    if target.kind == "date" and target.until:
        # Only what lasts whole days, as a trip does, can move to several of them.
        if record.kind != "block" or record.repeats or (record.minutes or 0) < 23 * 60:
            return None
        return _started_at(said, record, value_of(target), target.until)
    if target.part and record.kind == "block":
        return _to_a_part_of_a_day(said, record, target)
    start = first_of(target, said.now) if target.part else on_the_day_of(record, target)

    def started(at: date) -> Meaning:
        return _started_at(
            said, record, at, target.until and target.until + (at - value_of(target))
        )

    # A bare weekday may be the one in the week of the meeting, and not the coming one.
    was = start_of_one(record)
    weeks = was and (was.toordinal() - was.weekday() - start.toordinal() + start.weekday()) // 7
    if not (weeks and weeks > 0 and _BARE_WEEKDAY.match(normalize(said["when"]))):
        return started(start)
    in_its_week = start + timedelta(weeks=weeks)
    if record.on or record.repeats:
        return started(in_its_week)
    readings = ((at, started(at)) for at in (in_its_week, start))
    choices = [
        Choice(message("chat.at", at=at), it) for at, it in readings if isinstance(it, Intent)
    ]
    return Question(message("chat.which_time", text=said["when"]), tuple(choices))


def _to_a_part_of_a_day(said: Said, block: Referent, target: Phrase) -> Meaning | None:
    was, (start, _) = start_of_one(block), stretch_of(target, value_of(target), said.now)
    if was is None or (block.repeats and not block.on):
        return None
    if not target.names_day:
        start = datetime.combine(was.date(), start.timetz())
    moved = call("block edit", block=block.id, on=was.date() if block.repeats else None)
    hours = [start + timedelta(hours=step) for step in (1, 2, 3)]
    asked = message("chat.event_when", title=block.title)
    return ask_time(asked, moved, "start", [each for each in hours if each > said.now])


def _started_at(said: Said, record: Referent, start: date, end: date | None = None) -> Meaning:
    def moved(day: date | None) -> Intent:
        if record.kind == "block":
            return intent("defer", "block edit", block=record.id, start=start, end=end, on=day)
        return intent("defer", "task edit", task=record.id, remind_at=start, on=day)

    was = start_of_one(record)
    if not record.repeats or "always" in said or was is None:
        return moved(None)
    if record.on:
        return moved(was.date())
    choices = (
        Choice(message("chat.only_on", at=was), moved(was.date())),
        Choice(message("chat.always"), moved(None)),
    )
    return Question(message("chat.one_or_all", title=record.title), choices)


def _redated(record: Referent, due: date) -> Intent:
    is_later = record.at is not None and day_in(due) > day_in(record.at)
    return intent("defer" if is_later else "correction", "task edit", task=record.id, due=due)


@rule(
    f"[把] <item> [的] {DUE} [是|{_MOVE}] [{TO}|在] <when> [了]",
    "<item> [改成|改为|改到|是|要|得] <when> (截止|到期|要交|就要)",
    f"<item> [{_CANNOT}] ([跟|和] <person> (说|说好了|同意)) <when> (给|交|发) [他|她] [就行|也行]",
    f"<item> [is|'s] [now] {DUE} [is] [now] [on] <when> [now|instead]",
    f"({_MOVE_EN}|extend|set) (<item> ['s] {DUE}|the {DUE} (of|for|on) <item>) [{TO}] <when>",
)
def deadline(said: Said) -> Meaning | None:
    item, when = said.record("item"), said.phrase()
    assert when
    return None if item.kind == "reminder" else _redated(item, last_of(when))


@rule(
    f"[{_ALWAYS}] [把] <record> [{_ALWAYS}] (改|挪|调|换) [{TO}|在] <repeat>",
    f"(move|change) <record> {TO} <repeat> [{_ALWAYS}]|<record> is now <repeat>",
)
def new_repeat(said: Said) -> Meaning | None:
    record, phrase, repeat = said.record(), said.phrase("repeat"), said["repeat"]
    assert phrase
    if record.kind == "block":
        start = first_in(phrase)
        return intent("defer", "block edit", block=record.id, repeat=repeat, start=start)
    return intent("defer", "task edit", task=record.id, repeat=repeat)


@rule("<block> [以后] <repeat> [都] (有|开|要开)", "以后 <block> <repeat> [都] (有|开|要开)")
def held_again(said: Said) -> Meaning | None:
    """The one that is booked stays, as the first of them."""
    block, first = said.record("block"), first_in(said.values["repeat"])
    if block.at is None or isinstance(first, datetime) or first.weekday() != block.at.weekday():
        return None
    return intent("recurring", "block edit", block=block.id, repeat=said["repeat"])


@rule(
    f"""[把] [<record>] [[的] (due: {DUE})] ({_PUT_OFF}|(earlier: 提前|提早|往前 (提|挪)))
    <length>""",
    f"""{_MOVE_EN} <record> [(due: {DUE})] [back|out|(earlier: up|forward)] [by] <length>
    [later|(earlier: earlier|sooner)]""",
    "extend <record> (due: deadline) by <length>",
)
def shift(said: Said) -> Meaning | None:
    record, now = said.subject("record"), said.now
    if record is None or not said.minutes:
        return None
    by = timedelta(minutes=-said.minutes if "earlier" in said else said.minutes)
    was = start_of_one(record)
    meaning: Meaning | None
    if record.kind == "reminder" and not record.on and "earlier" not in said:
        rings = now if record.repeats or was is None else max(was, now)
        meaning = intent("defer", "task snooze", task=record.id, until=rings + by)
    elif record.kind in ("block", "reminder"):
        meaning = _started_at(said, record, was + by) if was else None
    else:
        meaning = _work_shifted(said, record, by)
    return replace(meaning, about=record) if isinstance(meaning, Intent) else meaning


def _work_shifted(said: Said, record: Referent, by: timedelta) -> Meaning | None:
    is_days = by % timedelta(minutes=_ONE_DAY) == timedelta()
    if "due" in said or "earlier" in said or record.kind == "waiting":
        is_possible = record.at and (is_days or isinstance(record.at, datetime))
        return _redated(record, record.at + by) if record.at and is_possible else None
    start = said.now.date() + by if is_days else said.now + by
    later = intent("defer", "task defer", task=record.id, until=start)
    if record.at is None or not is_days:
        return later
    choices = (
        Choice(message("chat.start_on", at=start), later),
        Choice(message("chat.due_on", at=record.at + by), _redated(record, record.at + by)),
    )
    return Question(message("chat.work_or_deadline", title=record.title), choices)


@rule(
    f"[把] <task> [今天] [先] ({_PUT_OFF} [一下]|放一放|放放|放着|缓一缓|缓缓|搁置|改天再 {_WORK})",
    f"<task> (<day> [先] 不 {_WORK} [了]|[今天] (先不|暂时不|暂不) {_WORK} [了])",
    f"<task> 今天 ((来不及|没时间|没空) {_WORK}|{_WORK} 不 (完|了)) [了]",
    f"({_PUT_OFF_EN}|park|shelve) <task> [back|for now]|<task> can wait|put <task> on hold",
    f"{_CANNOT_EN} <task> <day>|(skip|not doing) <task> <day>",
)
def put_off(said: Said) -> Meaning | None:
    """To no day in particular. "Not this week" means the week after."""
    task, day, today = said.record("task"), said.phrase("day"), said.now.date()
    if task.repeats or (day and not value_of(day) <= today <= last_of(day)):
        return None
    until = last_of(day) + timedelta(days=1) if day and day.period else None
    return intent("defer", "task defer", task=task.id, until=until)


@rule(
    "<task> [我] <day> (做|写|发|弄|搞|看|办|处理)",
    "(i'll|i will) do <task> <day>",
)
def planned_for_a_day(said: Said) -> Meaning | None:
    """The work moves, and its deadline stays."""
    task, day = said.record("task"), said.phrase("day")
    assert day
    start = first_of(day, said.now)
    is_too_late = task.at and day_in(start) > day_in(task.at)
    if day.role != "at" or day_in(start) <= said.now.date() or is_too_late:
        return None
    return intent("defer", "task defer", task=task.id, until=start)


@rule("[我] <day> 把 <task> (做|写|弄|看|办|处理) (完|掉)", guess=True)
def perhaps_planned_for_a_day(said: Said) -> Meaning | None:
    """It may as well mean by that day."""
    return planned_for_a_day.read(said)


@rule(
    "[把] <block> 延长 ([到|至] <clock>|<length>)",
    "extend <block> ([to|till|until] <clock>|[by] <length>)",
)
def extend(said: Said) -> Meaning | None:
    """An appointment that is extended keeps its start."""
    block, clock = said.record("block"), said.phrase("clock")
    was = start_of_one(block)
    if was is None or (block.repeats and not block.on):
        return None
    day = was.date() if block.repeats else None
    end = clock and on_the_day_of(block, clock)
    minutes = None if clock else (block.minutes or 0) + (said.minutes or 0)
    return intent("correction", "block edit", block=block.id, end=end, minutes=minutes, on=day)


@rule(
    f"[把] <words> ({_PUT_OFF}|挪|改|移|改期|提前) [{TO}] <when>",
    f"[把] <words> ({_PUT_OFF}|提前) <length>",
    f"({_PUT_OFF_EN}|move|reschedule|shift) <words>|<words> (moved|pushed|is now) [{TO}] <when>",
    guess=True,
)
def move_of_nothing(said: Said) -> Meaning | None:
    return None if said.has_deadline else not_found(said.words)
