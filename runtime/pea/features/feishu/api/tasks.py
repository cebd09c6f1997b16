"""Feishu Tasks. Every time in them is a string of milliseconds."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.errors import FeishuError

TEXT_CHARACTERS = 3_000
_TASKS = "/task/v2/tasks"
_OUT_OF_SIGHT = {1470403, 1470404}


@dataclass(frozen=True)
class RemoteTask:
    guid: str
    title: str
    due: date | datetime | None
    is_done: bool
    assignees: tuple[str, ...]
    # None if an app made it.
    creator: str | None
    updated_at: datetime
    url: str
    # What its maker put there for itself.
    extra: str

    @classmethod
    def of(cls, item: Json) -> "RemoteTask":
        due, creator = item.get("due") or {}, item.get("creator") or {}
        at = _time(due["timestamp"]) if int(due.get("timestamp") or 0) else None
        return cls(
            item["guid"],
            (item.get("summary") or "").strip(),
            at.date() if at and due.get("is_all_day") else at,
            item.get("status") == "done" or bool(int(item.get("completed_at") or 0)),
            tuple(each["id"] for each in item.get("members") or () if each["role"] == "assignee"),
            creator.get("id") if creator.get("type") == "user" else None,
            _time(item.get("updated_at") or "0"),
            item.get("url") or "",
            item.get("extra") or "",
        )


def _time(milliseconds: str) -> datetime:
    return datetime.fromtimestamp(int(milliseconds) // 1000, UTC)


def _milliseconds(moment: date | datetime) -> str:
    """A day is its midnight in UTC: the owner's own would give the day before, in China."""
    at = moment if isinstance(moment, datetime) else datetime.combine(moment, time(), UTC)
    return str(int(at.timestamp()) * 1000)


def create(
    feishu: Feishu, title: str, due: date | datetime | None, doer: str, extra: str, token: str
) -> RemoteTask:
    """The same `token` makes no second task, but only for five minutes."""
    roles = {feishu.owner: "follower", doer: "assignee"}
    body: Json = {
        "summary": title,
        "members": [{"id": who, "type": "user", "role": role} for who, role in roles.items()],
        "extra": extra,
        "client_token": token,
    }
    if due:
        body["due"] = {"timestamp": _milliseconds(due), "is_all_day": not isinstance(due, datetime)}
    return RemoteTask.of(feishu.call("POST", _TASKS, body)["task"])


def get(feishu: Feishu, guid: str) -> RemoteTask | None:
    try:
        return RemoteTask.of(feishu.call("GET", f"{_TASKS}/{guid}")["task"])
    except FeishuError as error:
        if error.number not in _OUT_OF_SIGHT:
            raise
        return None


def complete(feishu: Feishu, guid: str) -> None:
    """Doing so twice is an error, so a second try reads first."""
    task = {"completed_at": _milliseconds(feishu.desk.now)}
    body = {"task": task, "update_fields": ["completed_at"]}
    feishu.call("PATCH", f"{_TASKS}/{guid}", body, repeatable=False)


def assigned(owner: Feishu) -> list[RemoteTask]:
    query = {"type": "my_tasks", "completed": "false"}
    return [RemoteTask.of(each) for each in owner.pages("GET", _TASKS, 100, query=query)]


def related(owner: Feishu, *, only_open: bool) -> list[RemoteTask]:
    """Also those that the owner made or follows."""
    query = {"completed": "false"} if only_open else {}
    items = owner.pages("GET", "/task/v2/task_v2/list_related_task", 100, query=query)
    return [RemoteTask.of(each) for each in items]


def subscribe(feishu: Feishu) -> None:
    feishu.call("POST", "/task/v2/task_v2/task_subscription")
