"""Lays every rule's forms over a message, and finds what each clause can mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, product
from typing import Any

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.language.messages.forms import Form, Forms, Spans, Ways
from pea.language.messages.rule import Rule, Said
from pea.language.messages.slots import FREE_TEXT, UNREAD, MessageSlots
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent
from pea.language.messages.vocabulary import CLOSING, JOINT, OPENING
from pea.language.when import Phrase, read_whole

READ_ONLY = ("none", "now", "agenda", "answer")
_QUESTION_MARK = lazy_pattern(r" ?(?:[吗么呢][吗呢? ]*|\?+)")
_REHEARSED = ("defer", "drop", "event", "capture", "protect", "correction", "done", "recurring")
_MOST_RECORDS = 6


@dataclass(frozen=True)
class Match:
    """One meaning of the words from `start` to `end`, where the next clause begins."""

    start: int
    end: int
    meaning: Meaning
    is_guess: bool
    # How many characters it took as free text, and so did not explain.
    free: int
    is_unmarked: bool

    @property
    def is_implied(self) -> bool:
        """It is about whatever was discussed last."""
        meaning = self.meaning
        intents = [meaning] if isinstance(meaning, Intent) else [c.intent for c in meaning.choices]
        return any(each.about and each.about.is_implied for each in intents)


def changes_nothing(meaning: Meaning) -> bool:
    return isinstance(meaning, Intent) and (
        meaning.name in READ_ONLY or meaning.rehearse or meaning.is_harmless
    )


def names_nothing(match: Match) -> bool:
    return isinstance(match.meaning, Question) and match.meaning.names_nothing


class Matcher:
    def __init__(self, slots: MessageSlots, rules: Sequence[Rule]) -> None:
        self.slots = slots
        self._utterance, self._rules = slots.utterance, rules
        self._found: dict[tuple[int, bool], list[Match]] = {}
        self._forms = Forms(slots)

    def loosened(self) -> "Matcher":
        """One for which a record fits words that only hint at it."""
        loose = Matcher(MessageSlots(self._utterance, self.slots.context, loose=True), self._rules)
        loose._forms = self._forms
        return loose

    def _ways(self, source: str, at: int, spans: Spans) -> Ways:
        form = self._forms.narrowed(source)
        return iter(()) if form is None else form.ways(self.slots, at, spans)

    def sure(self, start: int) -> list[Match]:
        """A reading with no cue yields to one with a cue, even if that finds no such record."""
        found = self.matches(start)
        cued = {each.end for each in found if not each.is_unmarked}
        if any(each.end not in cued for each in found):
            cued |= {each.end for each in self.matches(start, guesses=True) if names_nothing(each)}
        return [each for each in found if not (each.is_unmarked and each.end in cued)]

    def matches(self, start: int, *, guesses: bool = False) -> list[Match]:
        if (start, guesses) not in self._found:
            openings = list(self._ways(OPENING, start, ()))
            self._found[start, guesses] = [
                match
                for each in self._rules
                if each.is_guess == guesses
                and (forms := list(filter(None, map(self._forms.narrowed, each.forms))))
                for match in self._of_rule(each, forms, start, openings)
            ]
        return self._found[start, guesses]

    def _of_rule(
        self, rule: Rule, forms: list[Form], start: int, openings: list[tuple[int, Spans]]
    ) -> list[Match]:
        """For each end, the ways that leave the least as free text."""
        laid = {
            (ending[0], self._free(rule, spans), ending[1], end, spans)
            for form in forms
            for opening in openings
            for way in form.ways(self.slots, *opening)
            if way[0] > opening[0]
            for end, spans in self._ways(CLOSING, *way)
            if (ending := self._ending(end))
        }
        found: dict[int, list[Match]] = {}
        for (following, free), ways in groupby(sorted(laid), key=lambda way: way[:2]):
            if found.get(following):
                continue
            found[following] = [
                Match(start, following, meant, rule.is_guess, free[0], rule.is_unmarked)
                for *_, is_question, end, spans in ways
                if is_question or not rule.is_only_asked
                for meaning in self._meanings(rule, (start, end, following), spans)
                if (meant := _as_put(meaning, spans, is_question))
            ]
        return [match for each in found.values() for match in each]

    def _free(self, rule: Rule, spans: Spans) -> tuple[int, int]:
        """The characters that no form or record explains. A new name takes as few as it can."""
        names = sum(each.end - each.start for each in spans if self.slots.is_new_name(each))
        free = (each for each in spans if each.kind in FREE_TEXT or each.kind in rule.slots)
        return names + sum(each.end - each.start for each in free), names

    def _ending(self, end: int) -> tuple[int, bool] | None:
        """Where the next clause begins, if one can end here, and whether it ends as a question."""
        utterance = self._utterance
        mark = _QUESTION_MARK.match(utterance.normalized, end)
        at = mark.end() if mark else end
        following = utterance.next_word(at, across_lines=True)
        is_end = (
            following >= len(utterance.normalized)
            or not utterance.breaks.isdisjoint(range(end, following))
            or any(self._ways(JOINT, at, ()))
        )
        return (following, bool(mark)) if is_end else None

    def _meanings(self, rule: Rule, edges: tuple[int, int, int], spans: Spans) -> Iterator[Meaning]:
        options = []
        # Looking a record up costs most, so whatever else can rule the form out comes first.
        spans = tuple(sorted(spans, key=lambda span: span.kind not in FREE_TEXT))
        for span in spans:
            options.append(self.slots.values(span, rule.slots)[:_MOST_RECORDS])
            if not options[-1]:
                return
        for values in product(*options):
            if (said := self._said(edges, spans, values)) and (meant := _read(rule, said)):
                yield meant

    def _said(
        self, edges: tuple[int, int, int], spans: Spans, values: Sequence[Any]
    ) -> Said | None:
        start, end, following = edges
        text, context = self._utterance.text, self.slots.context
        typed: dict[str, str] = {}
        named: dict[str, Any] = {}
        for span, value in zip(spans, values, strict=True):
            words = text[span.start : span.end]
            if span.name in named and span.kind == "when":
                # "Keep 12:30-13:30 free today" names one time in two places.
                if (value.kind, named[span.name].kind) == ("date", "datetime"):
                    words = f"{words} {typed[span.name]}"
                else:
                    words = f"{typed[span.name]} {words}"
                value = read_whole(words, context.now, context.workdays)
                if value is None or value.kind in UNREAD:
                    return None
            typed[span.name], named[span.name] = words, value
        if "repeat" in named and "when" in named and not named["when"].names_day:
            # So does "at 9 to take the pills every day".
            words = f"{typed['repeat']} {typed['when']}"
            whole = read_whole(words, context.now, context.workdays)
            if whole and whole.kind == "recurrence":
                typed["repeat"], named["repeat"] = words, whole
                del typed["when"], named["when"]
        first = self._utterance.next_word(0, across_lines=True)
        is_whole = following >= len(text) and start <= first
        # A pasted list keeps the number of its first line.
        start = 0 if is_whole and "\n" in text else start
        phrases = tuple(self._utterance.phrases_in(start, end))
        return Said(text[start:end], context, typed, named, phrases, is_whole)


def _as_put(meaning: Meaning, spans: Spans, is_question: bool) -> Meaning | None:
    """A question changes nothing, unless it is a polite request. A what-if is only rehearsed."""
    cues = {each.name: each for each in spans if each.kind == "cue"}
    if "imagined" in cues or "wondering" in cues:
        is_english = "imagined" in cues and cues["imagined"].end - cues["imagined"].start > 3
        is_asked = is_question or "wondering" in cues or is_english
        if is_asked and isinstance(meaning, Intent) and meaning.name in _REHEARSED:
            return replace(meaning, rehearse=True)
        return None
    return meaning if not is_question or "polite" in cues or changes_nothing(meaning) else None


def _read(rule: Rule, said: Said) -> Meaning | None:
    """A rule sees only times that are beyond doubt."""
    phrases = {name: each for name, each in said.values.items() if isinstance(each, Phrase)}
    for name, phrase in phrases.items():
        if phrase.kind in UNREAD:
            return None
        if phrase.doubt and isinstance(phrase.value, date):
            return _which_time(rule, said, name, phrase)
    meaning = rule.read(said)
    records = (each for each in said.values.values() if isinstance(each, Referent))
    about = next((each for each in records if each.kind not in ("person", "place")), None)
    if isinstance(meaning, Intent) and meaning.about is None:
        return meaning.of(about) if about else meaning
    if isinstance(meaning, Question) and about and about.is_implied:
        choices = (replace(each, intent=each.intent.of(about)) for each in meaning.choices)
        return replace(meaning, choices=tuple(choices))
    return meaning


def _which_time(rule: Rule, said: Said, name: str, phrase: Phrase) -> Meaning | None:
    assert phrase.doubt and isinstance(phrase.value, date)
    alternatives: tuple[date, ...] = phrase.doubt.alternatives
    first: date = phrase.value
    meanings = []
    for value in alternatives:
        until = phrase.until and phrase.until + (value - first)
        settled = replace(phrase, value=value, until=until, doubt=None)
        meanings.append((value, _read(rule, replace(said, values={**said.values, name: settled}))))
    choices = tuple(
        Choice(message("chat.at", at=value), each)
        for value, each in meanings
        if isinstance(each, Intent)
    )
    if not choices:
        return next((each for _, each in meanings if each), None)
    return Question(message("chat.which_time", text=said[name]), choices)
