"""Cuts a message into clauses: each part that can stand alone, with the parts that lean on it."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from pea.language.messages.clause import Clause
from pea.language.messages.dispatch import meaning_of
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unsure
from pea.language.messages.rules.cues import NEGATION, NOTE_DOWN, REARRANGING, REMIND
from pea.language.messages.rules.heartbeat import settings_in
from pea.language.messages.rules.moments import day_in, looks_ahead, value_of
from pea.language.messages.rules.queries import QUESTION
from pea.language.messages.rules.waiting import CHASE
from pea.language.messages.types import Intent, Meaning, Question
from pea.language.when.phrase import Doubt

_NEW_TOPIC = Words(
    "还有(?![\\ue040-\\ue05f个一两几啥什哪多事会没些])(?!$) 另外 对了 再就是",
    "(?:and )?also(?! watch| monitor| keep), btw, and then",
)
_AND = Words("然后 顺便", "and, then, but")
_PAIR = Words(
    "^把?(.{2,24}?)[和跟、](.{2,24}?)都",
    """^(?:push |move |defer |drop |cancel |finished )?(.{2,40}?) and (.{2,40}?)
    (?= to <when>| (?:are |both )*done|$)""",
)
_HARD_BREAK = Words("[;\\n。]")
_BULLET = Words("^(?:[-*•·]|\\d{1,2}[.、)])\\s*(?!\\d)")
_ADDITIONS = {
    "capture",
    "event",
    "remind",
    "recurring",
    "protect",
    "goal",
    "waiting",
    "dnd",
    "state",
}
_NO_ANSWER = Words("^[他她]?还?没有?(?:回|答复)")
_BUT = Words("但 不过 可是 其实", "but, though, except")


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    meaning: Meaning
    opens_topic: bool = False

    @property
    def stands(self) -> bool:
        return not self.meaning.needs_subject

    @property
    def name(self) -> str | None:
        return self.meaning.name if isinstance(self.meaning, Intent) else None


def meanings_of(message: Clause) -> list[Meaning]:
    parts: list[_Part] = []
    for part in _fragments(message):
        joined = _joined(message, parts[-1], part) if parts and not part.opens_topic else None
        if joined:
            parts[-1] = joined
        else:
            parts.append(part)
    if len(parts) == 1:
        return _for_each_named(message, parts[0].meaning)
    parts[1:] = [_with_day_asked(message, *pair) for pair in pairwise(parts)]
    # Beside other clauses, "it" is no longer sure to be the last thing discussed.
    return [
        each.meaning
        if each.stands or each.name == "none"
        else unsure(message[each.start : each.end])
        for each in parts
    ] or [unsure(message)]


def _with_day_asked(message: Clause, first: _Part, second: _Part) -> _Part:
    """明天去上海 下午3点的高铁: a bare clock time may belong to the day that was just named."""
    clause = message[second.start : second.end].trimmed()
    days = [each for each in message[first.start : first.end].times if each.names_day]
    if second.name != "event" or first.name not in _ADDITIONS or second.opens_topic or not days:
        return second
    clock, day = clause.times[0], day_in(value_of(days[-1]))
    start = value_of(clock)
    if clock.names_day or not isinstance(start, datetime) or start.date() >= day:
        return second
    doubt = Doubt("which_day", (datetime.combine(day, start.timetz()), start))
    return replace(second, meaning=meaning_of(clause.doubting(clock, doubt)))


def _for_each_named(message: Clause, meaning: Meaning) -> list[Meaning]:
    """报价和预算都做完了, "push the budget and the passport to Friday": one act on two things."""
    pair = message.find(_PAIR) if isinstance(meaning, Question) else None
    if pair is None:
        return [meaning]
    first, second = [span for span in pair.regs[1:] if span[0] >= 0]
    text = message.text
    halves = text[: first[1]] + text[second[1] :], text[: first[0]] + text[second[0] :]
    both = [meaning_of(replace(message, text=half)) for half in halves]
    acts = [
        each for each in both if isinstance(each, Intent) and each.about and not each.needs_subject
    ]
    is_one_act = len(acts) == 2 and acts[0].name == acts[1].name and acts[0].about != acts[1].about
    return both if is_one_act else [meaning]


def _part(message: Clause, start: int, end: int, opens_topic: bool) -> _Part:
    indent = len(message.text[start:end]) - len(message.text[start:end].lstrip())
    clause = message[start + indent : end].without(_BULLET)
    return _Part(start, end, meaning_of(clause), opens_topic)


def _fragments(message: Clause) -> list[_Part]:
    parts: list[_Part] = []
    position, opens = 0, False
    for start, end in message.spans():
        opens |= message[position:start].has(_HARD_BREAK)
        position = end
        end += message.normalized[end : end + 1] == "?"
        offset = start
        for topic in _NEW_TOPIC.pattern.finditer(message.normalized[start:end]):
            parts += _at_conjunction(message, start, offset + topic.start(), opens)
            start, opens = offset + topic.end(), True
        if found := _at_conjunction(message, start, end, opens):
            parts, opens = parts + found, False
    return parts


def _at_conjunction(message: Clause, start: int, end: int, opens: bool) -> list[_Part]:
    """ "And" parts two clauses only if each can stand alone, and they are not one new task."""
    if not message[start:end].trimmed().text:
        return []
    if joint := message[start:end].find(_AND):
        left = _part(message, start, start + joint.start(), opens)
        right = _part(message, start + joint.end(), end, False)
        is_dictated = message[left.start : left.end].has(REMIND | NOTE_DOWN)
        is_one_task = right.name == "capture" and (left.name == "capture" or is_dictated)
        if left.stands and right.stands and left.name and right.name and not is_one_task:
            return [left, right]
    return [_part(message, start, end, opens)]


def _joined(message: Clause, first: _Part, second: _Part) -> _Part | None:
    """The two as one clause, or None if they are two."""
    before, after = message[first.start : first.end], message[second.start : second.end]
    if first.name == "heartbeat" and settings_in(message[first.start : second.end]):
        return _part(message, first.start, second.end, first.opens_topic)
    if first.stands and second.stands and not _is_one_matter(first, second, before, after):
        return None
    both = _part(message, first.start, second.end, first.opens_topic)
    anchor, rest = (first, after) if first.stands else (second, before)
    if not anchor.stands or first.stands == second.stands:
        return both
    if anchor.name is None or anchor.name == "none":
        return both if not looks_ahead(rest) else None
    if anchor.name in _ADDITIONS and both.name in _ADDITIONS:
        return both
    if both.name == anchor.name:
        # A time that the reading has no use for speaks of something else.
        is_other = looks_ahead(rest) or rest.has(REARRANGING)
        return None if anchor.name in ("done", "drop") and is_other else both
    if (anchor.name, both.name) in (
        ("done", "progress"),
        ("drop", "defer"),
        ("progress", "defer"),
        ("correction", "defer"),
    ):
        return both
    if not first.stands and both.name and not looks_ahead(rest):
        return both
    if rest.has(_BUT) or rest.has(NEGATION) or anchor.name in ("capture", "event"):
        is_clear = isinstance(both.meaning, Question) or both.name in (
            "none",
            "correction",
            "defer",
        )
        return (
            both
            if is_clear
            else _Part(both.start, both.end, unsure(message[both.start : both.end]))
        )
    return None


def _subjects(part: _Part) -> set[str]:
    meaning = part.meaning
    intents = (
        [meaning] if isinstance(meaning, Intent) else [each.intent for each in meaning.choices]
    )
    return {each.about.id for each in intents if each.about}


def _is_one_matter(first: _Part, second: _Part, before: Clause, after: Clause) -> bool:
    """Whether two parts that could each stand alone still say one thing."""
    if first.name == second.name and first.name in ("state", "dnd", "heartbeat", "now", "none"):
        return first.name != "heartbeat"
    is_more_text = second.name in (None, "correction", "state") and not after.has(QUESTION)
    if before.has(NOTE_DOWN | REMIND) and is_more_text and not (before.times and after.times):
        return True
    if _subjects(first) & _subjects(second) and None in (first.name, second.name):
        return True
    if second.name == "none" and first.name in ("done", "progress"):
        # 牛奶买了，报价还没发 takes nothing back.
        return _subjects(second) <= _subjects(first)
    if second.name == "none" and after.has(_NO_ANSWER):
        return True
    if first.name == "waiting" and not before.times and after.is_only(CHASE | Words("<when>")):
        return True
    if first.name == "progress" and second.name == "capture":
        return not after.has(NOTE_DOWN) and not after.times
    if isinstance(first.meaning, Intent) and isinstance(second.meaning, Intent):
        about = first.meaning.about
        if about and about == second.meaning.about and first.name in ("done", "drop", "defer"):
            return True
    is_detail = not (before.times and after.times) and not after.has(NOTE_DOWN | REMIND)
    if second.name == "capture" and first.name in (
        "capture",
        "event",
        "remind",
        "recurring",
        "protect",
        "goal",
    ):
        return is_detail and (first.name == "capture" or not after.times)
    return False
