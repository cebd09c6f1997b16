"""From a time phrase to the value that a command needs."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from pea.language.messages.types import Referent
from pea.language.when import Phrase, Repeat
from pea.language.when.day_parts import hours_of

_USUAL_HOUR = {"dawn": 6, "morning": 9, "noon": 12, "afternoon": 15, "evening": 20, "night": 21}


def value_of(phrase: Phrase) -> date:
    assert isinstance(phrase.value, date)
    return phrase.value


def day_in(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def last_of(phrase: Phrase) -> date:
    """As a deadline: "next week" lasts until its end."""
    return phrase.until or value_of(phrase)


def first_of(phrase: Phrase, now: datetime) -> date:
    """As a start: "this afternoon" begins at an hour, and "until May" waits for its first day."""
    value = phrase.first_day if phrase.first_day and phrase.role == "until" else value_of(phrase)
    if isinstance(value, datetime) or phrase.part is None or phrase.part == "all_day":
        return value
    return hours_of(phrase.part, value, now.tzinfo)[0]


def ring_time(value: date, phrase: Phrase, now: datetime) -> date:
    """When a reminder rings: "tonight" has a usual hour, and a bare day is left to the command."""
    if isinstance(value, datetime) or phrase.part not in _USUAL_HOUR:
        return value
    return datetime.combine(value, time(_USUAL_HOUR[phrase.part]), now.tzinfo)


def stretch_of(phrase: Phrase, start: date, now: datetime) -> tuple[datetime, datetime | None]:
    """The hours that a phrase covers from `start`. A bare clock time has no end."""
    if isinstance(start, datetime):
        end = phrase.until if isinstance(phrase.until, datetime) else None
        if end and phrase.kind == "recurrence":
            end = datetime.combine(start.date(), end.timetz())
            end += timedelta(days=end <= start)
        return start, end
    if phrase.part and phrase.part != "all_day":
        return hours_of(phrase.part, start, now.tzinfo)
    last = day_in(phrase.until or start) + timedelta(days=1)
    return datetime.combine(start, time(), now.tzinfo), datetime.combine(last, time(), now.tzinfo)


def is_past(moment: date, now: datetime) -> bool:
    return moment < now if isinstance(moment, datetime) else moment < now.date()


def first_in(phrase: Phrase) -> date:
    """Its day or time, or a repeat's first."""
    return phrase.value.first if isinstance(phrase.value, Repeat) else value_of(phrase)


def start_of_one(record: Referent) -> datetime | None:
    """When it starts or rings. Of a repeat, that is on the day which the words named."""
    if not isinstance(record.at, datetime):
        return None
    if record.repeats and record.on and record.on.names_day and not record.on.until:
        return datetime.combine(day_in(value_of(record.on)), record.at.timetz())
    return record.at


def on_the_day_of(record: Referent, target: Phrase) -> date:
    """ "To 4pm" keeps the record's day, and "to Friday" keeps its clock time."""
    value, was = value_of(target), start_of_one(record)
    if was is None:
        return value
    if not isinstance(value, datetime):
        return datetime.combine(value, was.timetz())
    if target.names_day:
        return value
    return clock_near(target, [was])


def clock_near(clock: Phrase, times: Sequence[datetime]) -> datetime:
    """A bare clock time on the day of these. Of an hour's two readings, the one nearer to them."""
    assert isinstance(clock.value, datetime)
    halves = (each.timetz() for each in (clock.value, clock.other_half) if each)
    return min(
        (datetime.combine(times[0].date(), each) for each in halves),
        key=lambda at: (not 7 <= at.hour <= 22, min(abs(at - each) for each in times)),
    )
