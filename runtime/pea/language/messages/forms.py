"""The notation of a rule's forms, and the ways that a form can lie over a message.

a b        one after the other. English matches whole words, and "don't" also matches "dont"
(a|b)      one of them
[a|b]      one of them, or nothing
(a|b)*     any number of them
(off: a|b) one of them, and the rule is told which under the name "off"
<kind>     a slot, or <name:kind> where a form has two of a kind
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from typing import NamedTuple, Protocol

from pea.core.patterns import lazy_pattern
from pea.language.messages.utterance import Utterance

_DEEPEST = 8
_GROUP = reduce(
    lambda inner, _: rf"[(\[][^()\[\]]*(?:{inner}[^()\[\]]*)*[)\]]", range(_DEEPEST), "(?!)"
)
# A whole group is one token, which is looked into only if the rest of its form can fit.
_TOKEN = lazy_pattern(rf"{_GROUP}\*?|\||<[\w:]+>|[^()\[\]|*<\s][^()\[\]|*<]*|\S")
_NAME = lazy_pattern(r"(\w+): ")
_MARKUP = lazy_pattern(r"[(\[<]")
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
    holds: Callable[[str], bool]

    def may_fill(self, kind: str) -> bool: ...

    def ends(self, kind: str, start: int) -> list[int]: ...


class Form(Protocol):
    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        """Each place where it can end if it begins `at`, with the spans filled so far."""


class _Slot(NamedTuple):
    name: str
    kind: str

    def ways(self, slots: Slots, at: int, spans: Spans) -> Ways:
        start = slots.utterance.next_word(at, across_lines=self.kind == "text")
        ends = slots.ends(self.kind, start)
        # A day and its clock time may stand apart. Anything else is said once.
        if ends and sum(each.name == self.name for each in spans) <= (self.kind == "when"):
            for end in ends:
                yield end, (*spans, Span(self.name, self.kind, start, end))


class _Sequence(NamedTuple):
    parts: tuple[Form, ...]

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


class _Group(NamedTuple):
    """A bracket or plain words as they are written, before any message has narrowed them."""

    phrases: list[list[str]]
    # For each alternative with markup, the tokens that it cannot do without, and all its tokens.
    sequences: list[tuple[list[str], list[str]]]
    name: str | None = None


@cache
def _group(token: str) -> _Group:
    if token[0] not in "([":
        return _Group(_split([token]), [])
    named = _NAME.match(token, 1)
    inner, name = token[named.end() if named else 1 : -1], named and named[1]
    if not _MARKUP.search(inner):
        return _Group(_split(inner.split("|")), [], name)
    alternatives: list[list[str]] = [[]]
    for each in _TOKEN.findall(inner):
        if each == "|":
            alternatives.append([])
        else:
            alternatives[-1].append(each)
    return _Group([], [(_needed(tokens), tokens) for tokens in alternatives], name)


def _split(phrases: list[str]) -> list[list[str]]:
    phrases += [each.replace("'", "") for each in phrases if "'" in each]
    return [words for each in phrases if (words := each.split())]


def _needed(tokens: list[str]) -> list[str]:
    """The shortest first, since they are the quickest to rule a form out."""
    return sorted((each for each in tokens if each[0] != "[" and each[-1] != "*"), key=len)


class Forms(dict[str, Form | None]):
    """By token, forms cut down to what one message has words for. That is nearly nothing."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots

    def narrowed(self, source: str) -> Form | None:
        return self[_bracketed(source)]

    def __missing__(self, token: str) -> Form | None:
        self[token] = form = self._read(token)
        return form

    def _read(self, token: str) -> Form | None:
        if token in "()[]<*":
            raise ValueError(f"a stray {token} in a form")
        if token[-1] == "*":
            part = self[token[:-1]]
            return _NOTHING if part is None else _Repeated(part)
        if token[0] == "<":
            name, _, kind = token[1:-1].partition(":")
            return _Slot(name, kind or name) if self._slots.may_fill(kind or name) else None
        group, holds = _group(token), self._slots.holds
        words = [each for each in group.phrases if holds(each[0])]
        others = [
            self._sequence(tokens)
            for needed, tokens in group.sequences
            if None not in map(self.__getitem__, needed)
        ]
        if words or others:
            return _Choice(tuple(words), tuple(others), token[0] == "[", group.name)
        return _NOTHING if token[0] == "[" else None

    def _sequence(self, tokens: list[str]) -> Form:
        parts = [part for each in tokens if (part := self[each]) and part is not _NOTHING]
        return parts[0] if len(parts) == 1 else _Sequence(tuple(parts))


# A form is long, and a string made anew would be hashed anew.
_bracketed = cache("({})".format)
