"""When a repeat falls. It keeps its wall-clock time in its own zone.

A rule is RFC 5545 text, with two additions: RFC 7529's `RSCALE=CHINESE` for lunar dates, and
`X-TIMES=0900,1430` for clock times that BYHOUR and BYMINUTE cannot list.
"""

from calendar import monthrange
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import dropwhile, groupby, islice, takewhile
from zoneinfo import ZoneInfo

from pea.core import lunar
from pea.core.hours import within
from pea.core.workdays import Workdays

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
SHORTEST_STEP_MINUTES = 5
CLOCK_PARTS = ("BYHOUR", "BYMINUTE", "X-TIMES")
_STEP_MINUTES = {"MINUTELY": 1, "HOURLY": 60}
_LUNAR_PARTS = {"RSCALE", "FREQ", "BYMONTH", "BYMONTHDAY", "COUNT", "UNTIL", *CLOCK_PARTS}
_SHORTEST_MONTH = 28
_ALL_DAYS = ",".join(WEEKDAYS)
# A rule that finds no working day in this long has none.
_LONGEST_SEARCH = timedelta(days=366 * 50)
# Nor has one that falls only in sleep hours for this long.
_LONGEST_SLEEP = timedelta(days=400)


def parts_of(rule: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in rule.upper().split(";") if part)


