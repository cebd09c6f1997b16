"""A subscribed calendar: an .ics file or URL, read into the occurrences that take time."""

import time
from collections.abc import Collection
from datetime import datetime, timedelta
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from pea.core.clock import start_of
from pea.core.errors import PeaError
from pea.planning.calendars import CalendarEvent

LIMIT_BYTES = 20_000_000
LIMIT_EVENTS = 5_000
_SECONDS = 30


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://", "webcal://", "webcals://"))


def fetch(location: str, name: str) -> bytes:
    """Errors give `name` and never the address, which is often the calendar's only password."""
    try:
        if is_url(location):
            content = _download(location)
        else:
            with Path(location).open("rb") as file:
                content = file.read(LIMIT_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        problem = f"HTTP {error.code}" if isinstance(error, HTTPError) else type(error).__name__
        raise PeaError("calendars.unreachable", name=name, problem=problem) from None
    if len(content) > LIMIT_BYTES:
        raise PeaError("errors.file_too_large", path=name, limit=LIMIT_BYTES)
    return content


def _download(url: str) -> bytes:
    parts = urlsplit(url)
    if parts.scheme.startswith("webcal"):
        parts = parts._replace(scheme="https")
    content, deadline = bytearray(), time.monotonic() + _SECONDS
    with urlopen(parts.geturl(), timeout=_SECONDS) as response:
        while len(content) <= LIMIT_BYTES and (piece := response.read1(65_536)):
            if time.monotonic() > deadline:
                raise TimeoutError
            content += piece
    return bytes(content)


def read_events(
    content: bytes,
    name: str,
    start: datetime,
    end: datetime,
    zone: ZoneInfo,
    owner_addresses: Collection[str],
) -> list[CalendarEvent]:
    """A time with no zone, and an all-day event, are in the owner's zone."""
    owner = {address.lower() for address in owner_addresses}
    try:
        calendar = icalendar.Calendar.from_ical(content)
        if calendar.name != "VCALENDAR":
            raise ValueError
        events = []
        for event in recurring_ical_events.of(calendar).after(start.astimezone(zone)):
            begins, ends = _instant(event["DTSTART"].dt, zone), _instant(event["DTEND"].dt, zone)
            # A day's margin, since the library orders times with no zone as it finds them.
            if begins > end + timedelta(days=1):
                break
            if start < ends and begins < min(ends, end) and _takes_time(event, owner):
                events.append(_event(event, begins, ends))
            if len(events) > LIMIT_EVENTS:
                raise PeaError("calendars.too_many", name=name, limit=LIMIT_EVENTS)
        return events
    except (ValueError, KeyError, TypeError, AttributeError):
        raise PeaError("calendars.unreadable", name=name) from None


def _event(event: Any, start: datetime, end: datetime) -> CalendarEvent:
    occurrence = event.get("RECURRENCE-ID", event["DTSTART"]).to_ical().decode()
    key = f"{event['UID']} {occurrence}" if "UID" in event else None
    title = " ".join(str(event.get("SUMMARY", "")).split())
    return CalendarEvent(title=title, start=start, end=end, key=key)


def _instant(value: Any, zone: ZoneInfo) -> datetime:
    if isinstance(value, datetime) and value.tzinfo is None:
        value = value.replace(tzinfo=zone)
    return start_of(value, zone)


def _takes_time(event: Any, owner: set[str]) -> bool:
    marks = ("STATUS", "TRANSP", "X-MICROSOFT-CDO-BUSYSTATUS")
    if {str(event.get(mark, "")).upper() for mark in marks} & {"CANCELLED", "TRANSPARENT", "FREE"}:
        return False
    attendees = event.get("ATTENDEE", [])
    return not any(
        str(each).lower().removeprefix("mailto:") in owner
        and each.params.get("PARTSTAT", "").upper() == "DECLINED"
        for each in (attendees if isinstance(attendees, list) else [attendees])
    )
