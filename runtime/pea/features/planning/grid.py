"""The owner's calendar on the planner's 15-minute grid."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from pea.core.clock import start_of
from pea.core.hours import spans_on
from pea.core.records import Block
from pea.features.memory.effects import Effects
from pea.features.memory.settings import MemoryRules
from pea.features.planning.agenda import blocks_between, trip_places
from pea.features.planning.meeting_rules import MeetingRules
from pea.features.planning.planner.problem import slots
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.features.planning.travel import away
from pea.store.desk import Desk

SLOT_MINUTES = 15
SLOT = timedelta(minutes=SLOT_MINUTES)
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Grid:
    """Slot 0 starts at `origin`."""

    origin: datetime

    def floor(self, instant: datetime) -> int:
        return (instant - self.origin) // SLOT

    def ceiling(self, instant: datetime) -> int:
        return -((self.origin - instant) // SLOT)

    def instant(self, slot: int) -> datetime:
        return self.origin + slot * SLOT

    def inside(self, start: datetime, end: datetime) -> int:
        return slots(self.ceiling(start), self.floor(end))

    def touched(self, start: datetime, end: datetime, last: int) -> int:
        return slots(self.floor(start), min(self.ceiling(end), last))


@dataclass(frozen=True)
class FreeTime:
    grid: Grid
    free: int
    focus: int
    preferred: int
    day_ends: tuple[int, ...]
    day_caps: tuple[int, ...]


def is_movable(block: Block, now: datetime) -> bool:
    """Whether the planner owns this block."""
    is_work = block.block_type == "WORK" and block.task_id is not None and not block.rrule
    return is_work and block.status == "planned" and not block.pinned and block.start >= now


def free_time(
    desk: Desk, effects: Effects, since: datetime, last_day: date, *, around_work: bool = True
) -> FreeTime:
    """What can be booked from `since`. With `around_work`, started and pinned work is taken."""
    settings, rules, zone = desk.settings, desk.config.get(SchedulingRules), desk.zone
    # From the day before, whose hours may cross midnight, and whole days, for their load.
    first_day = since.astimezone(zone).date() - _DAY
    whole = Grid(start_of(first_day, zone))
    days = [first_day + n * _DAY for n in range((last_day - first_day).days + 1)]
    until = start_of(last_day + 2 * _DAY, zone)
    last = whole.ceiling(until)

    def hours(text: str, day: date) -> int:
        return _union([whole.inside(*span) for span in spans_on(text, day, zone)])

    def barred(text: str, day: date) -> int:
        return _union([whole.touched(*span, last) for span in spans_on(text, day, zone)])

    taken = _union([barred(settings.sleep_hours, day) for day in [*days, last_day + _DAY]])
    for weekdays, text in effects.no_work:
        taken |= _union([barred(text, day) for day in days if day.weekday() in weekdays])
    focus = worked = 0
    buffer = timedelta(minutes=rules.meeting_buffer_minutes)
    for block in blocks_between(desk, whole.origin, until):
        covered = whole.touched(block.start, block.end, last)
        if block.block_type == "EVENT":
            leaves, returns = away(desk, block)
            begins = min(leaves, block.start - buffer)
            taken |= whole.touched(begins, max(returns, block.end + buffer), last)
        elif block.block_type == "PERSONAL":
            taken |= whole.touched(*away(desk, block), last)
        elif block.block_type == "FOCUS":
            focus |= covered
        elif around_work and block.status != "missed" and not is_movable(block, desk.now):
            worked |= covered

    now = whole.ceiling(since)
    free = preferred = 0
    day_ends, day_caps = [], []
    workdays, on_a_trip = settings.workdays, trip_places(desk, first_day, last_day)
    for day in days:
        working = hours(effects.work_hours(settings.work_hours), day) & ~free
        if not working >> now or day in effects.days_off or not workdays.is_working_day(day):
            continue
        load = rules.max_daily_load
        if day in on_a_trip:
            load *= desk.config.get(MeetingRules).trip_day_load
        elif day in effects.light_days:
            load *= desk.config.get(MemoryRules).light_day_load
        open_slots = working & ~taken
        free |= open_slots & ~worked
        preferred |= hours(effects.deep_hours or rules.deep_work_hours, day)
        day_ends.append(working.bit_length() - now)
        cap = round(load * open_slots.bit_count()) - (worked & open_slots).bit_count()
        day_caps.append(max(cap, 0))
    if day_ends:
        # The plan reaches to the end of its last day, so an evening deadline is inside it.
        day_ends[-1] = max(day_ends[-1], whole.floor(start_of(last_day + _DAY, zone)) - now)
    grid = Grid(whole.instant(now))
    return FreeTime(
        grid, free >> now, focus >> now, preferred >> now, tuple(day_ends), tuple(day_caps)
    )


def _union(sets: list[int]) -> int:
    union = 0
    for each in sets:
        union |= each
    return union
