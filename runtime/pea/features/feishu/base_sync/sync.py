"""One round of sync, and when the next is due."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from filelock import FileLock

from pea.core.errors import PeaError
from pea.core.hours import within
from pea.core.jsonable import plain
from pea.core.messages import Message, Notice, message
from pea.engine import next_check
from pea.features.chat.perform import refusal
from pea.features.feishu.api.bitable import REVISIONS, Bitable
from pea.features.feishu.api.budget import Budget
from pea.features.feishu.api.cells import label
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.columns import AUDIT, TABLES, Table
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.layout import Layout
from pea.features.feishu.base_sync import audit, events, home, mirror, privacy, sharing
from pea.features.feishu.base_sync.pull import Pull
from pea.features.feishu.base_sync.push import Push
from pea.features.feishu.due import (
    SYNC,
    has_first_change,
    listening_stamp,
    sync_is_due,
    whole_round_is_due,
)
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

# "ok", or why the last sync failed.
HEALTH = StateKey[str | None]("sync_health", None)
# The revisions at the last look, and whether one has ever been seen to rise.
_SEEN = StateKey[dict[str, Any]]("base_revisions_seen", {"last": {}, "do_rise": False})
# Whether a revision has been seen to rise by a write that was not ours.
_EDITS_SHOW = StateKey("base_edits_raise_revisions", False)

# A little under what is promised, since a tick comes only once a minute.
_MINUTES = {"tasks": 4, "all": 58, "hints": 1}
# With nothing to send up, and events to bring the owner's edits.
_MINUTES_WHILE_WATCHED = 120
# Tasks link to these, so they go up as promptly.
_WITH_TASKS = ("goals", "projects", "milestones", "tasks")
# After one of these, no other table would fare better.
_STOPS_ALL = ("unreachable", "too_fast", "quota_spent", "budget_kept", "bad_credentials")
_PASSING = ("unreachable", "too_fast", "refused")
_FAILURES_BEFORE_TELLING = 6


@contextmanager
def alone(desk: Desk) -> Iterator[None]:
    """The tick's own lock for this job: Base takes one write at a time."""
    with FileLock(desk.home / "base_sync.lock"):
        yield


def connections(desk: Desk) -> dict[str, str]:
    return {"Base": state} if (state := HEALTH.get(desk.db)) else {}


def run_due(desk: Desk) -> bool:
    everything = whole_round_is_due(desk)
    if everything and _can_wait_for_morning(desk):
        _rest_whole_round(desk, 15)
        return False
    if not everything and has_first_change(desk):
        next_check.rest(desk, "base_first", None)
        # The change may be a tick old.
        _rest_whole_round(desk, round(_MINUTES["all"] * Budget.of(desk).stretch) - 1)
        if not sync_is_due(desk):
            return False
    try:
        sync(desk, everything=everything, tasks=next_check.is_due(desk, "base_tasks"))
    except PeaError:
        return False
    return True


def _rest_whole_round(desk: Desk, minutes: int) -> None:
    until = desk.now.replace(second=0) + timedelta(minutes=max(1, minutes))
    next_check.rest(desk, "base_all", until, listening_stamp(desk))


def _is_watched(desk: Desk) -> bool:
    """Whether an edit in Base has two ways to be noticed: its event, and the table's revision."""
    can_tell = _SEEN.get(desk.db)["do_rise"]
    return bool(can_tell and listening_stamp(desk) and events.have_come(desk))


def _can_wait_for_morning(desk: Desk) -> bool:
    # With no events, one more look finds the evening's last edits.
    since = desk.local_now - timedelta(minutes=0 if _is_watched(desk) else _MINUTES["all"])
    is_asleep = all(within(desk.settings.sleep_hours, at) for at in (since, desk.local_now))
    work = "SELECT 1 FROM base_pending WHERE id != ? UNION ALL SELECT 1 FROM base_hints"
    return is_asleep and not desk.db.value(work, audit.SYNC_ROW)


