"""A clock that was ahead has left its waits in the future, where they would hold up the work."""

from datetime import timedelta

from pea.assistant.areas.serve import BLOCKS_DUE, BUSY_DUE
from pea.store import outbox
from pea.store.desk import Desk

# Long enough for a holder that is still at work.
_LEASE = timedelta(minutes=5)
_WAITS = {"outbox": "retry_at", "mailboxes": "next_poll_at", "mails": "judge_at"}
_LEASES = {"inbox": "leased_until", "claims": "expires_at"}


def end_waits(desk: Desk) -> None:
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
