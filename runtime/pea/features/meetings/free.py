"""`pea free`."""

from collections import Counter
from datetime import date, datetime, timedelta

from pydantic import ConfigDict, Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.errors import PeaError
from pea.core.hours import spans_on
from pea.core.messages import Message, joined, message
from pea.engine import catalogue
from pea.features.memory.effects import meeting_bans
from pea.features.planning import time_fields
from pea.features.planning.agenda import blocks_between, trip_places
from pea.features.planning.blocks import block_line
from pea.features.planning.meeting_details import names_in
from pea.features.planning.meeting_rules import MeetingRules
from pea.features.planning.openings import Span, on_the_quarter, openings
from pea.features.planning.other_zone import in_other_zone
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.features.planning.travel import REACH, away
from pea.language import resolve
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_USUAL_DAYS = 7
_LONGEST_DAYS = 92
_OBSTACLES_NAMED = 3
_NOTICE = timedelta(minutes=10)


class Free(Query):
    """Find times for a meeting. Travel, protected time and what you have said are respected.

    Work that can move does not count as busy. For one clock time, it says what is in the way.

    Example: pea free "this week" --minutes 90
    Example: pea free "tomorrow afternoon" --with "Li Na,Marcus"
    """

    model_config = ConfigDict(populate_by_name=True)
    skill = "planning"
    positional = ("period",)

    period: str | None = Field(None, description="A period, a day or a time. A week if none.")
    minutes: int | str | None = Field(None, description="How long the meeting is.")
    people: str | None = Field(
        None, alias="with", description="Colleagues who must be free too, comma-separated."
    )

    def run(self, desk: Desk) -> Answer:
        rules = desk.config.get(MeetingRules)
        asked = None if self.minutes is None else resolve.minutes(self.minutes)
        length = timedelta(minutes=asked or rules.shortest_slot_minutes)
        start, end = self._stretch(desk, length)
        names = names_in(self.people or "")
        busy = _busy_times(desk, names, start, end)
        theirs = [span for spans in busy.values() for span in spans]
        any_hour = end - start <= length or _is_outside_work(desk, start, end)
        # A meeting that is still to be arranged cannot begin this minute.
        soonest = start if any_hour else max(start, desk.now + _NOTICE)
        gaps = openings(desk, soonest, end, also_taken=theirs, any_hour=any_hour)
        gaps = [(a if a == start else on_the_quarter(a), b) for a, b in gaps]
        places = trip_places(desk, day_of(start, desk.zone), day_of(end, desk.zone))
        fitting = [(a, b) for a, b in gaps if b - a >= length]
        slots = [{"start": a, "end": b} for a, b in _best(desk, fitting, length, places)]
        rows = [
            slot
            | {
                "place": places.get(day_of(slot["start"], desk.zone)),
                "also": in_other_zone(desk, slot["start"]),
            }
            for slot in slots
        ]
        told = [message("meetings.free", slots=rows, minutes=asked, people=list(busy))]
        if not slots and end - start <= timedelta(days=1):
            told += _obstacles(desk, max(start, desk.now), end)
        if unread := [name for name in names if name not in busy]:
            told.append(message("meetings.unread", people=unread))
        return Answer({"slots": slots, "unread": unread}, joined(told))

    def _stretch(self, desk: Desk, length: timedelta) -> Span:
        if not self.period:
            return desk.now, end_of(desk.today + timedelta(days=_USUAL_DAYS - 1), desk.zone)
        try:
            first, last = resolve.stretch(self.period, desk.local_now, desk.settings.workdays)
        except PeaError:
            first = start_of(time_fields.moment(desk, self.period), desk.zone)
            last = first + length
        start, end = start_of(first, desk.zone), end_of(last, desk.zone)
        if end <= desk.now:
            raise PeaError("tasks.in_the_past", when=first)
        if end - max(start, desk.now) > timedelta(days=_LONGEST_DAYS):
            raise PeaError("meetings.period_too_long", limit=_LONGEST_DAYS)
        return max(start, start_of(desk.today, desk.zone)), end


def _busy_times(
    desk: Desk, names: tuple[str, ...], start: datetime, end: datetime
) -> dict[str, list[Span]]:
    busy: dict[str, list[Span]] = {}
    for hook in catalogue.hooks(lambda feature: feature.busy_times) if names else ():
        busy |= hook(desk, list(names), max(start, desk.now), end)
    return busy


def _is_outside_work(desk: Desk, start: datetime, end: datetime) -> bool:
    """An evening or a weekend that is asked for by name."""
    first, settings = day_of(start, desk.zone), desk.settings
    days = (first + timedelta(days=n) for n in range((end - start).days + 1))
    working = filter(settings.workdays.is_working_day, days)
    hours = (span for day in working for span in spans_on(settings.work_hours, day, desk.zone))
    return end - start <= timedelta(days=2) and not any(a < end and start < b for a, b in hours)


def _best(desk: Desk, gaps: list[Span], length: timedelta, places: dict[date, str]) -> list[Span]:
    """At home before on a trip, with room to breathe before without, and spread over the days."""
    buffer = timedelta(minutes=desk.config.get(SchedulingRules).meeting_buffer_minutes)
    ranks, seen = {}, Counter[date]()
    for start, end in sorted(gaps, key=lambda gap: gap[0] - gap[1]):
        day = day_of(start, desk.zone)
        ranks[start, end] = (day in places, end - start < length + buffer, seen[day], start)
        seen[day] += 1
    best = sorted(gaps, key=ranks.__getitem__)
    return sorted(best[: desk.config.get(MeetingRules).slots_offered])


def _obstacles(desk: Desk, start: datetime, end: datetime) -> list[Message]:
    told = [message("blocks.unwanted_hours", said=b.text) for b in meeting_bans(desk, start, end)]
    for block in blocks_between(desk, start - REACH, end + REACH):
        leaves, returns = away(desk, block)
        if (block.block_type != "WORK" or block.pinned) and leaves < end and start < returns:
            told.append(message("meetings.in_the_way", line=block_line(desk, block)))
    return told[:_OBSTACLES_NAMED]
