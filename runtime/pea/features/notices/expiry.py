"""Whether a notice that has waited is still worth saying."""

from datetime import timedelta

from pea.core.messages import Notice
from pea.features.notices import job_guard
from pea.features.notices.notification_rules import NotificationRules
from pea.store.desk import Desk
from pea.store.outbox import Queued


def void_reason(desk: Desk, queued: Queued) -> str | None:
    """Why a notice is no longer worth saying, if it is not."""
    notice = queued.notice
    rule = desk.config.get(NotificationRules).of(notice.kind)
    if rule.treat_as == "reply":
        return "stale" if job_guard.is_stale(desk, notice.kind, queued.created_at) else None
    if notice.task_id and job_guard.is_closed(desk, notice.task_id):
        return "task_closed"
    if _is_answered(desk, notice):
        return "answered"
    if job_guard.is_stale(desk, notice.kind, queued.created_at):
        return "stale"
    if notice.kind == "block_end" and _is_asked_in_a_brief(desk, notice):
        return "duplicate"
    twins = "SELECT 1 FROM outbox AS this, outbox AS other WHERE this.id = ? AND other.kind = ?"
    # Reminders and follow-ups with no task have nothing to show that they say the same thing.
    is_comparable = notice.task_id or notice.kind not in ("reminder", "follow_up", "block_end")
    later = f"{twins} AND other.rowid > this.rowid AND other.task_id IS this.task_id"
    if rule.newest_only and is_comparable and desk.db.value(later, queued.id, notice.kind):
        return "replaced"
    if rule.repeat_hours:
        earlier = f"{twins} AND other.rowid < this.rowid AND other.message = this.message"
        since = queued.created_at - timedelta(hours=rule.repeat_hours)
        if desk.db.value(f"{earlier} AND other.created_at >= ?", queued.id, notice.kind, since):
            return "duplicate"
    return None


def _is_asked_in_a_brief(desk: Desk, notice: Notice) -> bool:
    """A brief's buttons name the blocks that it asks about."""
    block_id = notice.key.partition(":")[2].partition(":")[0]
    briefs = "kind IN ('midday', 'evening') AND state != 'dropped' AND instr(message, ?)"
    return bool(block_id and desk.db.value(f"SELECT 1 FROM outbox WHERE {briefs}", block_id))


def _is_answered(desk: Desk, notice: Notice) -> bool:
    """A key of the form TOPIC:ID:TIME names the record, and the time that it then had."""
    topic, _, rest = notice.key.partition(":")
    record_id, _, then = rest.partition(":")
    if topic == "block_end":
        status = desk.db.value("SELECT status FROM schedule_blocks WHERE id = ?", record_id)
        return status not in ("planned", None)
    if topic in ("follow_up", "promise", "deadline"):
        due = desk.db.value("SELECT due FROM tasks WHERE id = ?", record_id)
        return bool(due and then and due != then)
    if topic == "overload":
        return record_id not in desk.db.state("at_risk", [])
    return False
