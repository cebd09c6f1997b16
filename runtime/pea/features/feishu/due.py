"""When Base, the calendar and the tasks are next due. Every tick asks, so this imports little."""

from datetime import timedelta
from typing import Any

from pea.engine import next_check
from pea.store import batches
from pea.store.desk import Desk
from pea.store.state import MomentKey, StateKey

# Messages from before this time were not meant for this home.
HISTORY_FROM = MomentKey("feishu_history_from")
# None with no Base. Else the day on which it was last read whole, and the failures in a row.
SYNC = StateKey[dict[str, Any] | None]("base_due", None)

# When `pea serve` last found its connection sound, and when that last brought anything.
SOUND_AT, HEARD_AT = MomentKey("feishu_socket_sound_at"), MomentKey("feishu_socket_heard_at")
SOUND_FOR = timedelta(minutes=10)

# By kind of round: what it would find to do.
_WORK = {
    "base_tasks": """SELECT 1 FROM base_pending WHERE "table" = 'tasks'""",
    "base_hints": "SELECT 1 FROM base_hints",
}


def sync_is_due(desk: Desk) -> bool:
    if SYNC.get(desk.db) is None or not next_check.is_due(desk, "base_retry"):
        return False
    if whole_round_is_due(desk) or has_first_change(desk):
        return True
    return any(next_check.is_due(desk, kind) and desk.db.value(sql) for kind, sql in _WORK.items())


def whole_round_is_due(desk: Desk) -> bool:
    return next_check.is_due(desk, "base_all", listening_stamp(desk))


def has_first_change(desk: Desk) -> bool:
    """While events bring the owner's edits, the next whole round is timed from this change."""
    is_awaited = next_check.has_rested(desk, "base_first") and next_check.is_due(desk, "base_first")
    return is_awaited and bool(desk.db.value("SELECT 1 FROM base_pending WHERE id != 'base-sync'"))


def sync_at_once(desk: Desk) -> None:
    SYNC.set(desk.db, {})
    for kind in (*_WORK, "base_all", "base_retry"):
        next_check.rest(desk, kind, desk.now)


def plan_stamp(desk: Desk) -> object:
    return [batches.count(desk), desk.today.isoformat()]


def _has_calendar(desk: Desk) -> bool:
    """It starts once set-up has finished, or with the first `pea calendar sync`."""
    if not desk.config.override("feishu.owner"):
        return False
    return bool(HISTORY_FROM.get(desk.db)) or next_check.has_rested(desk, "feishu_busy")


def listening_stamp(desk: Desk) -> bool | None:
    """A rest that counts on events ends when the connection does."""
    sound_at = SOUND_AT.get(desk.db)
    return True if sound_at and abs(desk.now - sound_at) < SOUND_FOR else None


def busy_times_are_due(desk: Desk) -> bool:
    return _has_calendar(desk) and next_check.is_due(desk, "feishu_busy", listening_stamp(desk))


def tasks_are_due(desk: Desk) -> bool:
    return _has_calendar(desk) and next_check.is_due(desk, "feishu_tasks", listening_stamp(desk))


def requests_are_due(desk: Desk) -> bool:
    if not desk.config.override("feishu.owner"):
        return False
    is_unsettled = desk.db.value("SELECT 1 FROM feishu_requests WHERE state = 'sending'")
    return bool(is_unsettled) and next_check.is_due(desk, "feishu_requests")


def blocks_are_due(desk: Desk) -> bool:
    is_time = _has_calendar(desk) and next_check.is_due(desk, "feishu_blocks")
    return is_time and next_check.is_due(desk, "feishu_plan", plan_stamp(desk))
