"""A feed's events, as the occurrences that fall in a stretch."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from pea.core.clock import start_of
from pea.core.errors import PeaError
from pea.features.calendars import reader
from pea.features.calendars.invitations import Attendee, Problem
from pea.features.calendars.mirroring import CalendarEvent

LIMIT_EVENTS = 5_000
# Past ones too. Parsing takes many times their size in memory.
LIMIT_STORED_EVENTS = 50_000
_ZONES_APART = timedelta(days=2)
_OF_A_SERIES = {"RRULE", "RDATE", "RECURRENCE-ID"}


@dataclass
class Feed:
    events: list[CalendarEvent] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The UIDs of what is called off whole.
    cancelled: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class FeedReader:
    start: datetime
    end: datetime
    # All-day events, and times with no zone, are in it.
    zone: ZoneInfo
    owner_addresses: Collection[str]
    people_of: Callable[[Sequence[Attendee]], tuple[str, ...]]

    def read(self, text: str, name: str) -> Feed:
        if text.upper().count("BEGIN:VEVENT") > LIMIT_STORED_EVENTS:
            raise PeaError("calendars.too_many_stored", name=name, limit=LIMIT_STORED_EVENTS)
        try:
            calendar = reader.read_calendar(text, self.zone, self.start.date() - _ZONES_APART)
        except ValueError:
            raise PeaError("calendars.unreadable", name=name) from None
        feed, by_uid = Feed(problems=calendar.problems), defaultdict(list)
        for number, event in enumerate(calendar.events):
            by_uid[str(event.get("UID", "")) or number].append(event)
        for key, events in by_uid.items():
            uid = key if isinstance(key, str) else None
            if uid and all(reader.is_cancelled(e) and "RECURRENCE-ID" not in e for e in events):
                feed.cancelled.append(uid)
                continue
            try:
                feed.events += list(self._occurrences(uid, events))
            except reader.UNREADABLE as error:
                feed.problems.append(reader.problem(uid or "", events[0].get("SUMMARY"), error))
            if len(feed.events) > LIMIT_EVENTS:
                raise PeaError("calendars.too_many", name=name, limit=LIMIT_EVENTS)
        feed.events.sort(key=lambda event: event.start)
        return feed

    def _occurrences(self, uid: str | None, events: list[Any]) -> Iterator[CalendarEvent]:
        masters = _latest([each for each in events if "RECURRENCE-ID" not in each])
        is_series = any(_OF_A_SERIES & each.keys() for each in events)
        if masters and all(map(reader.is_cancelled, masters)):
            return
        is_mark = any(map(reader.marks_only, masters))
        for event in self._expanded(events) if is_series else masters:
            begins, ends = (self._instant(event[name].dt) for name in ("DTSTART", "DTEND"))
            if ends <= self.start or self.end <= begins or not self._concerns_owner(event):
                continue
            # Some programs give several events one UID.
            is_one_of_many = is_series or len(masters) > 1
            original = event.get("RECURRENCE-ID", event["DTSTART"]).dt
            occurrence = self._instant(original) if is_one_of_many else None
            values = reader.described(event)
            yield CalendarEvent(
                people=self.people_of(values.pop("attendees")),
                start=begins,
                end=ends,
                key=uid and f"{uid} {occurrence}",
                uid=uid,
                occurrence=occurrence,
                takes_time=not (is_mark or reader.marks_only(event)),
                **values,
            )

    def _expanded(self, events: list[Any]) -> list[Any]:
        series: Any = icalendar.Calendar()
        for event in events:
            if "DTSTART" not in event:
                # A cancelled occurrence need not say when it was.
                event["DTSTART"] = event["DTEND"] = event["RECURRENCE-ID"]
            series.add_component(event)
        query = recurring_ical_events.of(series)
        return list(query.between(self.start.astimezone(self.zone), self.end))

    def _instant(self, value: Any) -> datetime:
        if isinstance(value, datetime) and value.tzinfo is None:
            value = value.replace(tzinfo=self.zone)
        return start_of(value, self.zone)

    def _concerns_owner(self, event: Any) -> bool:
        own = {address.lower() for address in self.owner_addresses}
        is_declined = any(a.declined and a.address in own for a in reader.attendees_of(event))
        return not (is_declined or reader.is_cancelled(event) or reader.is_free(event))


def _latest(versions: list[Any]) -> list[Any]:
    def revision(event: Any) -> tuple[int, bytes]:
        stamp = event.get("LAST-MODIFIED") or event.get("DTSTAMP")
        return event["SEQUENCE"], stamp.to_ical() if stamp else b""

    if len(versions) < 2:
        return versions
    last = max(map(revision, versions))
    latest = (each for each in versions if revision(each) == last)
    return list({str(getattr(each.get("DTSTART"), "dt", "")): each for each in latest}.values())
