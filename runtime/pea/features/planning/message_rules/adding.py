"""New things to do, and long-term aims."""

import re
from datetime import date, timedelta
from typing import Any

from pea.core.messages import message
from pea.language.messages.asking import known_or_new
from pea.language.messages.moments import day_in, first_of, is_past, last_of, ring_time, value_of
from pea.language.messages.names import is_name
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.titles import day_within, is_plain
from pea.language.messages.types import Choice, Intent, Meaning, Referent, intent
from pea.language.messages.utterance import Utterance
from pea.language.messages.verbs import hands_over, without_verb
from pea.language.messages.vocabulary import DUE, ESTIMATE, MUST_NOT_MISS, MY_LIST, PRIORITY
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize

_DETAILS = f"""([(due: {DUE})] [在|on] <when> [(due: 截止|到期|要|交)]|<start:when>|{ESTIMATE}
    |{PRIORITY}|{MUST_NOT_MISS}|(relaxed: 不急|不着急|no rush|not urgent|low priority)|asap
    |我 [来] (牵头|负责))*"""
_TODO = """((加|添加|新建|新增|建|创建|记) [一] [个|条|项] [新|新的] (任务|待办|todo)|新任务
    |待办|todo
    |to-do|(add|new|create) [a|an] [new] (task|todo|to-do) [to]|task)"""
# These open a note as well, so they make a task only before a verb.
_NOTE_DOWN = """(记|记下|记一下|记下来|记一笔|记得|别忘了|别忘记|不要忘了|不要忘记|remember to
    |(don't|do not) [let me] forget to|i don't want to forget to)"""
_HAS_TO = """([我] [还|也] (要|得|需要|必须|务必|一定要)
    |[i] [still|really|also] (need to|have to|gotta|must)|i've got to)"""
_ONE_DAY = 24 * 60
_SHORTEST_GOAL = 7 * _ONE_DAY


def _added(said: Said, title: str) -> Intent | None:
    when, start, now = said.phrase("when"), said.phrase("start"), said.now
    if (start and start.role != "start") or (when and when.role == "start"):
        return None
    timing: dict[str, Any] = {
        "due": last_of(when) if when else day_within(title, said.context),
        "not_before": start and first_of(start, now),
    }
    if when and not start:
        timing |= _chosen_hours(said, title, when)
    return intent(
        "capture",
        "task add",
        title=title,
        minutes=said.effort,
        priority=said["priority"].upper() or ("P3" if "relaxed" in said else None),
        must_not_miss="insist" in said or None,
        **timing,
    )


def _chosen_hours(said: Said, title: str, when: Phrase) -> dict[str, Any]:
    """明天上午写周报 says when to do it, and not only by when."""
    is_part = when.role == "at" and when.part not in (None, "all_day") and not when.until
    if not is_part or "due" in said or hands_over(normalize(title)):
        return {}
    day, now = value_of(when), said.now
    is_working_day = said.context.workdays.is_working_day(day_in(day))
    if is_working_day and when.part in ("morning", "afternoon"):
        return {} if is_past(start := first_of(when, now), now) else {"not_before": start}
    # No work is booked in these hours, so the owner is reminded.
    if is_past(ring := ring_time(day, when, now), now):
        return {}
    is_errand = not is_working_day and not said.effort
    return {"remind_at": ring} | ({"kind": "reminder", "due": None} if is_errand else {})


@rule(
    f"{_TODO} {_DETAILS} <title> {_DETAILS}",
    f"(add|put) <title> (to|on) {MY_LIST} {_DETAILS}",
    f"[把] <title> (加|添加|放|记) (到|进|入) {MY_LIST} {_DETAILS}",
)
def todo(said: Said) -> Meaning | None:
    is_pronoun = normalize(said["title"]) in ("这个", "那个", "它", "this", "that", "it")
    title = said.context.quoted if is_pronoun else said["title"]
    return _added(said, title) if title else None


@rule(
    f"(add|put) <title> (to|on) [the|my] <list:title> list {_DETAILS}",
    "[把] <title> (加|添加|放) (到|进|入) [我的] <list:title> 清单 [上|里|中]",
)
def on_a_named_list(said: Said) -> Meaning | None:
    """There is one list, so the name of another stays with the title."""
    is_own = normalize(said["list"]) in (
        "my",
        "the",
        "to do",
        "to-do",
        "todo",
        "task",
        "待办",
        "任务",
    )
    return None if is_own else _added(said, f"{said['title']} ({said['list']})")


@rule(f"[回去|回头|回来] {_DETAILS} {_NOTE_DOWN} {_DETAILS} [要|得] <action> [了] {_DETAILS}")
def noted_down(said: Said) -> Meaning | None:
    when = said.phrase()
    # "Don't forget to call at 8" wants a reminder, whose own rule reads it.
    if when and when.kind == "datetime" and when.role == "at" and "due" not in said:
        return None
    return _added(said, said["action"])


