"""Ends the waits of held notices, so that the gate decides on them again."""

from pea.engine import next_check
from pea.features.notices.manifest import hold_stamp
from pea.store import outbox
from pea.store.desk import Desk


def reconsider(desk: Desk) -> bool:
    with desk.db.transaction():
        outbox.update_all(desk, "state = 'held'", retry_at=None)
        next_check.rest(desk, "gate", None, hold_stamp(desk))
    return False


def end_waits(desk: Desk) -> None:
    outbox.update_all(desk, "retry_at > ?", desk.now, retry_at=desk.now)
