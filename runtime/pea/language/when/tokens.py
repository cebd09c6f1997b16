"""The tokeniser. Chinese has no spaces, so it offers every word that starts at a place."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from pea.core.patterns import lazy_pattern
from pea.language.when.numerals import numerals_at

# By class, then by words that share a value. Spaces part the words, and `_` is a space in one.
WordTable = Mapping[str, Mapping[str, Any]]
# By class: each value and where it ends.
Tokens = dict[str, list[tuple[Any, int]]]

_LETTERS = lazy_pattern("[a-z]{1,20}")
_PLURAL = lazy_pattern(r"[a-z]{2,20}[^siu\W]s\b")


class Lexicon:
    def __init__(self, tables: Iterable[WordTable], literals: Iterable[str]) -> None:
        self._words: dict[str, list[tuple[str, str, Any]]] = defaultdict(list)
        for table in (*tables, {literal: {literal: None} for literal in literals}):
            for tag, entries in table.items():
                for words, value in entries.items():
                    for word in words.split():
                        word = word.replace("_", " ")
                        self._words[_index(word, 0)].append((word, tag, value))

    def tokens_at(self, text: str, at: int) -> Tokens:
        if at >= len(text):
            return {"EDGE": [(None, at)]}
        found = [
            (tag, value, at + len(word))
            for word, tag, value in self._words.get(_index(text, at), ())
            if text.startswith(word, at) and not splits_word(text, at + len(word))
        ]
        if not found and _PLURAL.match(text, at):
            found.append(("COUNTED", None, at))
        if not (text[at].isascii() and text[at].isalnum()):
            found.append(("EDGE", None, at))
        found += numerals_at(text, at)
        # A look-alike such as 号楼 hides the shorter words that it begins with.
        ends = (end for tag, _, end in found if tag == "LOOK_ALIKE")
        hidden_until = max((end for end in ends if not self._overlaps(text, end - 1)), default=0)
        tokens: Tokens = {}
        for tag, value, end in found:
            if end >= hidden_until or tag in ("EDGE", "COUNTED"):
                tokens.setdefault(tag, []).append((value, end))
        return tokens

    def _overlaps(self, text: str, at: int) -> bool:
        words = self._words.get(text[at], ())
        return any(tag == "OVERLAP" and text.startswith(word, at) for word, tag, _ in words)


def splits_word(text: str, at: int) -> bool:
    pair = text[at - 1 : at + 1]
    return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())


def _index(text: str, at: int) -> str:
    letters = _LETTERS.match(text, at)
    return letters[0] if letters else text[at]
