"""The direct chat between the bot and the owner."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime

from pea.adapters.feishu.client import Feishu, Json

# State: the chat's id, which any send answer or event gives.
CHAT_ID = "feishu_chat_id"
# State: messages from before this time were not meant for this home.
HISTORY_FROM = "feishu_history_from"
# State: when Feishu, by its own clock, last took a message of ours.
LAST_SENT_AT = "feishu_last_sent_at"


def send(feishu: Feishu, kind: str, content: Json, uuid: str) -> str | None:
    """The message's id. The answer to a repeated uuid may not have one."""
    body = {
        "receive_id": feishu.owner,
        "msg_type": kind,
        "content": json.dumps(content, ensure_ascii=False),
        "uuid": uuid,
    }
    data = feishu.call("POST", "/im/v1/messages", body, {"receive_id_type": "open_id"})
    if data.get("chat_id") not in (None, feishu.desk.db.state(CHAT_ID)):
        feishu.desk.db.set_state(CHAT_ID, data["chat_id"])
    if "create_time" in data:
        feishu.desk.db.set_state(LAST_SENT_AT, time_of(data))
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
