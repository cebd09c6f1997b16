"""Undo: a new audited change that reverts the owner's last batch."""

from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.jsonable import plain
from pea.core.messages import message
from pea.core.records import TABLES, AuditRow, Block, Record, Task
from pea.engine import catalogue
from pea.store import batches
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

# Within this time, and with nothing changed since, the old plan still stands as it was.
_STILL_FRESH = timedelta(minutes=1)


class Undo(Command):
    """Reverse your last change, whole.

    Example: pea undo
    """

    skill = "planning"

    batch: str | None = Field(
        None, description="The correlation id of the change to reverse, if not the last one."
    )

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        batch = batches.last_undoable(work, self.batch)
        if batch is None:
            work.tell(message("undo.nothing"))
            return {"undone": None, "conflicts": []}
        undone = batch["correlation_id"]
        work.undoable = False
        batches.end_undo(work, undone)
        rows = work.db.select(AuditRow, "correlation_id = ?", undone, order="rowid DESC")
        what = rows[-1].reason if rows else ""
        title = next(filter(None, (_title(work, row) for row in reversed(rows))), "")
        said_before = len(work.told)
        conflicts = list(dict.fromkeys(name for row in rows if (name := revert(work, row))))
        # A feature may have said that what it did is beyond recall.
        if work.changes or len(work.told) == said_before:
            work.tell(message("undo.done", what=what, title="" if title in what else title))
        if conflicts:
            work.tell(message("undo.conflicts", names=conflicts))
        if any(row.target.startswith("sent:") for row in rows):
            work.tell(message("undo.beyond_recall"))
        age = work.now - datetime.fromisoformat(batch["created_at"])
        work.needs_replan &= batches.count(work) > batch["rowid"] or age > _STILL_FRESH
        return {"undone": undone, "conflicts": conflicts}


def _title(work: UnitOfWork, row: AuditRow) -> str:
    table, _, record_id = row.target.partition(":")
    record = work.db.find(TABLES[table], record_id) if table in TABLES else None
    return getattr(record, "title", "")


def revert(work: UnitOfWork, row: AuditRow) -> str | None:
    """Put one row back, or return the name of what has changed since."""
    table, _, record_id = row.target.partition(":")
    if table == "settings" and row.before and row.after:
        if work.config.override(record_id) != row.after["value"]:
            return record_id
        if work.actor != "owner" and catalogue.is_guarded(record_id):
            raise PeaError("errors.needs_owner", name=f"undo ({record_id})")
        work.configure(record_id, row.before["value"])
    if table == "file" and row.before and row.after:
        if work.read_file(record_id) != row.after["text"]:
            return record_id
        work.write_file(record_id, row.before["text"])
    if target := catalogue.targets(lambda feature: feature.reverts).get(table):
        conflict: str | None = catalogue.load(target)(work, row)
        return conflict
    if table not in TABLES:
        return None
    kind = TABLES[table]
    current = work.db.find(kind, record_id)
    if row.after is None:
        if current is None and row.before:
            work.put(kind.checked(row.before), keep_stamps=True)
        return None
    if current is None:
        return None
    held = plain(current)
    differing = {name for name, value in row.after.items() if held[name] != value} - {"updated_at"}
    if differing and _is_planners(current):
        # The replan that follows deals with booked work.
        return None
    if row.before is None:
        if differing - _moved_by_ticks(work, row):
            return _name(current)
        work.remove(current)
        return None
    restored = {name: value for name, value in row.before.items() if name not in differing}
    work.put(current.changed(**restored), keep_stamps=not differing)
    return _name(current) if differing else None


def _moved_by_ticks(work: UnitOfWork, row: AuditRow) -> set[str]:
    """Fields that only the clock has changed since, as when a repeat moved to its next time."""
    later = work.db.select(AuditRow, "target = ? AND actor = 'tick'", row.target)
    return {name for each in later for name in each.after or ()}


def _is_planners(record: Record) -> bool:
    return isinstance(record, Block) and record.block_type == "WORK" and not record.pinned


def _name(record: Record) -> str:
    return record.title if isinstance(record, Task | Block) else getattr(record, "title", record.id)
