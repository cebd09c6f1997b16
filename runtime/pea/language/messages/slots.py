"""What may fill each kind of slot."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from pea.language.messages.forms import Span
from pea.language.messages.moments import day_in
from pea.language.messages.names import is_name
from pea.language.messages.title_match import named_by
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
_LONGEST_NAME = 24
_PRONOUN = re.compile("它|[这那](?:个|条|件事)|it|(?:that|this)(?: one)?")
# A title is a name for something, where these end a question or tell what has happened.
_ENDS_A_SENTENCE = re.compile("[吗呢么嘛没]$|了$")
_BEFORE_A_NAMING_TIME = re.compile("(?:my|the|我的?)? ?")
_MAKES_IT_A_NAME = re.compile("的.|'s .|那[个场次]")
_ARTICLE = re.compile(r"\b(?:an?|the) $")


class MessageSlots:
    """The slots of one message. A span is first laid, which is cheap, and only then looked up."""

    def __init__(self, utterance: Utterance, context: MessageContext) -> None:
        self.utterance = utterance
        self.context = context
        self._ends: dict[tuple[str, int], list[int]] = {}

    def ends(self, kind: str, start: int) -> list[int]:
        if (kind, start) not in self._ends:
            self._ends[kind, start] = self._find_ends(kind, start)
        return self._ends[kind, start]

    def _find_ends(self, kind: str, start: int) -> list[int]:
        utterance = self.utterance
        text = utterance.normalized
        if kind in TIMES:
            phrase = utterance.phrases.get(start)
            return [phrase.end] if phrase and phrase.kind in TIMES[kind] + UNREAD else []
        if kind == "text":
            return [len(text)] if start < len(text) else []
        if kind in ("person", "place", "name"):
            ends = self._edges(start, _LONGEST_NAME, utterance.breaks)
            return [end for end in ends if self.values(Span(kind, kind, start, end), {})]
        # A record's title may hold a space, which elsewhere is a pause between clauses.
        breaks = utterance.breaks if kind in FREE_TEXT else utterance.stops | utterance.commas
        return self._edges(start, _LONGEST_SLOT, breaks)

    def _edges(self, start: int, longest: int, breaks: set[int]) -> list[int]:
        text, ends = self.utterance.normalized, []
        for at in range(start, min(start + longest, len(text))):
            if at in breaks:
                break
            if text[at] != " " and self.utterance.is_word_edge(at + 1):
                ends.append(at + 1)
        return ends

    def values(self, span: Span, own: OwnSlots) -> list[Any]:
        """Each thing that the words can be, as this kind of slot."""
        typed = self.utterance.text[span.start : span.end]
        words = self.utterance.normalized[span.start : span.end]
        match span.kind:
            case kind if kind in own:
                return [] if (value := own[kind](words)) is None else [value]
            case kind if kind in TIMES:
                return [self.utterance.phrases[span.start]]
            case "cue" | "text":
                return [typed]
            case "words":
                return [typed] if self._cuts_no_phrase(span) else []
            case "title" | "action":
                is_right_sort = span.kind == "title" or opens_with_a_verb(words)
                return [typed] if is_right_sort and self._is_title(span, words) else []
            case "person" | "place":
                return [each] if (each := self._known.get((span.kind, words))) else []
            case "name":
                if known := self._known.get(("person", words)):
                    return [known]
                is_new = is_name(typed, words) and not self.utterance.phrases_in(*span[2:])
                return [Referent("", typed, "person")] if is_new else []
        return self._records(span, words)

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

    def _is_title(self, span: Span, words: str) -> bool:
        if _ENDS_A_SENTENCE.search(words) or not any(map(str.isalpha, words)):
            return False
        inside = self.utterance.phrases_in(span.start, span.end)
        return self._cuts_no_phrase(span) and all(
            describes(self.utterance, each, span.start, span.end) for each in inside
        )

    def _records(self, span: Span, words: str) -> list[Referent]:
        kinds = _RECORDS.get(span.kind, (span.kind,))
        if _PRONOUN.fullmatch(words):
            last = self.context.last
            return [replace(last, is_implied=True)] if last and last.kind in kinds else []
        found = named_by(words, kinds, self.context)
        phrases = self.utterance.phrases_in(span.start, span.end)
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
            timed = [] if after else named_by(before, kinds, self.context)
        return [replace(each, on=phrase) for each in timed if _may_be_at(each, phrase)]


def describes(utterance: Utterance, phrase: Phrase, start: int, end: int) -> bool:
    """Whether time words belong to a name: 整理12月账单, 周五的材料, "a 10 min talk"."""
    before, after = (
        utterance.normalized[start : phrase.start],
        utterance.normalized[phrase.end : end],
    )
    if not after.strip() or phrase.role != "at":
        return False
    is_long = phrase.period in ("month", "quarter", "year")
    return bool(is_long or _MAKES_IT_A_NAME.match(after) or _ARTICLE.search(before))


def _may_be_at(thing: Referent, phrase: Phrase) -> bool:
    assert isinstance(phrase.value, date)
    if thing.kind not in ("block", "reminder") or not isinstance(thing.at, datetime):
        return thing.at is not None and day_in(thing.at) == phrase.value
    if isinstance(phrase.value, datetime):
        if thing.repeats or not phrase.names_day:
            return thing.at.time() == phrase.value.time()
        return thing.at == phrase.value
    return thing.repeats or phrase.value <= thing.at.date() <= day_in(phrase.until or phrase.value)
