"""A table's rows as JSON text. SQLite writes those of the two tables that grow without end."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import get_args

from pea.core.jsonable import to_json
from pea.core.records import AuditRow, Record, Task
from pea.store.desk import Desk


def json_rows(desk: Desk, kind: type[Record]) -> Iterator[str]:
    if kind not in (Task, AuditRow):
        return (to_json(record, desk.zone) for record in desk.db.each(kind))

    @lru_cache(maxsize=1_000)
    def in_zone(moment: str) -> str:
        is_day = len(moment) <= len("2027-01-14")
        return (
            moment if is_day else datetime.fromisoformat(moment).astimezone(desk.zone).isoformat()
        )

    desk.db.connection.create_function("in_zone", 1, in_zone)
    members = ", ".join(f"'{name}', {_value(kind, name)}" for name in kind.model_fields)
    # A list may hold times, which only the record knows to be such.
    lists = [name for name in kind.nested if _holds_times(kind.model_fields[name].annotation)]
    is_plain = " AND ".join(f"coalesce(\"{name}\", '[]') = '[]'" for name in lists) or "1"
    sql = (
        f"SELECT id, iif({is_plain}, json_object({members}), NULL) FROM {kind.table} ORDER BY rowid"
    )
    return (row[1] or to_json(desk.db.get(kind, row[0]), desk.zone) for row in desk.db.run(sql))


def _holds_times(annotation: object) -> bool:
    return annotation is datetime or any(map(_holds_times, get_args(annotation)))


def _value(kind: type[Record], name: str) -> str:
    annotation, column = kind.model_fields[name].annotation, f'"{name}"'
    if name in kind.nested:
        return f"json({column})"
    if annotation is bool:
        return f"json(iif({column}, 'true', 'false'))"
    return f"iif({column} IS NULL, NULL, in_zone({column}))" if _holds_times(annotation) else column
