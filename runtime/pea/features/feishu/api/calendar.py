"""The owner's busy times and meetings, and the events in the bot's own calendar."""

import os
from datetime import UTC, date, datetime, time, tzinfo
from typing import NamedTuple

from pea.core.clock import start_of
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.errors import FeishuError

# In the description of each event of ours. Another program may share the bot's calendar.
_MARK = "(pea work block)"
_GONE = {193001, 193003}
_NOT_ATTENDING = ("decline", "removed")
_TITLE_CHARACTERS = 1_000
_CALENDARS = "/calendar/v4/calendars"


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
        if each.get("rsvp_status") not in _NOT_ATTENDING
    )


def _busy_time(listed: Json, zone: tzinfo) -> Event:
    edges = [datetime.fromisoformat(listed[e]).astimezone(UTC) for e in ("start_time", "end_time")]
    if all(edge.time() == time() for edge in edges):
        # An all-day event is kept in UTC, and means the owner's own days.
        edges = [start_of(edge.date(), zone) for edge in edges]
    return Event(edges[0], edges[1])


def meetings(feishu: Feishu, user_token: str, start: datetime, end: datetime) -> list[Event]:
    """What makes the owner busy in their own calendar, with titles."""
    return [
        _event(each, feishu.desk.zone)
        for each in _instances(feishu, "primary", start, end, user_token)
        if each.get("free_busy_status") != "free"
        and each.get("self_rsvp_status") not in _NOT_ATTENDING
        and _MARK not in (each.get("description") or "")
    ]


def _instances(
    feishu: Feishu, calendar_id: str, start: datetime, end: datetime, user_token: str | None = None
) -> list[Json]:
    query = {"start_time": int(start.timestamp()), "end_time": int(end.timestamp())}
    path = f"{_CALENDARS}/{calendar_id}/events/instance_view"
    items = feishu.call("GET", path, query=query, user_token=user_token).get("items") or ()
    return [each for each in items if each.get("status") != "cancelled"]


def _event(item: Json, zone: tzinfo) -> Event:
    start, end = (
        datetime.fromtimestamp(int(edge["timestamp"]), UTC)
        if edge.get("timestamp")
        else start_of(date.fromisoformat(edge["date"]), zone)
        for edge in (item["start_time"], item["end_time"])
    )
    return Event(start, end, item.get("summary") or "")


class BotCalendar:
    """The app cannot write in the owner's calendar, so it invites them to events of its own."""

    def __init__(self, feishu: Feishu) -> None:
        self.feishu = feishu
        self._events = f"{_CALENDARS}/primary/events"

    def ours(self, start: datetime, end: datetime) -> dict[str, Event]:
        return {
            each["event_id"]: _event(each, self.feishu.desk.zone)
            for each in _instances(self.feishu, "primary", start, end)
            if _MARK in (each.get("description") or "")
        }

    def create(self, event: Event, description: str) -> str:
        body = self._fields(event) | {
            "description": f"{description} {_MARK}",
            # Free, so that it never comes back among the busy times as a meeting.
            "free_busy_status": "free",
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
        return self._change("PATCH", event_id, self._fields(event))

    def delete(self, event_id: str) -> bool:
        return self._change("DELETE", event_id, query={"need_notification": "false"})

    def _change(
        self, method: str, path: str, body: Json | None = None, query: Json | None = None
    ) -> bool:
        try:
            self.feishu.call(method, f"{self._events}/{path}", body, query)
        except FeishuError as error:
            if error.number not in _GONE:
                raise
            return False
        return True

    def _fields(self, event: Event) -> Json:
        zone = self.feishu.desk.settings.timezone
        return {
            "summary": event.title[:_TITLE_CHARACTERS],
            "start_time": {"timestamp": str(int(event.start.timestamp())), "timezone": zone},
            "end_time": {"timestamp": str(int(event.end.timestamp())), "timezone": zone},
            "need_notification": False,
        }
