"""The zone that a TZID stands for. Outlook writes its own names and labels there."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from icalendar import Timezone
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

_OFFSET = re.compile(r"(?:utc|gmt) ?(?:([+-]) ?(\d\d?)(?:[:.]?(\d\d))?)?")
_TRANSLATED = {"中国标准时间": "Asia/Shanghai", "北京时间": "Asia/Shanghai"}
_NAME_IN_A_LABEL = re.compile(r"[a-z][a-z .]*[a-z]")


@cache
def _by_name() -> dict[str, str]:
    names = {name: name for name in available_timezones()} | WINDOWS_TO_OLSON | _TRANSLATED
    return {name.lower(): key for name, key in names.items()}


@cache
def _by_city() -> dict[str, str]:
    keys = (key for key in sorted(available_timezones()) if "/" in key)
    return {key.rpartition("/")[2].replace("_", " ").lower(): key for key in keys}


def _common() -> list[ZoneInfo]:
    return [ZoneInfo(key) for key in dict.fromkeys(WINDOWS_TO_OLSON.values())]


def _offsets(zone: tzinfo, year: int) -> list[timedelta]:
    """On each Wednesday, so that two ways to write the hour of a clock change compare equal."""
    first = datetime.fromisocalendar(year, 2, 3).replace(hour=12, tzinfo=zone)
    return [(first + timedelta(weeks=n)).utcoffset() or timedelta() for n in range(104)]


def zone_named(name: str, definition: str | None, year: int) -> tzinfo | None:
    """By its name, else by the file's own VTIMEZONE, else by its label. None if it is unknown."""
    plain = name.strip().lower()
    # Some programs put their own path before the name.
    tails = (plain.split("/", skipped)[-1] for skipped in range(plain.count("/") + 1))
    key = next(filter(None, map(_by_name().get, tails)), None)
    # The zones that are called GMT+8 and the like have their sign turned round.
    if key and not _OFFSET.fullmatch(plain):
        return ZoneInfo(key)
    return (_defined(definition, year) if definition else None) or _labelled(plain, year)


def _defined(definition: str, year: int) -> tzinfo | None:
    try:
        # As bytes, since the library may take a short text for a path.
        component: Any = Timezone.from_ical(definition.encode())
        own: tzinfo = component.to_tz(lookup_tzid=False)
        offsets = _offsets(own, year)
    except (ValueError, KeyError, TypeError, AttributeError, IndexError):
        return None
    # A repeat is stored with the name of its zone.
    return next((zone for zone in _common() if _offsets(zone, year) == offsets), own)


def _labelled(label: str, year: int) -> tzinfo | None:
    """As in "(UTC+01:00) Amsterdam, Berlin". Its offset is that of the winter."""
    stated = _OFFSET.search(label)
    words = _NAME_IN_A_LABEL.findall(_OFFSET.sub("", label))
    windows_names = (word.removesuffix(" time") + " standard time" for word in words)
    keys = [*map(_by_name().get, windows_names), *map(_by_city().get, words)]
    named = [ZoneInfo(key) for key in keys if key]
    if not stated:
        return named[0] if named and "time" in label else None
    sign, hours, minutes = stated.groups()
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0)) * (
        -1 if sign == "-" else 1
    )
    if fitting := [zone for zone in named if min(_offsets(zone, year)) == offset]:
        return fitting[0]
    alike = [zone for zone in _common() if min(_offsets(zone, year)) == offset]
    steady = [zone for zone in alike if max(_offsets(zone, year)) == offset]
    # With other words, the offset is enough only where nobody has summer time.
    is_bare = stated[0] == label.strip("() ")
    if is_bare and not offset:
        return UTC
    return steady[0] if steady and (is_bare or steady == alike) else None
