"""Edits made in Base, as commands."""

import json
from dataclasses import replace
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import TABLES, Block, Record, Task
from pea.core.speaker import owner_is_present
from pea.core.types import Schema
from pea.features.feishu.base_sync import mirror
from pea.features.planning.dependencies import refuse_cycles
from pea.features.planning.effort import planned_blocks
from pea.features.planning.progress import DropTask, FinishTask
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class Edit(Schema):
    table: str
    id: str
    # What the owner knows the row by.
    name: str
    # The changed fields, and their cells. No values means that the row was deleted.
    values: dict[str, Any] | None = None
    cells: dict[str, Any] = Field(default_factory=dict)


def edited(desk: Desk, table: str, row_id: str, values: dict[str, Any]) -> Record:
    """The row with these values, or a new one. An emptied cell returns its field to the default."""
    kind = TABLES[table]
    old = desk.db.find(kind, row_id)
    merged = (vars(old) if old else {"id": row_id}) | values
    record = kind.checked({name: value for name, value in merged.items() if value is not None})
    if isinstance(record, Task) and values.get("depends_on"):
        refuse_cycles([*desk.db.select(Task, OPEN), record])
    return record


def _apply(work: UnitOfWork, edit: Edit) -> None:
    old = work.db.find(TABLES[edit.table], edit.id)
    if edit.values is None:
        if old:
            _delete(work, old)
        return
    record = edited(work, edit.table, edit.id, edit.values)
    if isinstance(record, Task):
        _put_task(work, record, old if isinstance(old, Task) else None)
    elif isinstance(record, Block) and record.block_type == "WORK":
        # The planner would otherwise move it straight back.
        is_moved = {"start", "end"} & edit.values.keys() and "pinned" not in edit.values
        work.put(record.changed(pinned=True) if is_moved else record)
    else:
        work.put(record)


def _put_task(work: UnitOfWork, task: Task, old: Task | None) -> None:
    if old and task.rrule != old.rrule:
        task = task.changed(repeat_anchor=None)
    if old and old.is_open and not task.is_open:
        # Closing it in Base does all that closing it in chat does.
        work.put(task.changed(status=old.status))
        _quietly(work, (FinishTask if task.status == "done" else DropTask)(task=task.id))
        return
    work.put(task.changed(closed_at=None if task.is_open else task.closed_at or work.now))
    if old and task.title != old.title:
        for block in planned_blocks(work, task.id):
            work.put(block.changed(title=task.title))


def _delete(work: UnitOfWork, record: Record) -> None:
    if isinstance(record, Task):
        if record.is_open:
            _quietly(work, DropTask(task=record.id))
    elif isinstance(record, Block):
        if record.status == "planned":
            work.put(record.changed(status="cancelled"))
    elif "status" not in vars(record):
        work.remove(record)
    elif vars(record)["status"] != "done":
        work.put(record.changed(status="dropped"))


def _quietly(work: UnitOfWork, command: Command) -> None:
    told = list(work.told)
    command.handle(work)
    work.told = told


class TakeEdits(Command):
    edits: list[Edit]

    def handle(self, work: UnitOfWork) -> None:
        for edit in self.edits:
            _apply(work, edit)


def propose(desk: Desk, proposal_id: str, edits: list[Edit]) -> None:
    stored = json.dumps([edit.model_dump() for edit in edits], ensure_ascii=False)
    desk.db.run("INSERT INTO base_proposals VALUES (?, ?)", proposal_id, stored)


class _Decision(Command):
    positional = ("proposal",)

    proposal: str | None = Field(None, description="Its id, if not the latest.")

    def settle(self, work: UnitOfWork) -> list[Edit]:
        """The edits that Base still shows. From here on, Base is made to match the records."""
        if work.actor != "owner" and not owner_is_present():
            raise PeaError("errors.needs_owner", name=work.action)
        sql = "SELECT * FROM base_proposals WHERE id = coalesce(?, id) ORDER BY rowid DESC"
        if (stored := work.db.run(sql, self.proposal).fetchone()) is None:
            raise PeaError("base.already_decided")
        work.db.run("DELETE FROM base_proposals WHERE id = ?", stored["id"])
        standing = []
        for edit in map(Edit.model_validate, json.loads(stored["edits"])):
            row = mirror.find(work, edit.table, edit.id)
            if row is None or any(row.held.get(k, ...) != cell for k, cell in edit.cells.items()):
                continue
            for name in edit.cells:
                row.agreed[name] = row.held.pop(name)
            mirror.save(work, row)
            mirror.mark(work, edit.table, edit.id)
            standing.append(edit)
        return standing


class AcceptEdits(_Decision):
    """Take the edits that someone else made in Base.

    Example: pea base accept
    """

    def handle(self, work: UnitOfWork) -> dict[str, int]:
        edits = self.settle(work)
        work.tell(message("base.accepted", count=len(edits)))
        TakeEdits(edits=edits).handle(work)
        return {"accepted": len(edits)}


class RejectEdits(_Decision):
    """Refuse the edits that someone else made in Base. The next sync puts the rows back.

    Example: pea base reject
    """

    def handle(self, work: UnitOfWork) -> dict[str, int]:
        edits = self.settle(work)
        for edit in edits:
            row = mirror.find(work, edit.table, edit.id)
            if row and row.record_id is None:
                mirror.forget(work, row)
            elif row and work.db.find(TABLES[edit.table], edit.id) is None:
                mirror.save(work, replace(row, held={}))
        work.tell(message("base.rejected", count=len(edits)))
        return {"rejected": len(edits)}
