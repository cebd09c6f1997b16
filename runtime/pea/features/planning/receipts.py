"""What the owner is told about a task, once the plan has settled."""

from collections.abc import Callable
from typing import Any

from pea.core.messages import Message, message
from pea.core.records import Block, Task
from pea.features.planning.effort import booked_ahead
from pea.store.unit_of_work import UnitOfWork

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_PLAIN_PARTS = {"FREQ", "INTERVAL", "BYDAY", "BYMONTHDAY", "BYMONTH", "BYSETPOS", "WKST"}
_PLAIN_PARTS |= {"BYHOUR", "BYMINUTE", "BYSECOND", "COUNT", "UNTIL"}


def repeat_words(record: Task | Block) -> Message | None:
    if isinstance(record, Task) and record.repeat_after_days:
        return message("tasks.repeat.after", days=record.repeat_after_days)
    if not record.rrule:
        return None
    parts = dict(part.partition("=")[::2] for part in record.rrule.upper().split(";"))
    days = list(filter(None, parts.get("BYDAY", "").split(",")))
    position = parts.get("BYSETPOS") or (days[0][:-2] if days else "")
    if parts.keys() - _PLAIN_PARTS or "," in position or len({day[:-2] for day in days}) > 1:
        return message("common.verbatim", text=record.rrule)
    weekdays = [_WEEKDAYS.index(day[-2:]) for day in days if day[-2:] in _WEEKDAYS]
    on_workdays = record.repeat_on_workdays and sorted(weekdays) in ([], [0, 1, 2, 3, 4])
    until = parts.get("UNTIL")
    return message(
        "tasks.repeat.rule",
        freq=parts["FREQ"],
        interval=int(parts.get("INTERVAL", 1)),
        on_workdays=on_workdays and "BYMONTHDAY" not in parts,
        weekdays=weekdays,
        position=int(position or 0),
        months=parts.get("BYMONTH"),
        monthdays=[int(day) for day in filter(None, parts.get("BYMONTHDAY", "").split(","))],
        count=parts.get("COUNT"),
        until=until and f"{until[:4]}-{until[4:6]}-{until[6:8]}",
    )


def summary(task: Task) -> Message:
    """One line: the title and whatever is set."""
    return message("tasks.summary", task=task, repeat=repeat_words(task))


def tell_task(
    work: UnitOfWork,
    key: str,
    task: Task,
    final_values: Callable[[Task], dict[str, Any]] = lambda _: {},
    **values: Any,
) -> Callable[[], dict[str, Any]]:
    """Tell `key` with the task's booked time, and return the command's data."""

    def told() -> Message:
        stored = work.db.get(Task, task.id)
        needs = [work.db.find(Task, each) for each in stored.depends_on]
        return message(
            "tasks.receipt",
            headline=message(
                key, task=stored, summary=summary(stored), **values, **final_values(stored)
            ),
            blocks=booked_ahead(work, task.id),
            after=[each.title for each in needs if each and each.is_open and stored.is_open],
        )

    work.tell(told)
    return lambda: vars(work.db.get(Task, task.id)) | {"booked": booked_ahead(work, task.id)}