def sync(
    desk: Desk,
    *,
    everything: bool = True,
    tasks: bool = True,
    full: bool = False,
    after_setup: bool = False,
) -> None:
    """With `full`, and daily or weekly, every table is read whatever its revision says."""
    due = SYNC.get(desk.db) or {}
    is_asked = full
    full = full or (everything and due.get("read_on") != plain(desk.today))
    has_tasks = everything or (tasks and bool(mirror.pending(desk, "tasks")))
    try:
        base = Bitable(Feishu(desk, patient=after_setup), Layout.of(desk))
        privacy.reconsider(desk)
        if everything and not after_setup and home.is_active(desk):
            _complete_setup(base, full)
        if everything:
            _sync_all(base, full, is_asked)
        elif home.may_send(desk) if _is_watched(desk) else home.is_active(desk):
            _sync_promptly(base, has_tasks)
        if not home.is_active(desk):
            raise FeishuError("inactive_home")
    except PeaError as error:
        _fail(desk, error, due)
        raise
    audit.note_sync(desk, "")
    _schedule(desk, due, {"hints": True, "tasks": has_tasks, "all": everything}, full)
    _tell_of_missing_columns(desk, base.layout)


def _complete_setup(base: Bitable, is_daily: bool) -> None:
    """For a Base that an earlier version made, or whose link Feishu would not close."""
    desk, is_first_look = base.feishu.desk, base.layout.bot is None
    home.learn_bot(base)
    if base.layout.is_link_closed or not (is_daily or is_first_look):
        return
    if error := sharing.close_link(base.feishu, base.layout):
        _tell(desk, f"{error.code}:{desk.today:%Y-%m}", refusal(error))


def _revisions_tell(desk: Desk, current: dict[str, Any]) -> bool:
    """Feishu does not promise that an edit raises a table's revision."""
    seen = _SEEN.get(desk.db)
    rises = ((current.get(name) or 0) > was for name, was in seen["last"].items() if was)
    do_rise = seen["do_rise"] or any(rises)
    _SEEN.set(desk.db, {"last": current, "do_rise": do_rise})
    return bool(do_rise) and None not in current.values()


def _sync_all(base: Bitable, full: bool, is_asked: bool) -> None:
    desk = base.feishu.desk
    revisions = {each["table_id"]: each.get("revision") for each in base.tables()}
    if any(placed.id not in revisions for placed in base.layout.tables.values()):
        raise FeishuError("base_gone")
    expected = REVISIONS.get(desk.db)
    current = {name: revisions[placed.id] for name, placed in base.layout.tables.items()}
    can_tell = _revisions_tell(desk, current)
    if any((current.get(name) or 0) > was for name, was in expected.items()):
        _EDITS_SHOW.set(desk.db, True)
    is_trusted = _is_watched(desk) or (can_tell and _EDITS_SHOW.get(desk.db))
    is_whole = full and (is_asked or not is_trusted or desk.today.weekday() == 0)
    moved = {name for name in TABLES if is_whole or current[name] != expected.get(name, -1)}
    if AUDIT.name in moved or not home.is_active(desk):
        if not home.check(base):
            return
    else:
        home.note(desk, True)
    if full:
        mirror.watch(desk)
    failure = None
    for table in TABLES.values():
        try:
            if full and table is not AUDIT:
                # A link can change with no change to its row, as when its target returns to Base.
                mirror.mark_mirrored(desk, table.name)
            was_read = _pull(base, table, everything=table.name in moved and table is not AUDIT)
            if current[table.name] is not None:
                known = REVISIONS.get(desk.db)
                REVISIONS.set(desk.db, known | {table.name: current[table.name]})
            _push(base, table, is_known=was_read or (can_tell and table.name not in moved))
        except PeaError as error:
            if error.code in _STOPS_ALL:
                raise
            failure = failure or error
    if failure:
        raise failure


def _sync_promptly(base: Bitable, with_tasks: bool) -> None:
    for table in TABLES.values():
        is_pushed = with_tasks and table.name in _WITH_TASKS
        if is_pushed or events.hints(base.feishu.desk, base.layout.tables[table.name].id)[0]:
            was_read = _pull(base, table, everything=False)
            if is_pushed:
                _push(base, table, is_known=was_read or events.are_arriving(base.feishu.desk))


