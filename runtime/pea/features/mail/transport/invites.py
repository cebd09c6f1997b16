"""The appointment that a calendar part asks for or calls off."""

from datetime import date, datetime, timedelta, tzinfo
from typing import Any

from icalendar import Calendar

from pea.features.mail.parsed_mail import Invite


def read_invite(text: str, zone: tzinfo) -> Invite | None:
    """None for another's answer to an invitation. ValueError if its time is not certain."""
    calendar: Any = Calendar.from_ical(text.encode())
    method = str(calendar.get("METHOD", "REQUEST")).upper()
    events = calendar.walk("VEVENT")
    if not events or method not in ("REQUEST", "PUBLISH", "CANCEL"):
        return None
    event = min(events, key=lambda each: "RECURRENCE-ID" in each)
    cancelled = method == "CANCEL" or str(event.get("STATUS", "")).upper() == "CANCELLED"
    start, end = _moment(event, "DTSTART", zone), _moment(event, "DTEND", zone)
    if start is None and not cancelled:
        raise ValueError("an invitation without a start")
    if start is not None and end in (None, start):
        usual = timedelta(hours=1) if isinstance(start, datetime) else timedelta(days=1)
        end = start + (event["DURATION"].dt if "DURATION" in event else usual)
    return Invite(
        uid=str(event.get("UID", start)),
        sequence=int(event.get("SEQUENCE", 0)),
        cancelled=cancelled,
        title=" ".join(str(event.get("SUMMARY", "")).split())[:200],
        start=start,
        end=end,
        rrule=event["RRULE"].to_ical().decode() if "RRULE" in event else None,
        zone=getattr(getattr(start, "tzinfo", None), "key", None),
        occurrence=_moment(event, "RECURRENCE-ID", zone),
    )


def _moment(event: Any, name: str, zone: tzinfo) -> date | datetime | None:
    if name not in event:
        return None
    moment: date | datetime = event[name].dt
    if isinstance(moment, datetime) and moment.tzinfo is None:
        if "TZID" in event[name].params:
            raise ValueError("a time in an unknown zone")
        return moment.replace(tzinfo=zone)
    return moment
