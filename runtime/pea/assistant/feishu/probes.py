"""One live call for each thing that the assistant needs of Feishu. None changes anything."""

from collections.abc import Callable, Collection
from datetime import timedelta

from pea.adapters.feishu import chat
from pea.adapters.feishu.bitable import Bitable
from pea.adapters.feishu.client import Feishu, Json
from pea.adapters.feishu.columns import TABLES
from pea.adapters.feishu.errors import FeishuError
from pea.adapters.feishu.layout import Layout
from pea.assistant.base import home
from pea.assistant.base.building import subscribe

_EVENTS = "/calendar/v4/calendars/primary/events"
_BAD_PARAMETER = {99992402, 9499}


def _reaches(
    feishu: Feishu, method: str, path: str, body: Json | None, refusals: Collection[int]
) -> None:
    """Make a call that cannot succeed. Being refused for its content shows the scope is there."""
    try:
        feishu.call(method, path, body)
    except FeishuError as error:
        if error.number not in {*refusals, *_BAD_PARAMETER}:
            raise


def _sending(feishu: Feishu) -> None:
    body = {"receive_id": feishu.owner, "msg_type": "text", "content": "{}"}
    _reaches(feishu, "POST", "/im/v1/messages?receive_id_type=open_id", body, {230001})


def _history(feishu: Feishu) -> None:
    if chat_id := feishu.desk.db.state(chat.CHAT_ID):
        next(chat.history(feishu, chat_id, feishu.desk.now), None)
    else:
        _reaches(feishu, "GET", "/im/v1/messages", None, {230001})


def _base(feishu: Feishu) -> None:
    if Layout.find(feishu.desk) is None:
        _reaches(feishu, "GET", "/bitable/v1/apps/none/tables", None, {1254003, 1254040, 91402})
    base = Bitable(feishu, Layout.of(feishu.desk))
    for table in TABLES.values():
        base.describe(table)
        if len(base.layout.tables[table.name].field_ids) < len(table.columns):
            raise FeishuError("no_base")
    if not home.check(base, may_write=False):
        raise FeishuError("inactive_home")


def _busy_times(feishu: Feishu) -> None:
    start, end = feishu.desk.now, feishu.desk.now + timedelta(hours=1)
    body = {"time_min": start.isoformat(), "time_max": end.isoformat(), "user_id": feishu.owner}
    feishu.call("POST", "/calendar/v4/freebusy/list", body)


def _work_blocks(feishu: Feishu) -> None:
    feishu.call("POST", "/calendar/v4/calendars/primary", {})
    refusals = {190002, 190014, 193000, 193001}
    never = {"start_time": {"timestamp": "2"}, "end_time": {"timestamp": "1"}}
    _reaches(feishu, "POST", _EVENTS, never, refusals)
    _reaches(feishu, "PATCH", f"{_EVENTS}/none_0", {}, refusals)
    _reaches(feishu, "DELETE", f"{_EVENTS}/none_0", None, refusals)


PROBES: dict[str, Callable[[Feishu], object]] = {
    "bot": lambda feishu: feishu.call("GET", "/bot/v3/info"),
    "sending": _sending,
    "history": _history,
    "socket": Feishu.discover_socket,
    "base": _base,
    "base_events": lambda feishu: subscribe(feishu, Layout.of(feishu.desk)),
    "busy_times": _busy_times,
    "work_blocks": _work_blocks,
}
