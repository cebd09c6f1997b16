"""Inviting people: to an appointment, which becomes a real meeting, or to one that is."""

from contextlib import suppress
from typing import Self

from pea.core.errors import PeaError
from pea.core.messages import Message, message, pack
from pea.core.records import Block
from pea.core.types import Instant
from pea.features.feishu import colleagues
from pea.features.feishu.api.calendar import Event
from pea.features.feishu.api.errors import PASSING, FeishuError
from pea.features.feishu.api.own_calendar import Guest, OwnCalendar
from pea.features.feishu.calendar.busy import SOURCE, as_event
from pea.features.feishu.calendar.changes import follow, own_calendar
from pea.features.feishu.outward.change import Attempt, Change
from pea.features.people.directory import find_person, is_owner
from pea.features.planning.agenda import next_occurrence
from pea.features.planning.repeat_words import repeat_words
from pea.store.desk import Desk


class Invite(Change):
    kind = "invite"

    block: str
    # As the owner named them, and then as Feishu knows them.
    names: tuple[str, ...]
    guests: tuple[Guest, ...] | None
    title: str
    start: Instant
    end: Instant
    place: str | None
    rule: str | None
    # The rule in words, as a packed message.
    repeat: object
    # If the meeting is in the calendar already.
    event_id: str | None

    @classmethod
    def to(cls, desk: Desk, block: Block, names: tuple[str, ...]) -> Self:
        names = tuple(dict.fromkeys(each for each in names if not is_owner(desk, each)))
        known = [colleagues.known(desk, each) for each in names]
        coming = next_occurrence(desk, block) or block
        # A count runs from the first meeting.
        first = block if "COUNT=" in (block.rrule or "") else coming
        return cls(
            block=block.id,
            names=names,
            guests=tuple(filter(None, known)) if all(known) else None,
            title=block.title,
            start=first.start,
            end=first.end,
            place=block.place or block.link,
            rule=block.rrule,
            repeat=pack(repeat_words(block)),
            event_id=block.outside.get("meeting", {}).get("event_id"),
        )

    @property
    def subject(self) -> str:
        return f"invite:{self.block}"

    @property
    def is_exact(self) -> bool:
        return self.guests is not None

    def shown(self) -> Message:
        return self._say("feishu_changes.invite")

    def _say(self, key: str) -> Message:
        told = [
            f"{e.name} <{e.id}>" if "@" in e.id and e.id != e.name else e.name
            for e in self.guests or ()
        ]
        at = {"start": self.start, "end": self.end}
        scope = None if (self.event_id or "_0").endswith("_0") else "once"
        meeting = message("feishu_changes.meeting", title=self.title, at=at, scope=scope)
        values = {"place": self.place, "repeat": self.repeat, "is_new": self.event_id is None}
        return message(key, meeting=meeting, names=told or list(self.names), **values)

    def checked(self, desk: Desk) -> Self:
        block = desk.db.find(Block, self.block)
        if block is None or block.status != "planned":
            raise PeaError("feishu_changes.meeting_gone", title=self.title)
        if block.rrule and (block.skipped or block.repeat_on_workdays):
            raise PeaError("feishu_changes.irregular_series", title=self.title)
        now = self.to(desk, block, self.names)
        return now.model_copy(update={"guests": tuple(_guest(desk, each) for each in now.names)})

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        calendar, guests = own_calendar(desk), list(self.guests or ())
        event_id = self.event_id or self._made_before(calendar)
        if event_id:
            found = calendar.get(event_id)
            there = {each.id for each in (found and found.guests) or ()}
            guests = [each for each in guests if each.id not in there]
        else:
            event = Event(self.start, self.end, self.title)
            event_id = calendar.create(event, self.place, self.rule, attempt.key)
        told = self._say("feishu_changes.invited")
        try:
            if guests:
                calendar.invite(event_id, guests)
        except FeishuError as error:
            if self.event_id or error.code in PASSING:
                raise
            told = message("feishu_changes.made_without_guests", problem=error.message)
        self._take_over(desk, calendar, event_id)
        return told

    def _made_before(self, calendar: OwnCalendar) -> str | None:
        """Also on a first try: an earlier approval may have ended with no answer."""
        alike = (
            each.readable_id
            for each in calendar.meetings(self.start, self.end)
            if each.is_own
            and (each.title, each.start, each.end) == (self.title, self.start, self.end)
            if bool(each.occurrence) == bool(self.rule)
        )
        return next(alike, None)

    def _take_over(self, desk: Desk, calendar: OwnCalendar, event_id: str) -> None:
        """The appointment's row becomes the meeting's, and keeps its things to raise."""
        values: dict[str, object] = {"uid": event_id.rpartition("_")[0]}
        with suppress(FeishuError):
            if not (self.rule or self.event_id) and (made := calendar.get(event_id)):
                values |= {"source": SOURCE, "outside": as_event(made, self.title).outside}
        follow(desk, event_id, self.block, **values)

    def beyond_recall(self) -> Message:
        return self._say("feishu_changes.invite_stands")


def _guest(desk: Desk, name: str) -> Guest:
    """Someone outside is invited by their address."""
    if found := colleagues.colleague(desk, name):
        return found
    person = find_person(desk, name)
    addresses = person.addresses if person else [name] * ("@" in name[1:])
    if not addresses:
        raise PeaError("feishu_changes.unknown_colleague", name=name)
    return Guest(name=name, id=addresses[0])
