"""The ledger's comparison of Base with the store, cell by cell."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

Row = dict[str, Any]

_TABLES = {
    "Goals": "goals",
    "Projects": "projects",
    "Milestones": "milestones",
    "Tasks": "tasks",
    "Schedule": "schedule_blocks",
    "Work done": "execution_records",
    "Reviews": "reviews",
    "Audit": "assistant_actions",
}
_TEXTS = {
    **{name: name.lower() for name in ("Title", "Note", "Person", "Minutes", "Outcome", "Cause")},
    **{name: name.lower() for name in ("Period", "Summary", "Private", "Pinned")},
    "Deep work": "deep",
    "Repeat": "rrule",
    "Times deferred": "defer_count",
    "Action": "action",
    "Actor": "actor",
    "Batch": "correlation_id",
    "Failure state": "failure_state",
}
_CHOICES = {"Status": "status", "Priority": "priority", "Kind": "kind", "Type": "block_type"}
_TIMES = {
    "Due": "due",
    "Not before": "not_before",
    "Remind at": "remind_at",
    "Start": "start",
    "End": "end",
    "Created": "created_at",
    "Updated": "updated_at",
}
# What a restore needs of meetings, trips and promises, and that has no column.
_DETAILS = ("place", "people", "is_trip", "uid", "organizer", "promised_to")
# Past this, closed rows may leave Base.
_ROOMY_ROWS = 1_600
# Base's own row, which names the home that may send.
_HOME_ROW = "active-home"


def differences(
    base: dict[str, dict[str, Row]], store: dict[str, list[Row]], zones: list[tuple[int, str]]
) -> Iterator[str]:
    for label, table in _TABLES.items():
        rows = {row["id"]: row for row in store[table] if _is_mirrored(row)}
        shown = [cells for cells in base[label].values() if cells.get("ID") != _HOME_ROW]
        counts = Counter(cells.get("ID") for cells in shown)
        yield from (f"{label} has {key} {n} times" for key, n in counts.items() if n > 1)
        if len(shown) < _ROOMY_ROWS:
            yield from (f"{label} lacks {key}" for key in rows if key not in counts)
        for cells in shown:
            if (row := rows.get(cells.get("ID"))) is None:
                yield f"{label} has a row that the store lacks: {cells}"
                continue
            for name, cell, value in _pairs(cells, row, base, ZoneInfo(zones[-1][1])):
                if (cell or None) != (value or None):
                    yield f"{label} {row['id']}: {name} is {cell!r} in Base and {value!r} here"


def _is_mirrored(row: Row) -> bool:
    """The audit of mail, and of the sync itself, stays on the machine."""
    return not row.get("target", "").startswith(("mail:", "sent:", "base:sync"))


def _pairs(
    cells: Row, row: Row, base: dict[str, dict[str, Row]], zone: ZoneInfo
) -> Iterator[tuple[str, Any, Any]]:
    for name, column in _TEXTS.items():
        if column in row:
            yield name, cells.get(name), row[column]
    for name, column in _CHOICES.items():
        if column in row:
            yield name, cells.get(name, "").lower(), row[column].lower()
    for name, column in _TIMES.items():
        if column in row:
            yield name, cells.get(name), row[column] and _milliseconds(row[column], zone)
    details = json.loads(cells.get("Restore data") or "{}")
    for column in _DETAILS:
        if column in row:
            value = json.loads(row[column]) if column == "people" else row[column]
            yield column, details.get(column), value
    if "task_id" in row:
        linked = [base["Tasks"][key].get("ID") for key in cells.get("Task", ())]
        is_there = any(each.get("ID") == row["task_id"] for each in base["Tasks"].values())
        yield "Task", linked, [row["task_id"]] * is_there


def _milliseconds(text: str, zone: ZoneInfo) -> int:
    moment = datetime.fromisoformat(text)
    return int((moment if moment.tzinfo else moment.replace(tzinfo=zone)).timestamp()) * 1000
