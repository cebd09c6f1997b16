"""The repeats of tasks and blocks."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pea.core.clock import start_of
from pea.core.records import Block, Task
from pea.core.repeats import Series, explicit, parts_of, recurs_within_a_day, rule_of
from pea.store.desk import Desk

# A lunar year with a leap month.
LONGEST_YEAR = timedelta(days=386)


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
    # A block's are left out by `occurrences`, since it counts them when it rolls on.
    skipped = record.skipped if isinstance(record, Task) else ()
    zone = zone_of(desk, record)
    return Series(record.rrule, anchor, zone, workdays, skipped, desk.settings.sleep_hours)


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


def _reach(block: Block) -> timedelta:
    return timedelta(days=8) if recurs_within_a_day(block.rrule) else LONGEST_YEAR


def rolled(desk: Desk, block: Block) -> Block:
    """A repeating block that starts at its first occurrence from today on."""
    midnight = start_of(desk.today, desk.zone)
    ahead = occurrences(desk, block, midnight, max(midnight, block.start) + _reach(block))
    zone = zone_of(desk, block)
    # An hour that a clock change shifts or cuts short must not become the repeat's own.
    usual = (clock_of(block.start, zone), block.minutes)
    following = ahead[0] if ahead else block
    is_usual = (clock_of(following.start, zone), following.minutes) == usual
    if following.start == block.start or not is_usual:
        return block
    series = series_of(desk, block)
    parts = parts_of(explicit(series.rule, block.start.astimezone(zone)))
    if "COUNT" in parts:
        passed = series.between(block.start, following.start)
        parts["COUNT"] = str(int(parts["COUNT"]) - len(passed))
    skipped = tuple(each for each in block.skipped if each > following.start)
    return following.changed(rrule=rule_of(parts), zone=zone.key, skipped=skipped)
