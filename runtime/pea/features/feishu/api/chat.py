"""The direct chat between the bot and the owner."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime

from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.errors import FeishuError
from pea.store.desk import Desk
from pea.store.state import MomentKey, StateKey

# The chat's id, which any send answer or event gives.
CHAT_ID = StateKey[str | None]("feishu_chat_id", None)
# Whose chat that is, so that nothing goes on to it once the owner is somebody else.
_CHAT_WITH = StateKey[str | None]("feishu_chat_with", None)
# By app, and then by type of event.
_HAS_HEARD = StateKey("feishu_heard", False)
# When Feishu, by its own clock, last took a message of ours.
LAST_SENT_AT = MomentKey("feishu_last_sent_at")


# The bot is not in that chat, or there is none with that id.
_NO_SUCH_CHAT = {230002, 230034}


def direct_chat(desk: Desk) -> str | None:
    is_owners = _CHAT_WITH.get(desk.db) in (None, desk.config.override("feishu.owner"))
    return CHAT_ID.get(desk.db) if is_owners else None


def learn_chat(desk: Desk, chat_id: str) -> None:
    for key, value in ((CHAT_ID, chat_id), (_CHAT_WITH, desk.config.override("feishu.owner"))):
        if key.get(desk.db) != value:
            key.set(desk.db, value)


def has_heard(desk: Desk, event_type: str) -> bool:
    return bool(_heard_key(desk, event_type).get(desk.db))


def note_heard(desk: Desk, event_type: str) -> None:
    if not has_heard(desk, event_type):
        _heard_key(desk, event_type).set(desk.db, True)


def _heard_key(desk: Desk, event_type: str) -> StateKey[bool]:
    return _HAS_HEARD.of(desk.config.override("feishu.app_id")).of(event_type)


def post(feishu: Feishu, body: Json) -> Json:
    """By the chat's id once it is known, since some tenants refuse a send by open id."""

    def to(id_type: str, receiver: str) -> Json:
        addressed = body | {"receive_id": receiver}
        return feishu.call("POST", "/im/v1/messages", addressed, {"receive_id_type": id_type})

    if chat_id := direct_chat(feishu.desk):
        try:
            return to("chat_id", chat_id)
        except FeishuError as error:
            if error.number not in _NO_SUCH_CHAT or error.may_have_happened:
                raise
    return to("open_id", feishu.owner)


def send(feishu: Feishu, kind: str, content: Json, uuid: str) -> str | None:
    """The message's id. The answer to a repeated uuid may not have one."""
    body = {"msg_type": kind, "content": json.dumps(content, ensure_ascii=False), "uuid": uuid}
    data = post(feishu, body)
    if data.get("chat_id"):
        learn_chat(feishu.desk, data["chat_id"])
    if "create_time" in data:
        LAST_SENT_AT.set(feishu.desk.db, time_of(data))
    return data.get("message_id")


def time_of(said: Json) -> datetime:
    return datetime.fromtimestamp(int(said["create_time"]) // 1000, UTC)


def history(feishu: Feishu, chat_id: str, since: datetime) -> Iterator[Json]:
    """Both sides' messages, oldest first."""
    query = {
        "container_id_type": "chat",
        "container_id": chat_id,
        "start_time": int(since.timestamp()),
        "sort_type": "ByCreateTimeAsc",
    }
    return feishu.pages("GET", "/im/v1/messages", 50, query=query)
