"""Reminders and alarms: setting one, snoozing it, and saying that it was seen."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from pea.core.messages import message
from pea.language.messages.asking import ask_time, keep_as_task, likely_times
from pea.language.messages.moments import (
    day_in,
    is_past,
    last_of,
    ring_time,
    start_of_one,
    value_of,
)
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.messages.utterance import is_chinese
from pea.language.messages.vocabulary import LEAD, MUST_NOT_MISS
from pea.language.when import Repeat
from pea.language.when.normalizing import normalize

_TIME = "([在|于|for|on|at] (<when>|<repeat>) [的时候]|(过|in) <length>|in <minutes>)"
_TIMES = f"[以后|from now on] [{_TIME} [{_TIME}]]"
_SET_ZH = """([我想|我想要|我要|为我] (设|设置|设定|定|订|加|添加|增加|创建|建|新建|安排)
    |我想要|我要|我需要) [一] [个|项|条] [新|新的]"""
_SET_EN = """([i (want|need|would like) to|i'd like to|help me] (set|set up|add|create|make|schedule
    |put|give|send) [me]|i (need|want|would like)) [a|an|the|my|another] [new]"""
_REMIND_ZH = """([记得|别忘了] (提醒|叫|喊|通知|remind) [一下|下] 我 [一下|一声]|提醒 [一下])"""
_REMIND_EN = f"""((remind|remnid|rmd|ping|nudge|alert|notify|buzz) me|give me a (shout|nudge|ping)
    |[{_SET_EN}] reminder [for me|in my calendar] [to (remind|alert|notify|tell) me])"""
_ALARM_ZH = "(alarm: 闹钟|闹铃)"
_WAKE = """(wake: 叫醒我|叫我起床|喊我起床|wake me [up]|get me up|i (need|have) to (get|wake) up)"""
_UNNAMED = {"alarm": ("闹钟", "Alarm"), "wake": ("起床", "Wake up"), None: ("提醒", "Reminder")}
_LATEST_WAKING = 9
_BARE_HOUR = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_AFTER = f"(<when>|<repeat>|in <length>)* [{MUST_NOT_MISS}]"


def _bare_minutes(words: str) -> int | None:
    """ "Ping me in 20": straight after the cue, a bare number counts minutes."""
    return int(words) if re.fullmatch("[1-9][05]|5", words) else None


@rule(
    f"[记得|别忘了] {_TIMES} {_REMIND_ZH} {_TIMES} [<words>] {_AFTER}",
    f"""{_TIMES} {_SET_ZH} {_TIMES} [的] (提醒|{_ALARM_ZH}) {_TIMES} [提醒我|叫我] [<words>]
    {_AFTER}""",
    f"{_SET_ZH} {_TIMES} <title> 的 (提醒|{_ALARM_ZH})",
    f"{_TIME} <title> (提醒我|remind me)",
    f"{_TIMES} {_REMIND_EN} {_TIMES} [(to|about|that|of|re|for) <words>|<action>] {_AFTER}",
    f"(tell|text|message) me <when> to <words> {_AFTER}",
    f"""{_TIMES} ({_SET_EN}|new) {_TIMES} (alarm: alarm) [clock] {_TIMES} [[for] <length>]
    [(to|for|about) <words>] {_AFTER}""",
    f"(alarm: alarm|闹钟) {_TIME}|{_TIME} [的] [新] (alarm: alarm|闹钟)",
    f"{_TIMES} {_WAKE} [with an alarm] {_TIMES}",
    f"[把] [我的] {_ALARM_ZH} (定|设|设置|设定) [到|为|成] {_TIME}|(alarm: alarm) set {_TIMES}",
    f"[我] (想|要|得) {_TIME} (wake: 起床)",
    f"{_SET_ZH} [我的] [日历] 提醒我 [需要|要] {_TIMES} <words>",
    f"{_SET_ZH} <length> [的] (alarm: 计时器|倒计时)|{_SET_EN} (alarm: timer) [for] <length>",
    "(晚点|回头|待会|待会儿|等会|等会儿|稍后) 提醒我 <words>",
    "(remind|tell) me later (to|about) <words>",
    "<title> <repeat> remind me",
    slots={"minutes": _bare_minutes},
)
def remind(said: Said) -> Meaning | None:
    title = said["words"] or said["title"] or said["action"]
    # These continue the time or the cue, and open nothing to be reminded of.
    if re.match(r"[和跟及]\s?(?:\d|[上中下]午)|的|and\b", title) or re.fullmatch(_BARE_HOUR, title):
        return None
    # Before its cue, a title could as well be a word about the cue: 不用提醒我, 再提醒我.
    if "title" in said and not (title[1:] and is_plain(normalize(title))):
        return None
    # A time that could not be read, or a repeat, must not pass for a part of the title.
    is_unread = any(each.value is None for each in said.phrases)
    if is_unread or ("repeat" not in said and re.search(r"每[天周月晚隔个]|\bevery\b", title)):
        return None
    if not title:
        sort = next((name for name in ("alarm", "wake") if name in said), None)
        when = said.phrase()
        is_early = when and isinstance(when.value, datetime) and when.value.hour < _LATEST_WAKING
        sort = sort or ("wake" if is_early and re.search("[叫喊]", said.words) else None)
        title = said.context.quoted or _UNNAMED[sort][not is_chinese(said.words)]
    return _repeating(said, title) if "repeat" in said else _once(said, title)


@rule(
    """[<when>] (记得|别忘了|别忘记|不要忘了|(don't|do not) [let me] forget to|remember to) [<when>]
    <action> [<when>]"""
)
def not_to_forget(said: Said) -> Meaning | None:
    when = said.phrase()
    is_clock = when and when.kind == "datetime" and when.role == "at"
    return _once(said, said["action"]) if is_clock else None


@rule("<when> (title: 提醒 <name> <action>)", "(title: remind <name> to <action>) <when>")
def remind_another(said: Said) -> Meaning | None:
    """Nothing goes to anyone else unasked, so the owner is reminded to do it."""
    return _once(said, said["title"]) if said.record("name").id else None


def _ring(said: Said) -> date | None:
    minutes = said.minutes or said.values.get("minutes")
    if (when := said.phrase()) is None:
        return said.now + timedelta(minutes=minutes) if minutes else None
    # With no am or pm, an alarm for another day is for its morning.
    is_for_later = when.names_day and day_in(value_of(when)) > said.now.date()
    is_waking = "wake" in said or ("alarm" in said and is_for_later)
    if is_waking and when.other_half and when.other_half.hour < 12:
        return when.other_half
    return ring_time(last_of(when) if when.role == "deadline" else value_of(when), when, said.now)


def _once(said: Said, title: str) -> Meaning | None:
    if "when" in said and ("length" in said or "minutes" in said):
        return None
    context, at = said.context, _ring(said)
    named = named_by(normalize(title), ("task",), context)
    known = named[0] if len(named) == 1 and not named[0].repeats else None
    fields: dict[str, Any] = {"must_not_miss": "insist" in said or None}
    if known:
        made = call("task edit", task=known.id, **fields)
    else:
        made = call("task add", title=title, kind="reminder", **fields)
    if at is None or is_past(at, said.now) or at == said.now.date():
        title = known.title if known else title
        more = [] if known else [keep_as_task(title)]
        asked = message("chat.remind_when", title=title)
        return ask_time(asked, made, "remind_at", likely_times(said.now), *more)
    return Intent("remind", (call(made.command, **made.arguments, remind_at=at),), known)


def _repeating(said: Said, title: str) -> Meaning | None:
    phrase = said.phrase("repeat")
    assert phrase and isinstance(phrase.value, Repeat)
    if "when" in said or "length" in said:
        return None
    at = ring_time(phrase.value.first, phrase, said.now)
    return intent(
        "recurring",
        "task add",
        title=title,
        kind="reminder",
        repeat=said["repeat"],
        remind_at=at if isinstance(at, datetime) else None,
        must_not_miss="insist" in said or None,
    )


@rule(
    f"<record> {LEAD} (提醒我|叫我) [一下] [<words>]",
    f"{LEAD} 提醒我 <record>",
    "<record> [开始] 前 <lead:length> (提醒我|叫我) [一下] [<words>]",
    f"{_REMIND_EN} {LEAD} <record> [to <words>]",
    f"{_REMIND_EN} (about|of) <record> {LEAD}",
)
def ahead_of(said: Said) -> Meaning | None:
    record, lead = said.record(), said.phrase("lead")
    start = start_of_one(record)
    if not (start and lead and isinstance(lead.value, int)) or (record.repeats and not record.on):
        return None
    at = start - timedelta(minutes=lead.value)
    title = said["words"] or record.title
    return intent("remind", "task add", title=title, kind="reminder", remind_at=at)


@rule(
    """[<item>] [过|晚|等] (<length>|<when>|稍后|等会|等会儿|待会|待会儿|晚点)
    再 (提醒|叫|喊) [一下|一次] [我] [一下|一次]""",
    "(稍后|等会|等会儿|待会|待会儿|晚点) (提醒|叫) [我]|贪睡",
    "snooze [<item>] [for|until|till] [<length>|<when>|<minutes>]",
    "remind me (again [in] [<length>|<when>]|later)",
    slots={"minutes": _bare_minutes},
)
def snooze(said: Said) -> Meaning | None:
    rung = said.context.rung
    item = said.subject("item") if "item" in said or not rung else replace(rung, is_implied=True)
    if item is None or item.kind == "block":
        return None
    when = said.phrase()
    until = when and ring_time(value_of(when), when, said.now)
    minutes = said.minutes or said.values.get("minutes")
    later = intent("remind", "task snooze", task=item.id, until=until, minutes=minutes)
    return replace(later, about=item)


@rule(
    """[好|我] (知道了|知道啦|收到|收到了|看到了|晓得了|明白|明白了|了解
    |got it|ack|acknowledged|seen|seen it|noted|roger|on it)"""
)
def acknowledge(said: Said) -> Meaning:
    if (rung := said.context.rung) is None:
        return Intent("none")
    return replace(intent("acknowledge", "task ack", task=rung.id), about=rung)
