"""One check for each thing that the assistant needs of Feishu. None changes anything."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial

from pea.core.errors import PeaError, Unseen
from pea.engine.feature import HealthCheck
from pea.features.feishu.api import chat, consent, contacts, scopes
from pea.features.feishu.api.bitable import Bitable
from pea.features.feishu.api.budget import Budget
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.columns import TABLES
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.layout import Layout
from pea.features.feishu.base_sync import home, sharing
from pea.features.feishu.base_sync.building import subscribe
from pea.features.feishu.base_sync.sync import HEALTH
from pea.store.desk import Desk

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
    try:
        chat.post(feishu, {"msg_type": "text", "content": "{}"})
    except FeishuError as error:
        if error.number not in {230001, *_BAD_PARAMETER}:
            raise
    if not chat.direct_chat(feishu.desk):
        # The content may be refused first, and a real message for its address.
        raise Unseen("doctor.nothing_sent")


def _history(feishu: Feishu) -> None:
    if chat_id := chat.direct_chat(feishu.desk):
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


def _tasks(feishu: Feishu) -> None:
    _reaches(feishu, "GET", "/task/v2/tasks/none", None, {1470400, 1470404})


def _authorisation(feishu: Feishu) -> None:
    for scope in scopes.CONSENT_SCOPES:
        if not consent.is_given(feishu.desk, scope):
            raise consent.lacking(feishu, scope)
    consent.AsOwner(feishu.desk, essential=True).call("POST", "/calendar/v4/calendars/primary", {})


def _has_come(kind: str, feishu: Feishu) -> None:
    """No call shows which events the app subscribes to. Only one that has arrived does."""
    if not chat.has_heard(feishu.desk, kind):
        link = scopes.needs(feishu.settings)["events_link"]
        raise Unseen("doctor.no_event_yet", event=kind, link=link)


def _base_events(feishu: Feishu) -> None:
    subscribe(feishu, Layout.of(feishu.desk))
    _has_come(scopes.BASE_EVENT, feishu)


def _budget(feishu: Feishu) -> None:
    if not (budget := Budget.of(feishu.desk)).spare:
        raise FeishuError("budget_kept", used=budget.used, limit=budget.limit)


def _sync(feishu: Feishu) -> None:
    if (health := HEALTH.get(feishu.desk.db)) is None:
        raise Unseen("doctor.no_sync_yet")
    if health != "ok":
        raise PeaError("doctor.sync_failed", problem=health)


_PROBES: dict[str, Callable[[Feishu], object]] = {
    "bot": lambda feishu: feishu.call("GET", "/bot/v3/info"),
    "sending": _sending,
    "history": _history,
    "socket": Feishu.discover_socket,
    "messages": partial(_has_come, scopes.MESSAGE_EVENT),
    "clicks": partial(_has_come, scopes.CLICK_CALLBACK),
    "base": _base,
    "base_link": lambda feishu: sharing.check_link(feishu, Layout.of(feishu.desk)),
    "base_events": _base_events,
    "busy_times": _busy_times,
    "work_blocks": _work_blocks,
    "tasks": _tasks,
    "names": lambda feishu: contacts.names(feishu, [feishu.owner]),
    "budget": _budget,
    "sync": _sync,
}


def checks(desk: Desk) -> Iterator[HealthCheck]:
    if not (desk.config.override("feishu.app_id") or desk.config.override("channel") == "feishu"):
        return
    yield HealthCheck("credentials", lambda: Feishu(desk).token())
    # With no token, each of the rest would only say the same again.
    with suppress(PeaError):
        (feishu := Feishu(desk, essential=True)).token()
        yield from (HealthCheck(name, partial(probe, feishu)) for name, probe in _PROBES.items())
        if consent.is_given(desk):
            yield HealthCheck("authorisation", partial(_authorisation, feishu))
