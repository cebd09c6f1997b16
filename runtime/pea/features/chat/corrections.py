"""The form that corrects what a receipt has just told of."""

from datetime import datetime
from typing import Any, Literal

from pea.core.messages import Button, Input, button, message
from pea.core.records import Block, Task
from pea.store.desk import Desk


def form_for(desk: Desk, record_id: str | None) -> Button | None:
    """None for what is closed, repeats, or belongs to an outside calendar."""
    label = message("inputs.correct")
    if (task := desk.db.find(Task, record_id)) and task.is_open and not task.rrule:
        inputs = [_input("title", "title", task.title)]
        if task.kind == "reminder":
            inputs.append(_input("remind_at", "time", task.remind_at, "time"))
        else:
            is_timed = isinstance(task.due, datetime)
            inputs.append(_input("due", "due", task.due, "time" if is_timed else "day"))
        if task.kind == "task":
            inputs.append(_input("minutes", "minutes", task.minutes))
        if task.kind == "waiting" or task.person:
            inputs.append(_input("person", "person", task.person))
        return button(label, "task edit", task=task.id).asking(*inputs)
    block = desk.db.find(Block, record_id)
    if block is None or block.status != "planned" or block.source or block.rrule or block.task_id:
        return None
    return button(label, "block edit", block=block.id).asking(
        _input("title", "title", block.title),
        _input("start", "time", block.start, "time"),
        _input("minutes", "minutes", block.minutes),
    )


def _input(
    name: str, label: str, value: Any, kind: Literal["text", "day", "time"] = "text"
) -> Input:
    return Input(name, message(f"inputs.names.{label}"), kind, value)
