"""One round of reading Feishu Tasks."""

from contextlib import suppress
from functools import partial

from pea.core.messages import Notice, message
from pea.engine.execute import execute
from pea.features.chat.perform import refusal
from pea.features.feishu import colleagues
from pea.features.feishu.api import consent, contacts, scopes, tasks
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.tasks import RemoteTask
from pea.features.feishu.tasks.changes import caller
from pea.features.feishu.tasks.links import Link, open_links
from pea.features.feishu.tasks.receiving import Seen, TakeFeishuTasks, is_wanted
from pea.features.feishu.tasks.settings import FeishuTasksSettings
from pea.features.feishu.watching import TASKS, Found
from pea.store import outbox
from pea.store.desk import Desk

_LACKING = ("needs_consent", "missing_scope")


def run(desk: Desk) -> bool:
    return TASKS.run(desk, _read) and bool(open_links(desk))


def _read(desk: Desk, hints: list[str], is_time: bool) -> Found:
    colleagues.learn_owner_names(desk)
    before = open_links(desk)
    try:
        found = _fetch(desk, before, hints, is_time)
    except FeishuError as error:
        if error.code not in _LACKING:
            raise
        key = f"feishu_tasks_scope:{desk.today:%Y-%m}"
        outbox.queue(desk, Notice(key, "calendar", refusal(error)))
        return Found(has_changed=False)
    givers = _givers(desk, [each for each in found.values() if each and is_wanted(desk, each)])
    seen = [Seen(guid, each, givers.get(guid)) for guid, each in found.items()]
    if seen:
        reason = message("feishu_tasks.reason")
        execute(desk, [TakeFeishuTasks(seen=seen)], actor="tick", reason=reason)
    # It is not documented that a task which the app only made raises an event.
    is_partly_silent = any(each.by_app for each in before)
    return Found(open_links(desk) != before, is_time, is_partly_silent)


def _fetch(
    desk: Desk, links: list[Link], hints: list[str], is_time: bool
) -> dict[str, RemoteTask | None]:
    """The lists hold what is open, so only a task that has left them costs a call of its own."""
    is_authorized = consent.is_given(desk, scopes.TASKS)
    owner, app = (caller(desk, by_app=each, essential=False) for each in (False, True))
    if is_authorized or links:
        TASKS.subscribe(desk, partial(tasks.subscribe, owner if is_authorized else app))
    listed: list[RemoteTask] = []
    if is_time and is_authorized and sum(bool(each.doer) for each in links) > 1:
        listed += tasks.related(owner, only_open=True)
    # That the one list holds the other is not documented, so it has to show it each time.
    given = {each.id for each in links if not (each.doer or each.by_app)}
    theirs = {each.guid for each in listed if each.creator != owner.owner}
    is_covered = bool(given) and given <= theirs
    if (
        is_time
        and is_authorized
        and desk.config.get(FeishuTasksSettings).receive
        and not is_covered
    ):
        listed += tasks.assigned(owner)
    found: dict[str, RemoteTask | None] = {each.guid: each for each in listed}
    by_app = {each.id for each in links if each.by_app}
    for guid in sorted({*hints, *(each.id for each in links if is_time)} - found.keys() - {""}):
        if guid in by_app or is_authorized:
            found[guid] = tasks.get(app if guid in by_app else owner, guid)
    return found


def _givers(desk: Desk, arriving: list[RemoteTask]) -> dict[str, str]:
    """By task: who made it, if that can be learned and is not the owner."""
    feishu = Feishu(desk)
    makers = {e.guid: e.creator for e in arriving if e.creator and e.creator != feishu.owner}
    names = {who: each.name for who in makers.values() if (each := colleagues.known(desk, who))}
    with suppress(FeishuError):
        listed = contacts.names(feishu, sorted({*makers.values()} - names.keys()))
        names |= {who: each[0] for who, each in listed.items() if each}
    spellings = colleagues.learn(desk, names) if names else {}
    return {guid: spellings[who] for guid, who in makers.items() if who in spellings}
