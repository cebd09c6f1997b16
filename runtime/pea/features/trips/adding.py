"""`pea trip add`."""

from typing import Any
from zoneinfo import ZoneInfo

from pydantic import Field

from pea.core.clock import end_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block
from pea.features.planning.agenda import blocks_between, marks_between
from pea.features.planning.blocks import block_line
from pea.features.planning.other_zone import home_zone
from pea.features.planning.timeline import named_days
from pea.features.planning.travel import journey_of
from pea.features.trips.clock import FollowTrip, is_abroad
from pea.language.places import zone_names, zone_of_place
from pea.render.text import renderer
from pea.store.lookup import normalized
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_LONGEST_DAYS = 366


class AddTrip(Command):
    """Say where you will be. Those days take little desk work, and abroad the clock follows you.

    The same place on days that overlap corrects the trip. `pea block cancel` calls it off.

    Example: pea trip add Shenzhen "next Tuesday to Thursday"
    Example: pea trip add Wolfsburg "25 to 27 January" --zone Europe/Berlin
    """

    skill = "planning"
    positional = ("place", "period")

    place: str = Field(max_length=200, description="The town or country.")
    period: str = Field(description="A day, or the first and the last.")
    zone: str | None = Field(None, description="Its zone. That of a well-known place is assumed.")
    title: str | None = Field(None, description="What to call it, if not a trip to the place.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        place, (first, last) = self.place.strip(), named_days(work, self.period)
        if not place:
            raise PeaError("trips.needs_place")
        if last < work.today or (last - first).days >= _LONGEST_DAYS:
            raise PeaError("trips.bad_period", first=first, last=last)
        others = [each for each in marks_between(work, first, last) if each.is_trip]
        twin = next((t for t in others if normalized(t.place or "") == normalized(place)), None)
        twin = twin and work.db.get(Block, twin.id)
        known = self._named_zone() or (twin and twin.zone) or zone_of_place(place)
        zone = ZoneInfo(known or home_zone(work))
        usual = renderer(work).body(message("trips.title", place=place))
        values = {
            "title": (self.title or "").strip() or (twin.title if twin else usual),
            "place": place,
            "start": start_of(first, zone),
            "end": end_of(last, zone),
            "zone": zone.key,
            "is_trip": True,
            "takes_time": False,
            "outside": {"home_zone": home_zone(work)},
        }
        trip = work.put(twin.changed(**values) if twin else Block.checked(values))
        work.tell(
            message(
                "trips.added",
                line=block_line(work, trip),
                zone=zone_names(zone.key) if is_abroad(work, trip) else None,
                is_known=bool(known),
            )
        )
        for other in (each for each in others if not twin or each.id != twin.id):
            work.tell(message("trips.overlaps", line=block_line(work, other)))
        booked = blocks_between(work, start_of(first, work.zone), end_of(last, work.zone))
        meetings = (b for b in booked if b.block_type == "EVENT" and b.end > work.now)
        if titles := list(dict.fromkeys(b.title for b in meetings if not journey_of(b))):
            work.tell(message("trips.meetings_stand", titles=titles))
        FollowTrip().handle(work)
        return vars(trip) | {"first_day": first, "last_day": last}

    def _named_zone(self) -> str | None:
        if not self.zone:
            return None
        try:
            return zone_of_place(self.zone) or ZoneInfo(self.zone.strip()).key
        except (KeyError, ValueError, OSError):
            raise PeaError("trips.unknown_zone", zone=self.zone) from None
