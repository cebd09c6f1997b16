"""Putting a task off, or moving a deadline, a reminder or an appointment."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unsure
from pea.language.messages.rules.cues import DEADLINE, HEDGE, NEGATION
from pea.language.messages.rules.moments import (
    acting_times,
    day_in,
    first_of,
    last_of,
    looks_ahead,
    naming_times,
    value_of,
)
from pea.language.messages.rules.subject import about, subject_of
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent, intent
from pea.language.when import Phrase

_PUT_OFF = Words(
    """(?:往后|向后)?(?:推迟|推后|延期|延后|延迟|顺延|延长|后移)(?:一下)?[到至]?
    往后[推延挪放排拖移]一?[下点放推挪]?[到至]? [推延拖](?:[到至]|一[下推]|(?=<length>|<when>))
    放一放 放放 先放着 缓一?缓 搁置 搁一搁 改天 (?:以后|回头|晚点|过[几两]天|有空)再(?:说|\\w)
    (?<=<when>)\\s?再说? 留到""",
    """push(?:ed|ing)?(?: back| out)?, postponed?, defer(?:red)?, delay(?:ed)?,
    bump(?:ed)?(?! up| .{1,60} up$), punt,
    kick(?= .{1,60} (?:to|into) <when>), leave(?= .{1,60} (?:for <when>|<when>$)),
    slip(?:s|ped)?, put off, park, shelve, can wait, extend(?:ed)?,
    back(?= <length>| by| to| a )""",
)
_MOVE = Words(
    "[挪改移换调放排](?:[到至]|[成为在](?=\\s?<when>)) [挪改](?=\\s?<when>) 改期[到至]? 提前[到至]"
    " (?:->|→)(?=\\s?<when>)",
    """moved?, reschedul(?:e|ed), shift(?:ed)?, changed?(?= .{0,60}<when>),
    (?:is )?now(?= (?:due )?<when>), make (?:it|that)(?= <when>), instead,
    (?:will|i'?ll) do (?:it|that)""",
)
_CANNOT = Words(
    """来不及[做写发]?了? [做写搞弄看干发赶]不[完了上]了? 没(?:时间|空)[做写搞弄看]?了? 顾不上了?
    先?不[做写发搞弄看]了?""",
    """(?:can'?t|cannot|won'?t|not going to|not gonna) (?:be able to )?(?:get to|do|finish|
    make|manage), no time (?:for|to), not(?= <when>)""",
)
_REDATED = Words(
    "(?:不对|错了|说错了|应该)[\\s,]*是?(?=<when>) ^是(?=<when>)",
    "i meant, should be(?= <when>), (?:no|sorry|actually),? ?(?=<when>)<when>$",
)
_LONGER = Words("延长(?:一下)?[到至]?", "extend(?:ed)?")
_EARLIER = Words("提[前早](?=\\s?<length>)", "(?<=<length> )(?:earlier|sooner)")
_AHEAD_OF = Words("<length>\\s?(?![吧了]|开始?<end>)[一-鿿]")
_BESIDE_THE_NAME = Words("不太?着?急", "to, till, until, by, for, from")
_WILL_DO = Words("[做写发弄搞看办]", "i'?ll, will, do")
_MUST_DO = Words("[要得该须完了不没]", "need, must, has to, have to, finish, due, not")
_DAY_MINUTES = 24 * 60


def move(clause: Clause) -> Meaning | None:
    cue = _PUT_OFF | _MOVE | _CANNOT | _REDATED | _EARLIER
    target = _target(clause)
    is_dated = target is not None and clause.has(_MOVE | _CANNOT | _REDATED | DEADLINE)
    if not (
        clause.has(_PUT_OFF | _EARLIER) or is_dated or (clause.has(_CANNOT) and _says_today(clause))
    ):
        return None
    if any(
        each.without(cue | _BESIDE_THE_NAME).has(NEGATION | HEDGE)
        for each in clause.fragments()
        if each.has(cue)
    ):
        return None
    subject = subject_of(clause, cue | DEADLINE | _BESIDE_THE_NAME)
    # "Write the review, due Friday" is a new task, unless it names one that exists.
    if not clause.has(cue) and not subject.sure:
        return None
    # 提前半小时到机场 is something to do, and moves nothing.
    if clause.has(_EARLIER) and (subject.loose or clause.has(_AHEAD_OF)):
        return None

    def moved(thing: Referent) -> Meaning | None:
        if thing.kind == "block":
            return _block_moved(clause, thing, target)
        if clause.has(_EARLIER):
            return None
        if target is None and clause.minutes:
            return _shifted(clause, thing, timedelta(minutes=clause.minutes))
        if target is None:
            # "Not this week" means the week after.
            refused = [last_of(each) for each in acting_times(clause) if each.period]
            until = day_in(refused[0]) + timedelta(days=1) if refused else None
            return intent("defer", "task defer", task=thing.id, until=until)
        return _task_moved(clause, thing, target)

    return about(clause, subject, moved)


