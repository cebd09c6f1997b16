"""Merges rows into the tables by id."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import TABLES, AuditRow, Record, Task
from pea.features.planning.dependencies import refuse_cycles
from pea.features.transfer.repeating import UNREAD_REPEAT
from pea.render.progress import counted
from pea.render.text import renderer
from pea.store.database import OPEN
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_MOST_TITLES_TOLD = 10
# Past so many changes, new rows are audited as they come and not held until the batch ends.
_CHANGES_HELD = 500
# A repeat that is running here has moved on from what the file says.
_OF_A_REPEAT = ("due", "rrule", "zone", "repeat_after_days", "repeat_on_workdays", "not_before")

# Where a row came from (a line, or its place in a list), its table, and its values.
Row = tuple[str, str, dict[str, Any]]


class Merge(Command):
    rows: Iterable[Row]
    # An export brings its own plan, and must come back exactly as it was.
    replan: bool

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        work.action = "import"
        counts: Counter[str] = Counter(added=0, updated=0, unchanged=0)
        kinds: Counter[str] = Counter(open=0, closed=0, waiting=0, unread_repeats=0)
        shown: list[Task] = []
        reason = work.reason if isinstance(work.reason, str) else renderer(work).body(work.reason)
        rows = counted(self.rows, "rows_saved") if isinstance(self.rows, list) else self.rows
        for place, table, values in rows:
            try:
                outcome, record = self._merge(work, TABLES[table], values, reason)
            except PeaError as error:
                raise PeaError("transfer.bad_row", place=place, problem=error.message) from None
            counts[outcome] += 1
            if isinstance(record, Task) and outcome != "unchanged":
                kinds["open"] += outcome == "added" and record.is_open
                if self.replan:
                    kinds["closed"] += not record.is_open
                    kinds["waiting"] += record.is_open and record.kind == "waiting"
                    kinds["unread_repeats"] += UNREAD_REPEAT in (record.note or "")
                    shown += [record] * (record.is_open and len(shown) < _MOST_TITLES_TOLD)
            if kinds["open"] > limits.OPEN_TASKS:
                raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
        refuse_cycles(work.db.select(Task, f"{OPEN} AND depends_on != '[]'"))
        work.needs_replan &= self.replan
        is_named = bool(work.settings.owner_names)
        work.tell(message("transfer.imported", tasks=shown, is_named=is_named, **counts, **kinds))
        return dict(counts)

    def _merge(
        self, work: UnitOfWork, kind: type[Record], values: dict[str, Any], reason: str
    ) -> tuple[str, Record]:
        given_id = values.get("id")
        old = work.db.find(kind, given_id) if isinstance(given_id, str) else None
        if isinstance(old, Task) and self.replan and values.get("source") == "import":
            values = _without_owners_edits(work, old, values)
        stamps = dict.fromkeys(("created_at", "updated_at"), work.now)
        record = kind.checked((vars(old) if old else stamps) | values)
        # The audit is history: rows are added to it and never rewritten.
        if old and (record == old or kind is AuditRow):
            return "unchanged", old
        if kind is AuditRow:
            work.db.write(record)
        elif old is None and len(work.changes) >= _CHANGES_HELD:
            work.add_in_bulk(record, reason)
        else:
            work.put(record, reason, keep_stamps=old is None or "updated_at" in values)
        return "updated" if old else "added", record


def _without_owners_edits(work: UnitOfWork, old: Task, values: dict[str, Any]) -> dict[str, Any]:
    """Another app's file knows nothing of what was done here since. Our own CSV does."""
    if "updated_at" in values:
        return values
    since = "target = ? AND action NOT IN ('import', 'undo')"
    edits = work.db.each(AuditRow, since, f"tasks:{old.id}")
    kept = {name for edit in edits for name in edit.after or ()}
    kept |= set(_OF_A_REPEAT if old.rrule or old.repeat_after_days else ())
    if not old.is_open:
        kept |= {"status", "closed_at"}
    return {name: value for name, value in values.items() if name not in kept}
