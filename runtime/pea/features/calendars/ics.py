"""A subscribed calendar: an .ics file or URL, read into the occurrences that take time."""

import re
import time
from collections.abc import Collection, Iterator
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
from pea.features.calendars.mirroring import CalendarEvent

LIMIT_BYTES = 20_000_000
LIMIT_EVENTS = 5_000
# Past ones too. Parsing takes many times their size in memory.
LIMIT_STORED_EVENTS = 50_000
_SECONDS = 30
_FOLD = re.compile(rb"\r?\n[ \t]")
_LINE_END = re.compile(r"(?<! ) *+[\r\n]+")
_EVENT = re.compile(r"^BEGIN:VEVENT", re.IGNORECASE | re.MULTILINE)
# Such a rule is walked from its first day, which can take hours.
_EVERY_MOMENT = re.compile(r"^RRULE.*FREQ=(?:SECOND|MINUTE)LY", re.IGNORECASE | re.MULTILINE)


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


def as_text(content: bytes, name: str, encoding: str) -> str:
    """Unfolded first, because a long line may be folded in the middle of a character."""
    try:
        text = _FOLD.sub(b"", content).decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        raise PeaError("calendars.wrong_encoding", name=name, encoding=encoding) from None
    return _LINE_END.sub("\n", f"{text}\n")


def read_events(
    text: str,
    name: str,
    start: datetime,
    end: datetime,
    zone: ZoneInfo,
    owner_addresses: Collection[str],
) -> list[CalendarEvent]:
    """A time with no zone, and an all-day event, are in the owner's zone."""
    owner = {address.lower() for address in owner_addresses}
    if len(_EVENT.findall(text)) > LIMIT_STORED_EVENTS:
        raise PeaError("calendars.too_many_stored", name=name, limit=LIMIT_STORED_EVENTS)
    if _EVERY_MOMENT.search(text):
        raise PeaError("calendars.too_often", name=name)
    try:
        # As bytes, since the library may take a short text for a path.
        calendar = icalendar.Calendar.from_ical(text.encode())
        if calendar.name != "VCALENDAR":
            raise ValueError
        events: dict[object, CalendarEvent] = {}
        for event in _occurrences(calendar, start.astimezone(zone), end):
            begins, ends = _instant(event["DTSTART"].dt, zone), _instant(event["DTEND"].dt, zone)
            if start < ends and begins < min(ends, end) and _takes_time(event, owner):
                found = _event(event, begins, ends)
                events[found.key, found.title, begins, ends] = found
            if len(events) > LIMIT_EVENTS:
                raise PeaError("calendars.too_many", name=name, limit=LIMIT_EVENTS)
        return sorted(events.values(), key=lambda event: event.start)
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        raise PeaError("calendars.unreadable", name=name) from None


def _occurrences(calendar: Any, start: datetime, end: datetime) -> Iterator[Any]:
    """A week at a time, so that too many are soon noticed. One that spans two weeks comes twice."""
    query = recurring_ical_events.of(calendar)
    while start < end:
        yield from query.between(start, start := start + timedelta(weeks=1))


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
