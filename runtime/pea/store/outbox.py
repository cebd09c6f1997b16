"""Notices on their way to the owner. One counts as sent only once its channel has confirmed it.

A notice is `new`, `held` for later, `folded` for the next brief or `carried` by one that has not
left yet. It ends as `sent`, `dropped`, or `failed` if the channel rejected it.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pea.core.messages import Notice, message, pack, unpack
from pea.store.desk import Desk

DUE = "state IN ('new', 'held') AND coalesce(retry_at, '') <= ?"
WAITING = "state IN ('new', 'held', 'folded', 'carried')"


@dataclass(frozen=True)
class Queued:
    id: str
    notice: Notice
    state: str
    reason: str
    created_at: datetime
    attempts: int
    first_tried_at: datetime | None
    sent_at: datetime | None
    retry_at: datetime | None
    # Stored before any send, so that a channel can use it to refuse a repeat.
    send_id: str | None
    alone: bool


def new_id() -> str:
    return os.urandom(16).hex()


def queue(desk: Desk, notice: Notice) -> None:
    desk.db.run(
        "INSERT OR IGNORE INTO outbox "
        "(id, key, kind, priority, message, task_id, private, created_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        new_id(),
        notice.key,
        notice.kind,
        notice.priority,
        json.dumps(pack(notice.message), ensure_ascii=False),
        notice.task_id,
        notice.private,
        desk.now,
    )


def select(desk: Desk, where: str, *parameters: Any) -> list[Queued]:
    rows = desk.db.run(f"SELECT * FROM outbox WHERE {where} ORDER BY rowid", *parameters)
    return [
        Queued(
            row["id"],
            Notice(
                row["key"],
                row["kind"],
                unpack(json.loads(row["message"])),
                row["priority"],
                row["task_id"],
                bool(row["private"]),
            ),
            row["state"],
            row["reason"],
            datetime.fromisoformat(row["created_at"]),
            row["attempts"],
            row["first_tried_at"] and datetime.fromisoformat(row["first_tried_at"]),
            row["sent_at"] and datetime.fromisoformat(row["sent_at"]),
            row["retry_at"] and datetime.fromisoformat(row["retry_at"]),
            row["send_id"],
            bool(row["alone"]),
        )
        for row in rows
    ]


def value(desk: Desk, expression: str, where: str, *parameters: Any) -> Any:
    return desk.db.value(f"SELECT {expression} FROM outbox WHERE {where}", *parameters)


def exists(desk: Desk, where: str, *parameters: Any) -> bool:
    return bool(value(desk, "1", where, *parameters))


def update(desk: Desk, notice_id: str, **columns: Any) -> None:
    update_all(desk, "id = ?", notice_id, **columns)


def update_all(desk: Desk, where: str, *parameters: Any, **columns: Any) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    desk.db.run(f"UPDATE outbox SET {assignments} WHERE {where}", *columns.values(), *parameters)


def remove(desk: Desk, where: str, *parameters: Any) -> None:
    desk.db.run(f"DELETE FROM outbox WHERE {where}", *parameters)


def has_twin(desk: Desk, queued: Queued, condition: str, *parameters: Any) -> bool:
    """`condition` compares `this` notice with an `other` of its kind."""
    sql = "SELECT 1 FROM outbox AS this, outbox AS other WHERE this.id = ? AND other.kind = ?"
    return bool(desk.db.value(f"{sql} AND {condition}", queued.id, queued.notice.kind, *parameters))


def close(desk: Desk, queued: Queued, state: str, reason: str, **columns: Any) -> None:
    """End a notice. What a brief carried is sent with it, or else waits for the next brief."""
    if queued.notice.private:
        desk.db.run("PRAGMA secure_delete = ON")
        columns["message"] = json.dumps(pack(message("notices.wiped")))
    update(desk, queued.id, state=state, reason=reason, retry_at=None, **columns)
    carried = "carried_by = ? AND state = 'carried'"
    if state == "sent":
        update_all(desk, carried, queued.notice.key, state="sent", sent_at=desk.now)
    else:
        # A line that the brief quoted may be what the channel rejected.
        desk.db.run(
            "UPDATE outbox SET state = 'folded', carried_by = NULL, "
            f"alone = alone OR (? AND reason = 'quoted'), reason = 'next_brief' WHERE {carried}",
            state == "failed",
            queued.notice.key,
        )


def carry(desk: Desk, notices: Iterable[Queued], brief_key: str, reason: str) -> None:
    for queued in notices:
        update(desk, queued.id, state="carried", carried_by=brief_key, reason=reason)


def withdraw(desk: Desk, key: str) -> None:
    """Void a notice that has not gone yet, because what it says no longer holds."""
    for queued in select(desk, f"key = ? AND {WAITING}", key):
        drop(desk, queued, "withdrawn")


def drop(desk: Desk, queued: Queued, reason: str) -> None:
    close(desk, queued, "dropped", reason)
    desk.count("notices_dropped")
