"""One short message after days away, in place of a wall of overdue items."""

from datetime import date

from pea.core.clock import end_of, start_of
from pea.core.messages import Message, button, message
from pea.core.records import Task
from pea.store.database import OPEN
from pea.store.desk import Desk

_NAMED = 3


def catch_up(desk: Desk, since: date) -> Message | None:
    """None if nothing slipped."""
    dated = desk.db.select(Task, f"{OPEN} AND due NOT NULL", order="priority, due")
    passed = [task for task in dated if task.due and end_of(task.due, desk.zone) <= desk.now]
    overdue = [task for task in passed if task.kind == "task"]
    owed = [task for task in passed if task.kind == "waiting"]
    unconfirmed = desk.db.value(
        "SELECT count(*) FROM schedule_blocks WHERE block_type = 'WORK' AND status = 'planned' "
        'AND "end" BETWEEN ? AND ? '
        f"AND task_id IN (SELECT id FROM tasks WHERE {OPEN})",
        start_of(since, desk.zone),
        desk.now,
    )
    if not (overdue or owed or unconfirmed):
        return None
    told = message(
        "reminders.catch_up",
        days=(desk.today - since).days,
        overdue=overdue[:_NAMED],
        overdue_count=len(overdue),
        owed=[task.title for task in owed[:_NAMED]],
        owed_count=len(owed),
        unconfirmed=unconfirmed,
    )
    offered = [button(message("reminders.buttons.what_now"), "now")]
    if overdue:
        offered.append(button(message("reminders.buttons.overdue"), "task list", overdue=True))
    return told.offering(*offered)
