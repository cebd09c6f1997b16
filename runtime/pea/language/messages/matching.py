"""Lays every rule's forms over a message, and finds what each clause can mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, product
from typing import Any

from pea.core.messages import message
from pea.language.messages.forms import Span, Spans, parse
from pea.language.messages.rule import Rule, Said
from pea.language.messages.slots import FREE_TEXT, UNREAD, MessageSlots
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent
from pea.language.messages.vocabulary import CLOSING, JOINT, OPENING
from pea.language.when import Phrase, read_whole

READ_ONLY = ("none", "now", "agenda", "answer")
_QUESTION_MARK = re.compile(r" ?(?:[吗么呢][吗呢? ]*|\?+)")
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
    # It is about whatever was discussed last.
    is_implied: bool


def changes_nothing(meaning: Meaning) -> bool:
    return isinstance(meaning, Intent) and (meaning.name in READ_ONLY or meaning.rehearse)


class Matcher:
    def __init__(self, slots: MessageSlots, rules: Sequence[Rule]) -> None:
        self._slots, self._utterance, self._rules = slots, slots.utterance, rules
        self._found: dict[tuple[int, bool], list[Match]] = {}

    def matches(self, start: int, *, guesses: bool = False) -> list[Match]:
        if (start, guesses) not in self._found:
            openings = list(parse(OPENING).ways(self._slots, start, ()))
            self._found[start, guesses] = [
                match
                for each in self._rules
                if each.is_guess == guesses
                for match in self._of_rule(each, start, openings)
            ]
        return self._found[start, guesses]

    def _of_rule(self, rule: Rule, start: int, openings: list[tuple[int, Spans]]) -> list[Match]:
        """For each end, the ways that leave the least as free text."""
        laid = {
            (ending[0], _free(spans), ending[1], end, spans)
            for form in map(parse, rule.forms)
            for opening in openings
            for way in form.ways(self._slots, *opening)
            if way[0] > opening[0]
            for end, spans in parse(CLOSING).ways(self._slots, *way)
            if (ending := self._ending(end))
        }
        found: dict[int, list[Match]] = {}
        for (following, free), ways in groupby(sorted(laid), key=lambda way: way[:2]):
            if found.get(following):
                continue
            found[following] = [
                Match(start, following, meaning, rule.is_guess, free, is_implied)
                for *_, is_question, end, spans in ways
                for meaning, is_implied in self._meanings(rule, start, end, spans)
                if not is_question or _may_be_asked(meaning, spans)
            ]
        return [match for each in found.values() for match in each]

    def _ending(self, end: int) -> tuple[int, bool] | None:
        """Where the next clause begins, if one can end here, and whether it ends as a question."""
        utterance = self._utterance
        mark = _QUESTION_MARK.match(utterance.normalized, end)
        at = mark.end() if mark else end
        following = utterance.next_word(at, across_lines=True)
        is_end = (
            following >= len(utterance.normalized)
            or not utterance.breaks.isdisjoint(range(end, following))
            or any(parse(JOINT).ways(self._slots, at, ()))
        )
        return (following, bool(mark)) if is_end else None

    def _meanings(
        self, rule: Rule, start: int, end: int, spans: Spans
    ) -> Iterator[tuple[Meaning, bool]]:
        options = []
        # Looking a record up costs most, so whatever else can rule the form out comes first.
        spans = tuple(sorted(spans, key=lambda span: span.kind not in FREE_TEXT))
        for span in spans:
            options.append(self._slots.values(span, rule.slots)[:_MOST_RECORDS])
            if not options[-1]:
                return
        for values in product(*options):
            if (said := self._said(start, end, spans, values)) and (meant := _read(rule, said)):
                yield meant, any(isinstance(each, Referent) and each.is_implied for each in values)

    def _said(self, start: int, end: int, spans: Spans, values: Sequence[Any]) -> Said | None:
        text, context = self._utterance.text, self._slots.context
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
        return Said(text[start:end], context, typed, named)


def _free(spans: Sequence[Span]) -> int:
    return sum(each.end - each.start for each in spans if each.kind in FREE_TEXT)


def _may_be_asked(meaning: Meaning, spans: Spans) -> bool:
    """A question changes nothing, unless it is a polite request."""
    return changes_nothing(meaning) or any(each.name == "polite" for each in spans)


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
        return replace(meaning, about=about)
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
