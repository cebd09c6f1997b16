"""The template filters for days, clock times and lengths."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pea.core.clock import day_of, start_of
from pea.core.types import parse_moment

# Read in January, a bare "30 Dec" means last week and not next December.
_HALF_A_YEAR = timedelta(days=183)


@dataclass(frozen=True)
class TimeWords:
    words: dict[str, Any]
    zone: ZoneInfo
    today: date | None

    def day(self, moment: str) -> str:
        day = day_of(parse_moment(moment), self.zone)
        weekday, month = self.words["weekdays"][day.weekday()], self.words["months"][day.month - 1]
        today = self.today or day
        is_near = day.year == today.year and abs(day - today) <= _HALF_A_YEAR
        form = self.words["day" if is_near else "day_with_year"]
        return str(form.format(weekday=weekday, month=month, day=day.day, year=day.year))

    def clock(self, moment: str) -> str:
        return f"{start_of(parse_moment(moment), self.zone).astimezone(self.zone):%H:%M}"

    def when(self, moment: str) -> str:
        if isinstance(parse_moment(moment), datetime):
            return f"{self.day(moment)} {self.clock(moment)}"
        return self.day(moment)

    def span(self, block: dict[str, Any]) -> str:
        start, end = block["start"], block["end"]
        same_day = self.day(start) == self.day(end)
        return f"{self.when(start)}–{self.clock(end) if same_day else self.when(end)}"

    def length(self, minutes: float) -> str:
        hours, rest = divmod(round(minutes), 60)
        if not hours:
            return str(self.words["minutes"].format(rest))
        if rest % 30:
            return str(self.words["both"].format(hours, rest))
        return str(self.words["hours"].format(f"{hours + rest / 60:g}"))
