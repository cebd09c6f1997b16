"""The one reader of iCalendar text, for feeds and for invitations.

Each event is parsed alone, so that a broken one costs only itself.
"""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from typing import Any

from icalendar import Event, vDDDTypes
from icalendar.error import GloballyUniqueTZIDGuessed

from pea.core.types import parse_moment
from pea.features.calendars.invitations import Attendee, Problem
from pea.features.calendars.zones import zone_named

# What the library raises for text that it cannot make sense of.
UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, IndexError)

_FLAGS = re.IGNORECASE | re.MULTILINE
_FOLD = re.compile(r"\r?\n[ \t]")
_LINE_END = re.compile(r"(?<! ) *+[\r\n]+")
_WHOLE = re.compile(r"\s*BEGIN:VCALENDAR$(?s:.*)^END:VCALENDAR$", _FLAGS)
_EVENT_START = re.compile(r"^(?=BEGIN:VEVENT$)", _FLAGS)
_EVENT_END = re.compile(r"^END:VEVENT$", _FLAGS)
_ZONE_START = re.compile(r"^(?=BEGIN:VTIMEZONE$)", _FLAGS)
_ZONE_END = re.compile(r"^END:VTIMEZONE$", _FLAGS)
# Outlook leaves a label with a colon in it unquoted.
_BARE_LABEL = re.compile(r";TZID=(\((?:UTC|GMT)[^\"\n;]{0,200}):(?=\d{8}T)", _FLAGS)
_DAY = re.compile(r"\d{4}(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])")
_REPEATS = re.compile(r"^(?:RRULE|RDATE|RECURRENCE-ID)", _FLAGS)
_TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")
_LINK_FIELDS = ("X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL", "CONFERENCE")
_URL = re.compile(r"https?://[^\s<>\"]+")
_CALL_URL = re.compile(
    r"https://(?:[\w-]+\.){0,3}(?:zoom\.us/j|meet\.google\.com|teams\.microsoft\.com/l/meetup-join"
    r"|vc\.feishu\.cn/j|vc\.larksuite\.com/j|meeting\.tencent\.com|webex\.com)/[^\s<>\"]+"
)
_NO_END = timedelta(hours=1)
_MOST_ATTENDEES = 50


class UnknownZone(ValueError):
    pass


class TooOften(ValueError):
    """Such a rule is walked from its first day, which can take hours."""


@dataclass
class Calendar:
    method: str
    # Every time in them has its zone, and each that has a start has a DTEND.
    events: list[Any] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def _value(name: str, text: str) -> str:
    found = re.search(rf"^{name}(?:;[^:\n]*)?:(.*)$", text, _FLAGS)
    return found[1].strip() if found else ""


def _parts(text: str, start: re.Pattern[str], end: re.Pattern[str]) -> Iterator[str]:
    for part in start.split(text)[1:]:
        ending = end.search(part)
        yield part[: ending.end()] if ending else part


def _is_over(part: str, since: date) -> bool:
    """Most of a feed is single events long past, and parsing them would be most of its time."""
    days = [_value(name, part)[:8] for name in ("DTSTART", "DTEND")]
    is_past = all(_DAY.fullmatch(day) and day < f"{since:%Y%m%d}" for day in days)
    return is_past and not _REPEATS.search(part)


def read_calendar(text: str, owners_zone: tzinfo, since: date | None = None) -> Calendar:
    """ValueError if the text is no whole calendar. A time with no zone is the calendar's own."""
    text = _LINE_END.sub("\n", _FOLD.sub("", text.removeprefix("\ufeff")) + "\n")
    if not _WHOLE.match(text):
        raise ValueError("not a whole calendar")
    text = _BARE_LABEL.sub(r';TZID="\1":', text)
    definitions = {
        _value("TZID", part).replace("\\", "").strip('"'): part
        for part in _parts(text, _ZONE_START, _ZONE_END)
    }

    @cache
    def zone_of(name: str, year: int) -> tzinfo | None:
        return zone_named(name, definitions.get(name.replace("\\", "")), year)

    calendar, usual = Calendar(_value("METHOD", text).upper()), _value("X-WR-TIMEZONE", text)
    for part in _parts(text, _EVENT_START, _EVENT_END):
        if since and _is_over(part, since):
            continue
        try:
            # The library's guess at a zone is replaced below.
            with warnings.catch_warnings(action="ignore", category=GloballyUniqueTZIDGuessed):
                event: Any = Event.from_ical(part.encode())
            for moment, name in _moments(event):
                if isinstance(moment.dt, datetime) and (name or not moment.dt.tzinfo):
                    name = name or usual
                    zone = zone_of(name, moment.dt.year) if name else owners_zone
                    if zone is None:
                        raise UnknownZone(name)
                    moment.dt = moment.dt.replace(tzinfo=zone)
            calendar.events.append(_completed(event))
        except UNREADABLE as error:
            calendar.problems.append(problem(_value("UID", part), _value("SUMMARY", part), error))
    return calendar


def problem(uid: str, title: str, error: Exception) -> Problem:
    zone = one_line(error) if isinstance(error, UnknownZone) else None
    is_too_often = isinstance(error, TooOften)
    return Problem(uid=uid, title=one_line(title or uid), zone=zone, too_often=is_too_often)


