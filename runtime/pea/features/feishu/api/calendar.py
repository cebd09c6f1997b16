"""Busy times, and the events by which the assistant shows the plan."""

import os
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from pea.core.clock import start_of
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.errors import FeishuError

GONE = {193001, 193003}
NOT_ATTENDING = ("decline", "removed")
CALENDARS = "/calendar/v4/calendars"

# In the description of each event of ours. Another program may share the bot's calendar.
_WORK_MARK, _HOLD_MARK = "(pea work block)", "(pea held time)"
_TITLE_CHARACTERS = 1_000
_PEOPLE_AT_ONCE, _STRETCH_AT_ONCE = 10, timedelta(days=14)


class Event(NamedTuple):
    start: datetime
    end: datetime
    title: str = ""


def busy_times(feishu: Feishu, start: datetime, end: datetime) -> list[Event]:
    body = {
        "time_min": start.isoformat(),
        "time_max": end.isoformat(),
        "user_id": feishu.owner,
        "only_busy": True,
        "include_external_calendar": True,
        "need_rsvp_status": True,
    }
    listed = feishu.call("POST", "/calendar/v4/freebusy/list", body).get("freebusy_list") or ()
    return sorted(
        _busy_time(each, feishu.desk.zone)
        for each in listed
        if each.get("rsvp_status") not in NOT_ATTENDING
    )


def busy_times_of(
    feishu: Feishu, open_ids: list[str], start: datetime, end: datetime
) -> dict[str, list[Event]]:
    """Whoever Feishu leaves out of any answer is left out: they may be unknown, and not free."""
    found: dict[str, list[Event]] = {each: [] for each in open_ids}
    while start < end:
        until = min(end, start + _STRETCH_AT_ONCE)
        body = {"time_min": start.isoformat(), "time_max": until.isoformat()}
        listed = {}
        for first in range(0, len(open_ids), _PEOPLE_AT_ONCE):
            who = {"user_ids": open_ids[first : first + _PEOPLE_AT_ONCE], "need_rsvp_status": True}
            answer = feishu.call("POST", "/calendar/v4/freebusy/batch", body | who)
            for each in answer.get("freebusy_lists") or ():
                listed[each["user_id"]] = [
                    _busy_time(item, feishu.desk.zone)
                    for item in each.get("freebusy_items") or ()
                    if item.get("rsvp_status") not in NOT_ATTENDING
                ]
        found = {who: times + listed[who] for who, times in found.items() if who in listed}
        start = until
    return found


def _busy_time(listed: Json, zone: tzinfo) -> Event:
    edges = [datetime.fromisoformat(listed[e]).astimezone(UTC) for e in ("start_time", "end_time")]
    if all(edge.time() == time() for edge in edges):
        # An all-day event is kept in UTC, and means the owner's own days.
        edges = [start_of(edge.date(), zone) for edge in edges]
    return Event(edges[0], edges[1])


def instances(feishu: Feishu, start: datetime, end: datetime) -> list[Json]:
    """In the caller's own calendar, with each series expanded."""
    query = {"start_time": int(start.timestamp()), "end_time": int(end.timestamp())}
    path = f"{CALENDARS}/primary/events/instance_view"
    items = feishu.call("GET", path, query=query).get("items")
    return [each for each in items or () if each.get("status") != "cancelled"]


def _organizer(item: Json) -> str | None:
    return (item.get("event_organizer") or {}).get("user_id")


def is_marked(item: Json) -> bool:
    return any(mark in (item.get("description") or "") for mark in (_WORK_MARK, _HOLD_MARK))


def fields(feishu: Feishu, event: Event) -> Json:
    zone = feishu.desk.zone.key
    return {
        "summary": event.title[:_TITLE_CHARACTERS],
        "start_time": {"timestamp": str(int(event.start.timestamp())), "timezone": zone},
        "end_time": {"timestamp": str(int(event.end.timestamp())), "timezone": zone},
        "need_notification": False,
    }


def event_of(item: Json, zone: tzinfo) -> Event:
    start, end = (
        datetime.fromtimestamp(int(edge["timestamp"]), UTC)
        if edge.get("timestamp")
        else start_of(date.fromisoformat(edge["date"]), zone)
        for edge in (item["start_time"], item["end_time"])
    )
    return Event(start, end, item.get("summary") or "")


class ShownEvents:
    """Events that tell nobody. The app's own reach the owner's calendar by an invitation."""

    def __init__(self, feishu: Feishu, *, are_busy: bool = False) -> None:
        self.feishu, self.are_busy = feishu, are_busy
        self.needs_invitation = not isinstance(feishu, AsOwner)
        self._mark = _HOLD_MARK if are_busy else _WORK_MARK
        self._events = f"{CALENDARS}/primary/events"

    def ours(self, start: datetime, end: datetime) -> dict[str, Event]:
        return {
            each["event_id"]: event_of(each, self.feishu.desk.zone)
            for each in instances(self.feishu, start, end)
            if self._mark in (each.get("description") or "")
            # The owner's calendar also lists what the app has invited them to.
            if self.needs_invitation or _organizer(each) in (None, self.feishu.owner)
        }

    def create(self, event: Event, description: str) -> str:
        body: Json = fields(self.feishu, event) | {
            "description": f"{description} {self._mark}",
            # Work is free, so that it never comes back among the busy times as a meeting.
            "free_busy_status": "busy" if self.are_busy else "free",
            "visibility": "default" if self.needs_invitation else "private",
            "vchat": {"vc_type": "no_meeting"},
            "reminders": [],
        }
        query = {"idempotency_key": os.urandom(16).hex()}
        made = self.feishu.call("POST", self._events, body, query, repeatable=False)
        return str(made["event"]["event_id"])

    def invite_owner(self, event_id: str) -> bool:
        """This and the next two return whether the event was still there."""
        attendees = [{"type": "user", "user_id": self.feishu.owner}]
        body = {"attendees": attendees, "need_notification": False}
        return self._change("POST", f"{event_id}/attendees", body)

    def change(self, event_id: str, event: Event) -> bool:
        return self._change("PATCH", event_id, fields(self.feishu, event))

    def delete(self, event_id: str) -> bool:
        return self._change("DELETE", event_id, query={"need_notification": "false"})

    def _change(
        self, method: str, path: str, body: Json | None = None, query: Json | None = None
    ) -> bool:
        try:
            self.feishu.call(method, f"{self._events}/{path}", body, query)
        except FeishuError as error:
            if error.number not in GONE:
                raise
            return False
        return True
