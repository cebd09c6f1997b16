"""The owner's zone, set to that of a trip abroad on arrival and put back on return."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import zip_longest
from zoneinfo import ZoneInfo

from pea.core.clock import end_of, start_of
from pea.core.messages import Notice, message
from pea.core.records import Block, Task
from pea.core.repeats import parts_of
from pea.core.settings import Settings
from pea.engine import next_check
from pea.engine.execute import execute
from pea.features.planning.agenda import blocks_between, days_of
from pea.features.planning.meeting_rules import MeetingRules
from pea.features.planning.other_zone import home_zone
from pea.features.planning.repeats import anchor_of, zone_of
from pea.features.planning.travel import journey_of
from pea.features.trips.manifest import stamp
from pea.language.places import zone_names
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# Reminders that were set by the other zone's clock before the owner went there, and so stay.
_SET_THERE = StateKey[list[str]]("reminders_set_there", [])
_DAY = timedelta(days=1)
_NOON = time(12)
_DAYS_OF_A_DAILY = 5


@dataclass(frozen=True)
class Stay:
    zone: str
    home: str
    arrives: datetime
    leaves: datetime


def _home_of(desk: Desk, trip: Block) -> str:
    return str(trip.outside.get("home_zone") or home_zone(desk))


def is_abroad(desk: Desk, trip: Block) -> bool:
    there, home = zone_of(desk, trip), ZoneInfo(_home_of(desk, trip))
    edges = (trip.start, trip.end)
    return any(at.astimezone(there).utcoffset() != at.astimezone(home).utcoffset() for at in edges)


def _stay(desk: Desk, trip: Block) -> Stay:
    """From landing to landing. With no flight, from the first day's noon to the last's end."""
    (first, last), there = days_of(desk, trip), zone_of(desk, trip)
    home = ZoneInfo(_home_of(desk, trip))
    journeys = list(filter(journey_of, blocks_between(desk, start_of(first, home), trip.end)))
    out = [each for each in journeys[:1] if each.start < end_of(first, home)]
    back = [each for each in journeys[len(out) :] if each.start >= start_of(last, there)]
    arrives = out[0].end if out else datetime.combine(first, _NOON, home).astimezone(UTC)
    return Stay(there.key, home.key, arrives, back[-1].end if back else trip.end)


def _stays(desk: Desk) -> list[Stay]:
    recent = "is_trip AND status = 'planned' AND \"end\" > ?"
    trips = desk.db.select(Block, recent, desk.now - 2 * _DAY, order="start")
    stays = [_stay(desk, trip) for trip in trips if is_abroad(desk, trip)]
    # One who goes straight on to the next country is not at home in between.
    return [
        Stay(stay.zone, stay.home, stay.arrives, following.arrives)
        if following and timedelta() < following.arrives - stay.leaves < _DAY
        else stay
        for stay, following in zip_longest(stays, stays[1:])
    ]


def follow(desk: Desk) -> bool:
    with desk.db.transaction():
        receipt = execute(desk, [FollowTrip()], actor="tick", reason=message("trips.following"))
        edges = (at for stay in _stays(desk) for at in (stay.arrives, stay.leaves))
        soonest = min((at for at in edges if at > desk.now), default=None)
        next_check.rest(desk, "trips", soonest, stamp(desk))
    return bool(receipt.changes)


class FollowTrip(Command):
    """It acts once at each end of a trip, so a zone that the owner sets meanwhile is left alone."""

    def handle(self, work: UnitOfWork) -> None:
        rules = work.config.get(MeetingRules)
        current = [stay for stay in _stays(work) if stay.arrives <= work.now < stay.leaves]
        abroad = current[-1].zone if current else None
        if abroad == rules.trip_zone:
            return
        # The owner may have switched the clock already, on landing.
        set_out_from = current[-1].home if abroad == work.zone.key else work.zone.key
        home = rules.home_zone or set_out_from
        _move_daily_reminders(work, rules.trip_zone or home, abroad or home, is_back=not abroad)
        work.configure("timezone", abroad or home, Settings)
        work.configure("meetings.home_zone", home if abroad else None)
        work.configure("meetings.trip_zone", abroad)
        work.needs_replan = True
        told = message("trips.clock_set", zone=zone_names(abroad or home), is_back=not abroad)
        work.tell(told)
        if work.actor == "tick":
            work.notify(Notice(f"trip_clock:{work.correlation_id}", "calendar", told))


def _is_daily(task: Task) -> bool:
    parts = parts_of(task.rrule or "")
    is_most_days = len(parts.get("BYDAY", "").split(",")) >= _DAYS_OF_A_DAILY
    frequency = parts.get("FREQ")
    return frequency in ("MINUTELY", "HOURLY", "DAILY") or (frequency == "WEEKLY" and is_most_days)


def _move_daily_reminders(work: UnitOfWork, old: str, new: str, *, is_back: bool) -> None:
    """Each keeps its day and its time of day, so that none rings twice or is left out."""

    def moved(instant: datetime | None) -> datetime | None:
        return instant and instant.astimezone(ZoneInfo(old)).replace(tzinfo=ZoneInfo(new))

    daily = list(filter(_is_daily, work.db.select(Task, f"{OPEN} AND rrule NOT NULL")))
    staying = _SET_THERE.get(work.db)
    _SET_THERE.set(work.db, [] if is_back else [task.id for task in daily if task.zone == new])
    for task in daily:
        if (task.zone or old) == old and task.id not in staying:
            anchor, remind_at = moved(anchor_of(work, task)), moved(task.remind_at)
            due = moved(task.due) if isinstance(task.due, datetime) else task.due
            work.put(task.changed(zone=new, repeat_anchor=anchor, remind_at=remind_at, due=due))
