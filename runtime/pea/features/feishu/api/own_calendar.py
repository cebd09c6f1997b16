"""The owner's own calendar, read and changed as them."""

from datetime import UTC, datetime

from pea.core.types import Instant, Schema
from pea.features.feishu.api import calendar
from pea.features.feishu.api.calendar import CALENDARS, GONE
from pea.features.feishu.api.client import Json
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.errors import FeishuError

_EVENTS = f"{CALENDARS}/primary/events"
_LIST_IS_HIDDEN = 194001


class Guest(Schema):
    name: str
    # An open id, or the address of someone outside.
    id: str


class Meeting(Schema):
    event_id: str
    title: str
    start: Instant
    end: Instant
    place: str | None
    link: str | None
    organizer: str | None
    is_own: bool
    # One occurrence of a series that was changed by itself.
    is_exception: bool
    # The owner's answer to it, where Feishu says.
    answer: str | None
    rule: str | None
    # None where they were not asked for, or are hidden. The owner is not among them.
    guests: tuple[Guest, ...] | None = None
    has_more_guests: bool = False

    @property
    def uid(self) -> str:
        return self.event_id.rpartition("_")[0] or self.event_id

    @property
    def occurrence(self) -> datetime | None:
        seconds = self.event_id.rpartition("_")[2]
        is_of_series = seconds.isdigit() and int(seconds)
        return datetime.fromtimestamp(int(seconds), UTC) if is_of_series else None

    @property
    def readable_id(self) -> str:
        """An occurrence that was never changed has no event of its own."""
        return f"{self.uid}_0" if self.occurrence and not self.is_exception else self.event_id


class OwnCalendar:
    def __init__(self, owner: AsOwner) -> None:
        self.owner = owner

    def meetings(self, start: datetime, end: datetime) -> list[Meeting]:
        """What makes the owner busy, less what the assistant put there."""
        return [
            self._meeting(each)
            for each in calendar.instances(self.owner, start, end)
            if each.get("free_busy_status") != "free" and not calendar.is_marked(each)
        ]

    def get(self, event_id: str) -> Meeting | None:
        """With its guests. None if it is gone."""
        query = {"need_attendee": "true", "max_attendee_num": 100}
        try:
            item = self.owner.call("GET", f"{_EVENTS}/{event_id}", query=query)["event"]
        except FeishuError as error:
            if error.number in GONE:
                return None
            if error.number != _LIST_IS_HIDDEN:
                raise
            item = self.owner.call("GET", f"{_EVENTS}/{event_id}")["event"]
        if item.get("status") == "cancelled":
            return None
        meeting, listed = self._meeting(item), item.get("attendees")
        if listed is None and not meeting.is_own:
            return meeting
        coming = [each for each in listed or () if each.get("rsvp_status") != "removed"]
        own = [each for each in coming if each.get("user_id") == self.owner.owner]
        guests = [_guest(e) for e in coming if e not in own and e.get("type") != "resource"]
        more = {
            "guests": tuple(sorted(guests, key=lambda each: each.id)),
            "has_more_guests": bool(item.get("has_more_attendee")),
            "answer": own[0].get("rsvp_status") if own else meeting.answer,
        }
        return meeting.model_copy(update=more)

    def create(self, event: calendar.Event, place: str | None, rule: str | None, key: str) -> str:
        body = calendar.fields(self.owner, event) | {
            "attendee_ability": "can_see_others",
            "vchat": {"vc_type": "vc"},
        }
        body |= {"location": {"name": place}} if place else {}
        body |= {"recurrence": rule} if rule else {}
        made = self.owner.call("POST", _EVENTS, body, {"idempotency_key": key}, repeatable=False)
        return str(made["event"]["event_id"])

    def invite(self, event_id: str, guests: list[Guest]) -> None:
        attendees = [
            {"type": "third_party", "third_party_email": each}
            if "@" in each
            else {"type": "user", "user_id": each}
            for each in (self.owner.owner, *(guest.id for guest in guests))
        ]
        body = {"attendees": attendees, "need_notification": True}
        self.owner.call("POST", f"{_EVENTS}/{event_id}/attendees", body, repeatable=False)

    def change(self, event_id: str, event: calendar.Event, rule: str | None) -> None:
        body = calendar.fields(self.owner, event) | {"need_notification": True}
        body |= {"recurrence": rule} if rule else {}
        self.owner.call("PATCH", f"{_EVENTS}/{event_id}", body, repeatable=False)

    def cancel(self, event_id: str) -> None:
        try:
            self.owner.call("DELETE", f"{_EVENTS}/{event_id}", query={"need_notification": "true"})
        except FeishuError as error:
            if error.number not in GONE:
                raise

    def answer(self, event_id: str, answer: str) -> None:
        body = {"rsvp_status": answer}
        self.owner.call("POST", f"{_EVENTS}/{event_id}/reply", body, repeatable=False)

    def subscribe(self) -> None:
        listed = self.owner.call("POST", f"{CALENDARS}/primary", {})["calendars"]
        calendar_id = listed[0]["calendar"]["calendar_id"]
        self.owner.call("POST", f"{CALENDARS}/{calendar_id}/events/subscription")

    def _meeting(self, item: Json) -> Meeting:
        event = calendar.event_of(item, self.owner.desk.zone)
        where, organizer = item.get("location") or {}, item.get("event_organizer") or {}
        listed = item.get("attendees") or ()
        rooms = (each.get("display_name") for each in listed if each.get("type") == "resource")
        return Meeting(
            event_id=item["event_id"],
            **event._asdict(),
            place=where.get("name") or where.get("address") or next(rooms, None),
            link=(item.get("vchat") or {}).get("meeting_url") or None,
            organizer=organizer.get("display_name") or None,
            is_own=organizer.get("user_id") == self.owner.owner,
            is_exception=bool(item.get("is_exception")),
            answer=item.get("self_rsvp_status"),
            rule=item.get("recurrence") or None,
        )


def _guest(attendee: Json) -> Guest:
    who = attendee.get("user_id") or attendee.get("third_party_email") or attendee.get("chat_id")
    return Guest(name=attendee.get("display_name") or who or "?", id=who or "?")
