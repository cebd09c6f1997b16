"""The steps of nightly maintenance that belong to no other area."""

import json
from datetime import timedelta

from pea.core.messages import Notice, message, pack
from pea.core.records import AuditRow
from pea.engine.execute import Receipt, execute
from pea.features.briefs import metrics
from pea.features.memory.upkeep import MaintainMemory
from pea.features.notices.notification_rules import NotificationRules
from pea.store import backups, outbox
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_REASON = message("upkeep.nightly_reason")
# A younger action may simply still be running.
_UNDER_WAY = timedelta(hours=1)


class RollPlan(Command):
    def handle(self, work: UnitOfWork) -> None:
        work.needs_replan = True


def maintain_memory(desk: Desk) -> None:
    execute(desk, [MaintainMemory()], actor="tick", reason=_REASON)


def roll_plan(desk: Desk) -> None:
    execute(desk, [RollPlan()], actor="tick", reason=_REASON)


def see_to_unfinished(desk: Desk) -> None:
    """Each area has retried or taken back its own actions by now. The rest go to the owner."""
    # Mail of unknown outcome has had a question of its own, and is never tried again.
    where = "failure_state NOT IN ('', 'failed') AND created_at < ? AND target NOT GLOB 'sent:*'"
    for row in desk.db.select(AuditRow, f"failure_state != '' AND {where}", desk.now - _UNDER_WAY):
        told = message("upkeep.unfinished", at=row.created_at, reason=row.reason)
        outbox.queue(desk, Notice(f"unfinished:{row.id}", "alert", told, "P2"))


def prune(desk: Desk) -> None:
    """Bookkeeping only: records and their audit are never pruned."""
    cutoff = desk.now - timedelta(days=desk.config.get(NotificationRules).nightly.keep_days)
    # A batch keeps its key for ever, so that its job stays done, but not what it said.
    blank = json.dumps(pack(vars(Receipt("", [None], [], 0, False))))
    with desk.db.transaction():
        desk.db.run(
            f"DELETE FROM outbox WHERE NOT {outbox.WAITING} AND created_at < ? "
            f"AND coalesce(task_id, '') NOT IN (SELECT id FROM tasks WHERE {OPEN})",
            cutoff,
        )
        desk.db.run("DELETE FROM inbox WHERE state = 'answered' AND sent_at < ?", cutoff)
        desk.db.run(
            "UPDATE batches SET receipt = ?1 "
            "WHERE key NOT NULL AND created_at < ?2 AND receipt != ?1",
            blank,
            cutoff,
        )
        desk.db.run("DELETE FROM claims WHERE expires_at <= ?", desk.now)
        desk.db.run("DELETE FROM counters WHERE day < ?", desk.today - metrics.KEPT)
    backups.remove_drafts(desk.home, (desk.clock.real_now() - _UNDER_WAY).timestamp())
