"""The owner's messages, stored before Feishu is told that they came."""

import json
from dataclasses import dataclass
from datetime import datetime

from pea.core import limits
from pea.core.messages import Message, pack, unpack
from pea.core.secrets import looks_secret
from pea.features.approvals import records as approvals
from pea.features.feishu import colleagues
from pea.features.feishu.api.chat import learn_chat, time_of
from pea.features.feishu.api.client import Json
from pea.features.feishu.api.settings import FeishuSettings
from pea.features.feishu.bot.message_text import has_media, words_of
from pea.features.feishu.due import HISTORY_FROM
from pea.language.messages.approval_codes import code_in
from pea.store.desk import Desk
from pea.store.inbox import WITHHELD

# The kind of rich text that also holds a picture.
ILLUSTRATED = "illustrated"
# The kind of a message that is an approval code. Its text is the id of that approval, if any.
APPROVING = "approving"
# The kind of a tap on the bot's menu. Its text is the entry's key.
MENU = "menu"


@dataclass(frozen=True)
class Arrival:
    id: str
    sent_at: datetime
    kind: str
    text: str
    parent_id: str | None
    reply: Message | None


def is_owner(desk: Desk, open_id: str | None) -> bool:
    return bool(open_id) and open_id == desk.config.get(FeishuSettings).owner


def from_event(desk: Desk, event: Json) -> bool:
    """Whether it was new, and the owner's in the direct chat."""
    said, sender = event["message"], event["sender"].get("sender_id") or {}
    if said.get("chat_type") != "p2p" or not is_owner(desk, sender.get("open_id")):
        return False
    with desk.db.transaction():
        learn_chat(desk, said["chat_id"])
        return _store(desk, said, said["message_type"], said.get("content") or "")


def from_menu(desk: Desk, envelope: Json) -> bool:
    """It has no message id, so its event's id keeps it from being answered twice."""
    event = envelope["event"]
    if not is_owner(desk, ((event.get("operator") or {}).get("operator_id") or {}).get("open_id")):
        return False
    sql = "INSERT OR IGNORE INTO feishu_arrivals (id, sent_at, kind, text) VALUES (?, ?, ?, ?)"
    arrival_id, key = f"menu:{envelope['header']['event_id']}", event.get("event_key") or ""
    return desk.db.run(sql, arrival_id, desk.now, MENU, key).rowcount == 1


def from_history(desk: Desk, item: Json) -> bool:
    if item.get("deleted") or not is_owner(desk, item["sender"].get("id")):
        return False
    return _store(desk, item, item["msg_type"], (item.get("body") or {}).get("content") or "")


def _store(desk: Desk, said: Json, kind: str, content: str) -> bool:
    earliest = HISTORY_FROM.get(desk.db)
    if earliest and time_of(said) < earliest:
        return False
    mentions = colleagues.spelled(desk, said.get("mentions") or ())
    # One character over is enough for the refusal.
    text = words_of(kind, content, mentions)[: limits.MESSAGE_CHARACTERS + 1]
    if code := code_in(text):
        approval = approvals.with_code(desk, code)
        kind, text = APPROVING, approval.id if approval else ""
    stored = desk.db.run(
        "INSERT OR IGNORE INTO feishu_arrivals (id, sent_at, kind, text, parent_id) "
        "VALUES (?, ?, ?, ?, ?)",
        said["message_id"],
        time_of(said),
        ILLUSTRATED if has_media(kind, content) else kind,
        fit_to_keep(desk, text),
        said.get("parent_id") or None,
    )
    return stored.rowcount == 1


def fit_to_keep(desk: Desk, text: str) -> str:
    text = approvals.without_codes(desk, text)
    return WITHHELD if looks_secret(text) else text.encode(errors="replace").decode()


def waiting(desk: Desk, state: str) -> list[Arrival]:
    """Those that are `new`, or `answered` with the reply still to be sent; oldest first."""
    sql = "SELECT * FROM feishu_arrivals WHERE state = ? ORDER BY sent_at, rowid"
    return [
        Arrival(
            row["id"],
            datetime.fromisoformat(row["sent_at"]),
            row["kind"],
            row["text"],
            row["parent_id"],
            row["reply"] and unpack(json.loads(row["reply"])),
        )
        for row in desk.db.run(sql, state).fetchall()
    ]


def owe(desk: Desk, arrival_id: str, reply: Message) -> None:
    """Keep a reply until it is sent. A click that was answered late gets its row here."""
    desk.db.run(
        "INSERT INTO feishu_arrivals (id, sent_at, kind, text, reply, state) "
        "VALUES (?, ?, 'click', '', ?, 'answered') "
        "ON CONFLICT DO UPDATE SET text = '', reply = excluded.reply, state = 'answered'",
        arrival_id,
        desk.now,
        json.dumps(pack(reply), ensure_ascii=False),
    )


def finish(desk: Desk, arrival_id: str) -> None:
    sql = "UPDATE feishu_arrivals SET state = 'done', text = '', reply = NULL WHERE id = ?"
    desk.db.run(sql, arrival_id)


def forget_before(desk: Desk, moment: datetime) -> None:
    desk.db.run("DELETE FROM feishu_arrivals WHERE state = 'done' AND sent_at < ?", moment)
