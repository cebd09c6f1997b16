"""Acts on a message only when one reading explains every word of it. Otherwise it asks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pea.core.jsonable import to_json
from pea.core.messages import Call, message
from pea.language.messages.asides import is_aside, with_aside
from pea.language.messages.asking import choice_of, is_kept_whole, unchanged, unsure, which
from pea.language.messages.day_lists import carried, heading_end
from pea.language.messages.matching import Match, Matcher, changes_nothing, names_nothing
from pea.language.messages.rule import Rule
from pea.language.messages.second_thoughts import with_time_corrected
from pea.language.messages.slots import MessageSlots
from pea.language.messages.title_match import named_by
from pea.language.messages.types import Choice, Intent, Meaning, MessageContext, Question, Reading
from pea.language.messages.utterance import Utterance
from pea.language.when import Phrase, find_phrases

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
    try:
        return _read(utterance, context, rules)
    except OverflowError:  # A length or a day so far off that the calendar ends first.
        return _reading([unsure(text)])


def _read(utterance: Utterance, context: MessageContext, rules: Sequence[Rule]) -> Reading:
    def matcher_for(words: Utterance) -> Matcher:
        return Matcher(MessageSlots(words, context), rules)

    text, matcher = utterance.text, matcher_for(utterance)
    first = utterance.next_word(0, across_lines=True)
    for meant in _intents(each.meaning for each in matcher.matches(first) if each.end == len(text)):
        if meant.is_whole:
            return _reading([meant])
    if sum(each.kind == "datetime" for each in utterance.phrases.values()) > 1:
        on_one_day = matcher_for(carried(utterance, utterance.phrases.values(), context))
        if listed := _appointments(on_one_day, heading_end(utterance) or first):
            return listed
    if covers := _covers(matcher.sure, first, len(text)):
        # Among other things than appointments, a bare clock time may or may not take the day.
        dated = carried(utterance, _new_days(utterance, covers[0]), context)
        if _times(dated) != _times(utterance):
            both = _covers(matcher_for(dated).sure, first, len(text)) + covers
            covers = list({_all_calls(each): each for each in both}.values())
        return _decided(text, covers)
    if corrected := with_time_corrected(utterance):
        reading = _read(corrected, context, rules)
        if not reading.is_guess:
            return reading
        offered = (each for question in reading.questions for each in question.choices)
        likely = [each for each in offered if not is_kept_whole(each)]
        return Reading(questions=(unsure(text, likely),), is_guess=True)
    return replace(_beside_an_aside(matcher, first) or _guessed(matcher, utterance), is_guess=True)


def _beside_an_aside(matcher: Matcher, first: int) -> Reading | None:
    """One sure request, and one clause of news that touches no record and names no other day."""
    utterance, context = matcher.slots.utterance, matcher.slots.context
    text, words = utterance.text, utterance.normalized
    cuts = sorted(at for at in utterance.breaks if first < at < len(text) - 1)
    if not cuts or utterance.second_thoughts or "\n" in text:
        return None
    for cut, comes_first in ((cuts[0], True), (cuts[-1], False)):
        following = utterance.next_word(cut, across_lines=True)
        halves = (first, cut), (following, len(text))
        aside, request = halves if comes_first else halves[::-1]
        news = words[slice(*aside)].strip(" 。!")
        if not is_aside(news, words[slice(*request)], comes_first=comes_first):
            continue
        is_timed = any(each.value != context.now.date() for each in utterance.phrases_in(*aside))
        if is_timed or named_by(news.removesuffix("了"), ("task", "waiting"), context):
            continue
        end = len(text) if comes_first else following
        found = [each for each in matcher.sure(request[0]) if each.end == end]
        covers = _best((each,) for each in found if not each.is_implied)
        if len(covers) == 1 and isinstance(meant := covers[0][0].meaning, Intent):
            return _reading(with_aside(meant, text[slice(*aside)], text))
    return None


def _covers(matches_at: Callable[[int], list[Match]], first: int, last: int) -> list[Cover]:
    reaching: dict[int, list[Cover]] = {first: [()]}
    while reaching and (start := min(reaching)) < last:
        before = _best(reaching.pop(start))[:_MOST_COVERS]
        for match in matches_at(start):
            # Beside other clauses, "it" is no longer sure to be the last thing discussed.
            covers = (
                (*each, match)
                for each in before
                if not (match.is_implied and any(_calls(part.meaning) for part in each))
            )
            reaching.setdefault(match.end, []).extend(covers)
    return _best(reaching.get(last, []))


def _appointments(matcher: Matcher, first: int) -> Reading | None:
    """A day's appointments in the order of the clock. The sure ones vouch for a few guesses."""

    def events_at(start: int) -> list[Match]:
        found = matcher.sure(start) or matcher.matches(start, guesses=True)
        # 11点交周报 is as likely a task.
        tasks = {each.end for each in found if _sort(each.meaning) == ("capture", None)}
        return [each for each in found if _start_of(each) and each.end not in tasks]

    text = matcher.slots.utterance.text
    covers = _covers(events_at, first, len(text))
    if len(covers) != 1 or len(cover := covers[0]) < 2:
        return None
    starts = [_start_of(each) for each in cover]
    if starts != sorted(set(starts)):
        return None
    meanings = [each.meaning for each in cover]
    if 2 * sum(each.is_guess for each in cover) < len(cover):
        return _reading(meanings)
    return Reading(questions=(unsure(text, _choices([meanings])),), is_guess=True)


