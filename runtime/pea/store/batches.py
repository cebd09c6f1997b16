"""One row for each call of `execute` that had a key or changed something."""

import sqlite3
from datetime import datetime

from pea.store.desk import Desk


def add(
    desk: Desk, batch_id: str, key: str | None, actor: str, undoable: bool, receipt: str
) -> None:
    sql = "INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?)"
    desk.db.run(sql, batch_id, key, actor, desk.now, undoable, receipt)


def under(desk: Desk, key: str | None) -> sqlite3.Row | None:
    """A once-only job is done when there is a batch under its key."""
    row: sqlite3.Row | None = desk.db.run("SELECT * FROM batches WHERE key = ?", key).fetchone()
    return row


def last_undoable(desk: Desk, batch_id: str | None) -> sqlite3.Row | None:
    which = "undoable AND correlation_id = coalesce(?, correlation_id) ORDER BY rowid DESC LIMIT 1"
    cursor = desk.db.run(f"SELECT rowid, * FROM batches WHERE {which}", batch_id)
    row: sqlite3.Row | None = cursor.fetchone()
    return row


def end_undo(desk: Desk, batch_id: str) -> None:
    desk.db.run("UPDATE batches SET undoable = 0 WHERE correlation_id = ?", batch_id)


def forget(desk: Desk, key: str) -> None:
    desk.db.run("DELETE FROM batches WHERE key = ?", key)


def count(desk: Desk) -> int:
    return desk.db.value("SELECT max(rowid) FROM batches") or 0


def first_at(desk: Desk) -> datetime | None:
    return _time(desk, "ORDER BY rowid")


def last_asked_at(desk: Desk) -> datetime | None:
    return _time(desk, "WHERE actor != 'tick' ORDER BY rowid DESC")


def _time(desk: Desk, which: str) -> datetime | None:
    at = desk.db.value(f"SELECT created_at FROM batches {which} LIMIT 1")
    return datetime.fromisoformat(at) if at else None


def blank_receipts(desk: Desk, before: datetime, blank: str) -> None:
    """A batch keeps its key for ever, so that its job stays done, but not what it said."""
    sql = "UPDATE batches SET receipt = ?1 WHERE key NOT NULL AND created_at < ?2 AND receipt != ?1"
    desk.db.run(sql, blank, before)


def free_keys(desk: Desk, after: datetime) -> list[str]:
    """Of what ticks did after that time, so that it is done again."""
    which = "WHERE actor = 'tick' AND key NOT NULL AND created_at > ?"
    keys = [key for (key,) in desk.db.run(f"SELECT key FROM batches {which}", after)]
    desk.db.run(f"UPDATE batches SET key = NULL {which}", after)
    return keys
