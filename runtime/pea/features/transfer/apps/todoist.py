"""A project that Todoist has exported as CSV. It holds open tasks only."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pea.core.clock import day_of
from pea.core.messages import message
from pea.features.people.directory import is_owner
from pea.features.transfer import cells
from pea.features.transfer.lines import NamedRow, Typed, bad_row, reading_line, whole_number
from pea.features.transfer.repeating import REPEAT
from pea.store.desk import Desk

COLUMNS = {"type", "content", "priority", "indent"}

_REPEATS = re.compile(r"\b(?:every|ev|daily|weekly|monthly|yearly|after)\b|每", re.IGNORECASE)
_USER_ID = re.compile(r" ?\(\d+\)$")
_WORKDAY_MINUTES = 480


def tasks(desk: Desk, rows: Iterable[NamedRow]) -> Iterator[Typed]:
    found: list[Typed] = []
    section = ""
    for line, row in rows:
        kind = row["type"].lower()
        if kind == "section":
            section = row["content"]
        elif kind == "task":
            with reading_line(line):
                found.append((line, _task(desk, row, section)))
        elif kind == "note" and found:
            task = found[-1][1]
            task["note"] = "\n".join(filter(None, [task.get("note"), row["content"]]))
        elif kind != "meta":
            raise bad_row(line, message("transfer.bad_cell", column="TYPE", text=row["type"]))
    return iter(found)


def _task(desk: Desk, row: dict[str, str], section: str) -> dict[str, Any]:
    is_repeat = bool(_REPEATS.search(row["date"]))
    planned, deadline = (
        cells.value_of(desk, "due", cell, None) if cell else None
        for cell in ("" if is_repeat else row["date"], row["deadline"])
    )
    starts_first = planned and deadline and day_of(planned, desk.zone) < day_of(deadline, desk.zone)
    unit = _WORKDAY_MINUTES if row["duration_unit"] == "day" else 1
    values = {
        "title": row["content"].removeprefix("* "),
        # In this file 1 is the highest, and 4 is none.
        "priority": "P1" if whole_number(row["priority"]) == 1 else "P2",
        "due": deadline or planned,
        "not_before": planned if starts_first else None,
        "minutes": row["duration"][:1].isdigit() and whole_number(row["duration"]) * unit,
        "note": "\n".join(filter(None, [row["description"], section])),
        REPEAT: is_repeat and row["date"],
    }
    doer = _USER_ID.sub("", row["responsible"])
    if doer and row["responsible"] != row["author"] and not is_owner(desk, doer):
        values |= {"kind": "waiting", "person": doer}
    return {name: value for name, value in values.items() if value}
