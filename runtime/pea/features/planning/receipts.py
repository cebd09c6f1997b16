"""What the owner is told about a task, once the plan has settled."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from pea.core.messages import Message, message
from pea.core.records import Block, Task
from pea.features.planning.effort import booked_ahead
from pea.features.planning.repeat_words import repeat_words
from pea.store.unit_of_work import UnitOfWork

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
    # Of two commands on one task, the later says how it stands.
    for each in {(each.key, each.task_id): each for each in receipts}.values():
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
        summed = {(each.key, each.task_id) for each in group}
        gone = [each for each in receipts if (each.key, each.task_id) in summed]
        work.told = [each for each in work.told if each not in gone]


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
