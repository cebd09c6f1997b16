"""A clock that was ahead has left waits in the future, and may have done things too soon."""

from datetime import datetime, timedelta

from pea.core.messages import message
from pea.core.records import TABLES, AuditRow
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.engine.undo import revert
from pea.store import batches, claims, inbox, outbox
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import LAST_NOTICE
from pea.store.unit_of_work import UnitOfWork

# A reminder that came less than this too soon has served. One that came sooner comes again.
_FAR_AHEAD = timedelta(days=1)
# Long enough for a holder that is still at work.
_LEASE = timedelta(minutes=5)


class TakeBackFuture(Command):
    """Reverts what ticks did at times that have not come, where nobody has changed it since."""

    def handle(self, work: UnitOfWork) -> None:
        limit = work.now + _FAR_AHEAD
        last = "SELECT coalesce(max(rowid), 0) FROM assistant_actions WHERE target = 'store:clock'"
        future = f"actor = 'tick' AND created_at > ? AND rowid > ({last})"
        actions = {each for f in catalogue.manifests().values() for each in f.time_driven}
        for row in work.db.select(AuditRow, future, limit, order="rowid DESC"):
            if row.action in actions and row.target.partition(":")[0] in TABLES:
                revert(work, row)
        work.audit("store:clock")
        for key in batches.free_keys(work, limit):
            outbox.remove(work, "key = ?", key)
        outbox.remove(work, "kind = 'reminder' AND created_at > ?", limit)
        # Or they would count against the cap of every day until then.
        for column in ("created_at", "first_tried_at", "sent_at"):
            outbox.update_all(work, f"{column} > ?", limit, **{column: work.now})
        LAST_NOTICE.set(work.db, None)


def recover(desk: Desk, was_at: datetime) -> None:
    if was_at - desk.now > _FAR_AHEAD:
        execute(desk, [TakeBackFuture()], actor="tick", reason=message("upkeep.clock_reason"))
    with desk.db.transaction():
        inbox.end_leases_by(desk, desk.now + _LEASE)
        claims.end_leases_by(desk, desk.now + _LEASE)
        for hook in catalogue.hooks(lambda feature: feature.after_clock_jump):
            hook(desk)
