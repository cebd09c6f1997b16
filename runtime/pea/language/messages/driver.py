"""Acts on a message only when one reading explains every word of it. Otherwise it asks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from pea.core.jsonable import to_json
from pea.core.messages import Call, message
from pea.language.messages.asking import choice_of, unchanged, unsure, which
from pea.language.messages.matching import Match, Matcher, changes_nothing, names_nothing
from pea.language.messages.moments import day_in
from pea.language.messages.rule import Rule
from pea.language.messages.slots import MessageSlots
from pea.language.messages.types import Choice, Intent, Meaning, MessageContext, Question, Reading
from pea.language.messages.utterance import Utterance
from pea.language.when import find_phrases

# Anything longer is a pasted text, of which only a rule for dictated text can make something.
LONGEST_READ = 1_000
_MOST_COVERS = 12

# Matches that follow each other to the end of the message.
Cover = tuple[Match, ...]


def read(text: str, context: MessageContext, rules: Sequence[Rule]) -> Reading:
    """It never raises, and takes little time on any text."""
    text = text.strip()
    phrases = find_phrases(text, context.now, context.workdays) if len(text) <= LONGEST_READ else []
    utterance = Utterance(text, phrases)
    if utterance.next_word(0, across_lines=True) == len(text):
        return _reading([unchanged("chat.hello")])
    matcher = Matcher(MessageSlots(utterance, context), rules)
    try:
        openings = matcher.matches(utterance.next_word(0, across_lines=True))
        for meant in _intents(each.meaning for each in openings if each.end == len(text)):
            if meant.is_whole:
                return _reading([meant])
        if covers := _best(_covers(matcher, utterance)):
            if dated := _with_day_carried(utterance, covers[0]):
                other = read(dated, context, rules)
                carried = other.intents or [
                    c.intent for q in other.questions for c in q.choices[:1]
                ]
                readings = [carried, [each.meaning for each in covers[0]]]
                return _reading([which(text, _choices(readings))])
            return _decided(text, covers)
        return replace(_guessed(matcher, utterance), is_guess=True)
    except OverflowError:  # A length or a day so far off that the calendar ends first.
        return _reading([unsure(text)])


def _covers(matcher: Matcher, utterance: Utterance) -> list[Cover]:
    first, last = utterance.next_word(0, across_lines=True), len(utterance.text)
    reaching: dict[int, list[Cover]] = {first: [()]}
    while reaching and (start := min(reaching)) < last:
        before = _best(reaching.pop(start))[:_MOST_COVERS]
        for match in matcher.sure(start):
            # Beside other clauses, "it" is no longer sure to be the last thing discussed.
            covers = (
                (*each, match)
                for each in before
                if not (match.is_implied and any(_calls(part.meaning) for part in each))
            )
            reaching.setdefault(match.end, []).extend(covers)
    return reaching.get(last, [])


def _with_day_carried(utterance: Utterance, cover: Cover) -> str | None:
    """周五10点开会，下午1点喝咖啡: a bare clock time may belong to the day that was just named."""
    text, day = utterance.text, None
    for match in cover:
        for phrase in utterance.phrases_in(match.start, match.end):
            if not isinstance(phrase.value, date):
                continue
            if phrase.names_day and isinstance(match.meaning, Intent) and not match.meaning.about:
                day = day_in(phrase.value), match
            elif (
                day
                and day[1] is not match
                and day[0] > day_in(phrase.value)
                and not phrase.names_day
            ):
                opening = text[match.start : phrase.start]
                return f"{text[: match.start]}\n{opening} {day[0]} {text[phrase.start :]}"
    return None


def _calls(meaning: Meaning) -> str:
    intents = [meaning] if isinstance(meaning, Intent) else [c.intent for c in meaning.choices]
    return "".join(to_json([c.command, c.arguments]) for each in intents for c in each.calls)


def _sort(meaning: Meaning) -> tuple[str, str | None] | None:
    """What is done, and to what. Small talk is of no sort."""
    if isinstance(meaning, Question):
        return "ask", meaning.message.key
    if not (meaning.calls or meaning.remark):
        return None
    if changes_nothing(meaning):
        return "show", meaning.about.id if meaning.about else None
    return meaning.name, meaning.about.id if meaning.about else None


def _best(covers: Iterable[Cover]) -> list[Cover]:
    """Of readings of one sort, those that explain most. So one rule can refine another's."""

    def rank(cover: Cover) -> tuple[int, int, int]:
        intents = [each.meaning for each in cover if isinstance(each.meaning, Intent)]
        filled = sum(len(call.arguments) for each in intents for call in each.calls)
        return sum(each.free for each in cover), len(cover), -filled

    best: dict[object, tuple[int, int, int]] = {}
    distinct: dict[str, Cover] = {}
    for cover in sorted(covers, key=rank):
        sort = tuple(dict.fromkeys(filter(None, (_sort(each.meaning) for each in cover))))
        if best.setdefault(sort, rank(cover)) == rank(cover):
            distinct.setdefault("".join(_calls(each.meaning) for each in cover), cover)
    return list(distinct.values())


