"""Our record of what Base holds, and of what has yet to go there."""

import json
from dataclasses import dataclass, field
from functools import partial
from zoneinfo import ZoneInfo

from pea.core.jsonable import plain
from pea.features.feishu.api.cells import Cells, Codec
from pea.features.feishu.api.columns import TABLES, Table
from pea.features.feishu.api.layout import Layout
from pea.store.desk import Desk

# In `sending`: the row is being taken out of Base, so its absence is no deletion by the owner.
LEAVING = "$leaving"


@dataclass
class Row:
    table: str
    id: str
    # None while the row is not in Base.
    record_id: str | None = None
    # The cells as both sides last had them. A difference from these is a change.
    agreed: Cells = field(default_factory=dict)
    # The cells of a write that has not been confirmed.
    sending: Cells = field(default_factory=dict)
    # Cells seen in Base and not taken: invalid, or put to the owner.
    held: Cells = field(default_factory=dict)


def select(desk: Desk, table: str, where: str = "1", *parameters: object) -> list[Row]:
    rows = desk.db.run(f'SELECT * FROM base_rows WHERE "table" = ? AND {where}', table, *parameters)
    return [Row(row[0], row[1], row[2], *map(json.loads, row[3:])) for row in rows]


def find(desk: Desk, table: str, row_id: str) -> Row | None:
    return next(iter(select(desk, table, "id = ?", row_id)), None)


def at(desk: Desk, table: str, record_id: str) -> Row | None:
    return next(iter(select(desk, table, "record_id = ?", record_id)), None)


def save(desk: Desk, *rows: Row) -> None:
    with desk.db.transaction():
        for row in rows:
            cells = (row.agreed, row.sending, row.held)
            desk.db.run(
                "INSERT OR REPLACE INTO base_rows VALUES (?, ?, ?, ?, ?, ?)",
                *(row.table, row.id, row.record_id),
                *(json.dumps(each, ensure_ascii=False) for each in cells),
            )


def forget(desk: Desk, row: Row) -> None:
    desk.db.run('DELETE FROM base_rows WHERE "table" = ? AND id = ?', row.table, row.id)


def has_left(desk: Desk, row: Row) -> None:
    """The row is out of Base. While it stays closed here, it is not sent up again."""
    if desk.db.value(f"SELECT 1 FROM {row.table} WHERE id = ?", row.id):
        save(desk, Row(row.table, row.id))
    else:
        forget(desk, row)


def closed_ids(desk: Desk, table: Table, among: str) -> list[str]:
    """Oldest first. `among` is a condition on the `base_rows` or `base_pending` that it names."""
    sql = (
        f"SELECT id FROM {table.name} WHERE ({table.closed}) "
        f'AND id IN (SELECT id FROM {among} AND "table" = :table) ORDER BY updated_at, rowid'
    )
    values = {"now": plain(desk.now), "table": table.name}
    return [row[0] for row in desk.db.connection.execute(sql, values)]


def pending(desk: Desk, table: str) -> dict[str, int]:
    sql = 'SELECT id, version FROM base_pending WHERE "table" = ? ORDER BY rowid'
    return {row[0]: row[1] for row in desk.db.run(sql, table)}


def _marking(table: str, source: str) -> str:
    return (
        f"INSERT INTO base_pending (\"table\", id) SELECT '{table}', {source} "
        'ON CONFLICT ("table", id) DO UPDATE SET version = version + 1'
    )


def mark(desk: Desk, table: str, row_id: str) -> None:
    desk.db.run(_marking(table, "? WHERE 1"), row_id)


def mark_all(desk: Desk, table: str) -> None:
    desk.db.run(_marking(table, f"id FROM {table} WHERE 1"))


def mark_mirrored(desk: Desk, table: str) -> None:
    """For a change in how rows look in Base that is no change to the rows themselves."""
    in_base = 'SELECT id FROM base_rows WHERE "table" = ? AND record_id NOT NULL'
    desk.db.run(_marking(table, f"id FROM {table} WHERE id IN ({in_base})"), table)


def unmark(desk: Desk, table: str, versions: dict[str, int]) -> None:
    """A row that has changed again since `versions` was read stays pending."""
    with desk.db.transaction():
        for row_id, version in versions.items():
            sql = 'DELETE FROM base_pending WHERE "table" = ? AND id = ? AND version = ?'
            desk.db.run(sql, table, row_id, version)


def start_over(desk: Desk, table: str) -> None:
    """For a table that is new in Base: everything has to go up."""
    with desk.db.transaction():
        desk.db.run('DELETE FROM base_rows WHERE "table" = ?', table)
        mark_all(desk, table)


def watch(desk: Desk) -> None:
    """Have SQLite note every change. A home with no Base is spared the cost."""
    with desk.db.transaction():
        for table in TABLES:
            for event, row in (("insert", "new"), ("update", "new"), ("delete", "old")):
                desk.db.run(
                    f"CREATE TRIGGER IF NOT EXISTS base_{table}_{event} AFTER {event} ON {table} "
                    f"BEGIN {_marking(table, f'{row}.id WHERE 1')}; END"
                )


def _translate(desk: Desk, given: str, wanted: str, table: str, value: str) -> str | None:
    sql = f'SELECT {wanted} FROM base_rows WHERE "table" = ? AND {given} = ?'
    found: str | None = desk.db.value(sql, table, value)
    return found


def codec(desk: Desk, layout: Layout) -> Codec:
    return Codec(
        layout.language,
        ZoneInfo(layout.zone),
        partial(_translate, desk, "id", "record_id"),
        partial(_translate, desk, "record_id", "id"),
    )
