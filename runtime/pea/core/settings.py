"""The owner's top-level settings, and what a first run takes from the system."""

import os
from datetime import date
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from pea.core.config import Listed, Section
from pea.core.hours import Hours
from pea.core.types import Language
from pea.core.workdays import Workdays

_MAINLAND_ZONES = {"Asia/Shanghai", "Asia/Chongqing", "Asia/Harbin", "Asia/Urumqi", "PRC"}


class Settings(Section):
    section = ""

    timezone: str = "UTC"
    language: Language = "en"
    region: str = "none"
    work_hours: Hours = "09:00-12:00,13:00-18:00"
    sleep_hours: Hours = "23:00-07:00"
    extra_workdays: Listed[date] = Field(default_factory=list)
    days_off: Listed[date] = Field(default_factory=list)
    owner_addresses: Listed[str] = Field(default_factory=list)
    # What colleagues call the owner, so that an item which names them is their own.
    owner_names: Listed[str] = Field(default_factory=list)
    # The one route that notices take to the owner.
    channel: str = "terminal"

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(f"{name!r} is not a zone such as Asia/Shanghai") from None
        return name

    @field_validator("region")
    @classmethod
    def _region_case(cls, region: str) -> str:
        return "none" if region.lower() == "none" else region.upper()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def workdays(self) -> Workdays:
        return Workdays(self.region, frozenset(self.extra_workdays), frozenset(self.days_off))


def system_language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, names), "").lower().startswith("zh") else "en"


def system_defaults() -> dict[str, str]:
    import tzlocal

    try:
        zone = tzlocal.get_localzone_name() or "UTC"
    except (KeyError, ValueError):
        zone = "UTC"
    region = "CN" if zone in _MAINLAND_ZONES else "none"
    return {"timezone": zone, "language": system_language(), "region": region}
