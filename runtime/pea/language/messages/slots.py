"""What may fill each kind of slot."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from pea.core.patterns import lazy_pattern
from pea.language.messages.forms import Span
from pea.language.messages.moments import day_in
from pea.language.messages.names import is_name
from pea.language.messages.occasions import meals_called
from pea.language.messages.title_match import hinted_by, named_by
from pea.language.messages.titles import describes, is_plain
from pea.language.messages.types import MessageContext, Referent
from pea.language.messages.utterance import Utterance
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize

OwnSlots = Mapping[str, Callable[[str], Any]]

TIMES = {
    "when": ("date", "datetime"),
    "day": ("date",),
    "clock": ("datetime",),
    "length": ("duration",),
    "repeat": ("recurrence",),
}
UNREAD = ("unsure", "impossible")
FREE_TEXT = ("title", "action", "words", "text")
_RECORDS = {
    "record": ("task", "reminder", "waiting", "block"),
    "item": ("task", "reminder", "waiting"),
}
_LONGEST_SLOT = 120
_LONGEST_RECORD = 80
_LONGEST_NAME = 24
_PRONOUN = lazy_pattern("它|[这那](?:个|条|件事)|it|(?:that|this)(?: one)?")
# Free text ends neither as a question, nor before the time that a preposition leads to.
_UNFINISHED = lazy_pattern(r"[吗呢]$|\b(?:for|to|about|of|with|from|and)$")
# A title is a name for something, where these end a question or tell what has happened.
_ENDS_A_SENTENCE = lazy_pattern("[么嘛没了]$")
_CUTS_TO_ME = lazy_pattern("(?<=[给发])我(?![们的司方妈爸])")
_LEADS_A_TIME = lazy_pattern("(?:due|deadline|on|at|for|to|until|till|til|from|截止|[在到至从])? ?")
_BEFORE_A_NAMING_TIME = lazy_pattern("(?:my|the|我的?)? ?")


class MessageSlots:
    """The slots of one message. A span is first laid, which is cheap, and only then looked up."""

    def __init__(self, utterance: Utterance, context: MessageContext, loose: bool = False) -> None:
        """With `loose`, a record fits words that only hint at it."""
        self._is_loose = loose
        self._named: dict[tuple[str, int, int], list[Referent]] = {}
        self.utterance = utterance
        self.holds: Callable[[str], bool] = utterance.normalized.__contains__
        self.context = context
        self._ends: dict[tuple[str, int], list[int]] = {}

    def hints_at_a_record(self) -> bool:
        return bool(hinted_by(self.utterance.normalized, _RECORDS["record"], self.context))

    def may_fill(self, kind: str) -> bool:
        phrases = self.utterance.phrases.values()
        return kind not in TIMES or any(each.kind in TIMES[kind] + UNREAD for each in phrases)

    def ends(self, kind: str, start: int) -> list[int]:
        if (kind, start) not in self._ends:
            self._ends[kind, start] = self._find_ends(kind, start)
        return self._ends[kind, start]

    def _find_ends(self, kind: str, start: int) -> list[int]:
        utterance = self.utterance
        text = utterance.normalized
        if kind in TIMES:
            phrase = self._phrase_at(start)
            return [phrase.end] if phrase and phrase.kind in TIMES[kind] + UNREAD else []
        if kind == "text":
            return [len(text)] if start < len(text) else []
        if kind in ("person", "place", "name"):
            ends = self._edges(start, _LONGEST_NAME, utterance.breaks)
            return [end for end in ends if self.values(Span(kind, kind, start, end), {})]
        # A record's title may hold a space, which elsewhere is a pause between clauses.
        breaks = utterance.breaks if kind in FREE_TEXT else utterance.stops | utterance.commas
        return self._edges(start, _LONGEST_SLOT if kind in FREE_TEXT else _LONGEST_RECORD, breaks)

    def _phrase_at(self, start: int) -> Phrase | None:
        """A form may spell out the word that a phrase opens with, as in "due <when>"."""
        for phrase in self.utterance.phrases_in(start, start + 1):
            if _LEADS_A_TIME.fullmatch(self.utterance.normalized, phrase.start, start):
                return phrase
        return None

    def _edges(self, start: int, longest: int, breaks: set[int]) -> list[int]:
        last = min((at for at in breaks if start <= at < start + longest), default=start + longest)
        ends = self.utterance.word_ends
        return ends[bisect_right(ends, start) : bisect_right(ends, last)]

    def values(self, span: Span, own: OwnSlots) -> list[Any]:
        """Each thing that the words can be, as this kind of slot."""
        typed = self.utterance.text[span.start : span.end]
        words = self.utterance.normalized[span.start : span.end]
        match span.kind:
            case kind if kind in own:
                return [] if (value := own[kind](words)) is None else [value]
            case kind if kind in TIMES:
                return [self._phrase_at(span.start)]
            case "cue" | "text":
                return [typed]
            case "words":
                return [typed] if self._is_free_text(span, words) else []
            case "title" | "action":
                is_right_sort = span.kind == "title" or (words[1:] and opens_with_a_verb(words))
                return [typed] if is_right_sort and self._is_title(span, words) else []
            case "person" | "place":
                return [each] if (each := self._known.get((span.kind, words))) else []
            case "name":
                if known := self._known.get(("person", words)):
                    return [known]
                is_new = is_name(typed, words) and not self.utterance.phrases_in(*span[2:])
                return [Referent("", typed, "person")] if is_new else []
        if (key := (span.kind, span.start, span.end)) not in self._named:
            self._named[key] = self._records(span, words)
        return self._named[key]

    def is_new_name(self, span: Span) -> bool:
        words = self.utterance.normalized[span.start : span.end]
        return span.kind == "name" and ("person", words) not in self._known

    @cached_property
    def _known(self) -> dict[tuple[str, str], Referent]:
        named = (each for each in self.context.referents[::-1] if each.kind in ("person", "place"))
        return {
            (each.kind, normalize(name)): each
            for each in named
            for name in (each.title, *each.aliases)
        }

    def _cuts_no_phrase(self, span: Span) -> bool:
        inside = self.utterance.phrases_in(span.start, span.end)
        return all(span.start <= each.start and each.end <= span.end for each in inside)

    def _is_free_text(self, span: Span, words: str) -> bool:
        return self._cuts_no_phrase(span) and not _UNFINISHED.search(words)

    def _is_title(self, span: Span, words: str) -> bool:
        if (
            words[0] == "的"
            or _ENDS_A_SENTENCE.search(words)
            or not self._is_free_text(span, words)
        ):
            return False
        text = self.utterance.normalized
        if _CUTS_TO_ME.match(text, span.start):
            return False
        # After 给我 stands the thing that is given, though it opens with a month: 2月数据.
        opening = span.start - 2 * text.endswith(("给我", "发我", "一份"), 0, span.start)
        return any(map(str.isalnum, words)) and all(
            describes(each, text[opening : each.start], text[each.end : span.end])
            for each in self.utterance.phrases_in(span.start, span.end)
        )

    def _records(self, span: Span, words: str) -> list[Referent]:
        kinds = _RECORDS.get(span.kind, (span.kind,))
        if _PRONOUN.fullmatch(words):
            last = self.context.last
            return [replace(last, is_implied=True)] if last and last.kind in kinds else []
        found = named_by(words, kinds, self.context)
        if not found and "block" in kinds:
            found = meals_called(words, self.context)
        phrases = self.utterance.phrases_in(span.start, span.end)
        if self._is_loose and not found and not phrases and is_plain(words):
            return hinted_by(words, kinds, self.context)
        if found or len(phrases) != 1 or not self._cuts_no_phrase(span):
            return found
        # 明天的站会, "my 3pm": the time says which one is meant.
        phrase, text = phrases[0], self.utterance.normalized
        before, after = text[span.start : phrase.start], text[phrase.end : span.end]
        if not isinstance(phrase.value, date) or phrase.doubt or phrase.role != "at":
            return []
        if _BEFORE_A_NAMING_TIME.fullmatch(before):
            timed = named_by(after, kinds, self.context, or_any=bool(before or after))
        else:
            # In 跟张伟明天三点的会, the time stands inside the name.
            is_a_name = not after or after.startswith("的")
            timed = named_by(before + after, kinds, self.context) if is_a_name else []
        return [replace(each, on=phrase) for each in timed if _may_be_at(each, phrase)]


def _may_be_at(thing: Referent, phrase: Phrase) -> bool:
    assert isinstance(phrase.value, date)
    if thing.kind not in ("block", "reminder") or not isinstance(thing.at, datetime):
        return thing.at is not None and day_in(thing.at) == phrase.value
    if isinstance(phrase.value, datetime):
        if thing.repeats or not phrase.names_day:
            return thing.at.time() in (
                each.time() for each in (phrase.value, phrase.other_half) if each
            )
        return thing.at == phrase.value
    return thing.repeats or phrase.value <= thing.at.date() <= day_in(phrase.until or phrase.value)
