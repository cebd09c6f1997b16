"""The steps of nightly maintenance that belong to no other feature."""

import json
from datetime import timedelta

from pea.core.messages import Notice, message, pack
from pea.core.records import AuditRow
from pea.engine.execute import Receipt
from pea.features.notices.notification_rules import NotificationRules
from pea.store import backups, batches, counters, inbox, outbox
from pea.store.database import OPEN
from pea.store.desk import Desk

# A younger action may simply still be running.
_UNDER_WAY = timedelta(hours=1)


def see_to_unfinished(desk: Desk) -> None:
    """Each feature has retried or taken back its own actions by now. The rest go to the owner."""
    # Mail of unknown outcome has had a question of its own, and is never tried again.
    where = "failure_state NOT IN ('', 'failed') AND created_at < ? AND target NOT GLOB 'sent:*'"
    for row in desk.db.select(AuditRow, f"failure_state != '' AND {where}", desk.now - _UNDER_WAY):
        told = message("upkeep.unfinished", at=row.created_at, reason=row.reason)
        outbox.queue(desk, Notice(f"unfinished:{row.id}", "alert", told, "P2"))


def prune(desk: Desk) -> None:
    """Bookkeeping only: records and their audit are never pruned."""
    cutoff = desk.now - timedelta(days=desk.config.get(NotificationRules).nightly.keep_days)
    blank = json.dumps(pack(vars(Receipt("", [None], [], 0, False))))
    with desk.db.transaction():
        of_open_task = f"coalesce(task_id, '') IN (SELECT id FROM tasks WHERE {OPEN})"
        outbox.remove(desk, f"NOT ({outbox.WAITING} OR {of_open_task}) AND created_at < ?", cutoff)
        inbox.prune(desk, cutoff)
        batches.blank_receipts(desk, cutoff, blank)
        counters.prune(desk)
    backups.remove_drafts(desk.home, (desk.clock.real_now() - _UNDER_WAY).timestamp())
