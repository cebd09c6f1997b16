"""The one way to change anything."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from typing import Any

from pea.core import limits
from pea.core.autonomy import AutonomyRules
from pea.core.clock import Clock
from pea.core.errors import PeaError
from pea.core.files import write_private
from pea.core.jsonable import plain
from pea.core.messages import Message, joined, message, pack, unpack
from pea.core.records import AuditRow
from pea.engine import catalogue
from pea.render.text import renderer
from pea.store import batches, claims
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import Actor, Reason, UnitOfWork

_REASON_CHARACTERS = 500


@dataclass(frozen=True)
class Receipt:
    correlation_id: str
    # What each command returned, in JSON's types.
    results: list[Any]
    told: list[Message]
    changes: int
    undoable: bool
    # The key had been used, so nothing was done again.
    repeated: bool = False
    is_dry_run: bool = False

    @property
    def message(self) -> Message:
        if self.is_dry_run:
            return joined([*self.told, message("common.dry_run")])
        return joined(self.told or [message("common.unchanged")])


def execute(
    desk: Desk,
    commands: Sequence[Command],
    *,
    reason: Reason,
    actor: Actor = "owner",
    key: str | None = None,
    dry_run: bool = False,
    at: datetime | None = None,
) -> Receipt:
    """Carry out a batch whole or not at all, and once for each `key`.

    `at` is when the owner spoke, if earlier than now: the commands read "tomorrow" against it.
    """
    with desk.db.transaction():
        if key and (done := batches.under(desk, key)):
            return Receipt(**unpack(json.loads(done["receipt"])) | {"repeated": True})
        desk.refresh()
        work = UnitOfWork(desk, actor, reason, Clock(at or desk.now))
        if dry_run:
            return _rehearse(work, commands, desk.now)
        receipt = _apply(work, commands, desk.now)
        _record(work, receipt, key)
        _save_files(desk, work)
        return receipt


def _rehearse(work: UnitOfWork, commands: Sequence[Command], now: datetime) -> Receipt:
    work.is_rehearsal = True
    work.db.run("SAVEPOINT rehearsal")
    try:
        receipt = _apply(work, commands, now)
    finally:
        # On a full disk SQLite has rolled everything back, and that error must be the one seen.
        if work.db.connection.in_transaction:
            work.db.run("ROLLBACK TO rehearsal")
            work.db.run("RELEASE rehearsal")
    told = [replace(each, buttons=()) for each in receipt.told]
    return replace(receipt, told=told, undoable=False, is_dry_run=True)


def _apply(work: UnitOfWork, commands: Sequence[Command], now: datetime) -> Receipt:
    open_before = _open_tasks(work)
    results = []
    for command in commands:
        work.action = catalogue.name_of(command)
        _check_autonomy(work, command)
        results.append(command.handle(work))
    if work.actor == "model":
        _refuse_long_silence(work)
    if _open_tasks(work) > max(limits.OPEN_TASKS, open_before):
        raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
    work.clock = Clock(now)
    for hook in catalogue.hooks(lambda feature: feature.after_batch):
        hook(work)
    said = (each if isinstance(each, Message) else each() for each in work.told)
    # Two commands on one task can end in the same receipt.
    told = [each for each, _ in groupby(said)]
    results = [plain(each() if callable(each) else each, work.zone) for each in results]
    undoable = work.undoable and bool(work.changes)
    return Receipt(work.correlation_id, results, told, len(work.changes), undoable)


def _save_files(desk: Desk, work: UnitOfWork) -> None:
    for name, text in work.files.items():
        if text is None:
            (desk.home / name).unlink(missing_ok=True)
        else:
            write_private(desk.home / name, text)
    if work.config is not desk.config:
        work.config.save()
        desk.config = work.config


def _open_tasks(work: UnitOfWork) -> int:
    return int(work.db.value(f"SELECT count(*) FROM tasks WHERE {OPEN}"))


def _check_autonomy(work: UnitOfWork, command: Command) -> None:
    if work.actor not in ("model", "agent"):
        return
    is_offered = work.actor == "agent" or command.skill is not None
    if not is_offered or command.level > work.config.get(AutonomyRules).unattended_level:
        raise PeaError("errors.needs_owner", name=work.action)


def _refuse_long_silence(work: UnitOfWork) -> None:
    """By the settings that a batch leaves, so that no command and no undo is a way round."""
    for change in work.changes:
        place, _, key = change.target.partition(":")
        name, _, field = key.partition(".")
        if place != "settings" or name not in catalogue.section_names():
            continue
        if work.config.get(catalogue.section(name)).is_silenced_by(field, work.now):
            raise PeaError("model.needs_tap")


def _record(work: UnitOfWork, receipt: Receipt, key: str | None) -> None:
    for change in work.changes:
        why = (
            change.reason if isinstance(change.reason, str) else renderer(work).body(change.reason)
        )
        row = AuditRow(
            id=change.id,
            created_at=work.now,
            updated_at=work.now,
            action=change.action,
            actor=work.actor,
            target=change.target,
            before=change.before,
            after=change.after,
            reason=why[:_REASON_CHARACTERS] or change.action,
            correlation_id=work.correlation_id,
            failure_state=change.failure_state,
        )
        work.db.write(row)
    if key or work.changes:
        stored = json.dumps(pack(vars(receipt)) if key else None, ensure_ascii=False)
        batches.add(work, work.correlation_id, key, work.actor, receipt.undoable, stored)
    if key:
        claims.release(work, key)