def _decided(text: str, covers: list[Cover]) -> Reading:
    readings = [[each.meaning for each in cover] for cover in covers]
    if len(readings) == 1:
        return _reading(readings[0])
    if all(changes_nothing(each) for meanings in readings for each in meanings):
        # Showing costs nothing: the best reading is shown for each record that it may be about.
        best = readings[0]
        command = [call.command for each in _intents(best) for call in each.calls]
        alike = (
            each
            for meanings in readings[1:]
            for each in _intents(meanings)
            if each.about and [call.command for call in each.calls] == command
        )
        return _reading([*best, *alike])
    return _reading([which(text, _choices(readings))])


def _guessed(matcher: Matcher, utterance: Utterance) -> Reading:
    text, loose = utterance.text, matcher.loosened()
    starts = sorted({utterance.next_word(at, across_lines=True) for at in {0, *utterance.breaks}})
    guesses = matcher.matches(starts[0], guesses=True)
    whole = [each for (each,) in _best((each,) for each in guesses if each.end == len(text))]
    missing = next((each.meaning for each in whole if names_nothing(each)), None)
    shown = [each.meaning for each in whole if changes_nothing(each.meaning)]
    # What the words would mean of a record that they only hint at, or a part of them by itself.
    near = [each for start in starts[:_MOST_COVERS] for each in loose.matches(start)]
    near = [each for each in near if _calls(each.meaning)]
    writes = (each for each in (*near, *whole) if not changes_nothing(each.meaning))
    # Of several clauses, one may be something to keep.
    if shown and (utterance.is_question or not (any(writes) or utterance.breaks - {len(text) - 1})):
        return _reading(shown[:1])
    if isinstance(missing, Question):
        hinted = _likeliest([each for each in near if not each.is_unmarked], text)
        is_missing = not (hinted or matcher.slots.hints_at_a_record())
        return _reading([missing if is_missing else unsure(text, hinted)])
    if len(whole) == 1 and isinstance(whole[0].meaning, Question):
        return _reading([replace(whole[0].meaning, needs_model=True)])
    likely = [each for each in (*near, *whole, *guesses) if not names_nothing(each)]
    question = unsure(text, _likeliest(likely, text))
    for phrase in utterance.phrases.values():
        if phrase.kind in ("unsure", "impossible"):
            key = "chat.unread_time" if phrase.kind == "unsure" else "chat.impossible_time"
            asked = message(key, text=text[phrase.start : phrase.end])
            return _reading([replace(unsure(text), message=asked)])
    if len(question.choices) == 1 and utterance.is_question:
        question = replace(question, message=message("chat.cannot_answer"))
    return _reading([question])


def _likeliest(matches: Sequence[Match], text: str) -> list[Choice]:
    """Of each sort, the one that explains most."""
    sorts: dict[object, Meaning] = {}
    for match in sorted(matches, key=lambda each: (each.start - each.end, each.free)):
        meaning = match.meaning
        if isinstance(meaning, Intent) and match.end - match.start < len(text):
            meaning = replace(meaning, calls=tuple(_noting(each, text) for each in meaning.calls))
        sorts.setdefault(_sort(meaning), meaning)
    return _choices([[each] for each in sorts.values()])


def _noting(call: Call, text: str) -> Call:
    """A task made of a part of the message keeps all of it, so that no word is lost."""
    return (
        Call(call.command, {"note": text} | call.arguments) if call.command == "task add" else call
    )


def _choices(readings: Sequence[Sequence[Meaning]]) -> list[Choice]:
    choices: dict[str, Choice] = {}
    for meanings in readings:
        acting = [each for each in _intents(meanings) if each.calls and not each.rehearse]
        offered = [choice_of(acting)] if acting else []
        for question in (each for each in meanings if isinstance(each, Question)):
            # Its own labels, such as a bare time, make sense only under its own words.
            offered += [choice_of([c.intent]) for c in question.choices[:1] if c.intent.calls]
        for each in offered:
            choices.setdefault(_calls(each.intent), each)
    return list(choices.values())


def _intents(meanings: Iterable[Meaning]) -> list[Intent]:
    return [each for each in meanings if isinstance(each, Intent)]


def _reading(meanings: Sequence[Meaning]) -> Reading:
    questions = tuple(each for each in meanings if isinstance(each, Question))
    return Reading(tuple(_intents(meanings)), questions)
