"""The Chinese lunar calendar, for repeats."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, timedelta

# Where the tables of `lunardate` end.
_LAST_YEAR = 2099


def month_and_day(day: date) -> tuple[int, int]:
    from lunardate import LunarDate

    lunar = LunarDate.from_solar_date(day.year, day.month, day.day)
    return lunar.month, lunar.day


def days_from(first: date, months: Collection[int], days: Collection[int]) -> Iterator[date]:
    """Those days of the months named, or of every month, leap ones too, if none is.

    A month of 29 days has its 30th, and its day -1, on its last.
    """
    from lunardate import LunarDate

    for year in range(max(first.year - 1, 1900), _LAST_YEAR + 1):
        for month in sorted(months) or range(1, 13):
            for is_leap in (False,) if months else (False, True):
                try:
                    opening = LunarDate(year, month, 1, is_leap).to_solar_date()
                except ValueError:
                    continue
                length = 29
                with suppress(ValueError):
                    LunarDate(year, month, 30, is_leap).to_solar_date()
                    length = 30
                numbers = {min(day, length) if day > 0 else length + 1 + day for day in days}
                found = (opening + timedelta(number - 1) for number in sorted(numbers))
                yield from (each for each in found if each >= first)
