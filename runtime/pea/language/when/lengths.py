"""Lengths of time: in minutes, and counted on from a day."""

import calendar
from collections import Counter
from datetime import date, timedelta

from pea.language.when.parser import Fields
from pea.language.when.reading import Reading, UnsureError

_MINUTES = {
    "seconds": 1 / 60,
    "minutes": 1,
    "hours": 60,
    "days": 1440,
    "workdays": 1440,
    "weeks": 7 * 1440,
    "fortnights": 14 * 1440,
    "months": 30 * 1440,
    "years": 365 * 1440,
}
_WORKING_DAY = 8 * 60
_WORKING_DAYS = {"days": 1, "workdays": 1, "weeks": 5, "fortnights": 10, "months": 21, "years": 250}
_MINUTES_OF_WORK = _MINUTES | {unit: days * _WORKING_DAY for unit, days in _WORKING_DAYS.items()}
_MOST_WORKDAYS = 400


def amounts(fields: Fields) -> dict[str, float]:
    """How many of each unit the fields hold."""
    # In a repeat, `days` lists days of the month.
    found = Counter(
        {unit: fields[unit] for unit in _MINUTES if isinstance(fields.get(unit), int | float)}
    )
    sizes = []
    for term in fields.get("terms", ()):
        half = 0.5 if term.get("half") else 0
        found[term["unit"]] += term.get("count", 0) + term.get("fraction", half)
        sizes.append(_MINUTES[term["unit"]])
    has_early_half = any("half" in term for term in fields.get("terms", ())[:-1])
    if has_early_half or sizes != sorted(set(sizes), reverse=True):
        # Neither "2 hours, 3 days" nor 半小时 10分钟 is one length.
        raise UnsureError
    return dict(found)


def in_minutes(length: dict[str, float]) -> int:
    minutes = sum(count * _MINUTES[unit] for unit, count in length.items())
    if length.keys() & {"seconds"} and round(minutes, 6) % 1:
        raise UnsureError
    return round(minutes)


def in_minutes_of_work(length: dict[str, float]) -> int:
    return round(sum(count * _MINUTES_OF_WORK[unit] for unit, count in length.items()))


def is_whole_days(length: dict[str, float]) -> bool:
    return not length.keys() & {"seconds", "minutes", "hours"} and not length.get("days", 0) % 1


def days_later(day: date, length: dict[str, float], direction: int, reading: Reading) -> date:
    months, part = divmod(length.get("months", 0) + 12 * length.get("years", 0), 1)
    days = length.get("days", 0) + 7 * length.get("weeks", 0) + 14 * length.get("fortnights", 0)
    day = months_later(day, direction * int(months)) + direction * timedelta(int(days + 30 * part))
    if count := length.get("workdays"):
        if count % 1 or count > _MOST_WORKDAYS:
            raise UnsureError
        day = reading.rely_on_holidays(reading.workdays.shift(day, direction * int(count)))
    return day


def months_later(day: date, count: int) -> date:
    """The same day of the month, or the last if that month is shorter."""
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def month_end(day: date) -> date:
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])
