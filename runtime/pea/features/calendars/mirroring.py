"""Outside calendars, mirrored as EVENT blocks."""

import hashlib
from typing import Any

from pea.core.messages import Notice, message
from pea.core.records import Block
from pea.core.types import Instant, Schema
from pea.features.planning.blocks import block_line, collisions
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_NAMED_COLLISIONS = 3


class CalendarEvent(Schema):
    """One occurrence. With a `key` that is stable, an event that moves keeps its row."""

    title: str = ""
    start: Instant
    end: Instant
    key: str | None = None


class MirrorCalendar(Command):
    """Make the EVENT blocks of one source, within a stretch, equal a list."""

    source: str
    start: Instant
    end: Instant
    events: list[CalendarEvent]

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        wanted = {self._id(each): each for each in self.events if each.end > each.start}
        within = 'source = ? AND "end" > ? AND start < ?'
        held = {b.id: b for b in work.db.select(Block, within, self.source, self.start, self.end)}
        reason = message("calendars.mirrored", source=self.source)
        for key in held.keys() - wanted.keys():
            work.remove(held[key], reason)
        arrived = []
        for key, event in wanted.items():
            old = held.get(key)
            block = Block(
                id=key, title=event.title, start=event.start, end=event.end, source=self.source
            )
            block = work.put(block, reason)
            if block.end > work.now and (
                not old or (old.start, old.end) != (block.start, block.end)
            ):
                arrived.append(block)
        self._flag_collisions(work, arrived)
        return {"events": len(wanted), "removed": len(held.keys() - wanted.keys())}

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
        ]
        if pairs:
            told = message("calendars.collide", pairs=pairs[:_NAMED_COLLISIONS], count=len(pairs))
            work.tell(told)
            if work.actor == "tick":
                work.notify(Notice(f"collision:{work.correlation_id}", "calendar", told, "P1"))
