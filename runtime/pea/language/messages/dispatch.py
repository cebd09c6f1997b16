"""What one clause means: the first rule that reads it, with its time phrases beyond doubt."""

from collections.abc import Callable
from dataclasses import replace

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules import (
    appointments,
    approvals,
    capturing,
    controls,
    denials,
    dropping,
    editing,
    finishing,
    heartbeat,
    moving,
    queries,
    remembering,
    reminders,
    smalltalk,
    travel,
    waiting,
)
from pea.language.messages.rules.asking import keep_as_task, unchanged, unsure
from pea.language.messages.rules.cues import FILLER, MUST_NOT_MISS, NEGATION, NOTE_DOWN, REMIND
from pea.language.messages.types import Choice, Intent, Meaning, Question

Rule = Callable[[Clause], Meaning | None]

# These answer questions too.
_ASKING: tuple[Rule, ...] = (smalltalk.smalltalk, queries.what_now, queries.agenda)
_CONTROLS: tuple[Rule, ...] = (
    controls.undo,
    controls.background_work,
    reminders.acknowledge,
    approvals.sender_ruling,
    heartbeat.heartbeat,
    travel.change_of_zone,
)
# What follows "remind me" or "todo" is the owner's own text, whatever words it holds.
_DICTATED: tuple[Rule, ...] = (
    reminders.snooze,
    appointments.recurring,
    appointments.event,
    reminders.remind,
    capturing.capture,
)
# Changes to what exists come before additions, and the narrower reading before the wider.
_STATEMENTS: tuple[Rule, ...] = (
    reminders.snooze,
    appointments.protect,
    controls.do_not_disturb,
    remembering.feedback,
    reminders.must_not_miss,
    waiting.waiting,
    finishing.progress,
    moving.move,
    dropping.drop,
    denials.denial,
    finishing.done,
    remembering.state,
    editing.edit,
    moving.planned_for_a_day,
    capturing.goal,
    appointments.recurring,
    appointments.event,
    capturing.capture,
    appointments.occasion_without_a_time,
)
_PLEASE = Words(
    "^你?(?:能不能|可不可以|能否|可以|能)(?=.{0,16}(?:帮我|提醒我|把))",
    "^(?:can|could|would|will) (?:you|u)(?: please)?",
)
_UNREAD_HOUR = Words(en="(?:after|before|at|until|till|from) \\d{1,2}(?![\\d:]| [a-z]{4})")
_POLITE_END = Words("(?:好吗|可以吗|行吗|好不好|[吗么])?[?\\s]*$")
_POLITE_TAG = Words("(?:好吗|可以吗|行吗|好不好)[?\\s]*$")


def frame_of(clause: Clause) -> Clause:
    """The words that are addressed to the assistant, without any text that is dictated to it."""
    cue = clause.find(REMIND | NOTE_DOWN)
    return clause[: cue.end()] if cue else clause


def meaning_of(clause: Clause) -> Meaning:
    if clause.peeled(FILLER).has(_PLEASE) or clause.has(_POLITE_TAG):
        clause = clause.peeled(FILLER).without(_PLEASE).without(_POLITE_END).trimmed()
    meaning = _by_rule(clause)
    if isinstance(meaning, Intent) and meaning.name in ("none", "heartbeat", "undo", "preference"):
        return meaning
    if wrong := clause.phrases("impossible"):
        return Question(message("chat.impossible_time", text=clause.words_of(wrong[0])))
    if vague := clause.phrases("unsure"):
        asked = message("chat.unread_time", text=clause.words_of(vague[0]))
        needs_subject = isinstance(meaning, Question) and meaning.needs_subject
        return Question(
            asked, (keep_as_task(clause),), needs_model=True, needs_subject=needs_subject
        )
    is_timed = isinstance(meaning, Intent) and meaning.name in ("protect", "event", "recurring")
    if is_timed and clause.has(_UNREAD_HOUR):
        return unsure(clause)
    return _with_doubt_settled(clause, meaning)


def _by_rule(clause: Clause) -> Meaning:
    frame = frame_of(clause)
    is_dictated = clause.has(REMIND | NOTE_DOWN)
    if not is_dictated and (meaning := _first(_ASKING, clause)):
        return meaning
    if frame.has(queries.QUESTION) or (
        is_dictated and clause.normalized.endswith(("吗", "吗?", "没"))
    ):
        return queries.agenda(clause) or queries.other_question(clause)
    if not is_dictated:
        return _first(_CONTROLS, clause) or _first(_STATEMENTS, clause) or unsure(clause)
    if frame.fragments()[-1].without(REMIND | NOTE_DOWN | MUST_NOT_MISS).has(NEGATION):
        meaning = dropping.drop(clause)
        return meaning if isinstance(meaning, Intent) and not meaning.needs_subject else unchanged()
    return _noted_news(clause) or _first(_DICTATED, clause) or unsure(clause)


def _noted_news(clause: Clause) -> Meaning | None:
    """记一下 can also come before news of a task, which is then no new task."""
    if clause.has(REMIND):
        return None
    news = _first((waiting.waiting, finishing.done), clause.without(NOTE_DOWN).trimmed())
    return news if isinstance(news, Intent) and not news.needs_subject else None


def _first(rules: tuple[Rule, ...], clause: Clause) -> Meaning | None:
    return next(filter(None, (rule(clause) for rule in rules)), None)


def _with_doubt_settled(clause: Clause, meaning: Meaning) -> Meaning:
    phrase = next((each for each in clause.times if each.doubt), None)
    if phrase is None or phrase.doubt is None or isinstance(meaning, Question):
        return meaning
    readings = ((each, _by_rule(clause.taking(phrase, each))) for each in phrase.doubt.alternatives)
    choices = tuple(
        Choice(message("chat.at", at=value), each)
        for value, each in readings
        if isinstance(each, Intent)
    )
    asked = message("chat.which_time", text=clause.words_of(phrase))
    return replace(Question(asked, choices), needs_subject=meaning.needs_subject)
