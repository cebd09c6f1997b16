"""A clock that was ahead has left its waits in the future, where they would hold up the work."""

from datetime import datetime, timedelta

from pea.areas.serve import BLOCKS_DUE, BUSY_DUE
from pea.core.messages import message
from pea.core.records import TABLES, AuditRow
from pea.engine.execute import execute
from pea.engine.undo import revert
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

# A reminder that came less than this too soon has served. One that came sooner comes again.
_FAR_AHEAD = timedelta(days=1)
# What a tick does only because of the time. Mail that came meanwhile is a fact, and stays.
_BY_THE_CLOCK = (
    *("FireReminders", "CloseSpentReminders", "RollRepeats"),
    *("MaintainMemory", "SendBrief", "Say", "replan"),
)
# Long enough for a holder that is still at work.
_LEASE = timedelta(minutes=5)
_WAITS = {"outbox": "retry_at", "mailboxes": "next_poll_at", "mails": "judge_at"}
_LEASES = {"inbox": "leased_until", "claims": "expires_at"}


class TakeBackFuture(Command):
    """Reverts what ticks did at times that have not come, where nobody has changed it since."""

    def handle(self, work: UnitOfWork) -> None:
        db, limit = work.db, work.now + _FAR_AHEAD
        last = "SELECT coalesce(max(rowid), 0) FROM assistant_actions WHERE target = 'store:clock'"
        future = f"actor = 'tick' AND created_at > ? AND rowid > ({last})"
        rows = db.select(AuditRow, future, limit, order="rowid DESC")
        for row in rows:
            if row.action in _BY_THE_CLOCK and row.target.partition(":")[0] in TABLES:
                revert(work, row)
        if rows:
            work.audit("store:clock")
        # Nudges and briefs are said once for each key, so those keys must be free again.
        said = "SELECT key FROM batches WHERE actor = 'tick' AND created_at > ?1"
        early = f"key IN ({said}) OR (kind = 'reminder' AND created_at > ?1)"
        db.run(f"DELETE FROM outbox WHERE {early}", limit)
        db.run(f"UPDATE batches SET key = NULL WHERE key IN ({said})", limit)
        # Or they would count against the cap of every day until then.
        for column in ("created_at", "first_tried_at", "sent_at"):
            db.run(f"UPDATE outbox SET {column} = ? WHERE {column} > ?", work.now, limit)
        for key in ("last_notice", "caught_up_on"):
            db.set_state(key, None)


def recover(desk: Desk, was_at: datetime) -> None:
    if was_at - desk.now > _FAR_AHEAD:
        execute(desk, [TakeBackFuture()], actor="tick", reason=message("upkeep.clock_reason"))
    _end_waits(desk)


def _end_waits(desk: Desk) -> None:
    """Each job then looks at once, and works out its wait anew."""
    db = desk.db
    with db.transaction():
        for columns, latest in ((_WAITS, desk.now), (_LEASES, desk.now + _LEASE)):
            for table, column in columns.items():
                db.run(f"UPDATE {table} SET {column} = ?1 WHERE {column} > ?1", latest)
        # A reminder that fired too soon, and has not left yet, can still keep its time.
        for queued in outbox.select(desk, "kind = 'reminder' AND state = 'new'"):
            if queued.notice.message.key == "reminders.reminder":
                outbox.update(desk, queued.id, retry_at=queued.notice.message.values["at"])
        for key in (BUSY_DUE, BLOCKS_DUE, "calendars_due"):
            if db.state(key):
                db.set_state(key, desk.now)
        if db.state("base_due"):
            db.set_state("base_due", {})
        db.set_state("nudges", None)
