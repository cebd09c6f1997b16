"""When Base and the calendar are next due. Every tick asks, so this imports little."""

from typing import Any

from pea.engine import next_check
from pea.store import batches
from pea.store.desk import Desk
from pea.store.state import MomentKey, StateKey

# Messages from before this time were not meant for this home.
HISTORY_FROM = MomentKey("feishu_history_from")
# None with no Base. Else the day on which it was last read whole, and the failures in a row.
SYNC = StateKey[dict[str, Any] | None]("base_due", None)

# By kind of round: what it would find to do.
_WORK = {
    "base_all": "SELECT 1",
    "base_tasks": """SELECT 1 FROM base_pending WHERE "table" = 'tasks'""",
    "base_hints": "SELECT 1 FROM base_hints",
}


def sync_is_due(desk: Desk) -> bool:
    if SYNC.get(desk.db) is None or not next_check.is_due(desk, "base_retry"):
        return False
    return any(next_check.is_due(desk, kind) and desk.db.value(sql) for kind, sql in _WORK.items())


def sync_at_once(desk: Desk) -> None:
    SYNC.set(desk.db, {})
    for kind in (*_WORK, "base_retry"):
        next_check.rest(desk, kind, desk.now)


def plan_stamp(desk: Desk) -> object:
    return [batches.count(desk), desk.today.isoformat()]


def _has_calendar(desk: Desk) -> bool:
    """It starts once set-up has finished, or with the first `pea calendar sync`."""
    if not desk.config.override("feishu.owner"):
        return False
    return bool(HISTORY_FROM.get(desk.db)) or next_check.has_rested(desk, "feishu_busy")


def busy_times_are_due(desk: Desk) -> bool:
    return _has_calendar(desk) and next_check.is_due(desk, "feishu_busy")


def blocks_are_due(desk: Desk) -> bool:
    is_time = _has_calendar(desk) and next_check.is_due(desk, "feishu_blocks")
    return is_time and next_check.is_due(desk, "feishu_plan", plan_stamp(desk))
