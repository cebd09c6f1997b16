"""Which meeting the owner means, and who is in it."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property

from pea.core.clock import end_of, start_of
from pea.core.errors import PeaError
from pea.core.records import Block
from pea.features.people.directory import Directory, is_named_in
from pea.features.planning.agenda import blocks_between
from pea.features.planning.past_days import blocks_with_past
from pea.features.planning.timeline import named_days
from pea.language.meeting_names import PART_OF_TITLE, fit, plain_title
from pea.store.database import OPEN
from pea.store.desk import Desk

_AHEAD = (timedelta(days=8), timedelta(days=367))
_BEHIND = timedelta(days=14)
_NAMED_IN_A_DOUBT = 5


def meetings_between(desk: Desk, start: datetime, end: datetime) -> list[Block]:
    blocks = blocks_with_past(desk, start, end)
    return [each for each in blocks if each.block_type == "EVENT" and each.status != "missed"]


class Meetings:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.desk)

    @cached_property
    def _named_in_tasks(self) -> list[str]:
        sql = f"SELECT DISTINCT person FROM tasks WHERE {OPEN} AND person != ''"
        return [name for (name,) in self.desk.db.run(sql) if not self.directory.matching(name)]

    def people(self, block: Block) -> list[str]:
        """Those who are listed, and those whom its title names."""
        strangers = (name for name in self._named_in_tasks if is_named_in(name, block.title))
        names = (*block.people, *self.directory.named_in(block.title), *strangers)
        return list(dict.fromkeys(map(self.directory.canonical, names)))

    def are_alike(self, one: Block, other: Block) -> bool:
        """The same series, the same title, or the same people."""
        if one.id == other.id or (one.uid and one.uid == other.uid):
            return True
        # A busy time that came with no title of its own is like no other.
        has_titles = all(each.uid or not each.source for each in (one, other))
        if has_titles and plain_title(one.title) == plain_title(other.title):
            return True
        return bool(people := self.people(one)) and set(people) == set(self.people(other))

    def next(self, name: str | None, day: str | None = None) -> Block | None:
        """The next that has not begun, or else one that is running."""
        if day:
            return self._on(name, day)
        now = self.desk.now
        for reach in _AHEAD:
            blocks = blocks_between(self.desk, now, now + reach)
            ahead = [b for b in blocks if b.block_type == "EVENT" and b.status == "planned"]
            if found := self._meant(name, sorted(ahead, key=lambda each: each.start <= now)):
                return found
        return None

    def last(self, name: str | None, day: str | None = None) -> Block | None:
        """The latest that has begun."""
        if day:
            return self._on(name, day)
        now = self.desk.now
        return self._meant(name, meetings_between(self.desk, now - _BEHIND, now)[::-1])

    def _on(self, name: str | None, day: str) -> Block | None:
        first, last = named_days(self.desk, day)
        zone = self.desk.zone
        blocks = meetings_between(self.desk, start_of(first, zone), end_of(last, zone))
        return self._meant(name, sorted(blocks, key=lambda each: each.end <= self.desk.now))

    def _meant(self, name: str | None, blocks: list[Block]) -> Block | None:
        if not name:
            return next(iter(blocks), None)
        if by_id := [block for block in blocks if block.id == name]:
            return by_id[0]
        fits = [(self._fit(name, block), block) for block in blocks]
        best = max((each for each, _ in fits), default=0)
        found = [block for each, block in fits if each == best > 0]
        titles = list(dict.fromkeys(block.title for block in found))
        # A person means the next meeting with them. Part of several titles means none.
        if best == PART_OF_TITLE and len(titles) > 1:
            raise PeaError("tasks.ambiguous", name=name, names=titles[:_NAMED_IN_A_DOUBT])
        return next(iter(found), None)

    def _fit(self, name: str, block: Block) -> int:
        return fit(name, block.title, list(self._spellings(block)))

    def _spellings(self, block: Block) -> Iterator[list[str]]:
        return (self.directory.names_for(person) for person in self.people(block))


def found(block: Block | None, name: str | None) -> Block:
    if block is None:
        raise PeaError("meetings.unknown_meeting", name=name)
    return block