def listed(event: Any, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def _moments(event: Any) -> Iterator[tuple[Any, str]]:
    """Each time in the event, with the TZID that was written for it."""
    for name, _ in event.errors:
        if name in (*_TIMES, "RRULE", "DURATION"):
            raise ValueError(name)
    for line in (line for name in _TIMES for line in listed(event, name)):
        for moment in getattr(line, "dts", [line]):
            yield moment, str(line.params.get("TZID", ""))


def _completed(event: Any) -> Any:
    event["SEQUENCE"] = min(max(sequence_of(event), 0), 2**31)
    if "DTSTART" not in event:
        return event
    start = event["DTSTART"].dt
    usual = _NO_END if isinstance(start, datetime) else timedelta(days=1)
    length = event.pop("DURATION").dt if "DURATION" in event else usual
    end = event["DTEND"].dt if "DTEND" in event else start + length
    if isinstance(start, datetime) and not isinstance(end, datetime):
        end = datetime.combine(end + timedelta(days=end == start.date()), time(), start.tzinfo)
    if parse_moment(end) < parse_moment(start):
        raise ValueError("it ends before it starts")
    event["DTEND"] = vDDDTypes(start + usual if end == start else end)
    for rule in listed(event, "RRULE"):
        is_split = len(rule.get("BYMINUTE", ())) * len(rule.get("BYSECOND", [0])) > 4
        if is_split or len(rule.get("BYSECOND", ())) > 1 or rule["FREQ"][0][:3] in ("SEC", "MIN"):
            raise TooOften
        if rule.get("INTERVAL", [1])[0] < 1:
            raise ValueError("a repeat that stands still")
        until = rule.get("UNTIL", [None])[0]
        if isinstance(start, datetime) and until:
            rule["UNTIL"] = [parse_moment(_at(until, time(23, 59, 59), start.tzinfo))]
    for moment in (each for line in listed(event, "EXDATE") for each in line.dts):
        if isinstance(start, datetime):
            moment.dt = _at(moment.dt, start.time(), start.tzinfo)
    return event


def _at(moment: date | datetime, clock: time, zone: tzinfo | None) -> datetime:
    """A day, or a time with no zone, as the series that it bounds would have it."""
    if isinstance(moment, datetime):
        return moment.replace(tzinfo=moment.tzinfo or zone)
    return datetime.combine(moment, clock, zone)


def sequence_of(event: Any) -> int:
    try:
        return int(event.get("SEQUENCE", 0))
    except UNREADABLE:
        return 0


def one_line(value: object, limit: int = 200) -> str:
    return " ".join(str(value).split())[:limit]


def is_cancelled(event: Any) -> bool:
    return str(event.get("STATUS", "")).upper() == "CANCELLED"


def marks_only(event: Any) -> bool:
    """An all-day event that names a day, as a birthday does, and keeps nobody from working."""
    if isinstance(event["DTSTART"].dt, datetime):
        return False
    is_yearly = any(rule["FREQ"][0] == "YEARLY" for rule in listed(event, "RRULE"))
    categories = (each for line in listed(event, "CATEGORIES") for each in line.cats)
    words = " ".join(map(str, [event.get("SUMMARY", ""), *categories]))
    is_named = re.search(r"birthday|anniversary|geburtstag|生日|纪念日|🎂", words, re.IGNORECASE)
    return is_yearly or bool(is_named) or is_free(event)


def is_free(event: Any) -> bool:
    marks = (event.get(name, "") for name in ("TRANSP", "X-MICROSOFT-CDO-BUSYSTATUS"))
    return any(str(mark).upper() in ("TRANSPARENT", "FREE") for mark in marks)


def _attendee(line: Any) -> Attendee:
    return Attendee(
        address=one_line(line).lower().removeprefix("mailto:"),
        name=one_line(line.params.get("CN", ""), 80),
        declined=str(line.params.get("PARTSTAT", "")).upper() == "DECLINED",
    )


def attendees_of(event: Any) -> list[Attendee]:
    """The organiser first, and no rooms."""
    lines = listed(event, "ORGANIZER") + listed(event, "ATTENDEE")
    rooms = ("ROOM", "RESOURCE")
    return [_attendee(each) for each in lines if each.params.get("CUTYPE", "").upper() not in rooms]


def described(event: Any) -> dict[str, Any]:
    """What a feed's event and an invitation have in common, by the names of their fields."""
    location = one_line(event.get("LOCATION", ""), 2_000)
    links = (
        *(_URL.match(str(each)) for name in _LINK_FIELDS for each in listed(event, name)),
        _URL.search(location),
        _CALL_URL.search(str(event.get("DESCRIPTION", ""))),
    )
    organizers = listed(event, "ORGANIZER")
    return {
        "title": one_line(event.get("SUMMARY", "")),
        "sequence": event["SEQUENCE"],
        "place": _URL.sub("", location).strip(" ;,")[:200] or None,
        "link": next((found[0][:2_000] for found in links if found), None),
        "organizer": _attendee(organizers[0]).address if organizers else None,
        "attendees": attendees_of(event)[:_MOST_ATTENDEES],
    }
