"""The open tasks, as far as a plan depends on them. Whole records would cost more than planning."""

import json
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from pea.core.types import Priority, parse_moment
from pea.store.database import OPEN
from pea.store.desk import Desk


class PlannedTask(NamedTuple):
    due: date | datetime | None
    not_before: date | datetime | None
    depends_on: tuple[str, ...]
    whole: bool
    deep: bool
    id: str
    title: str
    kind: str
    priority: Priority
    minutes: int | None
    person: str | None
    category: str | None

    @property
    def is_open(self) -> bool:
        return True


def planned_tasks(desk: Desk) -> dict[str, PlannedTask]:
    """In the order in which they were added."""
    columns = ", ".join(PlannedTask._fields)
    sql = f"SELECT {columns} FROM tasks WHERE {OPEN} AND kind != 'reminder' ORDER BY rowid"
    moment = cache(lambda text: text and parse_moment(text))
    ids = cache(lambda text: tuple(json.loads(text)))
    tasks = (
        PlannedTask(moment(due), moment(not_before), ids(after), bool(whole), bool(deep), *rest)
        for due, not_before, after, whole, deep, *rest in desk.db.run(sql)
    )
    return {task.id: task for task in tasks}
