"""The tasks under a goal, a project or a milestone, and which of them comes next."""

from datetime import UTC, datetime

from pea.core.clock import end_of
from pea.core.records import Goal, Milestone, Project, Task
from pea.features.planning.effort import booked_ahead
from pea.store.database import OPEN
from pea.store.desk import Desk

Aim = Goal | Project | Milestone

_NEVER = datetime.max.replace(tzinfo=UTC)


def tasks_under(desk: Desk, aim: Aim) -> list[Task]:
    under = {
        Goal.table: "project_id IN (SELECT id FROM projects WHERE goal_id = ?)",
        Project.table: "project_id = ?",
        Milestone.table: "milestone_id = ?",
    }
    return desk.db.select(Task, f"{under[aim.table]} AND status != 'dropped'", aim.id)


def next_step(desk: Desk, aim: Aim) -> Task | None:
    """The open task that is booked or due first. It may be somebody else's."""

    def comes_at(task: Task) -> datetime:
        starts = [block.start for block in booked_ahead(desk, task.id)]
        return min([*starts, end_of(task.due, desk.zone) if task.due else _NEVER])

    steps = (task for task in tasks_under(desk, aim) if task.is_open)
    return min(steps, key=comes_at, default=None)


def goals_without_steps(desk: Desk) -> list[Goal]:
    goals = desk.db.select(Goal, OPEN, order="due IS NULL, due")
    return [goal for goal in goals if next_step(desk, goal) is None]
