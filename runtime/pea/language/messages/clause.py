"""A stretch of a message, with each time phrase reduced to one character."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from pea.language.messages.patterns import FIRST_MARK, Words, is_chinese, is_mark
from pea.language.messages.types import MessageContext
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize
from pea.language.when.phrase import Doubt

_EDGES = " \t\n,.;:!?，。；：！？、~～-—·"
_PUNCTUATION = r"[,;!?。\n]+|\.(?=\s|$)|\s[-—]+\s"
_ENGLISH_BREAK = re.compile(_PUNCTUATION)
_CHINESE_BREAK = re.compile(rf"{_PUNCTUATION}|(?<=[^\x00-\x7f])\s+|\s(?=[^\x00-\x7f])")


@dataclass(frozen=True)
class Marked:
    phrase: Phrase
    words: str


@dataclass(frozen=True)
class Clause:
    text: str
    marks: Mapping[str, Marked]
    context: MessageContext

    @classmethod
    def of(cls, text: str, phrases: list[Phrase], context: MessageContext) -> "Clause":
        characters = [" " if is_mark(each) else each for each in text]
        marks = {}
        for number, phrase in reversed(list(enumerate(phrases))):
            mark = chr(FIRST_MARK[phrase.kind] + number)
            marks[mark] = Marked(phrase, text[phrase.start : phrase.end])
            characters[phrase.start : phrase.end] = mark
        return cls("".join(characters), marks, context)

    @cached_property
    def normalized(self) -> str:
        return normalize(self.text)

    @property
    def words(self) -> str:
        """As the owner typed them."""
        spelled = (self.marks[each].words if is_mark(each) else each for each in self.text)
        return "".join(spelled).strip()

    @property
    def spoken(self) -> "Clause":
        """With every time phrase back as plain words."""
        return replace(self, text=self.words)

    def words_of(self, phrase: Phrase) -> str:
        return self.marks[self._mark_of(phrase)].words

    def __getitem__(self, span: slice) -> "Clause":
        return replace(self, text=self.text[span])

    def find(self, words: Words) -> re.Match[str] | None:
        return words.pattern_for(self.normalized).search(self.normalized)

    def has(self, words: Words) -> bool:
        return self.find(words) is not None

    def opens_with(self, words: Words) -> bool:
        return words.pattern_for(self.normalized).match(self.normalized) is not None

    def is_only(self, words: Words) -> bool:
        return not any(each.isalnum() or is_mark(each) for each in self.without(words).text)

    def part(self, match: re.Match[str]) -> "Clause":
        """What the group that took part in a match has caught."""
        return self[slice(*match.span(match.lastindex or 0))].trimmed()

    def without(self, words: Words) -> "Clause":
        kept, position = "", 0
        for match in words.pattern_for(self.normalized).finditer(self.normalized):
            kept += self.text[position : match.start()]
            position = match.end()
            # Words that touched only through what is cut must not run together.
            if all(c.isascii() and c.isalnum() for c in (kept[-1:], self.text[position:][:1])):
                kept += " "
        return replace(self, text=kept + self.text[position:])

    def trimmed(self) -> "Clause":
        tidy = re.sub(r"\s*([,，])[\s,，]*(?=[,，])|\s+(?=[,，])", "", " ".join(self.text.split()))
        return replace(self, text=tidy.strip(_EDGES))

    def peeled(self, words: Words) -> "Clause":
        """Without any run of these words at its start."""
        rest = self.trimmed()
        while (match := words.pattern_for(rest.normalized).match(rest.normalized)) and match.end():
            rest = rest[match.end() :].trimmed()
        return rest

    def spans(self) -> list[tuple[int, int]]:
        """Where each fragment lies. Chinese is often typed with spaces for commas."""
        breaks = _CHINESE_BREAK if is_chinese(self.words) else _ENGLISH_BREAK
        edges = [0, *(at for each in breaks.finditer(self.normalized) for at in each.span())]
        pairs = zip(edges[::2], [*edges[1::2], len(self.text)], strict=True)
        return [(start, end) for start, end in pairs if self.text[start:end].strip()]

    def fragments(self) -> list["Clause"]:
        return [self[start:end].trimmed() for start, end in self.spans()]

    def phrases(self, *kinds: str) -> list[Phrase]:
        found = (self.marks[each].phrase for each in self.text if is_mark(each))
        return [phrase for phrase in found if phrase.kind in kinds or not kinds]

    @property
    def times(self) -> list[Phrase]:
        return self.phrases("date", "datetime")

    @property
    def minutes(self) -> int | None:
        """Its one length, if it has exactly one."""
        lengths = [each.value for each in self.phrases("duration")]
        return lengths[0] if len(lengths) == 1 and isinstance(lengths[0], int) else None

    @property
    def effort(self) -> int | None:
        """Its one length as an estimate, where a day is a working day."""
        lengths = self.phrases("duration")
        return lengths[0].effort if len(lengths) == 1 else None

    def around(self, phrase: Phrase) -> tuple["Clause", "Clause"]:
        at = self.text.index(self._mark_of(phrase))
        return self[:at], self[at + 1 :]

    def spelled_out(self, phrase: Phrase) -> "Clause":
        """With one phrase back as plain words, where it is part of a name."""
        return replace(self, text=self.text.replace(self._mark_of(phrase), self.words_of(phrase)))

    def merging(self, gone: Phrase, kept: Phrase, whole: Phrase) -> "Clause":
        """With two phrases read as one, in the place of the second."""
        merged = Marked(whole, f"{self.words_of(gone)} {self.words_of(kept)}")
        marks = {**self.marks, self._mark_of(kept): merged}
        return replace(self, text=self.text.replace(self._mark_of(gone), ""), marks=marks)

    def _mark_of(self, phrase: Phrase) -> str:
        return next(mark for mark, each in self.marks.items() if each.phrase is phrase)

    def taking(self, phrase: Phrase, value: date) -> "Clause":
        """With a doubtful phrase settled."""
        assert isinstance(phrase.value, date)
        until = phrase.until and phrase.until + (value - phrase.value)
        return self._swapping(phrase, replace(phrase, value=value, until=until, doubt=None))

    def doubting(self, phrase: Phrase, doubt: Doubt) -> "Clause":
        return self._swapping(phrase, replace(phrase, doubt=doubt))

    def _swapping(self, old: Phrase, new: Phrase) -> "Clause":
        marks = {
            mark: replace(each, phrase=new) if each.phrase is old else each
            for mark, each in self.marks.items()
        }
        return replace(self, marks=marks)