def planned_for_a_day(clause: Clause) -> Meaning | None:
    """报价明天发, "I'll do the passport tomorrow": the work moves, and its deadline stays."""
    times, now = acting_times(clause), clause.context.now
    if len(times) != 1 or (times[0].kind, times[0].role) != ("date", "at") or clause.minutes:
        return None
    if not clause.has(_WILL_DO) or clause.has(_MUST_DO) or not looks_ahead(clause):
        return None
    subject, start = subject_of(clause, _WILL_DO), first_of(times[0], now)
    thing = subject.sure
    if thing is None or thing.kind != "task" or subject.needs_subject or len(clause.spans()) > 2:
        return None
    if thing.at and day_in(start) > day_in(thing.at):
        return None
    return replace(intent("defer", "task defer", task=thing.id, until=start), about=thing)


def _says_today(clause: Clause) -> bool:
    today = clause.context.now.date()
    return any(day_in(value_of(each)) <= today <= day_in(last_of(each)) for each in clause.times)


def _target(clause: Clause) -> Phrase | None:
    """The last time that is named, unless it is the one that will not do."""
    for fragment in reversed(clause.fragments()):
        times = acting_times(fragment)
        is_refused = (
            fragment.has(_CANNOT) and len(times) == 1 and not fragment.has(_PUT_OFF | _MOVE)
        )
        is_refused |= len(times) == 1 and _ends_before_the_cue(fragment) and _says_today(fragment)
        if times and not is_refused:
            return times[-1]
    return None


def _ends_before_the_cue(fragment: Clause) -> bool:
    """今天先放一放: the day is the one that it is put off from."""
    cue = fragment.find(_PUT_OFF)
    return cue is not None and "再" not in cue[0] and not fragment[cue.end() :].times


def _on_its_day(thing: Referent, target: Phrase) -> date:
    """ "To 4pm" keeps the thing's day, and "to Friday" keeps its clock time."""
    value = value_of(target)
    if not isinstance(thing.at, datetime):
        return value
    if not isinstance(value, datetime):
        return datetime.combine(value, thing.at.timetz())
    return value if target.names_day else datetime.combine(thing.at.date(), value.timetz())


def _block_moved(clause: Clause, thing: Referent, target: Phrase | None) -> Meaning | None:
    assert isinstance(thing.at, datetime)
    if target and (target.period or target.part):
        return None
    if clause.has(_LONGER):
        return _lengthened(clause, thing, target) or unsure(clause)
    if thing.repeats:
        # Only one occurrence moves, and only if its day is named.
        named = naming_times(clause)
        if not (named and target):
            return None
        day = day_in(value_of(named[0]))
        start = _on_its_day(replace(thing, at=datetime.combine(day, thing.at.timetz())), target)
        return intent("defer", "block edit", block=thing.id, on=day, start=start)
    if target:
        start = _on_its_day(thing, target)
        end = target.until and target.until + (start - value_of(target))
        return intent("defer", "block edit", block=thing.id, start=start, end=end)
    if clause.minutes:
        start = thing.at + timedelta(minutes=clause.minutes) * (-1 if clause.has(_EARLIER) else 1)
        return intent("defer", "block edit", block=thing.id, start=start)
    return None


def _lengthened(clause: Clause, thing: Referent, target: Phrase | None) -> Intent | None:
    """An appointment that is extended keeps its start."""
    if thing.repeats:
        return None
    if target and target.kind == "datetime":
        return intent("correction", "block edit", block=thing.id, end=_on_its_day(thing, target))
    if target or not (clause.minutes and thing.minutes):
        return None
    minutes = thing.minutes + clause.minutes
    return intent("correction", "block edit", block=thing.id, minutes=minutes)


def _task_moved(clause: Clause, thing: Referent, target: Phrase) -> Intent:
    now = clause.context.now
    is_correction = clause.has(_REDATED) or "提前" in clause.normalized
    if thing.kind == "reminder":
        at = first_of(target, now) if target.part else _on_its_day(thing, target)
        if thing.repeats:
            return intent("defer", "task snooze", task=thing.id, until=at)
        return intent(
            "correction" if is_correction else "defer", "task edit", task=thing.id, remind_at=at
        )
    if is_correction or clause.has(DEADLINE):
        due = last_of(target)
        is_later = thing.at is not None and day_in(due) > day_in(thing.at) and not is_correction
        return intent("defer" if is_later else "correction", "task edit", task=thing.id, due=due)
    return intent("defer", "task defer", task=thing.id, until=first_of(target, now))


def _shifted(clause: Clause, thing: Referent, shift: timedelta) -> Meaning:
    now = clause.context.now
    if thing.kind == "reminder":
        rings = thing.at if isinstance(thing.at, datetime) and not thing.repeats else now
        return intent("defer", "task snooze", task=thing.id, until=max(rings, now) + shift)
    is_days = shift.total_seconds() % (_DAY_MINUTES * 60) == 0
    start = now.date() + shift if is_days else now + shift
    later = intent("defer", "task defer", task=thing.id, until=start)
    if thing.at is None or not is_days:
        return later
    deadline = intent("defer", "task edit", task=thing.id, due=thing.at + shift)
    if clause.has(DEADLINE) or thing.kind == "waiting":
        return deadline
    choices = (
        Choice(message("chat.start_on", at=start), later),
        Choice(message("chat.due_on", at=thing.at + shift), deadline),
    )
    return Question(message("chat.work_or_deadline", title=thing.title), choices)
