"""Reminders: setting one, snoozing, acknowledging, and one that must not be missed."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import ask_time, keep_as_task, likely_times, unsure
from pea.language.messages.rules.cues import FILLER, MUST_NOT_MISS, NOTE_DOWN, REMIND
from pea.language.messages.rules.moments import (
    acting_times,
    is_past,
    last_of,
    ring_time,
    value_of,
    with_day_and_clock_joined,
    with_names_spelled,
)
from pea.language.messages.rules.subject import about, subject_of
from pea.language.messages.rules.titles import priority_of, title_of
from pea.language.messages.types import Intent, Meaning, Referent, call, intent
from pea.language.when import Phrase

_AHEAD = Words(
    "提前\\s?<length> 提前<when>", "<length> (?:before(?:hand)?|ahead|early|earlier|prior)"
)
_SNOOZE = Words(
    """再(?:提醒|叫|喊)(?:一[下次遍])?我?(?:一[下次遍])?
    (?:稍后|等会儿?|待会儿?|一会儿?|晚点)再?(?:提醒我?|叫我)<end> 贪睡""",
    "snooze(?: for| until| till)?, remind me (?:again|later)",
)
# "Ping me in 20": straight after the cue, a bare number counts minutes.
_BARE_MINUTES = Words(en="(?<=me )in ([1-9][05]|5)(?=$|,| (?:to|re|about) [a-z])")
_SNOOZED_MINUTES = Words(en="(?<=^snooze )(?:for )?([1-9][05]|5)$")
_LATER = Words("稍后 等会儿? 待会儿? 一会儿? 晚点 [晚迟](?=<length>) 过 等", "later, again")
# One reminder rings once, so the other time would be lost in its title.
TWO_TIMES = Words(
    "<clock>\\s?[和跟及、]\\s?<when> <when>[和跟及、]<when>(?=都?提醒) (?<=<time>)早中?晚",
    "<clock> and (?:at )?(?:<when>|\\d{1,2})",
)
_SEEN = Words(
    "知道[了啦] 收到了? 看到了 晓得了 明白了? 了解",
    "got it, ack(?:nowledged?)?, seen(?: it)?, noted, roger, on it",
)


def lead_minutes(clause: Clause) -> int | None:
    """The 10 in "10 minutes before"."""
    match = clause.find(_AHEAD)
    return match and clause[match.start() : match.end()].minutes


def without_lead(clause: Clause) -> Clause:
    return clause.without(_AHEAD).without(REMIND).trimmed()


def remind(clause: Clause) -> Meaning | None:
    if not clause.has(REMIND):
        return None
    if clause.has(TWO_TIMES):
        return unsure(clause)
    if minutes := lead_minutes(clause):
        return _ahead_of(clause, minutes)
    clause = with_names_spelled(with_day_and_clock_joined(clause))
    ring = _ringing_phrase(clause)
    deadlines = [each for each in clause.times if each is not ring and each.role == "deadline"]
    for phrase in clause.phrases("date", "datetime", "duration"):
        if phrase is not ring and (ring or phrase.kind != "duration"):
            clause = clause.spelled_out(phrase)
    now = clause.context.now
    at: date | None = None
    if ring:
        at = ring_time(last_of(ring) if ring.role == "deadline" else value_of(ring), ring, now)
    elif clause.minutes:
        at = now + timedelta(minutes=clause.minutes)
    elif bare := clause.find(_BARE_MINUTES):
        at, clause = now + timedelta(minutes=int(bare[1])), clause.without(_BARE_MINUTES)
    title = title_of(clause, REMIND, _LATER) if at is None else title_of(clause, REMIND)
    subject = subject_of(clause, REMIND | NOTE_DOWN)
    known = subject.sure if subject.sure and _is_whole_name(subject.sure, title) else None
    fields: dict[str, Any] = {"must_not_miss": clause.has(MUST_NOT_MISS) or None}
    if known and (title or not clause.context.quoted):
        made = call("task edit", task=known.id, **fields)
    else:
        title = title or clause.context.quoted or clause.words
        fields |= {"priority": priority_of(clause), "kind": "reminder"}
        if deadlines:
            fields |= {"kind": "task", "due": last_of(deadlines[0])}
        made = call("task add", title=title, **fields)
    if at is None or is_past(at, now) or at == now.date():
        asked = message("chat.remind_when", title=known.title if known else title)
        choices = [keep_as_task(clause, title)] * (not known)
        return replace(
            ask_time(asked, made, "remind_at", likely_times(now), *choices), needs_subject=not title
        )
    made = call(made.command, **made.arguments, remind_at=at)
    return Intent("remind", (made,), known, needs_subject=subject.needs_subject)


def _is_whole_name(thing: Referent, title: str) -> bool:
    """A reminder hangs on a task that is named, but not on one that was merely discussed last."""
    return thing.kind == "task" and not thing.repeats and bool(title)


def _ringing_phrase(clause: Clause) -> Phrase | None:
    """Of several times, the one beside the word "remind"."""
    cue = clause.find(REMIND)
    assert cue
    before, after = clause[: cue.start()].fragments()[-1:], clause[cue.end() :]
    if (
        before
        and before[0].times
        and (
            before[0].is_only(Words("<when>") | FILLER | NOTE_DOWN)
            or not after.times
            or not after.trimmed()[:1].times
        )
    ):
        return before[0].times[-1]
    times = [each for each in clause.times if each.role != "deadline"] or clause.times
    timed = [each for each in times if each.kind == "datetime"]
    return next(iter(after.trimmed()[:1].times or timed or times), None)


def _ahead_of(clause: Clause, minutes: int) -> Meaning | None:
    rest = without_lead(clause)
    starts = [each.value for each in rest.times if isinstance(each.value, datetime)]
    title = title_of(with_names_spelled(rest))
    if len(starts) == 1 and title:
        at = starts[0] - timedelta(minutes=minutes)
        return intent("remind", "task add", title=title, kind="reminder", remind_at=at)

    def before(thing: Referent) -> Meaning | None:
        if not isinstance(thing.at, datetime) or thing.repeats:
            return None
        at = thing.at - timedelta(minutes=minutes)
        return intent("remind", "task add", title=thing.title, kind="reminder", remind_at=at)

    return about(rest, subject_of(rest, REMIND), before) or unsure(clause)


def snooze(clause: Clause) -> Meaning | None:
    if not clause.has(_SNOOZE):
        return None
    bare = clause.find(_SNOOZED_MINUTES)
    minutes, clause = int(bare[1]) if bare else clause.minutes, clause.without(_SNOOZED_MINUTES)
    times, now = acting_times(clause), clause.context.now
    until = ring_time(value_of(times[-1]), times[-1], now) if times else None

    def later(thing: Referent) -> Meaning | None:
        if thing.kind == "block":
            return None
        return intent("remind", "task snooze", task=thing.id, until=until, minutes=minutes)

    subject = subject_of(clause, _SNOOZE | _LATER)
    if subject.needs_subject and clause.context.rung:
        subject = replace(subject, sure=clause.context.rung)
    return about(clause, subject, later) if subject.sure or not clause.has(REMIND) else None


def acknowledge(clause: Clause) -> Meaning | None:
    if not (
        clause.has(_SEEN) and clause.without(_SEEN).is_only(FILLER | Words("[我好] 谢谢", "thanks"))
    ):
        return None
    if rung := clause.context.rung:
        return replace(
            intent("acknowledge", "task ack", task=rung.id), about=rung, needs_subject=True
        )
    return Intent("none", needs_subject=True)


def must_not_miss(clause: Clause) -> Meaning | None:
    if not clause.has(MUST_NOT_MISS) or clause.has(REMIND) or acting_times(clause):
        return None
    subject = subject_of(clause, MUST_NOT_MISS | Words("很?重要 标记?[为成]", "important, mark"))

    def insist(thing: Referent) -> Meaning | None:
        if thing.kind == "block":
            return None
        return intent("correction", "task edit", task=thing.id, must_not_miss=True)

    return None if subject.loose else about(clause, subject, insist)
