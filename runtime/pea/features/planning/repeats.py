"""When a repeat falls. It keeps its wall-clock time in its own zone."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from itertools import groupby, islice, takewhile
from zoneinfo import ZoneInfo

from pea.core.clock import start_of
from pea.core.records import Block, Task
from pea.core.workdays import Workdays
from pea.store.desk import Desk

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_SHORTEST_MONTH = 28
_ALL_DAYS = ",".join(_WEEKDAYS)
# A rule that finds no working day in this long has none.
_LONGEST_SEARCH = timedelta(days=366 * 50)


def _parts(rule: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in rule.upper().split(";") if part)


def _rule(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def explicit(rule: str, first: datetime) -> str:
    """The rule with its days spelled out, as they follow from its first local occurrence."""
    parts = _parts(rule)
    if not parts.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
        if parts["FREQ"] == "YEARLY":
            parts.setdefault("BYMONTH", str(first.month))
        if parts["FREQ"] == "WEEKLY":
            parts["BYDAY"] = _WEEKDAYS[first.weekday()]
        elif parts["FREQ"] in ("MONTHLY", "YEARLY"):
            parts["BYMONTHDAY"] = str(first.day)
    return _rule(parts)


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
        parts = _parts(explicit(self.rule, first))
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
        parts = _parts(self.rule)
        if parts["FREQ"] in ("WEEKLY", "MONTHLY"):
            parts.pop("INTERVAL", None)
        return replace(self, rule=_rule(parts)).after(moment)

    def _on_workdays(self, parts: dict[str, str], first: datetime) -> Iterator[datetime]:
        assert self.workdays
        is_working_day = self.workdays.is_working_day
        if set(parts.get("BYDAY", "").split(",")) == set(_WEEKDAYS[:5]):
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
        return iter(rrulestr(_rule(parts), dtstart=first))

    def is_meant(wall: datetime) -> bool:
        length = monthrange(wall.year, wall.month)[1]
        return any(wall.day == (min(day, length) if day > 0 else length + 1 + day) for day in days)

    # RFC 5545 leaves out a month that has no 31st. People mean its last day.
    widened = parts | {"BYMONTHDAY": f"{parts['BYMONTHDAY']},-1"}
    return filter(is_meant, rrulestr(_rule(widened), dtstart=first))


def zone_of(desk: Desk, record: Task | Block) -> ZoneInfo:
    return ZoneInfo(record.zone) if record.zone else desk.zone


def is_repeating(task: Task) -> bool:
    return bool(task.rrule or task.repeat_after_days)


def anchor_of(desk: Desk, task: Task) -> datetime:
    """An imported repeat may have no anchor yet, and starts from the time that it holds."""
    return task.repeat_anchor or start_of(
        task.remind_at or task.due or task.created_at, zone_of(desk, task)
    )


def series_of(desk: Desk, record: Task | Block) -> Series:
    assert record.rrule
    anchor = anchor_of(desk, record) if isinstance(record, Task) else record.start
    workdays = desk.settings.workdays if record.repeat_on_workdays else None
    return Series(record.rrule, anchor, zone_of(desk, record), workdays)


def clock_of(moment: datetime, zone: ZoneInfo) -> time:
    return moment.astimezone(zone).time()


def occurrences(desk: Desk, block: Block, start: datetime, end: datetime) -> list[Block]:
    """A repeating block's occurrences that overlap a stretch. Each carries the row's id."""
    zone = zone_of(desk, block)
    # Wall-clock length, so that an all-day block still ends at midnight on a clock change.
    length = block.end.astimezone(zone) - block.start.astimezone(zone)
    found = []
    for begins in series_of(desk, block).between(start - length - timedelta(hours=1), end):
        ends = (begins.astimezone(zone) + length).astimezone(UTC)
        if ends > max(start, begins) and begins not in block.skipped:
            found.append(block.model_copy(update={"start": begins, "end": ends}))
    return found


def rolled(desk: Desk, block: Block) -> Block:
    """A repeating block that starts at its first occurrence from today on."""
    midnight = start_of(desk.today, desk.zone)
    ahead = occurrences(desk, block, midnight, max(midnight, block.start) + timedelta(days=367))
    zone = zone_of(desk, block)
    # An hour that a clock change shifts or cuts short must not become the repeat's own.
    usual = (clock_of(block.start, zone), block.minutes)
    following = ahead[0] if ahead else block
    is_usual = (clock_of(following.start, zone), following.minutes) == usual
    if following.start == block.start or not is_usual:
        return block
    series = series_of(desk, block)
    parts = _parts(explicit(series.rule, block.start.astimezone(zone)))
    if "COUNT" in parts:
        passed = series.between(block.start, following.start)
        parts["COUNT"] = str(int(parts["COUNT"]) - len(passed))
    skipped = tuple(each for each in block.skipped if each > following.start)
    return following.changed(rrule=_rule(parts), zone=zone.key, skipped=skipped)
