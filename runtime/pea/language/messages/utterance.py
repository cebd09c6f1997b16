"""A message as the rules see it: its spelling, its time phrases, and where its clauses may end."""

import re
from collections.abc import Sequence
from functools import cached_property

from pea.core.patterns import lazy_pattern
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize

_QUOTED = lazy_pattern(r"《[^《》]*》|“[^“”]*”|「[^「」]*」|\"[^\"]*\"|https?://[!-~]+")
_FULL_STOP = lazy_pattern(r"[;。\n!?]|\.(?=\s|$)(?<!\b[md]r\.)(?<!\bvs\.)")
_COMMA = lazy_pattern(r",(?!\d{3}\b)|:(?!\d)|(?<!\d):|(?<=\s)-+(?=\s)|--|~(?!\s?\d)")
# Chinese is often typed with spaces for commas.
_CHINESE_SPACE = lazy_pattern(r"[^\x00-\x7f][!-~]*( +)(?=[!-~]*[^\x00-\x7f])")
_BULLET = lazy_pattern(r"(?m)^ *(?:[-*•·]|\d{1,2}[.、)](?!\d)) *")
# Words that take back what came before them, with or without a comma.
_SECOND_THOUGHT = lazy_pattern(
    r"(?:(?<![预计结核清测估打运])算了|不对(?![外内称等劲账的])|[哦噢啊]不|说错了|我是说)(?=.)"
    r"|\b(?:no,? wait|wait,? no|(?<!to )actually|i mean|never ?mind|nvm|scratch that|forget it)\b"
)
_REQUEST = lazy_pattern("你?(?:能|可以)|(?:can|could|would) you")
_BLANK = " \r\ufe0f、"


def is_chinese(text: str) -> bool:
    return any("\u4e00" <= each <= "\u9fff" for each in text)


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()


class Utterance:
    def __init__(self, text: str, phrases: Sequence[Phrase] = ()) -> None:
        self.text = text
        self.normalized = normalize(text)
        self.phrases = {each.start: each for each in phrases}
        whole = [each.span() for each in _QUOTED.finditer(self.normalized)]
        whole += [(each.start, each.end) for each in phrases]
        unbroken = {at for span in whole for at in range(*span)}

        def places(pattern: re.Pattern[str]) -> set[int]:
            found = pattern.finditer(self.normalized)
            return {at for each in found for at in range(*each.span(pattern.groups))} - unbroken

        # No form reaches over a stop, and no title over a comma or a pause.
        self.stops = places(_FULL_STOP) | (places(_BULLET) if "\n" in text else set())
        self.commas = places(_COMMA) - self.stops
        clocks = (each.start - 1 for each in phrases if each.kind == "datetime")
        self.commas |= {at for at in clocks if self.normalized[at : at + 1] == "、"}
        self.second_thoughts = places(_SECOND_THOUGHT)
        self.pauses = places(_CHINESE_SPACE)
        self.breaks = self.stops | self.commas | self.pauses | self.second_thoughts
        self._blanks = self.commas | {at for at, c in enumerate(self.normalized) if c in _BLANK}

    @property
    def is_question(self) -> bool:
        """By its last word. One that opens with "can you" is a request."""
        return self.normalized.endswith(("?", "吗", "呢")) and not _REQUEST.match(self.normalized)

    @cached_property
    def word_ends(self) -> list[int]:
        places = enumerate(self.normalized, 1)
        return [end for end, last in places if last != " " and self.is_word_edge(end)]

    def next_word(self, at: int, *, across_lines: bool = False) -> int:
        while at in self._blanks or (across_lines and at in self.stops):
            at += 1
        return at

    def is_word_edge(self, at: int) -> bool:
        """Not inside an English word or a number. A possessive is a word of its own."""
        before, after = self.normalized[at - 1 : at], self.normalized[at : at + 3]
        if _is_latin(before) and re.match(r"'(?!s\b)[a-z]|[.:]\d|-[a-z]", after):
            return False
        return not (_is_latin(before) and _is_latin(after[:1]))

    def after(self, words: Sequence[str], at: int) -> int | None:
        """Where these words end, if they stand here."""
        for word in words:
            while self.normalized[at : at + 1] == " ":
                at += 1
            if not self.normalized.startswith(word, at):
                return None
            at += len(word)
            if not self.is_word_edge(at):
                return None
        return at

    def phrases_in(self, start: int, end: int) -> list[Phrase]:
        return [each for each in self.phrases.values() if each.start < end and each.end > start]
