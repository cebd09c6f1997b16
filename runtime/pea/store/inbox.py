"""The owner's messages, each kept before it is read."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Literal

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.secrets import looks_secret
from pea.store.desk import Desk
from pea.store.state import MomentKey

if TYPE_CHECKING:
    from pea.store.unit_of_work import Actor

Origin = Literal["cli", "chat", "feishu"]
# `waiting` is a message that the model failed on: it stays until the owner says what to do.
State = Literal["new", "reading", "waiting", "answered"]

# What stands in the place of a text that must not be kept.
WITHHELD = "••••••"
OWNER_SPOKE_AT = MomentKey("owner_spoke_at")
_LEASE = timedelta(minutes=1)


@dataclass(frozen=True)
class InboxMessage:
    id: str
    text: str
    sent_at: datetime
    origin: Origin
    actor: "Actor"
    quoted: str | None
    state: State
    reply: dict[str, Any] | None

    @property
    def key(self) -> str:
        """What the message changes is executed under this, and so only once."""
        return f"message:{self.id}"


def keep(
    desk: Desk,
    text: str,
    *,
    origin: Origin,
    message_id: str | None = None,
    sent_at: datetime | None = None,
    quoted: str | None = None,
    actor: "Actor" = "owner",
) -> InboxMessage:
    """Store a message, or return the one already stored under its id."""
    from pea.core.records import new_id

    if len(text) > limits.MESSAGE_CHARACTERS:
        raise PeaError("chat.too_long", limit=limits.MESSAGE_CHARACTERS)
    message_id = message_id or new_id()
    desk.db.run(
        "INSERT OR IGNORE INTO inbox (id, text, sent_at, origin, actor, quoted, leased_until) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        message_id,
        _fit_to_keep(text),
        min(sent_at or desk.now, desk.now),
        origin,
        actor,
        quoted and _fit_to_keep(quoted[: limits.MESSAGE_CHARACTERS]),
        desk.now + _LEASE,
    )
    return select(desk, "id = ?", message_id)[0]


def _fit_to_keep(text: str) -> str:
    return WITHHELD if looks_secret(text) else text.encode(errors="replace").decode()


def select(desk: Desk, where: str, *parameters: Any, last: int = -1) -> list[InboxMessage]:
    """Oldest first; with `last`, only that many of the newest."""
    sql = f"SELECT * FROM inbox WHERE {where} ORDER BY rowid DESC LIMIT ?"
    return [
        InboxMessage(
            row["id"],
            row["text"],
            datetime.fromisoformat(row["sent_at"]),
            row["origin"],
            row["actor"],
            row["quoted"],
            row["state"],
            row["reply"] and json.loads(row["reply"]),
        )
        for row in reversed(desk.db.run(sql, *parameters, last).fetchall())
    ]


def abandoned(desk: Desk) -> list[InboxMessage]:
    return select(desk, "state IN ('new', 'reading') AND leased_until <= ?", desk.now)


def take(desk: Desk, kept: InboxMessage) -> bool:
    """Become the message's one reader, unless it has an answer or a reader already."""
    sql = (
        "UPDATE inbox SET state = 'reading', leased_until = ? "
        "WHERE id = ? AND (state = 'new' OR state = 'reading' AND leased_until <= ?)"
    )
    return desk.db.run(sql, desk.now + _LEASE, kept.id, desk.now).rowcount == 1


def hold(desk: Desk, kept: InboxMessage, lease: timedelta) -> None:
    desk.db.run("UPDATE inbox SET leased_until = ? WHERE id = ?", desk.now + lease, kept.id)


def end_leases_by(desk: Desk, latest: datetime) -> None:
    desk.db.run("UPDATE inbox SET leased_until = ?1 WHERE leased_until > ?1", latest)


def prune(desk: Desk, before: datetime) -> None:
    desk.db.run("DELETE FROM inbox WHERE state = 'answered' AND sent_at < ?", before)


def settle(
    desk: Desk, kept: InboxMessage, state: State, reply: dict[str, Any] | None = None
) -> None:
    stored = reply and json.dumps(reply, ensure_ascii=False)
    desk.db.run("UPDATE inbox SET state = ?, reply = ? WHERE id = ?", state, stored, kept.id)
