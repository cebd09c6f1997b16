"""`rules/meetings.yaml`."""

from pydantic import Field

from pea.core.config import Section
from pea.core.records import ZoneName
from pea.core.types import Schema


class JourneyRule(Schema):
    early_minutes: int = Field(ge=0, le=360)
    travel_minutes: int = Field(ge=0, le=360)


class Journeys(Schema):
    flight: JourneyRule
    train: JourneyRule


class MeetingRules(Section):
    section = "meetings"

    prepare_minutes: int = Field(ge=1, le=240)
    leave_notice_minutes: int = Field(ge=0, le=120)
    notes_shown: int = Field(ge=0, le=10)
    slots_offered: int = Field(ge=1, le=50)
    shortest_slot_minutes: int = Field(ge=5, le=240)
    trip_day_load: float = Field(ge=0, le=1)
    evening_before_hour: int = Field(ge=12, le=23)
    journeys: Journeys
    home_zone: ZoneName | None
    trip_zone: ZoneName | None
