"""Says at once when the work does not fit, with the arithmetic and the ways out."""

from pea.core.messages import Message, Notice, message
from pea.features.planning.capacity import Shortfall, at_risk
from pea.features.planning.ways_out import finished_on, ways_out
from pea.store.desk import Desk
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# The tasks whose deadlines the owner has been told do not fit.
AT_RISK = StateKey[list[str]]("at_risk", [])


def void_reason(desk: Desk, task_and_due: str) -> str | None:
    return None if task_and_due.partition(":")[0] in AT_RISK.get(desk.db) else "answered"


def tell_overload(work: UnitOfWork, edited: set[str]) -> None:
    """Tell of each deadline that has just become impossible. Nothing moves until the owner says."""
    shortfalls = at_risk(work)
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
    return message(
        "planner.overload",
        title=task.title,
        due=first.by,
        needed=first.needed,
        free=first.free,
        lacking=first.lacking,
        new_day=finished_on(work, task),
        others=[each.task.title for each in news[1:4]],
        more=max(len(news) - 4, 0),
    ).offering(*ways_out(work, first))
