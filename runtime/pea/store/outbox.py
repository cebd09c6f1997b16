"""Notices on their way to the owner. One counts as sent only once its channel has confirmed it."""

import json
import os
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pea.core.messages import Notice, pack, unpack
from pea.store.desk import Desk


@dataclass(frozen=True)
class Queued:
    # Stored before any send, so that a channel can use it to refuse a repeat.
    id: str
    notice: Notice
    state: str
    reason: str
    created_at: datetime
    attempts: int
    first_tried_at: datetime | None
    sent_at: datetime | None


def queue(desk: Desk, notice: Notice) -> None:
    desk.db.run(
        "INSERT OR IGNORE INTO outbox "
        "(id, key, kind, priority, message, task_id, private, created_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        os.urandom(16).hex(),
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
        )
        for row in rows
    ]


def update(desk: Desk, notice_id: str, **columns: Any) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    desk.db.run(f"UPDATE outbox SET {assignments} WHERE id = ?", *columns.values(), notice_id)
