"""The unit of work that a command's handler writes through, so that every write is audited."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from pea.core import limits
from pea.core.clock import Clock
from pea.core.config import Config, Section
from pea.core.files import read_at_most
from pea.core.jsonable import plain
from pea.core.messages import Message, Notice
from pea.core.records import AuditRow, Block, FailureState, MemoryEntry, Record, Task, new_id
from pea.core.secrets import looks_secret
from pea.store import outbox
from pea.store.database import R
from pea.store.desk import Desk

# `agent` is a host's model at the command line; `base` is the owner's edit in Feishu Base.
Actor = Literal["owner", "model", "agent", "base", "tick"]
Reason = Message | str

_SHAPES_THE_PLAN = (Task, Block, MemoryEntry)


@dataclass(frozen=True)
class Change:
    id: str
    action: str
    target: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    reason: Reason
    failure_state: FailureState = ""


class UnitOfWork(Desk):
    """A desk inside one transaction, with its clock stopped. `execute` makes it."""

    def __init__(self, desk: Desk, actor: Actor, reason: Reason, clock: Clock) -> None:
        vars(self).update(vars(desk))
        self.clock = clock
        self.actor = actor
        self.reason = reason
        self.correlation_id = new_id(12)
        self.action = ""
        self.changes: list[Change] = []
        self.told: list[Message | Callable[[], Message]] = []
        self.files: dict[str, str | None] = {}
        self.needs_replan = False
        # A dry run, whose receipt can have no buttons.
        self.is_rehearsal = False
        self.undoable = actor != "tick"

    def put(self, record: R, reason: Reason | None = None, *, keep_stamps: bool = False) -> R:
        """Add or update a row, and return it as stored."""
        old = self.db.find(type(record), record.id)
        if not keep_stamps:
            stamps = {"created_at": old.created_at, "updated_at": old.updated_at} if old else {}
            if old and vars(record) | stamps == vars(old):
                return old
            created_at = old.created_at if old else self.now
            record = record.model_copy(update={"created_at": created_at, "updated_at": self.now})
        after = plain(record)
        before = None
        if old:
            before = {name: value for name, value in plain(old).items() if value != after[name]}
            after = {name: after[name] for name in before}
        if after:
            self.db.write(record)
            self._note(record, before, after, reason)
        return record

    def add_in_bulk(self, record: Record, reason: str) -> None:
        """Add a new row and audit it at once, in a batch that has too many changes to hold."""
        assert self.changes
        after, now = plain(vars(record)), plain(self.now)
        self.db.write_plain(type(record), after)
        audit = {
            "id": new_id(12),
            "created_at": now,
            "updated_at": now,
            "action": self.action,
            "actor": self.actor,
            "target": f"{record.table}:{record.id}",
            "before": None,
            "after": after,
            "reason": reason,
            "correlation_id": self.correlation_id,
            "failure_state": "",
        }
        self.db.write_plain(AuditRow, audit)
        self.needs_replan |= isinstance(record, _SHAPES_THE_PLAN)

    def remove(self, record: Record, reason: Reason | None = None) -> None:
        self.db.run(f"DELETE FROM {record.table} WHERE id = ?", record.id)
        self._note(record, plain(record), None, reason)

    def configure(self, key: str, value: Any, section: type[Section] | None = None) -> None:
        """Set one dotted key, checked against its section. None returns it to its default."""
        before, value = self.config.override(key), plain(value, self.zone)
        config: Config = self.config.changed(key, value)
        if section:
            config.get(section)
        if value != before:
            self.config = config
            self.audit(f"settings:{key}", {"value": before}, {"value": value})

    def read_file(self, name: str) -> str | None:
        """A text file in the home, as this batch will leave it."""
        if name in self.files:
            return self.files[name]
        path = self.home / name
        if not path.exists():
            return None
        with path.open("rb") as file:
            return read_at_most(file, limits.SETTINGS_BYTES, path).decode(errors="replace")

    def write_file(self, name: str, text: str | None) -> None:
        """Replace a text file in the home when the batch commits. None removes it."""
        before = self.read_file(name)
        if text != before:
            self.files[name] = text
            # A secret that was typed into the file by hand stays out of the audit.
            kept = None if looks_secret(before or "") else before
            self.audit(f"file:{name}", {"text": kept}, {"text": text})

    def audit(
        self,
        target: str,
        before: dict[str, Any] | None = None,
        after: dict[str, Any] | None = None,
        reason: Reason | None = None,
        failure_state: FailureState = "",
    ) -> str:
        """Record something that is no row of ours, such as a sent mail. Returns the audit id."""
        reason = reason or self.reason
        change = Change(new_id(12), self.action, target, before, after, reason, failure_state)
        self.changes.append(change)
        return change.id

    def settle(self, audit_id: str, failure_state: FailureState = "") -> None:
        """Say how an action that was audited as unfinished has ended."""
        sql = "UPDATE assistant_actions SET failure_state = ?, updated_at = ? WHERE id = ?"
        self.db.run(sql, failure_state, self.now, audit_id)

    def tell(self, message: Message | Callable[[], Message]) -> None:
        """Add to the receipt. A function is called after the replan, so it can name booked time."""
        self.told.append(message)

    def notify(self, notice: Notice) -> None:
        outbox.queue(self, notice)

    def _note(
        self,
        record: Record,
        before: dict[str, Any] | None,
        after: dict[str, Any] | None,
        reason: Reason | None,
    ) -> None:
        self.audit(f"{record.table}:{record.id}", before, after, reason)
        self.needs_replan |= isinstance(record, _SHAPES_THE_PLAN)
