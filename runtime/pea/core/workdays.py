"""Which days are working days in the owner's region, make-up days (调休) included."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any


@cache
def _holidays(region: str, year: int) -> Any:
    import holidays  # Slow to import, and a quiet tick does not need it.

    country, _, subdivision = region.partition("-")
    return holidays.country_holidays(country, subdiv=subdivision or None, years=year)


def is_region(region: str) -> bool:
    try:
        _holidays(region, 2025)
    except NotImplementedError:
        return False
    return True


@dataclass(frozen=True)
class Workdays:
    region: str = "none"
    extra_workdays: frozenset[date] = frozenset()
    days_off: frozenset[date] = frozenset()

    def is_working_day(self, day: date) -> bool:
        if day in self.extra_workdays or day in self.days_off:
            return day in self.extra_workdays
        if self.region == "none":
            return day.weekday() < 5
        return bool(_holidays(self.region, day.year).is_working_day(day))

    def is_announced(self, year: int) -> bool:
        """False where the mainland's make-up days for that year are not yet published."""
        if self.region != "CN":
            return True
        return any(day.year == year for day in _holidays(self.region, year).weekend_workdays)

    def shift(self, day: date, count: int) -> date:
        """The working day `count` after `day`, or before it if negative."""
        step = timedelta(days=1 if count > 0 else -1)
        for _ in range(abs(count)):
            day += step
            while not self.is_working_day(day):
                day += step
        return day
