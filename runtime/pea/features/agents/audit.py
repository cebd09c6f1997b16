"""Audit rows for changes outside the records, such as a process started or ended."""

from typing import Any

from pea.core.autonomy import caller
from pea.core.speaker import owner_is_present
from pea.engine.execute import execute
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import Actor, Reason, UnitOfWork


class Note(Command):
    target: str
    before: Any
    after: Any

    def handle(self, work: UnitOfWork) -> None:
        work.action = "note"
        work.audit(self.target, {"value": self.before}, {"value": self.after})
        work.undoable = False


def note(desk: Desk, target: str, before: Any, after: Any, reason: Reason, actor: Actor) -> None:
    execute(desk, [Note(target=target, before=before, after=after)], reason=reason, actor=actor)


def requester() -> Actor:
    """The caller, unless the owner is known to have asked in person."""
    return "owner" if owner_is_present() else caller()
