"""When a promise slips, says whom to tell, and offers the words."""

from datetime import date, datetime

from pea.core.clock import end_of
from pea.core.messages import Message, Notice, button, message
from pea.core.records import Task
from pea.core.types import parse_moment
from pea.features.people.dealings import as_promise
from pea.features.planning.capacity import at_risk
from pea.features.planning.repeats import is_repeating
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.state import StateKey
from pea.store.unit_of_work import Change, UnitOfWork

# The promises that the owner has been told are at risk.
_TOLD = StateKey[list[str]]("promises_at_risk", [])
_MOST_TOLD = 2


def _is_later(desk: Desk, one: date | datetime | None, other: date | datetime | None) -> bool:
    return bool(one and other and end_of(one, desk.zone) > end_of(other, desk.zone))


def _at_risk(desk: Desk) -> list[Task]:
    promises = desk.db.select(Task, f"{OPEN} AND person != '' AND due NOT NULL")
    handed_on = [each for each in promises if _is_later(desk, each.due, each.promised_for)]
    own = [each for each in promises if each.kind == "task" and not is_repeating(each)]
    return [*(each.task for each in (at_risk(desk, own) if own else ())), *handed_on]


def void_reason(desk: Desk, task_and_due: str) -> str | None:
    return None if task_and_due.partition(":")[0] in _TOLD.get(desk.db) else "answered"


def after_batch(work: UnitOfWork) -> None:
    if not work.needs_replan:
        return
    risky = _at_risk(work)
    known = _TOLD.get(work.db)
    _TOLD.set(work.db, [task.id for task in risky] or None)
    news = {task.id: (task, "at_risk") for task in risky if task.id not in known}
    if any(change.action == "undo" for change in work.changes):
        return
    for change in work.changes if work.actor != "tick" else ():
        if found := _slipped(work, change):
            news[found[0].id] = found
    for task, how in list(news.values())[:_MOST_TOLD]:
        told = _whom_to_tell(task, how)
        if work.actor in ("tick", "base"):
            key = f"promise_{how}:{task.id}:{task.due}"
            work.notify(Notice(key, "follow_up", told, "P1", task.id if task.is_open else None))
        else:
            work.tell(told)


def _slipped(work: UnitOfWork, change: Change) -> tuple[Task, str] | None:
    table, _, task_id = change.target.partition(":")
    before = change.before or {}
    if table != Task.table or change.action == "import" or not before.keys() & {"due", "status"}:
        return None
    task = work.db.find(Task, task_id)
    if task is None or as_promise(task) is None or is_repeating(task):
        return None
    if "status" in before and task.status == "dropped":
        return (task, "dropped") if not _was_a_duplicate(work, task) else None
    if task.kind == "waiting":
        return (task, "received") if "status" in before and task.status == "done" else None
    was = before.get("due") and parse_moment(before["due"])
    is_moved = task.is_open and "kind" not in before and _is_later(work, task.due, was)
    return (task, "moved") if is_moved else None


def _was_a_duplicate(desk: Desk, task: Task) -> bool:
    sql = "SELECT 1 FROM execution_records WHERE task_id = ? AND cause = 'duplicate'"
    return bool(desk.db.value(sql, task.id))


def _whom_to_tell(task: Task, how: str) -> Message:
    promise = as_promise(task) or task
    told = message(f"promises.{how}", title=task.title, person=promise.person, due=promise.due)
    if how == "received":
        due = promise.due and promise.due.isoformat()
        values = {"title": task.title, "person": promise.person, "due": due, "minutes": 15}
        return told.offering(button(message("promises.buttons.keep"), "task add", **values))
    label = message("promises.buttons.words", person=promise.person)
    return told.offering(button(label, "people tell", task=task.id))
