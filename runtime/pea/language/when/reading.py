"""What turning fields into times shares: the clock, the calendar, and the ways it can fail."""

from dataclasses import dataclass
from datetime import date, datetime

from pea.core.workdays import Workdays

# Until this hour, 明天 may mean the day that has already begun.
SMALL_HOURS_END = 5


class UnsureError(Exception):
    """The words parse, but have no one meaning. Impossible ones raise ValueError."""


@dataclass
class Reading:
    now: datetime
    workdays: Workdays
    # Chinese writes the month first.
    is_chinese: bool = False
    unannounced_year: int | None = None

    @property
    def today(self) -> date:
        return self.now.date()

    def rely_on_holidays(self, day: date) -> date:
        if not self.workdays.is_announced(day.year):
            self.unannounced_year = day.year
        return day
