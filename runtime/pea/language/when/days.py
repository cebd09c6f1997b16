"""The day that a parse names. What it leaves out is filled in with the nearest future reading."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import TypeVar

from pea.language.when import festivals
from pea.language.when.lengths import amounts, days_later, month_end, months_later
from pea.language.when.parser import Fields
from pea.language.when.reading import Reading, UnsureError

T = TypeVar("T")

_IN_A_MONTH = {"day", "position"}
_FIXES_THE_DAY = {"days_on", "holiday", "break", "anchor", "terms", "weeks", "workdays"}
_YEARS_SEARCHED = 9


def names_day(fields: Fields) -> bool:
    return bool(fields.keys() & (_IN_A_MONTH | _FIXES_THE_DAY | {"weekday"}))


def is_bare_weekday(fields: Fields) -> bool:
    others = _IN_A_MONTH | _FIXES_THE_DAY | {"weeks_on", "previous"}
    return "weekday" in fields and not fields.keys() & others


def named_day(fields: Fields, reading: Reading, since: date | None = None) -> date:
    """`since` is where the search starts: today, or the start of the range that this day ends."""
    since = since or reading.today
    if "weekday" in fields and not fields.keys() & (_IN_A_MONTH | {"days_on"}):
        return _weekday(fields, reading.today, since)
    if "days_on" in fields:
        day = reading.today + timedelta(fields["days_on"])
    elif "holiday" in fields:
        years = _years(fields, reading, since)
        day = _nearest(years, lambda year: festivals.festival(fields["holiday"], year), since)
    elif "lunar" in fields:
        month_day = fields["month"], fields["day"], "leap" in fields
        years = _years(fields, reading, since)
        day = _nearest(years, lambda year: festivals.lunar(year, *month_day), since)
    elif "break" in fields:
        day = _beside_break(fields["break"], reading)
    elif fields.keys() & _IN_A_MONTH:
        day = _nearest(months(fields, reading, since), lambda m: _in(m, fields, reading), since)
    else:
        anchor = named_day(fields["anchor"], reading) if "anchor" in fields else reading.today
        day = days_later(anchor, amounts(fields), fields.get("direction", 1), reading)
    if fields.get("weekday", day.weekday()) != day.weekday():
        if "day" in fields and not fields.keys() & {"month", "months_on"}:
            # "Friday the 13th" is a slip, or months away.
            raise UnsureError
        raise ValueError("that date falls on another weekday")
    return day


def period(fields: Fields, reading: Reading) -> tuple[date, date]:
    """Its first and last day."""
    today = reading.today
    monday = today + timedelta(7 * fields.get("weeks_on", 0) - today.weekday())
    match fields["period"]:
        case "week":
            return monday, monday + timedelta(6)
        case "weekend":
            return monday + timedelta(5), monday + timedelta(6)
        case "year":
            year = today.year + fields["years_on"]
            return date(year, 1, 1), date(year, 12, 31)
    month = _nearest(months(fields, reading, today), lambda each: each, today.replace(day=1))
    if "third" in fields:
        first = month + timedelta(10 * fields["third"])
        return first, month_end(month) if fields["third"] == 2 else first + timedelta(9)
    return months_later(month, -2 if fields["period"] == "quarter" else 0), month_end(month)


def months(fields: Fields, reading: Reading, since: date) -> list[date]:
    """The first days of the months that may be meant."""
    this_month = reading.today.replace(day=1)
    if "months_on" in fields:
        return [months_later(this_month, fields["months_on"])]
    if "quarters_on" in fields:
        return [months_later(this_month, 3 * fields["quarters_on"] + -this_month.month % 3)]
    if "month" in fields:
        return [date(year, fields["month"], 1) for year in _years(fields, reading, since)]
    return [months_later(since.replace(day=1), count) for count in range(4)]


def _years(fields: Fields, reading: Reading, since: date) -> Iterable[int]:
    if "year" in fields:
        return [fields["year"]]
    if "short_year" in fields:
        return [2000 + fields["short_year"]]
    if "years_on" in fields:
        return [reading.today.year + fields["years_on"]]
    # The last lunar months fall in the next solar year.
    return range(since.year - 1, since.year + _YEARS_SEARCHED)


def _nearest(candidates: Iterable[T], day_in: Callable[[T], date], since: date) -> date:
    """The first day not before `since`; failing that, the past day that the words insist on."""
    day = None
    for candidate in candidates:
        with suppress(ValueError):
            if (day := day_in(candidate)) >= since:
                break
    if day is None:
        raise ValueError("no such day")
    return day


def _in(month: date, fields: Fields, reading: Reading) -> date:
    if "position" not in fields:
        return month_end(month) if fields["day"] == -1 else month.replace(day=fields["day"])
    position = fields["position"]
    if "weekday" in fields:
        return festivals.weekday_in_month(month.year, month.month, fields["weekday"], position)
    outside = month - timedelta(1) if position > 0 else months_later(month, 1)
    day = reading.workdays.shift(outside, min(position, 32))
    if day.month != month.month:
        raise ValueError("the month has fewer working days")
    return reading.rely_on_holidays(day) if day >= reading.today else day


def _weekday(fields: Fields, today: date, since: date) -> date:
    weekday = fields["weekday"]
    if "previous" in fields:
        return today - timedelta((today.weekday() - weekday - 1) % 7 + 1)
    if fields.keys() & {"weeks_on", "weeks"}:
        weeks = fields.get("weeks_on", 0) + fields.get("weeks", 0)
        return today + timedelta(7 * weeks + weekday - today.weekday())
    return since + timedelta((weekday - since.weekday()) % 7)


def _beside_break(side: str, reading: Reading) -> date:
    """The working day before or after the present or next public holiday."""
    workdays = reading.workdays
    last_worked = workdays.shift(reading.today + timedelta(1), -1)
    for count in range(1, 366):
        day = last_worked + timedelta(count)
        if day.weekday() < 5 and not workdays.is_working_day(day):
            return reading.rely_on_holidays(workdays.shift(day, 1 if side == "after" else -1))
    raise UnsureError
