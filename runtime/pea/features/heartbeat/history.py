"""What the store knows of earlier beats and of the owner's activity."""

from datetime import UTC, datetime, timedelta
from typing import Any

from pea.features.agents.activity import agent_ran_at, is_stopped
from pea.features.approvals.records import OPEN_UNTIL
from pea.features.heartbeat.settings import HeartbeatSettings
from pea.features.heartbeat.timing import Beat, History, Obstacle, obstacle
from pea.store import inbox
from pea.store.desk import Desk
from pea.store.state import MomentKey, StateKey

# When a daily beat was due that something has held up.
POSTPONED = MomentKey("heartbeat_postponed")
# The keys of the findings that the owner has heard, by check.
TOLD = StateKey[dict[str, list[str]]]("heartbeat_told", {})

_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
_LOG_KEPT = timedelta(days=30)


def _instant(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _changed_at(desk: Desk, key: str) -> datetime:
    """From the audit, so that `config set` and undo count like the heartbeat's own commands."""
    sql = "SELECT max(created_at) FROM assistant_actions WHERE target = ? AND created_at <= ?"
    return _instant(desk.db.value(sql, f"settings:heartbeat.{key}", desk.now)) or _LONG_AGO


def history(desk: Desk, active_elsewhere_at: datetime | None = None) -> History:
    # A time ahead of the clock, left by a clock that was wrong, must not silence the heartbeat.
    activity = [inbox.OWNER_SPOKE_AT.get(desk.db), agent_ran_at(desk), active_elsewhere_at]
    return History(
        switched_on_at=_changed_at(desk, "enabled"),
        daily_set_at=_changed_at(desk, "daily"),
        last_beat_at=_instant(desk.db.value("SELECT max(at) FROM beats WHERE at <= ?", desk.now)),
        last_active_at=max((at for at in activity if at and at <= desk.now), default=None),
        postponed=POSTPONED.get(desk.db),
        hourly_set_at=_changed_at(desk, "on_the_hour"),
    )


def waiting_for(desk: Desk, *, host_is_busy: bool = False) -> Obstacle | None:
    states = {each.state for each in inbox.select(desk, "state IN ('new', 'reading')")}
    approvals_until = OPEN_UNTIL.get(desk.db)
    return obstacle(
        desk.config.get(HeartbeatSettings),
        desk.local_now,
        stopped=is_stopped(desk),
        busy=host_is_busy or "reading" in states,
        messages="new" in states,
        approval=approvals_until is not None and approvals_until > desk.clock.real_now(),
    )


def past_beats(desk: Desk, count: int) -> list[dict[str, Any]]:
    """The latest first."""
    sql = "SELECT at, cause, busy, findings, woke, failed_step FROM beats ORDER BY id DESC LIMIT ?"
    rows = desk.db.run(sql, count)
    return [dict(row) | {"at": _instant(row["at"]), "busy": bool(row["busy"])} for row in rows]


def log_beat(
    desk: Desk, beat: Beat, at: datetime, *, busy: bool, findings: int, woke: str | None
) -> int:
    """Kept apart from the audit: a beat changes no record, and the audit is synced to Base."""
    desk.db.run("DELETE FROM beats WHERE at < ?", at - _LOG_KEPT)
    sql = "INSERT INTO beats (at, cause, busy, findings, woke) VALUES (?, ?, ?, ?, ?)"
    return desk.db.run(sql, at, beat.cause, busy, findings, woke).lastrowid or 0
