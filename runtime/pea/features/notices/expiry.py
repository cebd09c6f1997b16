"""Whether a notice that has waited is still worth saying."""

from datetime import timedelta

from pea.engine import catalogue
from pea.features.notices import job_guard
from pea.features.notices.notification_rules import NotificationRules
from pea.store import outbox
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
    topic, _, rest = notice.key.partition(":")
    target = catalogue.targets(lambda feature: feature.notices).get(topic)
    if target and (reason := catalogue.load(target)(desk, rest)):
        return str(reason)
    if job_guard.is_stale(desk, notice.kind, queued.created_at):
        return "stale"
    # Reminders and follow-ups with no task have nothing to show that they say the same thing.
    is_comparable = notice.task_id or notice.kind not in ("reminder", "follow_up", "block_end")
    later = "other.rowid > this.rowid AND other.task_id IS this.task_id"
    if rule.newest_only and is_comparable and outbox.has_twin(desk, queued, later):
        return "replaced"
    if rule.repeat_hours:
        same = "other.rowid < this.rowid AND other.message = this.message AND other.created_at >= ?"
        since = queued.created_at - timedelta(hours=rule.repeat_hours)
        if outbox.has_twin(desk, queued, same, since):
            return "duplicate"
    return None
