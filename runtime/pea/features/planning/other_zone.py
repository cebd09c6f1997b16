"""The second zone in which a time is shown: the trip's at home, and the home's on a trip."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from pea.core.messages import Message, message
from pea.core.records import Block
from pea.features.planning.agenda import days_of
from pea.features.planning.meeting_rules import MeetingRules
from pea.features.planning.repeats import zone_of
from pea.language.places import zone_names
from pea.store.desk import Desk


def home_zone(desk: Desk) -> str:
    return desk.config.get(MeetingRules).home_zone or desk.zone.key


def zones_by_day(desk: Desk, days: list[date]) -> dict[date, ZoneInfo]:
    """The clock that the owner will live by on each of those days."""
    zones = dict.fromkeys(days, ZoneInfo(home_zone(desk))) | {desk.today: desk.zone}
    for trip in desk.db.select(Block, "is_trip AND status = 'planned' AND \"end\" > ?", desk.now):
        first, last = days_of(desk, trip)
        zones |= {d: zone_of(desk, trip) for d in days if first <= d <= last and d != desk.today}
    return {day: zones[day] for day in days}


def in_other_zone(desk: Desk, start: datetime, own_zone: str | None = None) -> Message | None:
    during = "is_trip AND status = 'planned' AND \"end\" > ?1 AND start <= ?1"
    trips = (trip.zone for trip in desk.db.select(Block, during, start))
    here = start.astimezone(desk.zone)
    for name in filter(None, (*trips, own_zone, home_zone(desk))):
        there = start.astimezone(ZoneInfo(name))
        if there.utcoffset() != here.utcoffset():
            days_on = (there.date() - here.date()).days
            clock = f"{there:%H:%M}"
            return message(
                "blocks.other_zone", names=zone_names(name), clock=clock, days_on=days_on
            )
    return None
