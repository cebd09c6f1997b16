"""A goal is detailed two weeks at a time: the question for its next step, and where that goes."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from pea.core.messages import Button, Input, button, message
from pea.core.records import Goal, Project
from pea.features.planning.capacity import remaining_minutes
from pea.features.planning.goal_steps import tasks_under
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.language.messages.types import Referent
from pea.store import batches
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# The goal whose step was last asked for, and when.
_AWAITED = StateKey[dict[str, str]]("awaited_step", {})
# For so long, words that call themselves a step are the answer.
_ANSWERED_WITHIN = timedelta(days=1)
# For so long, and until something else is changed, any task is.
_ANSWERED_AT_ONCE = timedelta(minutes=15)


def await_step(work: UnitOfWork, goal: Goal) -> None:
    asked = {"goal": goal.id, "at": work.now.isoformat(), "batch": str(batches.count(work) + 1)}
    _AWAITED.set(work.db, asked | ({"batch": ""} if work.actor == "tick" else {}))


def referents(desk: Desk) -> Iterator[Referent]:
    """For the message rules: the open projects, and the goal that waits for its step."""
    for project in desk.db.select(Project, OPEN):
        yield Referent(project.id, project.title, "project")
    asked = _AWAITED.get(desk.db)
    goal = desk.db.find(Goal, asked.get("goal"))
    if goal is None or goal.status not in ("open", "doing"):
        return
    since = desk.now - datetime.fromisoformat(asked["at"])
    if since <= _ANSWERED_WITHIN:
        is_next = since <= _ANSWERED_AT_ONCE and asked["batch"] == str(batches.count(desk))
        yield Referent(goal.id, goal.title, "awaiting", is_implied=is_next)


def step_button(goal: Goal) -> Button:
    return button(message("goals.buttons.step"), "task add", goal=goal.id).asking(
        Input("title", message("inputs.names.title")),
        Input("minutes", message("inputs.names.minutes")),
    )


def project_of(work: UnitOfWork, goal: Goal) -> Project:
    """Work hangs on a goal through a project: its only one, or else one that has its title."""
    projects = work.db.select(Project, f"{OPEN} AND goal_id = ?", goal.id)
    own = projects if len(projects) == 1 else [p for p in projects if p.title == goal.title]
    return own[0] if own else work.put(Project(title=goal.title, goal_id=goal.id))


def goals_running_low(desk: Desk) -> list[Goal]:
    """Soonest first. A goal that waits on somebody else has its next step."""
    least = desk.config.get(SchedulingRules).goal_low_minutes

    def is_low(goal: Goal) -> bool:
        steps = [task for task in tasks_under(desk, goal) if task.is_open]
        is_waiting = any(task.kind == "waiting" for task in steps)
        return not is_waiting and sum(remaining_minutes(desk, steps).values()) < least

    return list(filter(is_low, desk.db.select(Goal, OPEN, order="due IS NULL, due")))
