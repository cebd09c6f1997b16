"""The owner's meetings and busy times, mirrored as EVENT blocks."""

from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import start_of
from pea.core.jsonable import plain
from pea.core.messages import Notice, message
from pea.core.types import Instant, Schema
from pea.engine.execute import execute
from pea.features.calendars.mirroring import CalendarEvent, MirrorCalendar
from pea.features.chat.perform import refusal
from pea.features.feishu.api import calendar, consent
from pea.features.feishu.api.calendar import NOT_ATTENDING, Event
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.own_calendar import Meeting, OwnCalendar
from pea.features.feishu.calendar.settings import FeishuCalendarSettings
from pea.features.feishu.calendar.work_blocks import held_times
from pea.features.feishu.watching import CALENDAR, Found
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

SOURCE = "feishu"
LAST_READING = StateKey[dict[str, Any] | None]("feishu_calendar_reading", None)

_DAYS_AHEAD = 15
_TITLES_HOLD = timedelta(hours=4)
# Each meeting's guests cost a call. The soonest are read first, and the rest in later rounds.
_GUEST_LISTS_AT_ONCE = 20


class Reading(Schema):
    busy: list[Event] = Field(default_factory=list)
    meetings: list[Meeting] = Field(default_factory=list)
    # When the meetings are read again even if the busy times have not changed.
    until: Instant | None = None
    # By `readable_id`, with their guests.
    details: dict[str, Meeting] = Field(default_factory=dict)


def window(desk: Desk) -> tuple[datetime, datetime]:
    last = desk.today + timedelta(days=_DAYS_AHEAD)
    return start_of(desk.today, desk.zone), start_of(last, desk.zone)


def read_round(desk: Desk, hints: list[str], is_time: bool) -> Found:
    return _read(desk, hints, is_time)[0]


def read_busy_times(desk: Desk, changed: str | None = None) -> int:
    """`changed` is the id of an event that is known to have changed."""
    return _read(desk, [changed] if changed else [], is_time=True)[1]


def _read(desk: Desk, hints: list[str], is_time: bool) -> tuple[Found, int]:
    before = Reading.model_validate(LAST_READING.get(desk.db) or {})
    now, is_whole = Reading(), True
    if desk.config.get(FeishuCalendarSettings).read_busy_times:
        now, is_whole = _fetch(desk, before, hints, is_time)
    LAST_READING.set(desk.db, now.model_dump(mode="json"))
    meetings, untitled = _attended(desk, now)
    word, (start, end) = renderer(desk).body(message("feishu_calendar.busy")), window(desk)
    events = [as_event(each, word) for each in meetings]
    events += [CalendarEvent(start=s, end=e, title=word, key=f"{s} {e}") for s, e, _ in untitled]
    mirror = MirrorCalendar(source=SOURCE, start=start, end=end, events=events)
    execute(desk, [mirror], actor="tick", reason=message("calendars.mirrored", source=SOURCE))
    # The window's last day is new each morning, and no event announces that.
    news = (each for each in now.meetings if each.start < end - timedelta(days=1))
    has_changed = any(each not in before.meetings for each in news)
    return Found(has_changed, is_whole, bool(untitled) or now.until is None), len(events)


def _fetch(desk: Desk, before: Reading, hints: list[str], is_time: bool) -> tuple[Reading, bool]:
    """An event is answered by reading the meetings, and a poll by reading the busy times.

    Only a change in the one costs a call for the other.
    """
    now = _with_meetings(desk, before) if hints else before
    is_whole = is_time or now.meetings != before.meetings or now.until is None
    if is_whole:
        now = now.model_copy(update={"busy": calendar.busy_times(Feishu(desk), *window(desk))})
    if not consent.is_given(desk):
        return Reading(busy=now.busy), is_whole
    is_stale = now.until is None or not desk.now < now.until <= desk.now + _TITLES_HOLD
    if not hints and (now.busy != before.busy or is_stale):
        now = _with_meetings(desk, now)
    return _with_guests(desk, now, before, hints), is_whole


def _with_meetings(desk: Desk, known: Reading) -> Reading:
    try:
        own = OwnCalendar(AsOwner(desk))
        meetings = own.meetings(*window(desk))
        CALENDAR.subscribe(desk, own.subscribe)
    except FeishuError as error:
        if error.code != "needs_consent":
            # The busy times still count, under the titles that are known.
            desk.count("errors")
            return known.model_copy(update={"until": None})
        meetings = []
        if consent.is_given(desk):
            key = f"calendar_scope:{desk.today:%Y-%m}"
            outbox.queue(desk, Notice(key, "calendar", refusal(error)))
    return known.model_copy(update={"meetings": meetings, "until": desk.now + _TITLES_HOLD})


def _with_guests(desk: Desk, now: Reading, before: Reading, hints: list[str]) -> Reading:
    """Read when a meeting is first seen, has changed, or is named by an event."""
    seen = {each.event_id: each for each in before.meetings}
    named = {each.rpartition("_")[0] for each in hints}
    stale = {
        each.readable_id
        for each in now.meetings
        if seen.get(each.event_id, each) != each or each.uid in named
    }
    ahead = sorted((each for each in now.meetings if each.end > desk.now), key=lambda e: e.start)
    current = {each.readable_id for each in now.meetings}
    details = {key: each for key, each in now.details.items() if key in current - stale}
    lacking = dict.fromkeys(each.readable_id for each in ahead if each.readable_id not in details)
    try:
        for event_id in list(lacking)[:_GUEST_LISTS_AT_ONCE]:
            if found := OwnCalendar(AsOwner(desk)).get(event_id):
                details[event_id] = found
    except FeishuError:
        desk.count("errors")
    return now.model_copy(update={"details": details})


def _attended(desk: Desk, reading: Reading) -> tuple[list[Meeting], list[Event]]:
    """The meetings, and the busy times that they do not explain.

    Busy times decide, since only they cover linked calendars. One may merge several meetings.
    """
    coming = [
        meeting
        for meeting in (_detailed(each, reading) for each in reading.meetings)
        if meeting.answer not in NOT_ATTENDING
        and any(span.start <= meeting.start and meeting.end <= span.end for span in reading.busy)
    ]
    known = sorted([*(Event(each.start, each.end) for each in coming), *held_times(desk)])
    untitled = []
    for span in dict.fromkeys(reading.busy):
        reached = span.start
        for each in known:
            reached = max(reached, each.end) if span.start <= each.start <= reached else reached
        if reached < span.end:
            untitled.append(span)
    return coming, untitled


def _detailed(meeting: Meeting, reading: Reading) -> Meeting:
    if (more := reading.details.get(meeting.readable_id)) is None:
        return meeting
    return meeting.model_copy(
        update={"guests": more.guests, "answer": meeting.answer or more.answer}
    )


def as_event(meeting: Meeting, untitled: str) -> CalendarEvent:
    others = [each.name for each in meeting.guests or ()]
    organizer = None if meeting.is_own else meeting.organizer
    return CalendarEvent(
        key=meeting.event_id,
        title=meeting.title or untitled,
        start=meeting.start,
        end=meeting.end,
        uid=meeting.uid,
        occurrence=meeting.occurrence,
        place=meeting.place,
        link=meeting.link,
        people=tuple(dict.fromkeys(filter(None, [organizer, *others]))),
        organizer=organizer,
        outside={"meeting": plain(meeting)},
    )
