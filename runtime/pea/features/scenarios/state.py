"""Everything that the grader may look at: rows, and no words that were said."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from pea.core.jsonable import plain
from pea.core.records import TABLES
from pea.store.desk import Desk

Row = dict[str, Any]
State = dict[str, list[Row]]

_STORED = {name: name for name in (*TABLES, "mails", "drafts", "approvals", "runs")}
_STORED["notices"] = "outbox"
# `message` is a notice's wording.
_UNSEEN = ("created_at", "updated_at", "message")
_INSTANT = re.compile(r"\d{4}-\d\d-\d\dT[\d:]{8}\+00:00")


def state_of(desk: Desk) -> State:
    """Each table's rows, with times as the owner's `2027-01-12T10:00`, and the settings."""
    state = {name: list(_rows(desk, table)) for name, table in _STORED.items()}
    for block in state["schedule_blocks"]:
        length = datetime.fromisoformat(block["end"]) - datetime.fromisoformat(block["start"])
        block["minutes"] = length.total_seconds() // 60
    return state | {"settings": list(_settings(plain(desk.config.overrides)))}


def _rows(desk: Desk, table: str) -> Iterator[Row]:
    cursor = desk.db.run(f"SELECT * FROM {table} ORDER BY rowid")
    names = [column[0] for column in cursor.description]
    for row in cursor:
        cells = zip(names, row, strict=True)
        yield {name: _local(value, desk) for name, value in cells if name not in _UNSEEN}


def _local(value: Any, desk: Desk) -> Any:
    if isinstance(value, str) and _INSTANT.fullmatch(value):
        return f"{datetime.fromisoformat(value).astimezone(desk.zone):%Y-%m-%dT%H:%M}"
    return value


def _settings(values: dict[str, Any], prefix: str = "") -> Iterator[Row]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{key}.")
        else:
            yield {"id": prefix + key, "value": value}
