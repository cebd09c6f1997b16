"""Runs a grammar over a text. A parse is the set of fields that its words give.

A grammar is a list of `NAME:` lines, each followed by its alternatives, one a line. In those:

    NAME        a rule or a class of words; the fields that it gives are taken over
    word        that very word (`_` is a space)
    a|b         either
    NAME:field  keep its value, or its fields, under `field`; `:+field` adds to a list
    item?       optional
    !item       must not follow; &item must. Neither is consumed
    field=value sets a field

No rule may reach itself, so a phrase has a bounded length and a text is read in linear time.
Where two parses end at one place, the earlier alternative wins.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pea.core.patterns import lazy_pattern
from pea.language.when.tokens import Lexicon, Tokens, WordTable

Fields = dict[str, Any]

_ITEM = lazy_pattern(r"([!&]?)(.+?)(?::(\+?\w+))?(\??)")
_SPACES = lazy_pattern(" {0,4}")


class _Item(NamedTuple):
    look: str
    symbols: list[str]
    field: str | None
    optional: bool


class _Alternative(NamedTuple):
    items: list[_Item]
    constants: Fields


class Grammar:
    def __init__(self, sources: Iterable[str], tables: Iterable[WordTable]) -> None:
        self.rules: dict[str, list[_Alternative]] = defaultdict(list)
        for line in filter(None, map(str.strip, "\n".join(sources).splitlines())):
            if line.endswith(":"):
                alternatives = self.rules[line[:-1]]
            elif not line.startswith("#"):
                alternatives.append(_alternative(line))
        symbols = {
            symbol
            for alternatives in self.rules.values()
            for alternative in alternatives
            for item in alternative.items
            for symbol in item.symbols
        }
        self.lexicon = Lexicon(tables, (each for each in symbols if not each.isupper()))
        self._openings: dict[str, list[tuple[set[str], _Alternative]]] = {}

    def openings(self, rule: str) -> list[tuple[set[str], _Alternative]]:
        """Each alternative with the classes of word that it can start with."""
        if rule not in self._openings:
            self._openings[rule] = [(self._first(each), each) for each in self.rules[rule]]
        return self._openings[rule]

    def _first(self, alternative: _Alternative) -> set[str]:
        first: set[str] = set()
        for item in alternative.items:
            if item.look:
                continue
            for symbol in item.symbols:
                if symbol in self.rules:
                    first.update(*(tags for tags, _ in self.openings(symbol)))
                else:
                    first.add(symbol)
            if not item.optional:
                break
        return first


class Parser:
    def __init__(self, grammar: Grammar, text: str) -> None:
        self.grammar = grammar
        self.text = text
        self._tokens: dict[int, Tokens] = {}
        self._parses: dict[tuple[str, int], dict[int, Fields]] = {}

    def tokens(self, at: int) -> Tokens:
        if at not in self._tokens:
            self._tokens[at] = self.grammar.lexicon.tokens_at(self.text, at)
        return self._tokens[at]

    def parses(self, rule: str, at: int) -> dict[int, Fields]:
        """Every way to read `rule` from `at`, by where it ends."""
        if (rule, at) not in self._parses:
            found: dict[int, Fields] = {}
            tokens = self.tokens(at)
            for first, alternative in self.grammar.openings(rule):
                if not first.isdisjoint(tokens):
                    found = self._sequence(alternative, at) | found
            self._parses[rule, at] = found
        return self._parses[rule, at]

    def _sequence(self, alternative: _Alternative, at: int) -> dict[int, Fields]:
        states = {at: alternative.constants}
        for item in alternative.items:
            reached = dict(states) if item.optional else {}
            for place, fields in states.items():
                matches = self._matches(item, place)
                if item.look:
                    if any(matches) == (item.look == "&"):
                        reached[place] = fields
                    continue
                for value, end in matches:
                    if (
                        end not in reached
                        and (more := _with(fields, item.field, value)) is not None
                    ):
                        reached[end] = more
            if not (states := reached):
                break
        return states

    def _matches(self, item: _Item, place: int) -> Iterator[tuple[Any, int]]:
        spaces = _SPACES.match(self.text, place)
        at = spaces.end() if spaces else place
        for symbol in item.symbols:
            if symbol in self.grammar.rules:
                yield from ((fields, end) for end, fields in self.parses(symbol, at).items())
            else:
                yield from self.tokens(at).get(symbol, ())


def _alternative(line: str) -> _Alternative:
    items, constants = [], dict[str, Any]()
    for word in line.split():
        name, is_constant, value = word.partition("=")
        if is_constant:
            constants[name] = int(value) if value.lstrip("-").isdigit() else value
        elif found := _ITEM.fullmatch(word):
            items.append(_Item(found[1], found[2].split("|"), found[3], bool(found[4])))
    return _Alternative(items, constants)


def _with(fields: Fields, field: str | None, value: Any) -> Fields | None:
    """The fields with one more value. None if the two contradict each other."""
    if field:
        added = {field[1:]: (value,)} if field[0] == "+" else {field: value}
    elif isinstance(value, dict):
        added = value
    else:
        return fields
    merged = fields | added
    for name in fields.keys() & added.keys():
        if isinstance(added[name], tuple):
            merged[name] = fields[name] + added[name]
        elif fields[name] != added[name]:
            return None
    return merged
