"""Rebuilds a lost machine's tables from Base."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pea.core import records
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import AuditRow, Record, Task
from pea.engine.execute import execute
from pea.features.feishu.api.bitable import Bitable, Remote
from pea.features.feishu.api.cells import Cells, Codec, UnknownLink, written_form
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.columns import TABLES, Column, Table
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.layout import Layout
from pea.features.feishu.base_sync import home, mirror, privacy
from pea.features.feishu.base_sync.mirror import Row
from pea.features.feishu.due import HISTORY_FROM, sync_at_once
from pea.features.nudges.jobs import fire_reminders, nudge
from pea.render.progress import counted
from pea.store import backups, outbox
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


@dataclass
class Restored:
    rows: dict[str, int] = field(default_factory=dict)
    # Rows that lack something they need, by record id.
    unreadable: list[str] = field(default_factory=list)
    # Reminders whose time passed while no machine was there. They are named, not sent.
    passed_reminders: list[str] = field(default_factory=list)
    # Private tasks, whose words Base never had, by id.
    untitled: list[str] = field(default_factory=list)


class RestoreFromBase(Command):
    rows: list[Any]

    def handle(self, work: UnitOfWork) -> None:
        for record in counted(self.rows, "rows_saved"):
            # Their history comes back with them, so the restore is one audit row.
            work.db.write(record)
        work.audit("store:restored")
        work.undoable = False


def restore(desk: Desk, token: str) -> Restored:
    if any(desk.db.value(f"SELECT 1 FROM {name}") for name in ("goals", "projects", "tasks")):
        raise PeaError("base.home_not_empty")
    base, found = _read(Feishu(desk), token)
    # The row that holds the layout may be older than a change to the link.
    base.layout.is_link_closed = False
    home.take_new_name(desk)
    restored, stored = Restored(), []
    with desk.db.transaction():
        mirror.watch(desk)
        for table in TABLES.values():
            mirror.start_over(desk, table.name)
            made = _records(base, table, found[base.layout.tables[table.name].id], restored)
            restored.rows[table.name] = len(made)
            stored += made
        execute(desk, [RestoreFromBase(rows=stored)], reason=message("base.restore_reason"))
        masked = desk.db.select(Task, "title = ?", privacy.mask(base.layout.language))
        restored.untitled = [task.id for task in masked]
        base.layout.save(desk)
        # Until Base names this home, it is not the active one.
        home.note(desk, False)
        sync_at_once(desk)
        HISTORY_FROM.set(desk.db, desk.now)
        backups.RESTORED_AT.set(desk.db, desk.now)
        restored.passed_reminders = _pass_over_old_jobs(desk)
    home.claim(base)
    return restored


def _read(feishu: Feishu, token: str) -> tuple[Bitable, dict[str, list[Remote]]]:
    zone = feishu.desk.settings.timezone
    probe = Bitable(feishu, Layout(token=token, url="", language="en", zone=zone))
    table_ids = [each["table_id"] for each in probe.tables()]
    found = {each: probe.read(each) for each in counted(table_ids, "tables_read")}
    layouts = (_layout_in(remote) for remotes in found.values() for remote in remotes)
    layout = next(filter(None, layouts), None)
    if layout is None or layout.token != token:
        raise PeaError("base.not_ours")
    if any(placed.id not in found for placed in layout.tables.values()):
        raise FeishuError("base_gone")
    base = Bitable(feishu, layout)
    for table in TABLES.values():
        base.describe(table)
    return base, found


def _layout_in(remote: Remote) -> Layout | None:
    texts = [written_form(Column(""), c) for c in remote.fields.values() if isinstance(c, list)]
    for text in texts if home.HOME_ROW in texts else ():
        with suppress(ValueError, KeyError, TypeError):
            places = json.loads(text)[home.HOME_ROW]
            own = {"home_record": remote.record_id, "app": remote.created_by}
            return Layout.model_validate(places | own)
    return None


def _records(base: Bitable, table: Table, found: list[Remote], restored: Restored) -> list[Record]:
    """The rows that had been taken. One with no id of its own is left to the next sync."""
    desk = base.feishu.desk
    rows: dict[str, Row] = {}
    for remote in sorted(found, key=lambda each: each.created_by not in base.layout.own_ids):
        cells = base.cells(table, remote)
        if cells.get("id") not in (None, home.HOME_ROW) and cells["id"] not in rows:
            rows[cells["id"]] = Row(table.name, cells["id"], remote.record_id, cells)
    mirror.save(desk, *rows.values())
    codec, made = mirror.codec(desk, base.layout), []
    for row in rows.values():
        if record := _record(codec, table, row.agreed):
            made.append(record)
        else:
            mirror.forget(desk, row)
            restored.unreadable.append(str(row.record_id))
    return made


def _record(codec: Codec, table: Table, cells: Cells) -> Record | None:
    details: dict[str, Any] = {}
    with suppress(ValueError, TypeError):
        details = dict(json.loads(cells.get("details") or "{}"))
    values = {name: details[name] for name in table.details if name in details}
    for column in table.columns:
        if column.name == "details":
            continue
        with suppress(UnknownLink, ValueError, OverflowError):
            exact = details.get(column.name)
            value = codec.value(column, cells.get(column.name), exact)
            if column.kind == "moment" and exact:
                # A deadline at 00:00 looks like a whole day.
                milliseconds = datetime.fromisoformat(exact).timestamp() * 1000
                value = exact if milliseconds == cells.get(column.name) else value
            values[column.name] = value
    values = {name: value for name, value in values.items() if value is not None}
    kind = records.TABLES[table.name]
    with suppress(PeaError):
        return kind.checked(values)
    # An invalid cell costs its field, not its row.
    needed = ("id", "action") if kind is AuditRow else ("id", *table.required)
    record = None
    with suppress(PeaError):
        record = kind.checked({name: values[name] for name in needed if name in values})
    for name, value in values.items():
        with suppress(PeaError):
            record = record and record.changed(**{name: value})
    return record


def _pass_over_old_jobs(desk: Desk) -> list[str]:
    """Let what is already due go by without a word, since the lost machine may have sent it."""
    due = f"{OPEN} AND (remind_at <= ?1 OR snoozed_until <= ?1)"
    passed = [task.title for task in desk.db.select(Task, due, desk.now)]
    last = outbox.value(desk, "coalesce(max(rowid), 0)", "1")
    fire_reminders(desk)
    nudge(desk)
    for queued in outbox.select(desk, "rowid > ?", last):
        outbox.drop(desk, queued, "withdrawn")
    return passed
