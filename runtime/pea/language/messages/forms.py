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
from functools import cache
from typing import NamedTuple, Protocol

from pea.language.messages.utterance import Utterance

_WORDS = r"[^()\[\]*<]"
# A group of nothing but words is one token, since such groups recur and are parsed once.
_TOKEN = re.compile(
    rf"\((?!\w+: ){_WORDS}+\)|\[{_WORDS}+\]|\(\w+: |[()\[\]|*]|<[\w:]+>|[^()\[\]|*<\s][^()\[\]|*<]*"
)
_MOST_REPEATS = 10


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

    def may_fill(self, kind: str) -> bool: ...

    def ends(self, kind: str, start: int) -> list[int]: ...


class Form(Protocol):
    def within(self, slots: Slots) -> "Form | None":
        """Without all that the message has no words for, which is nearly everything."""

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        """Each place where it can end if it begins `at`, with the spans filled so far."""


class _Slot(NamedTuple):
    name: str
    kind: str

    def within(self, slots: Slots) -> Form | None:
        return self if slots.may_fill(self.kind) else None

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        start = slots.utterance.next_word(at, across_lines=self.kind == "text")
        ends = slots.ends(self.kind, start)
        # A day and its clock time may stand apart. Anything else is said once.
        if ends and sum(each.name == self.name for each in spans) <= (self.kind == "when"):
            for end in ends:
                yield end, (*spans, Span(self.name, self.kind, start, end))


class _Sequence(NamedTuple):
    parts: tuple[Form, ...]

    def within(self, slots: Slots) -> Form | None:
        parts = []
        for each in self.parts:
            if (part := each.within(slots)) is None:
                return None
            if part is not _NOTHING:
                parts.append(part)
        return _Sequence(tuple(parts)) if parts else _NOTHING

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        states = {(at, spans): None}
        for part in self.parts:
            states = {way: None for state in states for way in part.ways(slots, *state)}
            if not states:
                break
        return iter(states)


_NOTHING = _Sequence(())


class _Choice(NamedTuple):
    # The alternatives that are plain words, which is most of them.
    words: tuple[list[str], ...]
    others: tuple[Form, ...] = ()
    is_optional: bool = False
    name: str | None = None

    def within(self, slots: Slots) -> Form | None:
        text = slots.utterance.normalized
        words = [each for each in self.words if each[0] in text]
        others = [form for each in self.others if (form := each.within(slots)) is not None]
        if words or others:
            return _Choice(tuple(words), tuple(others), self.is_optional, self.name)
        return _NOTHING if self.is_optional else None

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        if self.is_optional:
            yield at, spans
        start = slots.utterance.next_word(at)
        found = [(end, spans) for each in self.words if (end := slots.utterance.after(each, start))]
        for each in self.others:
            found += each.ways(slots, at, spans)
        for end, filled in found:
            is_named = self.name and end > start
            yield end, (*filled, Span(self.name or "", "cue", start, end)) if is_named else filled


class _Repeated(NamedTuple):
    part: Form

    def within(self, slots: Slots) -> Form | None:
        part = self.part.within(slots)
        return _NOTHING if part is None else _Repeated(part)

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        # Bounded, so that a text which repeats one word costs little.
        states = {(at, spans): None}
        for _ in range(_MOST_REPEATS):
            yield from states
            states = {
                way: None
                for state in states
                for way in self.part.ways(slots, *state)
                if way[0] > state[0]
            }
            if not states:
                break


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
        elif token[0] in "([" and token[-1] in ")]":
            parts.append(_plain_group(token))
        elif token[0] in "([":
            parts.append(_choice(tokens, "]" if token == "[" else ")", token[1:-2] or None))
        elif token[0] == "<":
            slot, _, kind = token[1:-1].partition(":")
            parts.append(_Slot(slot, kind or slot))
        else:
            parts.append(token)
    words = [each[0] for each in alternatives if len(each) == 1 and isinstance(each[0], str)]
    others = [
        _form(each[0]) if len(each) == 1 else _Sequence(tuple(map(_form, each)))
        for each in alternatives
        if len(each) != 1 or not isinstance(each[0], str)
    ]
    if not words and len(others) == 1 and closer == ")" and not name:
        return others[0]
    return _Choice(_spellings(words), tuple(others), closer == "]", name)


@cache
def _plain_group(source: str) -> Form:
    return _Choice(_spellings(source[1:-1].split("|")), (), source[0] == "[")


def _form(part: Form | str) -> Form:
    return _plain_group(f"({part})") if isinstance(part, str) else part


def _spellings(phrases: list[str]) -> tuple[list[str], ...]:
    bare = [each.replace("'", "") for each in phrases if "'" in each]
    return tuple(words for each in (*phrases, *bare) if (words := each.split()))
