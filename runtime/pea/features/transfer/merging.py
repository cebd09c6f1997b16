"""Merges rows into the tables by id."""

from collections import Counter
from typing import Any

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import TABLES, AuditRow, Record, Task
from pea.features.planning.dependencies import refuse_cycles
from pea.render.progress import counted
from pea.store.database import OPEN
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_MOST_TITLES_TOLD = 10

# Where a row came from (a line, or its place in a list), its table, and its values.
Row = tuple[str, str, dict[str, Any]]


class Merge(Command):
    rows: list[Row]
    # An export brings its own plan, and must come back exactly as it was.
    replan: bool

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        work.action = "import"
        counts: Counter[str] = Counter(added=0, updated=0, unchanged=0)
        titles, opened = [], 0
        for place, table, values in counted(self.rows, "rows_saved"):
            try:
                outcome, record = _merge(work, TABLES[table], values)
            except PeaError as error:
                raise PeaError("transfer.bad_row", place=place, problem=error.message) from None
            counts[outcome] += 1
            if isinstance(record, Task) and outcome != "unchanged":
                titles.append(record)
                opened += outcome == "added" and record.is_open
            if opened > limits.OPEN_TASKS:
                raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
        refuse_cycles(work.db.select(Task, f"{OPEN} AND depends_on != '[]'"))
        work.needs_replan &= self.replan
        shown = titles[:_MOST_TITLES_TOLD] if self.replan else []
        work.tell(message("transfer.imported", tasks=shown, **counts))
        return dict(counts)


def _merge(work: UnitOfWork, kind: type[Record], values: dict[str, Any]) -> tuple[str, Record]:
    given_id = values.get("id")
    old = work.db.find(kind, given_id) if isinstance(given_id, str) else None
    stamps = {"created_at": work.now, "updated_at": work.now}
    record = kind.checked((vars(old) if old else stamps) | values)
    # The audit is history: rows are added to it and never rewritten.
    if old and (record == old or kind is AuditRow):
        return "unchanged", old
    if kind is AuditRow:
        work.db.write(record)
    else:
        work.put(record, keep_stamps=old is None or "updated_at" in values)
    return "updated" if old else "added", record
