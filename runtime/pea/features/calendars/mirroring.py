"""Outside calendars, mirrored as EVENT blocks."""

import hashlib
from typing import Any

from pydantic import Field

from pea.core.jsonable import plain
from pea.core.messages import Message, Notice, message
from pea.core.records import Block
from pea.core.types import Instant, Schema
from pea.features.planning.blocks import block_line, collisions
from pea.features.planning.real_calendar import can_be_changed, is_mirrored
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_NAMED_COLLISIONS = 3
# What the owner gives for these stands until the calendar's own value changes.
_OWNERS_TOO = ("place", "link", "people")


class CalendarEvent(Schema):
    """One occurrence. With a `key` that is stable, an event that moves keeps its row."""

    title: str = ""
    start: Instant
    end: Instant
    key: str | None = None
    # The rest are as in a block.
    uid: str | None = None
    occurrence: Instant | None = None
    sequence: int = 0
    place: str | None = None
    link: str | None = None
    people: tuple[str, ...] = ()
    organizer: str | None = None
    takes_time: bool = True
    outside: dict[str, Any] = Field(default_factory=dict)


def drop(work: UnitOfWork, block: Block, reason: Message | None = None) -> None:
    """One with things to raise stays as cancelled, so that they pass to the next meeting."""
    if block.topics:
        work.put(block.changed(status="cancelled"), reason)
    else:
        work.remove(block, reason)


def _is_only_kept(block: Block) -> bool:
    return block.status == "cancelled" and bool(block.topics)


def _same_meeting(work: UnitOfWork, event: CalendarEvent) -> Block | None:
    same = "uid = ? AND occurrence IS ? AND rrule IS NULL"
    found = work.db.select(Block, same, event.uid, event.occurrence) if event.uid else []
    return next(iter(found), None)


class MirrorCalendar(Command):
    """Make the EVENT blocks of one source, within a stretch, equal a list."""

    source: str
    start: Instant
    end: Instant
    events: list[CalendarEvent]
    # UIDs. What could not be read keeps its rows, and what is called off loses a mailed copy too.
    unread: tuple[str, ...] = ()
    cancelled: tuple[str, ...] = ()

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        within = 'source = ? AND "end" > ? AND start < ?'
        held = {b.id: b for b in work.db.select(Block, within, self.source, self.start, self.end)}
        reason = message("calendars.mirrored", source=self.source)
        wanted = {self._id(each): each for each in self.events if each.end > each.start}
        # One that changes its key, as a busy time does on gaining a title, keeps its times.
        by_time = {
            (b.start, b.end): b for key, b in held.items() if key not in wanted and not b.uid
        }
        arrived, kept = [], set()
        for key, event in wanted.items():
            old = _same_meeting(work, event) or work.db.find(Block, key)
            old = old or by_time.pop((event.start, event.end), None)
            if old and not self._overrules(event, old):
                kept.add(old.id)
                continue
            block = work.put(self._row(work, key, event, old), reason)
            kept.add(block.id)
            is_moved = not old or (old.start, old.end) != (block.start, block.end)
            if is_moved and block.end > work.now and block.takes_time:
                arrived.append(block)
        self._absorb_invitations(work, reason)
        kept |= {key for key, block in held.items() if block.uid in self.unread}
        gone = [b for key, b in held.items() if key not in kept and not _is_only_kept(b)]
        mailed = "uid = ? AND source IS NULL AND status = 'planned'"
        gone += [block for uid in self.cancelled for block in work.db.select(Block, mailed, uid)]
        for block in gone:
            drop(work, block, reason)
        self._flag_collisions(work, arrived)
        return {"events": len(wanted), "removed": len(gone)}

    def _overrules(self, event: CalendarEvent, old: Block) -> bool:
        """The later revision wins. Of two equal ones, the calendar that can be changed does."""
        if can_be_changed(self.source) or can_be_changed(old.source):
            return can_be_changed(self.source) or old.status == "cancelled"
        is_mailed = "sender" in old.outside
        if event.sequence != old.sequence:
            return event.sequence > old.sequence or (old.source == self.source and not is_mailed)
        return old.source == self.source or not is_mirrored(old) or old.status == "cancelled"

    def _row(self, work: UnitOfWork, key: str, event: CalendarEvent, old: Block | None) -> Block:
        values = vars(event) | {"source": self.source, "status": "planned", "pinned": False}
        del values["key"]
        values["zone"] = None if event.takes_time else work.zone.key
        read = {name: plain(values[name]) for name in _OWNERS_TOO if values[name]}
        read_before = old.outside.get("read", {}) if old else {}
        for name in _OWNERS_TOO:
            if read.get(name) == read_before.get(name):
                del values[name]
        values["outside"] = event.outside | ({"read": read} if read else {})
        if old:
            return old.changed(**values)
        way = "SELECT travel_minutes FROM schedule_blocks WHERE uid = ? ORDER BY start DESC"
        travel = work.db.value(way, event.uid) if event.uid else 0
        return Block.checked(values | {"id": key, "travel_minutes": travel or 0})

    def _absorb_invitations(self, work: UnitOfWork, reason: Message) -> None:
        """A series that was accepted by mail gives way to the calendar's rows for it."""
        uids = {each.uid for each in self.events if each.occurrence}
        for series in work.db.select(Block, "uid NOT NULL AND rrule NOT NULL"):
            if series.uid in uids and series.status == "planned":
                own = "uid = ? AND source = ? AND travel_minutes = 0"
                for block in work.db.select(Block, own, series.uid, self.source):
                    work.put(block.changed(travel_minutes=series.travel_minutes), reason)
                drop(work, series, reason)

    def _id(self, event: CalendarEvent) -> str:
        key = event.key or f"{event.start.isoformat()} {event.title}"
        return "c" + hashlib.sha256(f"{self.source} {key}".encode()).hexdigest()[:11]

    def _flag_collisions(self, work: UnitOfWork, arrived: list[Block]) -> None:
        """Within one calendar the owner sees them there; across sources, only here."""
        pairs = [
            [block_line(work, block), block_line(work, other)]
            for block in arrived
            for other in collisions(work, block)
            if other.source != self.source and other.block_type != "WORK"
            # An appointment that is just becoming a real meeting is there twice for a moment.
            if (other.title, other.start, other.end) != (block.title, block.start, block.end)
        ]
        if pairs:
            told = message("calendars.collide", pairs=pairs[:_NAMED_COLLISIONS], count=len(pairs))
            work.tell(told)
            if work.actor == "tick":
                work.notify(Notice(f"collision:{work.correlation_id}", "calendar", told, "P1"))
