"""The notation of a rule's forms, and the ways that a form can lie over a message.

a b        one after the other. English matches whole words, and "don't" also matches "dont"
(a|b)      one of them
[a|b]      one of them, or nothing
(a|b)*     any number of them
(off: a|b) one of them, and the rule is told which under the name "off"
<kind>     a slot, or <name:kind> where a form has two of a kind
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Protocol

from pea.language.messages.utterance import Utterance

_TOKEN = re.compile(r"\(\w+: |[()\[\]|*]|<[\w:]+>|[^()\[\]|*<]+")


class Span(NamedTuple):
    """Words that fill a slot, or a named group, whose kind is "cue"."""

    name: str
    kind: str
    start: int
    end: int


Spans = tuple[Span, ...]
Ways = Iterator[tuple[int, Spans]]


class Slots(Protocol):
    utterance: Utterance

    def ends(self, kind: str, start: int) -> list[int]: ...


class Form(Protocol):
    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        """Each place where it can end if it begins `at`, with the spans filled so far."""


@dataclass(frozen=True)
class _Slot:
    name: str
    kind: str

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        start = slots.utterance.next_word(at, across_lines=self.kind == "text")
        # A day and its clock time may stand apart. Anything else is said once.
        if sum(each.name == self.name for each in spans) <= (self.kind == "when"):
            for end in slots.ends(self.kind, start):
                yield end, (*spans, Span(self.name, self.kind, start, end))


@dataclass(frozen=True)
class _Sequence:
    parts: tuple[Form, ...]

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        states = {(at, spans): None}
        for part in self.parts:
            states = {way: None for state in states for way in part.ways(slots, *state)}
            if not states:
                break
        return iter(states)


@dataclass(frozen=True)
class _Choice:
    # The alternatives that are plain words, which is most of them, by their first character.
    words: dict[str, list[list[str]]]
    others: tuple[Form, ...] = ()
    is_optional: bool = False
    name: str | None = None

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        if self.is_optional:
            yield at, spans
        utterance = slots.utterance
        start = utterance.next_word(at)
        plain = self.words.get(utterance.normalized[start : start + 1], ())
        found = [(end, spans) for each in plain if (end := utterance.after(each, start))]
        found += [way for each in self.others for way in each.ways(slots, at, spans)]
        for end, filled in found:
            is_named = self.name and end > start
            yield end, (*filled, Span(self.name or "", "cue", start, end)) if is_named else filled


@dataclass(frozen=True)
class _Repeated:
    part: Form

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        states = {(at, spans): None}
        while states:
            yield from states
            states = {
                way: None
                for state in states
                for way in self.part.ways(slots, *state)
                if way[0] > state[0]
            }


@cache
def parse(source: str) -> Form:
    tokens = _TOKEN.findall(f"{source})")[::-1]
    form = _choice(tokens, ")")
    if tokens:
        raise ValueError(f"a bracket too many in {source!r}")
    return form


def _choice(tokens: list[str], closer: str, name: str | None = None) -> Form:
    alternatives: list[list[Form | str]] = [[]]
    while (token := tokens.pop()) != closer:
        parts = alternatives[-1]
        if token == "|":
            alternatives.append([])
        elif token == "*":
            parts.append(_Repeated(_form(parts.pop())))
        elif token in ")]":
            raise ValueError(f"{token} where {closer} should be")
        elif token[0] in "([":
            parts.append(_choice(tokens, "]" if token == "[" else ")", token[1:-2] or None))
        elif token[0] == "<":
            slot, _, kind = token[1:-1].partition(":")
            parts.append(_Slot(slot, kind or slot))
        elif not token.isspace():
            parts.append(token)
    words = [each[0] for each in alternatives if len(each) == 1 and isinstance(each[0], str)]
    others = [
        _form(each[0]) if len(each) == 1 else _Sequence(tuple(map(_form, each)))
        for each in alternatives
        if len(each) != 1 or not isinstance(each[0], str)
    ]
    if not words and len(others) == 1 and closer == ")" and not name:
        return others[0]
    return _Choice(_by_first_character(words), tuple(others), closer == "]", name)


def _form(part: Form | str) -> Form:
    return _Choice(_by_first_character([part])) if isinstance(part, str) else part


def _by_first_character(phrases: list[str]) -> dict[str, list[list[str]]]:
    table: dict[str, list[list[str]]] = {}
    for phrase in phrases:
        for spelling in (phrase, phrase.replace("'", "")) if "'" in phrase else (phrase,):
            words = spelling.split()
            table.setdefault(words[0][0], []).append(words)
    return table
