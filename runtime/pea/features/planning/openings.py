"""The times at which a meeting could go. Work that the planner can move is in nobody's way."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.hours import spans_on
from pea.core.records import Block
from pea.features.memory.effects import effects, meeting_bans
from pea.features.planning.agenda import blocks_between, trip_places
from pea.features.planning.other_zone import zones_by_day
from pea.features.planning.travel import REACH, away
from pea.store.desk import Desk

Span = tuple[datetime, datetime]

_STEP_SECONDS = 15 * 60
_NEARBY = timedelta(days=7)


def _days(desk: Desk, start: datetime, end: datetime) -> Iterator[date]:
    """From the day before, whose hours may cross midnight."""
    first, last = day_of(start, desk.zone), day_of(end, desk.zone)
    return map(date.fromordinal, range(first.toordinal() - 1, last.toordinal() + 1))


def on_the_quarter(instant: datetime) -> datetime:
    return instant + timedelta(seconds=-instant.timestamp() % _STEP_SECONDS)


def _without(spans: list[Span], taken: Iterable[Span]) -> list[Span]:
    for begins, ends in taken:
        pieces = (piece for a, b in spans for piece in ((a, min(b, begins)), (max(a, ends), b)))
        spans = [(a, b) for a, b in pieces if a < b]
    return spans


def openings(
    desk: Desk,
    start: datetime,
    end: datetime,
    *,
    also_taken: Iterable[Span] = (),
    leaving_out: Block | None = None,
    any_hour: bool = False,
) -> list[Span]:
    """The gaps in working hours or, with `any_hour`, in all waking hours."""
    settings, said = desk.settings, effects(desk)
    start = max(start, on_the_quarter(desk.now))
    spans: list[Span] = [(start, end)] if any_hour and start < end else []
    taken = [*also_taken, *((ban.start, ban.end) for ban in meeting_bans(desk, start, end))]
    for day, zone in zones_by_day(desk, list(_days(desk, start, end))).items():
        taken += spans_on(settings.sleep_hours, day, zone)
        if not any_hour and settings.workdays.is_working_day(day) and day not in said.days_off:
            hours = spans_on(said.work_hours(settings.work_hours), day, zone)
            spans += [(max(a, start), min(b, end)) for a, b in hours if a < end and start < b]
    for block in blocks_between(desk, start - REACH, end + REACH):
        is_left_out = leaving_out and (block.id, block.start) == (leaving_out.id, leaving_out.start)
        is_fixed = block.block_type != "WORK" or block.pinned
        if is_fixed and block.status == "planned" and not is_left_out:
            taken.append(away(desk, block))
    return sorted(_without([(a, b) for a, b in spans if a < b], taken))


def nearest_free_starts(desk: Desk, block: Block, count: int = 2) -> list[datetime]:
    """Where it would fit with its travel, one start for each gap, without changing town."""
    leaves, returns = away(desk, block)
    before, after = block.start - leaves, returns - block.start
    day = day_of(block.start, desk.zone)
    first, last = day - _NEARBY, day + _NEARBY
    places = trip_places(desk, first, last)
    stretch = start_of(first, desk.zone), end_of(last, desk.zone)
    starts = []
    for begins, ends in openings(desk, *stretch, leaving_out=block):
        earliest = on_the_quarter(begins + before)
        latest = on_the_quarter(ends - after - timedelta(seconds=_STEP_SECONDS - 1))
        if earliest <= latest and places.get(day_of(begins, desk.zone)) == places.get(day):
            starts.append(min(max(block.start, earliest), latest))
    starts.sort(key=lambda each: abs(each - block.start))
    return sorted(starts[:count])
