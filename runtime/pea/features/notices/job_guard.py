"""The check before a one-off job or a model job. It only reads, and calls no model."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from pea.core.types import Priority
from pea.features.notices import quiet
from pea.features.notices.notification_rules import NotificationRules
from pea.store import batches, outbox
from pea.store.database import OPEN
from pea.store.desk import Desk


@dataclass(frozen=True)
class Verdict:
    action: Literal["run", "postpone", "skip"]
    # duplicate, task_closed, stale, dnd or asleep
    reason: str = ""
    # When a postponed job is worth checking again, unless a setting changes first.
    until: datetime | None = None

    @property
    def may_run(self) -> bool:
        return self.action == "run"


def check(
    desk: Desk,
    kind: str,
    *,
    key: str | None = None,
    task_id: str | None = None,
    due_at: datetime | None = None,
    priority: Priority = "P1",
) -> Verdict:
    """`kind` is that of the notice that the job would queue, or "model" for a model job."""
    if key and (batches.under(desk, key) or outbox.exists(desk, "key = ?", key)):
        return Verdict("skip", "duplicate")
    if task_id and is_closed(desk, task_id):
        return Verdict("skip", "task_closed")
    if due_at and is_stale(desk, kind, due_at):
        return Verdict("skip", "stale")
    if silence := silenced(desk, kind, priority):
        return Verdict("postpone", silence.reason, silence.until)
    return Verdict("run")


def is_closed(desk: Desk, task_id: str) -> bool:
    return not desk.db.value(f"SELECT 1 FROM tasks WHERE id = ? AND {OPEN}", task_id)


def is_stale(desk: Desk, kind: str, due_at: datetime) -> bool:
    rules = desk.config.get(NotificationRules)
    rule = rules.of(kind)
    minutes = rules.briefs.late_minutes if rule.treat_as == "brief" else rule.stale_minutes
    return minutes is not None and desk.now - due_at > timedelta(minutes=minutes)


def silenced(desk: Desk, kind: str, priority: Priority) -> quiet.Quiet | None:
    """Do-not-disturb or sleep, where it holds this kind."""
    rules = desk.config.get(NotificationRules)
    treat_as, is_p0 = rules.of(kind).treat_as, priority == "P0"
    if treat_as == "reply":
        return None
    if not (is_p0 and rules.p0_in_dnd) and (dnd := quiet.do_not_disturb(desk)):
        return dnd
    if treat_as == "reminder" or (is_p0 and rules.p0_in_sleep):
        return None
    return quiet.asleep(desk)
