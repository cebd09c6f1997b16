"""What the owner is told about a task, once the plan has settled."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from pea.core.messages import Message, message
from pea.core.records import Block, Task
from pea.features.planning.effort import booked_ahead
from pea.store.unit_of_work import UnitOfWork

# More receipts for tasks than this become a line for each kind of change.
_MOST_IN_FULL = 2
_MOST_NAMED = 5
_SUMMED_UP = {
    "tasks.finished": "done",
    "tasks.round_done": "done",
    "tasks.dropped": "dropped",
    "tasks.deferred": "deferred",
    "tasks.progressed": "worked",
    "tasks.unblocked": "unblocked",
    "blocks.missed": "missed",
}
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


@dataclass(frozen=True)
class _TaskReceipt:
    """Worded once the plan has settled."""

    key: str
    task_id: str
    values: dict[str, Any]
    words: Callable[[], Message]

    def __call__(self) -> Message:
        return self.words()


def condense(work: UnitOfWork) -> None:
    """Many changes of one kind take one line."""
    receipts = [each for each in work.told if isinstance(each, _TaskReceipt)]
    alike: dict[tuple[str, date | None], list[_TaskReceipt]] = {}
    for each in receipts if len(receipts) > _MOST_IN_FULL else []:
        if change := _SUMMED_UP.get(each.key):
            until = work.db.get(Task, each.task_id).not_before if change == "deferred" else None
            alike.setdefault((change, until), []).append(each)
    for (change, until), group in alike.items():
        if len(group) == 1:
            continue
        tasks = [work.db.get(Task, each.task_id) for each in group]
        dues = [(t, r.values.get("old_due", t.due)) for t, r in zip(tasks, group, strict=True)]
        work.told[work.told.index(group[0])] = message(
            "tasks.several",
            change=change,
            until=until,
            titles=[task.title for task in tasks[:_MOST_NAMED]],
            count=len(tasks),
            new_deadlines=[task.title for task, old_due in dues if old_due != task.due],
        )
        work.told = [each for each in work.told if each not in group]


def _sittings(blocks: list[Block]) -> list[Block]:
    """Blocks that touch are one stretch to the owner."""
    joined: list[Block] = []
    for block in blocks:
        if joined and joined[-1].end == block.start:
            joined[-1] = joined[-1].changed(end=block.end)
        else:
            joined.append(block)
    return joined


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
            blocks=_sittings(booked_ahead(work, task.id)),
            after=[each.title for each in needs if each and each.is_open and stored.is_open],
        )

    work.tell(_TaskReceipt(key, task.id, values, told))
    return lambda: vars(work.db.get(Task, task.id)) | {"booked": booked_ahead(work, task.id)}
