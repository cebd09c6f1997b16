"""Moving, cancelling and answering a meeting in the owner's own calendar."""

from contextlib import suppress
from datetime import datetime
from typing import Any, Literal, Self

from filelock import FileLock

from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.core.records import Block
from pea.core.types import Instant
from pea.engine.execute import execute
from pea.features.feishu.api.calendar import Event
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.own_calendar import Meeting, OwnCalendar
from pea.features.feishu.calendar.busy import SOURCE, read_busy_times
from pea.features.feishu.outward.change import Attempt, Change
from pea.features.feishu.watching import CALENDAR
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def own_calendar(desk: Desk) -> OwnCalendar:
    return OwnCalendar(AsOwner(desk, essential=True))


class FollowFeishuMeeting(Command):
    """For a meeting past the days that are mirrored, and in case the next reading fails."""

    block: str
    values: dict[str, Any]

    def handle(self, work: UnitOfWork) -> None:
        if block := work.db.find(Block, self.block):
            work.put(block.changed(**self.values))


def follow(desk: Desk, event_id: str, block: str, **values: Any) -> None:
    """Bring the records into line with what has just been done in the calendar."""
    reason = message("calendars.mirrored", source=SOURCE)
    with FileLock(desk.home / f"{CALENDAR.job}.lock"), suppress(FeishuError):
        execute(
            desk, [FollowFeishuMeeting(block=block, values=values)], actor="tick", reason=reason
        )
        read_busy_times(desk, event_id)


class _OnMeeting(Change):
    block: str
    meeting: Meeting
    whole_series: bool = False

    @property
    def subject(self) -> str:
        return f"meeting:{self.meeting.event_id}"

    @property
    def event_id(self) -> str:
        return f"{self.meeting.uid}_0" if self.whole_series else self.meeting.event_id

    @property
    def is_exact(self) -> bool:
        return self.meeting.guests is not None

    def checked(self, desk: Desk) -> Self:
        return self._with(self._fetch(desk))

    def _fetch(self, desk: Desk) -> Meeting:
        readable_id = self.event_id if self.whole_series else self.meeting.readable_id
        if (found := own_calendar(desk).get(readable_id)) is None:
            raise PeaError("feishu_changes.meeting_gone", title=self.meeting.title)
        return found

    def _with(self, found: Meeting) -> Self:
        """A series gives the times of its first meeting, which are not this one's."""
        names = ["guests", "has_more_guests"]
        names += ["title", "start", "end"] * (found.event_id == self.meeting.event_id)
        meeting = self.meeting.model_copy(update={name: getattr(found, name) for name in names})
        return self.model_copy(update={"meeting": meeting})

    def _say(self, key: str, **values: Any) -> Message:
        meeting = self.meeting
        names = None if meeting.guests is None else [each.name for each in meeting.guests]
        scope = "series" if self.whole_series else "once" if meeting.occurrence else None
        return message(
            key,
            meeting=message(
                "feishu_changes.meeting",
                title=meeting.title,
                at={"start": meeting.start, "end": meeting.end},
                scope=scope,
            ),
            who=message("feishu_changes.who", names=names, more=meeting.has_more_guests),
            names=names,
            organizer=meeting.organizer,
            **values,
        )


class Move(_OnMeeting):
    kind = "move"

    title: str
    start: Instant
    end: Instant
    # For a whole series: its first meeting and its rule, as they are to be.
    first: tuple[Instant, Instant, str] | None = None

    @property
    def is_exact(self) -> bool:
        return super().is_exact and not self.whole_series

    def shown(self) -> Message:
        return self._say("feishu_changes.move", **self._target())

    def _target(self) -> dict[str, Any]:
        title = self.title if self.title != self.meeting.title else None
        return {"to": {"start": self.start, "end": self.end}, "title": title}

    def checked(self, desk: Desk) -> Self:
        found = self._fetch(desk)
        if not self.whole_series:
            return self._with(found)
        was = (self.meeting.occurrence or self.meeting.start).astimezone(desk.zone)
        to = self.start.astimezone(desk.zone)
        day = found.start.astimezone(desk.zone).date() + (to.date() - was.date())
        start = datetime.combine(day, to.timetz())
        first = (start, start + (self.end - self.start), self._rule(found.rule or "", was, to))
        return self.model_validate(vars(self._with(found)) | {"first": first})

    def _rule(self, rule: str, was: datetime, to: datetime) -> str:
        """A series that falls on one day of the week or the month follows its meeting there."""
        if was.date() == to.date():
            return rule
        moved = {
            f"BYDAY={_WEEKDAYS[was.weekday()]}": f"BYDAY={_WEEKDAYS[to.weekday()]}",
            f"BYMONTHDAY={was.day}": f"BYMONTHDAY={to.day}",
        }
        parts = rule.split(";")
        if any(part.startswith("BY") and part not in moved for part in parts):
            raise PeaError("feishu_changes.series_keeps_days", title=self.meeting.title)
        return ";".join(moved.get(part, part) for part in parts)

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        calendar = own_calendar(desk)
        start, end, rule = self.first or (self.start, self.end, None)
        wanted = Event(start, end, self.title)
        found = calendar.get(self.event_id) if attempt.is_repeat else None
        if not (found and Event(found.start, found.end, found.title) == wanted):
            calendar.change(self.event_id, wanted, rule)
        values = {} if self.whole_series else wanted._asdict()
        follow(desk, self.event_id, self.block, **values)
        return self._say("feishu_changes.moved", **self._target())

    def beyond_recall(self) -> Message:
        return self._say("feishu_changes.move_stands")


class Cancel(_OnMeeting):
    kind = "cancel"

    def shown(self) -> Message:
        return self._say("feishu_changes.cancel")

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        calendar = own_calendar(desk)
        # A series is deleted without those of its meetings that were changed by themselves.
        rest = 'source = ? AND uid = ? AND "end" > ?'
        for block in desk.db.select(Block, rest, SOURCE, self.meeting.uid, desk.now):
            other = block.outside.get("meeting", {})
            if self.whole_series and other.get("is_exception"):
                calendar.cancel(other["event_id"])
        calendar.cancel(self.event_id)
        follow(desk, self.event_id, self.block, status="cancelled")
        return self._say("feishu_changes.cancelled")

    def beyond_recall(self) -> Message:
        return self._say("feishu_changes.cancel_stands")


class Reply(_OnMeeting):
    kind = "reply"

    answer: Literal["accept", "decline", "tentative"]

    @property
    def is_exact(self) -> bool:
        return True

    def shown(self) -> Message:
        return self._say("feishu_changes.reply", answer=self._answer)

    @property
    def _answer(self) -> Message:
        return message(f"feishu_changes.answers.{self.answer}")

    def _with(self, found: Meeting) -> Self:
        """Only the organiser is told, so who else comes does not matter."""
        same = {name: getattr(self.meeting, name) for name in ("guests", "has_more_guests")}
        return super()._with(found.model_copy(update=same))

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        calendar = own_calendar(desk)
        found = calendar.get(self.event_id) if attempt.is_repeat else None
        if not (found and found.answer == self.answer):
            calendar.answer(self.event_id, self.answer)
        if self.answer == "decline":
            follow(desk, self.event_id, self.block, status="cancelled")
        else:
            # The plan stays as it is, so the next reading is soon enough.
            CALENDAR.hint(desk, self.event_id)
        return self._say("feishu_changes.replied", answer=self._answer)

    def beyond_recall(self) -> Message:
        return self._say("feishu_changes.reply_stands")
