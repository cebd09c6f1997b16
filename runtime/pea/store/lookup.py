"""A record by its id or by words of its title."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from pea.core.errors import PeaError
from pea.core.records import Block, Goal, Milestone, Project, Task
from pea.store.database import OPEN
from pea.store.desk import Desk

Titled = TypeVar("Titled", Task, Block, Goal, Project, Milestone)

_NAMED_IN_A_DOUBT = 5


def normalized(text: str) -> str:
    """Letters and digits alone, in one case and width."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(filter(str.isalnum, plain)) or plain.strip()


def by_title(records: Sequence[Titled], name: str) -> Titled | None:
    """The one record with that title, or with all those words in it. Two are an error."""
    whole, words = normalized(name), [normalized(word) for word in name.split()]
    titles = [(normalized(record.title), record) for record in records]
    found = [record for title, record in titles if title == whole] or [
        record for title, record in titles if words and all(word in title for word in words)
    ]
    if len(found) > 1:
        names = [f"{record.title} ({record.id})" for record in found[:_NAMED_IN_A_DOUBT]]
        alike = [record.title for record in found[:_NAMED_IN_A_DOUBT]]
        raise PeaError("tasks.ambiguous", name=name, names=names, titles=alike)
    return found[0] if found else None


def find_task(desk: Desk, id_or_title: str) -> Task:
    """Open tasks come first, so that a finished namesake is in nobody's way."""
    task = (
        desk.db.find(Task, id_or_title)
        or by_title(desk.db.select(Task, OPEN), id_or_title)
        or by_title(desk.db.select(Task, f"NOT {OPEN}"), id_or_title)
    )
    if task is None:
        raise PeaError("tasks.unknown_task", name=id_or_title)
    return task


def find_open_task(desk: Desk, id_or_title: str) -> Task:
    task = find_task(desk, id_or_title)
    if not task.is_open:
        raise PeaError("tasks.closed", title=task.title, id=task.id)
    return task


def find_aim(desk: Desk, kind: type[Titled], id_or_title: str) -> Titled:
    """A goal, a project or a milestone."""
    found = desk.db.find(kind, id_or_title) or by_title(desk.db.select(kind, OPEN), id_or_title)
    if found is None:
        raise PeaError("goals.unknown_aim", name=id_or_title)
    return found


def find_block(desk: Desk, id_or_title: str) -> Block:
    """By title, an appointment or protected time comes before work, and work's next block first."""
    ahead = "status = 'planned' AND (\"end\" > ? OR rrule IS NOT NULL)"
    blocks = desk.db.select(Block, ahead, desk.now, order="start DESC")
    next_work = {block.task_id: block for block in blocks if block.block_type == "WORK"}
    # A calendar's series has a row for each meeting, and its title means the next one.
    booked = {
        (block.source, block.title) if block.source else (block.uid or block.id): block
        for block in sorted(blocks, key=lambda block: bool(block.rrule))
        if block.block_type != "WORK"
    }
    block = (
        desk.db.find(Block, id_or_title)
        or next_work.get(id_or_title)
        or next((block for block in blocks[::-1] if block.uid == id_or_title), None)
        or by_title(list(booked.values()), id_or_title)
        or by_title(list(next_work.values()), id_or_title)
    )
    if block is None:
        raise PeaError("blocks.unknown_block", name=id_or_title)
    return block
