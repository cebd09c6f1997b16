"""`pea people tell`: the words for someone whose promise has slipped."""

from datetime import date, datetime

from pydantic import Field

from pea.core.clock import day_of, end_of
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Task
from pea.features.delegation.by_mail import greeting_name
from pea.features.people.dealings import as_promise
from pea.features.planning.capacity import at_risk, remaining_minutes
from pea.features.planning.effort import booked_ahead
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.lookup import find_task
from pea.store.operations import Answer, Query


def _ready_by(desk: Desk, task: Task) -> date | datetime | None:
    """The date that the plan or the doer can keep, if there is one."""
    if task.kind == "waiting" or not (task.due and (_is_past(desk, task) or at_risk(desk, [task]))):
        return None if _is_past(desk, task) else task.due
    blocks = booked_ahead(desk, task.id)
    is_booked = sum(each.minutes for each in blocks) >= remaining_minutes(desk, [task])[task.id]
    return day_of(blocks[-1].end, desk.zone) if blocks and is_booked else None


def _is_past(desk: Desk, task: Task) -> bool:
    return bool(task.due and end_of(task.due, desk.zone) <= desk.now)


class TellPerson(Query):
    """Draft the words for telling someone that what you promised them is late or off.

    Example: pea people tell budget
    """

    positional = ("task",)
    skill = "communications"

    task: str = Field(description="The promised task's id, or words of its title.")

    def run(self, desk: Desk) -> Answer:
        task = find_task(desk, self.task)
        promise = as_promise(task)
        if promise is None or not promise.person:
            raise PeaError("promises.no_promise", title=task.title)
        words = message(
            "promises.words",
            name=greeting_name(desk, promise.person),
            title=task.title,
            status=task.status,
            ready=_ready_by(desk, task) if task.is_open else None,
        )
        return Answer({"text": renderer(desk).body(words), "person": promise.person}, words)
