"""Where the owner is, and so what their watch says."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

FIRST_DAY = date(2027, 1, 4)
HOME_ZONE, PLACE, ABROAD = "Asia/Shanghai", "Berlin", "Europe/Berlin"
_HOUR = 3600


def date_of(day: int) -> date:
    return FIRST_DAY + timedelta(days=day)


def instant(day: int, clock: str, zone: str = HOME_ZONE) -> int:
    on = datetime.combine(date_of(day), time.fromisoformat(clock), ZoneInfo(zone))
    return int(on.timestamp())


@dataclass(frozen=True)
class Trip:
    """The flight out repeats seven hours of its day, and the flight home skips a morning."""

    first_day: int
    last_day: int

    @property
    def flights(self) -> list[tuple[int, int]]:
        out, back = instant(self.first_day, "12:00"), instant(self.last_day, "19:00", ABROAD)
        return [(out, out + 11 * _HOUR), (back, back + 10 * _HOUR)]

    @property
    def zones(self) -> list[tuple[int, str]]:
        (_, arrives), (_, is_home) = self.flights
        return [(0, HOME_ZONE), (arrives, ABROAD), (is_home, HOME_ZONE)]

    def when(self, day: int, clock: str) -> int:
        """The last instant at which the owner's watch reaches that time, or leaps past it."""
        (_, arrives), (_, is_home) = self.flights
        at_home, abroad = instant(day, clock), instant(day, clock, ABROAD)
        return (
            at_home if abroad < arrives else abroad if abroad < is_home else max(at_home, is_home)
        )

    def is_on_the_way(self, at: int) -> bool:
        return any(start - _HOUR <= at < end + 3 * _HOUR for start, end in self.flights)
