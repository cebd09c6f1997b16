"""Says at once when the work does not fit, with the arithmetic and the cheapest cut."""

from pea.core.clock import day_of
from pea.core.messages import Message, Notice, button, message
from pea.core.records import Task
from pea.features.planning.capacity import Shortfall, at_risk, remaining_minutes
from pea.features.planning.effort import booked_ahead
from pea.store.desk import Desk
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# The tasks whose deadlines the owner has been told do not fit.
AT_RISK = StateKey[list[str]]("at_risk", [])


def void_reason(desk: Desk, task_and_due: str) -> str | None:
    return None if task_and_due.partition(":")[0] in AT_RISK.get(desk.db) else "answered"


def tell_overload(work: UnitOfWork, tasks: list[Task], edited: set[str]) -> None:
    """Tell of each deadline that has just become impossible. Nothing moves until the owner says."""
    shortfalls = at_risk(work, tasks)
    known = set(AT_RISK.get(work.db)) - edited
    AT_RISK.set(work.db, [each.task.id for each in shortfalls] or None)
    news = [each for each in shortfalls if each.task.id not in known]
    if not news:
        return
    told = _proposal(work, news)
    if work.actor in ("tick", "base"):
        task = news[0].task
        work.notify(Notice(f"overload:{task.id}:{task.due}", "alert", told, "P1", task.id))
    else:
        work.tell(told)


def _proposal(work: UnitOfWork, news: list[Shortfall]) -> Message:
    # The planner has already kept what is worth most, so what it left out is the cheapest cut.
    first, task = news[0], news[0].task
    left = remaining_minutes(work, [task])[task.id]
    blocks = booked_ahead(work, task.id)
    is_booked = sum(block.minutes for block in blocks) >= left
    new_day = day_of(blocks[-1].end, work.zone) if blocks and is_booked else None
    fitting = (task.minutes or 0) - first.lacking
    choices = []
    if new_day:
        label = message("planner.move_deadline", day=new_day)
        choices.append(button(label, "task edit", task=task.id, due=new_day.isoformat()))
    if fitting > 0 and first.lacking < left:
        label = message("planner.shrink", minutes=fitting)
        choices.append(button(label, "task edit", task=task.id, minutes=str(fitting)))
    if task.whole and first.needed <= first.free:
        choices.append(button(message("planner.split"), "task edit", task=task.id, whole=False))
    choices.append(button(message("planner.drop"), "task drop", task=task.id))
    return message(
        "planner.overload",
        title=task.title,
        due=first.by,
        needed=first.needed,
        free=first.free,
        lacking=first.lacking,
        new_day=new_day,
        others=[each.task.title for each in news[1:4]],
        more=max(len(news) - 4, 0),
    ).offering(*choices)
