"""`pea when`."""

from datetime import date
from itertools import pairwise
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, joined, message
from pea.features.planning.repeat_words import rule_words
from pea.language.when import Phrase, Repeat, find_phrases
from pea.language.when.reader import LONGEST_TEXT
from pea.store.desk import Desk
from pea.store.operations import Answer, Query


class When(Query):
    """Show how the time phrase in a text is read. It changes nothing.

    Example: pea when 下周三下午三点前
    Example: pea when "every other Friday at 4pm"
    """

    positional = ("text",)

    text: str = Field(description="A time phrase, or a sentence that holds one.")

    def run(self, desk: Desk) -> Answer:
        if len(self.text) > LONGEST_TEXT:
            raise PeaError("when.too_long", limit=LONGEST_TEXT)
        phrases = find_phrases(self.text, desk.local_now, desk.settings.workdays)
        for each in phrases:
            if each.kind == "impossible":
                raise PeaError("when.impossible", text=self.text[each.start : each.end])
        phrase = only_phrase(phrases) or Phrase(0, 0, "unsure")
        words = self.text[phrase.start : phrase.end]
        lines = [_told(phrase, words)]
        if phrase.unannounced_year:
            lines.append(message("when.unannounced", year=phrase.unannounced_year))
        return Answer(_data(phrase, words), joined(lines))


def only_phrase(phrases: list[Phrase]) -> Phrase | None:
    """The one phrase that says when, or else the one that says how long."""
    for length, moment in pairwise(phrases):
        is_offset = length.kind == "duration" and moment.role in ("deadline", "start")
        if is_offset and moment.kind == "datetime" and moment.start - length.end == 1:
            # "2 hours before noon" is 10:00, or an estimate and a deadline.
            return None
    timed = [each for each in phrases if each.kind != "duration"]
    # A bare 晚上 or "in the morning" beside another phrase is only scenery.
    firm = [each for each in timed if each.names_day or not each.part]
    chosen = firm or timed or phrases
    return chosen[0] if len({(each.kind, each.value) for each in chosen}) == 1 else None


def _data(phrase: Phrase, words: str) -> dict[str, Any]:
    is_read = phrase.kind != "unsure" and not phrase.doubt
    repeat = phrase.value if isinstance(phrase.value, Repeat) else None
    return {
        "kind": phrase.kind if is_read else "none",
        "value": (repeat.rrule if repeat else phrase.value) if is_read else None,
        "words": words or None,
        "role": phrase.role if is_read else None,
        "until": phrase.until if is_read else None,
        "first": repeat and repeat.first,
        "after_days": repeat and repeat.after_days,
        "alternatives": phrase.doubt.alternatives if phrase.doubt else [],
        "unannounced_year": phrase.unannounced_year,
    }


def _told(phrase: Phrase, words: str) -> Message:
    if phrase.doubt:
        return message("when.doubtful", text=words, alternatives=phrase.doubt.alternatives)
    match phrase.value:
        case Repeat(rrule=None, after_days=days):
            return message("when.after_done", days=days)
        case Repeat(rrule=str(rrule), first=first, on_workdays=on_workdays):
            return message("when.repeat", rrule=rule_words(rrule, on_workdays), first=first)
        case date() as value:
            until = phrase.until if phrase.until != value else None
            return message("when.moment", value=value, until=until)
        case int(minutes):
            return message("when.length", minutes=minutes)
    return message("when.none")
