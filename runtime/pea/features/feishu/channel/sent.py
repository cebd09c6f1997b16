"""The messages sent to the owner in Feishu, and those that may have been."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pea.core.messages import Message, pack, unpack
from pea.store.desk import Desk

# A card can be clicked for this long.
_KEPT = timedelta(days=14)


@dataclass(frozen=True)
class Sent:
    id: str
    title: str
    message: Message
    unsure_since: datetime | None
    # By Feishu's clock, a time before which the send in doubt cannot have arrived.
    not_before: datetime | None
    is_repeat: bool
    # Empty if Feishu confirmed the message without naming it.
    message_id: str | None


def _first(desk: Desk, where: str, value: str) -> Sent | None:
    row = desk.db.run(f"SELECT * FROM feishu_sent WHERE {where} = ?", value).fetchone()
    if row is None:
        return None
    unsure_since, not_before = (
        row[name] and datetime.fromisoformat(row[name]) for name in ("unsure_since", "not_before")
    )
    told = unpack(json.loads(row["message"]))
    is_repeat, message_id = bool(row["is_repeat"]), row["message_id"]
    return Sent(row["id"], row["title"], told, unsure_since, not_before, is_repeat, message_id)


def by_card(desk: Desk, card_id: str) -> Sent | None:
    return _first(desk, "id", card_id)


def by_message_id(desk: Desk, message_id: str) -> Sent | None:
    return _first(desk, "message_id", message_id)


def remember(desk: Desk, card_id: str, told: Message, title: str = "") -> None:
    """Keep what a card offers, so that a click carries no command of its own."""
    desk.db.run("DELETE FROM feishu_sent WHERE created_at < ?", desk.now - _KEPT)
    desk.db.run(
        "INSERT INTO feishu_sent (id, created_at, title, message) VALUES (?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET message = excluded.message",
        card_id,
        desk.now,
        title,
        json.dumps(pack(told), ensure_ascii=False),
    )


def update(desk: Desk, card_id: str, **columns: Any) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    desk.db.run(f"UPDATE feishu_sent SET {assignments} WHERE id = ?", *columns.values(), card_id)


def has_unsure_twin(desk: Desk, sent: Sent) -> bool:
    """Whether history could show another message of ours that looks just like this one."""
    sql = (
        "SELECT 1 FROM feishu_sent WHERE id != ? AND title = ? "
        "AND (unsure_since IS NOT NULL OR message_id = '')"
    )
    return desk.db.value(sql, sent.id, sent.title) is not None