def rule_of(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def checked_rule(rule: str) -> str:
    from dateutil.rrule import rrulestr

    parts = parts_of(rule)
    if parts.get("FREQ") not in ("DAILY", "WEEKLY", "MONTHLY", "YEARLY", *_STEP_MINUTES):
        raise ValueError("a repeat needs a FREQ from MINUTELY to YEARLY, as in FREQ=DAILY")
    if int(parts.get("INTERVAL", 1)) < 1:
        raise ValueError("a repeat's INTERVAL is 1 or more")
    if 0 < step_minutes(parts) < SHORTEST_STEP_MINUTES:
        raise ValueError(f"a repeat comes every {SHORTEST_STEP_MINUTES} minutes at most")
    if "RSCALE" in parts:
        _check_lunar(parts)
    clock_times(parts)
    standard = {name: value for name, value in parts.items() if name not in ("RSCALE", "X-TIMES")}
    rrulestr(rule if standard == parts else rule_of(standard), ignoretz=True)
    return rule


def _check_lunar(parts: dict[str, str]) -> None:
    if (
        parts["RSCALE"] != "CHINESE"
        or parts["FREQ"] not in ("MONTHLY", "YEARLY")
        or parts.keys() - _LUNAR_PARTS
        or not all(1 <= month <= 12 for month in numbers(parts, "BYMONTH"))
        or not all(day == -1 or 1 <= day <= 30 for day in numbers(parts, "BYMONTHDAY"))
    ):
        raise ValueError("a lunar repeat is like RSCALE=CHINESE;FREQ=YEARLY;BYMONTH=8;BYMONTHDAY=3")


def numbers(parts: dict[str, str], name: str) -> list[int]:
    return [int(each) for each in parts.get(name, "").split(",") if each]


def step_minutes(parts: dict[str, str]) -> int:
    """The gap of a repeat that counts minutes or hours, or else 0."""
    return _STEP_MINUTES.get(parts["FREQ"], 0) * int(parts.get("INTERVAL", 1))


def clock_times(parts: dict[str, str], usual_minute: int = 0) -> list[time]:
    """The times of day that the rule itself names, in order."""
    if step_minutes(parts):
        return []
    if "X-TIMES" in parts:
        return sorted({time(*divmod(each, 100)) for each in numbers(parts, "X-TIMES")})
    minutes = numbers(parts, "BYMINUTE") or [usual_minute]
    return sorted({time(hour, minute) for hour in numbers(parts, "BYHOUR") for minute in minutes})


def parts_for_times(times: Collection[time]) -> dict[str, str]:
    def listed(values: Iterable[int]) -> str:
        return ",".join(map(str, sorted(set(values))))

    parts = {"BYHOUR": listed(t.hour for t in times), "BYMINUTE": listed(t.minute for t in times)}
    if clock_times({"FREQ": "DAILY"} | parts) == sorted(set(times)):
        return parts
    return {"X-TIMES": ",".join(f"{each:%H%M}" for each in sorted(set(times)))}


def has_several_times(rule: str | None) -> bool:
    return bool(rule and len(clock_times(parts_of(rule))) > 1)


def recurs_within_a_day(rule: str | None) -> bool:
    return bool(rule and step_minutes(parts_of(rule))) or has_several_times(rule)


def explicit(rule: str, first: date) -> str:
    """The rule with its days spelled out, as they follow from its first local occurrence."""
    parts = parts_of(rule)
    if not parts.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
        month, day = lunar.month_and_day(first) if "RSCALE" in parts else (first.month, first.day)
        if parts["FREQ"] == "YEARLY":
            parts.setdefault("BYMONTH", str(month))
        if parts["FREQ"] == "WEEKLY":
            parts["BYDAY"] = WEEKDAYS[first.weekday()]
        elif parts["FREQ"] in ("MONTHLY", "YEARLY"):
            parts["BYMONTHDAY"] = str(day)
    return rule_of(parts)


@dataclass(frozen=True)
class Series:
    rule: str
    anchor: datetime
    zone: ZoneInfo
    # Set when the repeat follows the region's working days.
    workdays: Workdays | None = None
    # Occurrences that are left out.
    skipped: Collection[datetime] = ()
    # The hours in which a repeat that counts minutes pauses, unless it began in them.
    sleep_hours: str = ""

    def __iter__(self) -> Iterator[datetime]:
        """Every occurrence from the anchor on, in UTC."""
        return self._from(self.anchor)

    def _from(self, moment: datetime) -> Iterator[datetime]:
        """As iterating, but free to leave out what lies well before `moment`."""
        first = self.anchor.astimezone(self.zone).replace(tzinfo=None)
        parts = parts_of(explicit(self.rule, first))
        count, until = parts.pop("COUNT", None), parts.pop("UNTIL", None)
        eve = moment.astimezone(self.zone).replace(tzinfo=None) - timedelta(days=1)
        walls = self._walls(parts, first, first if count else max(first, eve))
        instants: Iterator[datetime] = (
            wall.replace(tzinfo=self.zone).astimezone(UTC) for wall in walls
        )
        if until:
            last = datetime.fromisoformat(until if "T" in until else f"{until}T235959")
            last = last.replace(tzinfo=last.tzinfo or self.zone)
            instants = takewhile(lambda instant: instant <= last, instants)
        counted = islice(instants, int(count) if count else None)
        return (each for each in counted if each not in self.skipped)

    def _walls(self, parts: dict[str, str], first: datetime, since: datetime) -> Iterator[datetime]:
        times = clock_times(parts, first.minute)
        if len(times) > 1 or "X-TIMES" in parts or (times and "RSCALE" in parts):
            by_day = {name: value for name, value in parts.items() if name not in CLOCK_PARTS}
            days = dropwhile(lambda day: day.date() < since.date(), self._plain(by_day, first))
            walls = (datetime.combine(day, clock) for day in days for clock in times)
            return (wall for wall in walls if wall >= first)
        if not (step := timedelta(minutes=step_minutes(parts))):
            return self._plain(parts, first)
        steps = self._plain(parts, first + (since - first) // step * step)
        if parts["FREQ"] == "HOURLY" or within(self.sleep_hours, first):
            return steps
        steps = takewhile(lambda wall: wall - since < _LONGEST_SLEEP, steps)
        return (wall for wall in steps if not within(self.sleep_hours, wall))

    def _plain(self, parts: dict[str, str], first: datetime) -> Iterator[datetime]:
        return self._on_workdays(parts, first) if self.workdays else _wall_times(parts, first)

    def after(self, moment: datetime) -> datetime | None:
        return next((each for each in self._from(moment) if each > moment), None)

    def between(self, start: datetime, end: datetime) -> list[datetime]:
        ahead = takewhile(lambda each: each < end, self._from(start))
        return [each for each in ahead if each >= start]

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

    days = numbers(parts, "BYMONTHDAY") or [0]
    if "RSCALE" in parts:
        found = lunar.days_from(first.date(), numbers(parts, "BYMONTH"), days)
        return (datetime.combine(day, first.time()) for day in found)
    if max(days) <= _SHORTEST_MONTH or parts.keys() & {"BYSETPOS", "BYDAY"}:
        return iter(rrulestr(rule_of(parts), dtstart=first))

    def is_meant(wall: datetime) -> bool:
        length = monthrange(wall.year, wall.month)[1]
        return any(wall.day == (min(day, length) if day > 0 else length + 1 + day) for day in days)

    # RFC 5545 leaves out a month that has no 31st. People mean its last day.
    widened = parts | {"BYMONTHDAY": f"{parts['BYMONTHDAY']},-1"}
    return filter(is_meant, rrulestr(rule_of(widened), dtstart=first))