def _pull(base: Bitable, table: Table, *, everything: bool) -> bool:
    """Whether the whole table was read."""
    desk, table_id = base.feishu.desk, base.layout.tables[table.name].id
    operators, last_hint = events.hints(desk, table_id)
    unsure = mirror.select(desk, table.name, "sending != '{}'")
    if any(row.record_id is None for row in unsure):
        # Only a Base that shows us its rows can say that a write made none.
        if not home.check(base):
            raise FeishuError("inactive_home")
        everything = True
    if everything:
        Pull(base, table, operators).everything()
    else:
        Pull(base, table, operators).rows(sorted({*operators, *(str(r.record_id) for r in unsure)}))
    if table.name == "tasks":
        privacy.reconsider(desk)
    events.clear(desk, table_id, last_hint)
    return everything


def _push(base: Bitable, table: Table, *, is_known: bool) -> None:
    """Unless the owner's edits are known already, what is to be overwritten is read first."""
    push = Push(base, table)
    if not is_known:
        Pull(base, table, {}).rows(push.to_overwrite())
    push.run()


def _schedule(desk: Desk, due: dict[str, Any], done: dict[str, bool], full: bool) -> None:
    budget = Budget.of(desk)
    for kind in filter(done.get, _MINUTES):
        minutes = max(1, round(_MINUTES[kind] * budget.stretch))
        if kind == "all":
            is_watched = _is_watched(desk)
            _rest_whole_round(desk, max(minutes, _MINUTES_WHILE_WATCHED * is_watched))
            next_check.rest(desk, "base_first", desk.now if is_watched else None)
        else:
            until = desk.now.replace(second=0) + timedelta(minutes=minutes)
            next_check.rest(desk, f"base_{kind}", until)
    next_check.rest(desk, "base_retry", desk.now)
    SYNC.set(desk.db, {"read_on": desk.today if full else due.get("read_on")})
    HEALTH.set(desk.db, "ok")
    if budget.stretch > 1:
        minutes = round(_MINUTES["tasks"] * budget.stretch) + 1
        told = message("base.slowed", used=budget.used, limit=budget.limit, minutes=minutes)
        _tell(desk, f"slowed:{desk.today:%Y-%m}", told)


def _fail(desk: Desk, error: PeaError, due: dict[str, Any]) -> None:
    failures = due.get("failures", 0) + 1
    is_passing = error.code in _PASSING
    minutes = min(2 ** min(failures, 6), 60) if is_passing else 60
    next_check.rest(desk, "base_retry", desk.now + timedelta(minutes=minutes))
    SYNC.set(desk.db, due | {"failures": failures})
    HEALTH.set(desk.db, renderer(desk).body(error.message))
    if error.code == "inactive_home":
        return
    desk.count("errors")
    if desk.db.value("SELECT 1 FROM base_pending WHERE id != ?", audit.SYNC_ROW):
        audit.note_sync(desk, "partial")
    # With the quota spent, word of it could only arrive once it is no longer true.
    if error.code != "quota_spent" and (not is_passing or failures == _FAILURES_BEFORE_TELLING):
        told = message("base.stopped", problem=error.message, hint=renderer(desk).hint(error))
        _tell(desk, f"{error.code}:{desk.today:%G-%V}", told)


def _tell_of_missing_columns(desk: Desk, layout: Layout) -> None:
    for name, table in TABLES.items():
        for column in table.columns:
            if column.name not in layout.tables[name].field_ids:
                told = message(
                    "base.column_gone",
                    table=label("tables", name, layout.language),
                    column=label("columns", column.name, layout.language),
                )
                _tell(desk, f"column:{layout.tables[name].id}:{column.name}", told)


def _tell(desk: Desk, key: str, told: Message) -> None:
    outbox.queue(desk, Notice(f"base:{key}", "alert", told, "P1"))
