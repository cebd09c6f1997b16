"""Several clock times under one day: 周五10点开会，下午1点喝咖啡."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime

from pea.core.patterns import lazy_pattern
from pea.language.messages.moments import day_in
from pea.language.messages.types import MessageContext
from pea.language.messages.utterance import Utterance
from pea.language.when import Phrase, read_whole

_AFTER_A_HEADING = lazy_pattern(
    r"(?:的?(?:安排|日程|行程|会议?)|有?\w个会|(?:'s)? (?:meetings|schedule))?(?:如下)?[:,\s]+"
    r"(?:[-*•·]|1[.、)])? *"
)
# Only a place's: 张伟的行程 is not the owner's.
_NAMED_HEADING = lazy_pattern(r"(\w{0,8}?)的?(?:出差)?(?:行程|日程|安排)(?:如下)?[:\n]\s*")
_EVENING = 17


def heading_end(utterance: Utterance) -> int | None:
    """Where the list begins, if a day or a place stands alone above it."""
    named = _NAMED_HEADING.match(utterance.normalized)
    if named and 0 not in utterance.phrases:
        # Slow to import, and few messages have such a heading.
        from pea.language.places import zone_of_place

        return named.end() if named[1] in ("", "我") or zone_of_place(named[1]) else None
    first = utterance.phrases.get(0)
    if first is None or first.kind != "date" or first.until or first.part:
        return None
    heading = _AFTER_A_HEADING.match(utterance.normalized, first.end)
    return heading.end() if heading else None


def carried(utterance: Utterance, days: Collection[Phrase], context: MessageContext) -> Utterance:
    """Each bare clock time is put on the last of `days` that stands before it."""
    phrases: list[Phrase] = []
    last: date | None = None
    for phrase in utterance.phrases.values():
        if isinstance(phrase.value, datetime) and not phrase.names_day and last:
            phrase = _after(last, phrase, utterance.text, context)
            last = phrase.value if isinstance(phrase.value, date) else last
        elif isinstance(phrase.value, date) and phrase.names_day:
            is_later = day_in(phrase.value) > context.now.date() and not phrase.doubt
            last = phrase.value if is_later and phrase in days else None
        phrases.append(phrase)
    return Utterance(utterance.text, phrases)


def _after(last: date, phrase: Phrase, text: str, context: MessageContext) -> Phrase:
    words = f"{day_in(last)} {text[phrase.start : phrase.end]}"
    dated = read_whole(words, context.now, context.workdays)
    if dated is None or not isinstance(dated.value, datetime):
        return Phrase(phrase.start, phrase.end, "unsure")
    # After dinner at 7, a bare 9 is in the evening too.
    is_evening = isinstance(last, datetime) and last.hour >= _EVENING
    if is_evening and dated.other_half and not dated.until:
        dated = replace(dated, value=max(dated.value, dated.other_half))
    return replace(dated, start=phrase.start, end=phrase.end)
