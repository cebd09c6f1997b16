"""The words of a search as terms, and how much of them a text holds.

Chinese has no spaces and most of its words have two characters, which neither tokenizer of
SQLite's full-text search can find. So a search looks for substrings.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from pea.language.messages.title_match import stem

_ASKING_ZH = re.compile(
    "是多少|多少钱|是什么|是哪[个天里儿]?|是谁|是几[号点个]?|什么时候|怎么样|怎么说|怎么定|有没有|是不是|还记得"
    "|记不记得|多少|什么|哪[个些天里儿年家]?|几[号点个月]|怎么|为啥|之前|上次|当时|关于|来着|一下|说过|记过"
    "|我们|咱们|笔记|[我你的了吗呢吧啊是谁啥]"
)
_ASKING_EN = re.compile(
    "what|when|where|who|whose|which|how|why|much|many|is|are|was|were|be|do|does|did|have|has|had"
    "|the|an?|my|our|i|we|me|you|it|that|of|to|on|in|at|for|about|with|and|s|say|said|note|notes"
    "|again|tell|remember|there|any|anything"
)
_CHINESE = "\u3400-\u9fff"
_RUNS = re.compile(f"[{_CHINESE}]+|[^\\W_{_CHINESE}]+(?:[.-][^\\W_{_CHINESE}]+)*")
# A word of an alphabet says about as much as two Chinese characters.
_WORD_WEIGHT = 2
_MOST_TERMS = 40


@dataclass(frozen=True)
class Term:
    # Any of them will do, such as a person's names.
    spellings: tuple[str, ...]
    # The parts of the search that it accounts for. Overlapping pairs of characters share some.
    parts: frozenset[int]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """A Latin word matches from its start, so that "art" does not find "quarter"."""
        each = (
            "(?<![a-z])" * one[0].isalpha() * one.isascii() + re.escape(one)
            for one in self.spellings
        )
        return re.compile("|".join(each), re.IGNORECASE)


def _is_chinese(run: str) -> bool:
    return re.match(f"[{_CHINESE}]", run) is not None


def _root(word: str) -> str:
    root = stem(word) if word.isascii() and word.isalpha() else word
    return root if word.startswith(root) else word


def whole_terms(words: str, names_for: Callable[[str], list[str]]) -> list[Term]:
    """Each word as it was typed. A person's name stands for all of their names."""
    typed = words.split()[:_MOST_TERMS]
    return [
        Term(
            tuple(
                {word, unicodedata.normalize("NFKC", word), _root(word.lower()), *names_for(word)}
            ),
            frozenset([place]),
        )
        for place, word in enumerate(typed)
    ]


def loose_terms(words: str, people: Iterable[list[str]]) -> list[Term]:
    """Without the words that only ask, and with Chinese as overlapping pairs of characters."""
    text = unicodedata.normalize("NFKC", words).lower()
    terms: list[Term] = []

    def add(spellings: Iterable[str], first: int, size: int) -> None:
        terms.append(Term(tuple(spellings), frozenset(range(first, first + size))))

    for number, names in enumerate(people, 1):
        add(names, -number * _WORD_WEIGHT, _WORD_WEIGHT)
        for name in sorted(names, key=len, reverse=True):
            text = text.replace(name.lower(), " ")
    runs, place = _RUNS.findall(_ASKING_ZH.sub(" ", text)), 0
    for run in runs:
        if _is_chinese(run):
            for at in range(len(run) - 1):
                add([run[at : at + 2]], place + at, 2)
            # A lone character is mostly a verb that the answer words differently.
            if len(run) == 1 and len(runs) == 1:
                add([run], place, 1)
        elif not _ASKING_EN.fullmatch(run):
            add([_root(run)], place, _WORD_WEIGHT)
        place += len(run) + _WORD_WEIGHT
    return terms[:_MOST_TERMS]


def share_held(terms: list[Term], text: str) -> float:
    held = {part for term in terms if term.pattern.search(text) for part in term.parts}
    return len(held) / len({part for term in terms for part in term.parts})
