"""What takes time in a stretch."""

from datetime import UTC, date, datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.records import Block
from pea.features.planning.repeats import LONGEST_YEAR, occurrences, zone_of
from pea.store.desk import Desk


def blocks_between(desk: Desk, start: datetime, end: datetime) -> list[Block]:
    """Blocks that take time in the stretch and are not cancelled, repeats expanded, by start."""
    return _between(desk, start, end, "takes_time")


def marks_between(desk: Desk, first: date, last: date) -> list[Block]:
    """The trips, birthdays and the like on those days, as whole days by the owner's clock."""
    # A day in another zone begins up to 26 hours away.
    start, end = start_of(first - timedelta(2), desk.zone), end_of(last + timedelta(2), desk.zone)
    marks = []
    for block in _between(desk, start, end, "NOT takes_time"):
        begins, ends = days_of(desk, block)
        if begins <= last and first <= ends:
            edges = {"start": start_of(begins, desk.zone), "end": end_of(ends, desk.zone)}
            marks.append(block.model_copy(update=edges | {"zone": desk.zone.key}))
    return marks


def days_of(desk: Desk, block: Block) -> tuple[date, date]:
    """The first and last day of a stored block, in its own zone."""
    zone = zone_of(desk, block)
    return day_of(block.start, zone), day_of(block.end - timedelta(seconds=1), zone)


def trip_places(desk: Desk, first: date, last: date) -> dict[date, str]:
    """Where the owner is on each of those days that belongs to a trip."""
    places = {}
    for trip in (each for each in marks_between(desk, first, last) if each.is_trip):
        begins, ends = days_of(desk, trip)
        for day in range(max(begins, first).toordinal(), min(ends, last).toordinal() + 1):
            places[date.fromordinal(day)] = trip.place or trip.title
    return places


def _between(desk: Desk, start: datetime, end: datetime, which: str) -> list[Block]:
    start, end = start.astimezone(UTC), end.astimezone(UTC)
    once = "status IN ('planned', 'done', 'missed') AND \"end\" > ? AND start < ? AND rrule IS NULL"
    blocks = desk.db.select(Block, f"{once} AND {which}", start, end)
    for block in desk.db.select(Block, f"rrule IS NOT NULL AND status != 'cancelled' AND {which}"):
        blocks += occurrences(desk, block, start, end)
    return sorted(blocks, key=lambda block: (block.start, block.end, block.title))


def next_occurrence(desk: Desk, block: Block) -> Block | None:
    """The block itself, or a repeat's occurrence that is running or comes next."""
    if not block.rrule:
        return block
    for reach in (timedelta(days=8), LONGEST_YEAR):
        if found := occurrences(desk, block, desk.now, max(desk.now, block.start) + reach):
            return found[0]
    return None