def _start_of(match: Match) -> str:
    """Of a new appointment, even if it has yet to be told from one of the same name."""
    meant = match.meaning
    intents = [meant] if isinstance(meant, Intent) else [each.intent for each in meant.choices[:1]]
    events = (each for each in intents if each.name == "event" and not each.rehearse)
    return next((str(each.calls[0].arguments.get("start", "")) for each in events), "")


def _new_days(utterance: Utterance, cover: Cover) -> list[Phrase]:
    """The times in clauses that add something, and do not just pick out a record."""
    adding = (each for each in cover if isinstance(each.meaning, Intent) and not each.meaning.about)
    found = (utterance.phrases_in(each.start, each.end) for each in adding)
    return [phrase for phrases in found for phrase in phrases]


def _times(utterance: Utterance) -> list[object]:
    return [each.value for each in utterance.phrases.values()]


def _calls(meaning: Meaning) -> str:
    intents = [meaning] if isinstance(meaning, Intent) else [c.intent for c in meaning.choices]
    return "".join(to_json([c.command, c.arguments]) for each in intents for c in each.calls)


def _all_calls(cover: Cover) -> str:
    return "".join(_calls(each.meaning) for each in cover)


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
            distinct.setdefault(_all_calls(cover), cover)
    return list(distinct.values())


def _decided(text: str, covers: list[Cover]) -> Reading:
    readings = [[each.meaning for each in cover] for cover in covers]
    if len(readings) == 1:
        return _reading(readings[0])
    if all(changes_nothing(each) for meanings in readings for each in meanings):
        # Showing costs nothing: the best reading is shown for each record that it may be about.
        # 周二的日程 is that day's agenda, though it could name each of its meetings.
        agendas = (each for each in readings if [i.name for i in _intents(each)] == ["agenda"])
        best = next(agendas, readings[0])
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
    # Words that hint at a record are not about "it".
    if matcher.slots.hints_at_a_record():
        near = [each for each in near if not each.is_implied or each.end - each.start == len(text)]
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
    # What stands before a second thought has been taken back.
    taken_back = max(utterance.second_thoughts, default=-1)
    likely = [each for each in (*near, *whole, *guesses) if not names_nothing(each)]
    likely = [each for each in likely if each.start > taken_back or each.end == len(text)]
    question = unsure(text, _as_a_list(matcher, starts[0]) + _likeliest(likely, text))
    for phrase in utterance.phrases.values():
        if phrase.kind in ("unsure", "impossible"):
            key = "chat.unread_time" if phrase.kind == "unsure" else "chat.impossible_time"
            asked = message(key, text=text[phrase.start : phrase.end])
            return _reading([replace(unsure(text), message=asked)])
    if len(question.choices) == 1 and utterance.is_question:
        question = replace(question, message=message("chat.cannot_answer"))
    return _reading([question])


def _as_a_list(matcher: Matcher, first: int) -> list[Choice]:
    """One button for a list of things to do, of which some are only guessed."""

    def tasks_at(start: int) -> list[Match]:
        found = matcher.sure(start) or matcher.matches(start, guesses=True)
        return [each for each in found if _sort(each.meaning) == ("capture", None)]

    utterance = matcher.slots.utterance
    # A time that is named once may hold for one of them, or for all.
    if utterance.phrases:
        return []
    covers = _covers(tasks_at, first, len(utterance.text))[:1]
    return _choices([[each.meaning for each in cover] for cover in covers if cover[1:]])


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
