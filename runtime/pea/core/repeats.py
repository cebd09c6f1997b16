"""When a repeat falls. It keeps its wall-clock time in its own zone."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby, islice, takewhile
from zoneinfo import ZoneInfo

from pea.core.workdays import Workdays

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_SHORTEST_MONTH = 28
_ALL_DAYS = ",".join(WEEKDAYS)
# A rule that finds no working day in this long has none.
_LONGEST_SEARCH = timedelta(days=366 * 50)


def parts_of(rule: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in rule.upper().split(";") if part)


def rule_of(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def checked_rule(rule: str) -> str:
    from dateutil.rrule import rrulestr

    parts = parts_of(rule)
    if parts.get("FREQ") not in ("DAILY", "WEEKLY", "MONTHLY", "YEARLY", "HOURLY"):
        raise ValueError("a repeat needs a FREQ from HOURLY to YEARLY, as in FREQ=WEEKLY;BYDAY=MO")
    if int(parts.get("INTERVAL", 1)) < 1:
        raise ValueError("a repeat's INTERVAL is 1 or more")
    rrulestr(rule, ignoretz=True)
    return rule


def explicit(rule: str, first: date) -> str:
    """The rule with its days spelled out, as they follow from its first local occurrence."""
    parts = parts_of(rule)
    if not parts.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
        if parts["FREQ"] == "YEARLY":
            parts.setdefault("BYMONTH", str(first.month))
        if parts["FREQ"] == "WEEKLY":
            parts["BYDAY"] = WEEKDAYS[first.weekday()]
        elif parts["FREQ"] in ("MONTHLY", "YEARLY"):
            parts["BYMONTHDAY"] = str(first.day)
    return rule_of(parts)


@dataclass(frozen=True)
class Series:
    rule: str
    anchor: datetime
    zone: ZoneInfo
    # Set when the repeat follows the region's working days.
    workdays: Workdays | None = None

    def __iter__(self) -> Iterator[datetime]:
        """Every occurrence from the anchor on, in UTC."""
        first = self.anchor.astimezone(self.zone).replace(tzinfo=None)
        parts = parts_of(explicit(self.rule, first))
        count, until = parts.pop("COUNT", None), parts.pop("UNTIL", None)
        walls = self._on_workdays(parts, first) if self.workdays else _wall_times(parts, first)
        instants: Iterator[datetime] = (
            wall.replace(tzinfo=self.zone).astimezone(UTC) for wall in walls
        )
        if until:
            last = datetime.fromisoformat(until if "T" in until else f"{until}T235959")
            last = last.replace(tzinfo=last.tzinfo or self.zone)
            instants = takewhile(lambda instant: instant <= last, instants)
        return islice(instants, int(count) if count else None)

    def after(self, moment: datetime) -> datetime | None:
        return next((each for each in self if each > moment), None)

    def between(self, start: datetime, end: datetime) -> list[datetime]:
        return [each for each in takewhile(lambda each: each < end, self) if each >= start]

    def first_after(self, moment: datetime) -> datetime | None:
        """Where a new series begins: "every other Tuesday" starts on the coming one."""
        parts = parts_of(self.rule)
        if parts["FREQ"] in ("WEEKLY", "MONTHLY"):
            parts.pop("INTERVAL", None)
        return replace(self, rule=rule_of(parts)).after(moment)

    def _on_workdays(self, parts: dict[str, str], first: datetime) -> Iterator[datetime]:
        assert self.workdays
        is_working_day = self.workdays.is_working_day
        if set(parts.get("BYDAY", "").split(",")) == set(WEEKDAYS[:5]):
            # Monday to Friday stands for the working days, and a make-up Sunday is one.
            parts["BYDAY"] = _ALL_DAYS
        positions = parts.pop("BYSETPOS", None) if parts["FREQ"] == "MONTHLY" else None
        walls = _wall_times(parts, first.replace(day=1) if positions else first)
        walls = takewhile(lambda wall: wall - first < _LONGEST_SEARCH, walls)
        working = (wall for wall in walls if is_working_day(wall.date()))
        if not positions:
            yield from working
            return
        wanted = {int(position) for position in positions.split(",")}
        for _, month in groupby(working, key=lambda wall: (wall.year, wall.month)):
            days = list(month)
            for index, wall in enumerate(days):
                if wall >= first and wanted & {index + 1, index - len(days)}:
                    yield wall


def _wall_times(parts: dict[str, str], first: datetime) -> Iterator[datetime]:
    from dateutil.rrule import rrulestr

    days = [int(day) for day in parts.get("BYMONTHDAY", "0").split(",")]
    if max(days) <= _SHORTEST_MONTH or parts.keys() & {"BYSETPOS", "BYDAY"}:
        return iter(rrulestr(rule_of(parts), dtstart=first))

    def is_meant(wall: datetime) -> bool:
        length = monthrange(wall.year, wall.month)[1]
        return any(wall.day == (min(day, length) if day > 0 else length + 1 + day) for day in days)

    # RFC 5545 leaves out a month that has no 31st. People mean its last day.
    widened = parts | {"BYMONTHDAY": f"{parts['BYMONTHDAY']},-1"}
    return filter(is_meant, rrulestr(rule_of(widened), dtstart=first))