@rule(f"{_TODO}|{_NOTE_DOWN} [这个|this]")
def quoted(said: Said) -> Meaning | None:
    text = said.context.quoted
    return intent("capture", "task add", title=text) if text else None


_UNMARKED = f"[我] {_DETAILS} [(obliged: {_HAS_TO})] {_DETAILS} <action> [(past: 了)] {_DETAILS}"


@rule(_UNMARKED, unmarked=True)
def with_a_deadline(said: Said) -> Meaning | None:
    """With no cue, a task needs a verb, and a marked deadline or an estimate of at most a day."""
    when, title = said.phrase(), said["action"]
    has_deadline = when and (when.role == "deadline" or "due" in said or "obliged" in said)
    is_short = 0 < (said.minutes or 0) <= _ONE_DAY and not (title.isascii() and title.isalpha())
    if not (has_deadline or (is_short and "past" not in said)) or not is_plain(normalize(title)):
        return None
    # A time that a comma sets apart may as well belong to the clause before.
    if not said.is_whole and Utterance(said.words.partition(title)[0] + title).breaks:
        return None
    # With a clock time and a length, it is as likely an appointment.
    is_clock = when and when.kind == "datetime" and when.role == "at" and "due" not in said
    if when and (is_clock or is_past(last_of(when), said.now)):
        return None
    added = _added(said, title)
    known = _known(said, title)
    return _known_or_new(said, known, added) if added and known else added


@rule(
    f"""<title> 还没 (verb: 写|做|改|弄|看|交|发|准备|整理) [呢] <when> [得|要|必须]
    ((写|做|改|弄|看|准备|整理) (完|好|出来)|交|发|搞定) [{ESTIMATE}]"""
)
def still_to_do(said: Said) -> Meaning | None:
    """发言稿还没写，明晚前得写完. A name in it may be the one who is to do it."""
    words = normalize(said["title"])
    people = (each.title for each in said.context.referents if each.kind == "person")
    if not is_plain(words) or re.search("[他她]", words) or any(name in words for name in people):
        return None
    if is_name(words[:2], words[:2]) and not named_by(words, ("task",), said.context):
        return None
    added, known = _added(said, said["verb"] + said["title"]), _known(said, said["title"])
    return _known_or_new(said, known, added) if added and known else added


@rule(_UNMARKED, guess=True)
def bare_verb(said: Said) -> Meaning | None:
    title = said["action"]
    if "past" in said or not is_plain(normalize(title)) or title.endswith("多少"):
        return None
    if (said.minutes or 0) > _ONE_DAY and said.words.startswith(said["length"]):
        # 一个月做个系统 gives the time by which, and not a month of work.
        due: date = said.now.date() + timedelta(minutes=said.minutes or 0)
        return intent("goal", "goal add", title=title, due=due)
    return _added(said, title)


@rule(f"{_DETAILS} <title> {_DETAILS}", guess=True)
def bare_thing(said: Said) -> Meaning | None:
    """ "Expenses by Friday, 20m" has no verb."""
    when = said.phrase()
    is_due = when and (when.role == "deadline" or "due" in said)
    return _added(said, said["title"]) if is_due and is_plain(normalize(said["title"])) else None


def _known(said: Said, title: str) -> Referent | None:
    words, kinds = normalize(title), ("task", "waiting")
    for name in (words, without_verb(words)):
        if found := named_by(name, kinds, said.context):
            return found[0]
    records = zip(said.context.referents, said.context.spellings, strict=True)
    inside = (each for each, spelled in records if spelled[: len(each.title)] in words)
    return next((each for each in inside if each.kind in kinds and each.title[3:]), None)


def _known_or_new(said: Said, known: Referent, added: Intent) -> Meaning:
    when = said.phrase()
    due = when and last_of(when)
    edit = intent("correction", "task edit", task=known.id, due=due, minutes=said.effort).of(known)
    label = message("chat.due_on", at=due) if due else message("chat.takes", minutes=said.effort)
    return known_or_new(known, added, Choice(label, edit))


_PLAN_IT = """[[帮我] (规划|拆解|分解|拆) [一下|下]
    |[help me] (plan|break) [it|this|that] [down|out]]"""


@rule(
    f"""([我的|新|长期|年度|定个|定一个|立个] 目标 [是]|[my|new|long-term] goal [is] [to]) [<when>]
    <title> [<when>|<length>] {_PLAN_IT}""",
    """[我|i] (想|想要|want to) [<when>] <title> [<when>]
    (帮我 (规划|拆解|分解|拆) [一下|下]|help me plan [it])""",
)
def goal(said: Said) -> Meaning | None:
    when = said.phrase()
    if not is_plain(normalize(said["title"])):
        return None
    due = when and last_of(when)
    if said.minutes:
        # 30天 is the time that it has, where 30分钟 would be a part of the aim.
        if when or said.minutes < _SHORTEST_GOAL:
            return None
        due = said.now.date() + timedelta(minutes=said.minutes)
    return intent("goal", "goal add", title=said["title"], due=due)
