"""The value of a command's time field, from ISO text or from words. Anything else is refused."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from pea.core.errors import PeaError
from pea.core.patterns import lazy_pattern
from pea.core.workdays import Workdays
from pea.language.when import Phrase, Repeat, read_whole
from pea.language.when.day_parts import hours_of
from pea.language.when.occurrences import first_occurrence

__all__ = ["Repeat", "deadline", "effort", "minutes", "moment", "repeat", "shift", "stretch"]

_ISO_DAY = lazy_pattern(r"\d{4}-\d\d-\d\d")
# ISO would read the end of 2027-01-13 10:00-11:00 as an offset from UTC.
_DAY_AND_HOURS = lazy_pattern(r"\S+ \d\d:\d\d ?-\d\d:\d\d")
# A length does not depend on the clock.
_ANY_TIME = datetime.fromisoformat("2027-01-12T10:00+00:00")


def moment(text: str, now: datetime, workdays: Workdays) -> date | datetime:
    """A day, or a time in `now`'s zone. A period such as "next week" gives its first day."""
    return _iso(text, now) or _moment_of(_phrase(text, now, workdays), text)


def deadline(text: str, now: datetime, workdays: Workdays) -> date | datetime:
    """As `moment`, but a period such as "next week" gives its last day."""
    if exact := _iso(text, now):
        return exact
    phrase = _phrase(text, now, workdays)
    return phrase.until or _moment_of(phrase, text)


def stretch(
    text: str, now: datetime, workdays: Workdays
) -> tuple[date | datetime, date | datetime]:
    """Two times, or a first and a last day. ISO ends are joined by a slash."""
    first, slash, last = text.partition("/")
    start, end = _iso(first, now), _iso(last if slash else first, now)
    if not (start and end):
        phrase = _phrase(text, now, workdays)
        start = _moment_of(phrase, text)
        end = phrase.until or start
        if phrase.part and phrase.part != "all_day" and end == start:
            start, end = hours_of(phrase.part, start, now.tzinfo)
    if isinstance(start, datetime) or isinstance(end, datetime):
        start, end = _instant(start, now, days_on=0), _instant(end, now, days_on=1)
        if end > start:
            return start, end
    elif end >= start:
        return start, end
    raise PeaError("when.not_a_stretch", text=text)


def minutes(length: str | int) -> int:
    """A number of minutes, or words such as 一个半小时 and "1h30"."""
    return _length(length)[0]


def shift(length: str | int) -> timedelta:
    """A length by which to move something. With a minus sign it is moved earlier."""
    text = str(length).strip()
    return timedelta(minutes=minutes(text.lstrip("+-"))) * (-1 if text.startswith("-") else 1)


def effort(length: str | int) -> int:
    """As `minutes`, for an amount of work: a day is eight hours, and a week five such days."""
    return _length(length)[1]


def _length(length: str | int) -> tuple[int, int]:
    text = unicodedata.normalize("NFKC", str(length)).strip()
    if re.fullmatch(r"[0-9]{1,9}", text):
        return int(text), int(text)
    phrase = read_whole(text, _ANY_TIME, Workdays())
    if phrase and isinstance(phrase.value, Repeat) and (step := phrase.value.step_minutes):
        return step, step
    if phrase is None or not isinstance(phrase.value, int) or phrase.effort is None:
        raise PeaError("when.not_a_length", text=text)
    return phrase.value, phrase.effort


def repeat(text: str, now: datetime, workdays: Workdays) -> Repeat:
    """Words such as 每周一九点, or RRULE text."""
    rule = text.strip().upper().removeprefix("RRULE:")
    if "FREQ=" in rule:
        try:
            return first_occurrence(rule, now, workdays)
        except ValueError:
            raise PeaError("when.not_a_repeat", text=text) from None
    phrase = _phrase(text, now, workdays, unread="when.not_a_repeat")
    if not isinstance(phrase.value, Repeat):
        raise PeaError("when.not_a_repeat", text=text)
    return phrase.value


def zone(text: str, now: datetime, workdays: Workdays) -> str | None:
    """The zone that the words name, if they do."""
    phrase = None if "FREQ=" in text.upper() or _iso(text, now) else read_whole(text, now, workdays)
    return phrase.zone if phrase else None


def _iso(text: str, now: datetime) -> date | datetime | None:
    text = text.strip()
    if not _ISO_DAY.match(text) or _DAY_AND_HOURS.fullmatch(text):
        return None
    try:
        found = datetime.fromisoformat(text)
    except ValueError:
        return None
    if not 1900 < found.year < 9000:
        raise PeaError("when.impossible", text=text)
    if _ISO_DAY.fullmatch(text):
        return found.date()
    return found.astimezone(now.tzinfo) if found.tzinfo else found.replace(tzinfo=now.tzinfo)


def _phrase(text: str, now: datetime, workdays: Workdays, unread: str = "when.unread") -> Phrase:
    phrase = read_whole(text, now, workdays)
    if phrase is None or phrase.kind == "unsure":
        raise PeaError(unread, text=text)
    if phrase.kind == "impossible":
        raise PeaError("when.impossible", text=text)
    if phrase.doubt:
        raise PeaError("when.doubtful", text=text, alternatives=list(phrase.doubt.alternatives))
    return phrase


def _moment_of(phrase: Phrase, text: str) -> date | datetime:
    if not isinstance(phrase.value, date):
        raise PeaError("when.unread", text=text)
    return phrase.value


def _instant(end: date | datetime, now: datetime, days_on: int) -> datetime:
    if isinstance(end, datetime):
        return end
    return datetime.combine(end + timedelta(days_on), datetime.min.time(), now.tzinfo)
