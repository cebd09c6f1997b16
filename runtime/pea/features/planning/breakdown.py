"""A whole breakdown of a goal, in one command."""

import json
from datetime import timedelta
from typing import Any

from pydantic import Field, field_validator

from pea.core import limits
from pea.core.clock import day_of
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Goal, Milestone, Project, Task
from pea.core.types import Schema
from pea.features.planning import classify, time_fields
from pea.features.planning.dependencies import refuse_cycles
from pea.features.planning.goals import tree
from pea.features.planning.priority import PriorityRules
from pea.features.planning.receipts import tell_task
from pea.language import resolve
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import Titled, by_title, find_task, normalized
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class TaskPlan(Schema):
    title: str = Field(description="One outcome.")
    minutes: int | str | None = Field(None, description="The estimate.")
    due: str | None = Field(None, description="A deadline within two weeks.")
    not_before: str | None = Field(None, description="The earliest start.")
    depends_on: list[str] = Field([], description="Titles of tasks that come first.")


class MilestonePlan(Schema):
    title: str = Field(description="The checkpoint.")
    due: str | None = Field(None, description="By when.")
    direction: str | None = Field(None, description="All that a far milestone holds.")
    tasks: list[TaskPlan] = Field([], description="Only work of the next two weeks.")


class ProjectPlan(Schema):
    title: str = Field(description="A body of work.")
    risk: str | None = Field(None, description="What endangers it.")
    milestones: list[MilestonePlan] = Field([], description="Its checkpoints.")
    tasks: list[TaskPlan] = Field([], description="Work that belongs to no milestone.")


class BreakDown(Command):
    """Break a goal into projects, milestones and the next two weeks' tasks, all or nothing.

    What has the same title already is updated, so a milestone is detailed by sending it again.

    Example: pea goal breakdown PMP --projects '[{"title": "Study", "tasks": [{"title": "Enrol"}]}]'
    """

    skill = "planning"
    positional = ("goal",)

    goal: str = Field(description="A goal's id or title. A new title adds the goal.")
    projects: list[ProjectPlan] = Field(
        description="JSON. A project has title, risk, milestones and tasks; a milestone title, "
        "due, direction and tasks; a task title, minutes, due, not_before and depends_on."
    )

    @field_validator("projects", mode="before")
    @classmethod
    def _from_json(cls, given: Any) -> Any:
        try:
            projects = json.loads(given) if isinstance(given, str) else given
        except (ValueError, RecursionError):
            raise PeaError("goals.not_json") from None
        return [projects] if isinstance(projects, dict) else projects

    def _check(self) -> None:
        steps = sum(len(each.tasks) for plan in self.projects for each in plan.milestones)
        if steps + sum(len(plan.tasks) for plan in self.projects) > limits.OPEN_TASKS:
            raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        self._check()
        goal = work.db.find(Goal, self.goal) or by_title(work.db.select(Goal, OPEN), self.goal)
        goal = goal or work.put(Goal.checked({"title": self.goal}))
        made = [pair for plan in self.projects for pair in _put_project(work, goal, plan)]
        own = {normalized(task.title): task.id for _, task in made}
        for plan, task in made:
            if plan.depends_on:
                before = (own.get(normalized(n)) or find_task(work, n).id for n in plan.depends_on)
                work.put(task.changed(depends_on=tuple(dict.fromkeys(before))))
        refuse_cycles(work.db.select(Task, OPEN))
        work.tell(message("goals.broken_down", lines=tree(work, goal)))
        for _, task in made:
            tell_task(work, "goals.step", task)
        return {"goal": goal, "tasks": [work.db.get(Task, task.id) for _, task in made]}


def _kept(work: UnitOfWork, kind: type[Titled], title: str, **parent: str) -> Titled:
    """The row of that title under the parent, or a new one."""
    ((column, key),) = parent.items()
    rows = work.db.select(kind, f"{column} = ? AND status != 'dropped'", key)
    same = (row for row in rows if normalized(row.title) == normalized(title))
    return next(same, None) or kind.checked({"title": title, **parent})


def _put_project(work: UnitOfWork, goal: Goal, plan: ProjectPlan) -> list[tuple[TaskPlan, Task]]:
    project = _kept(work, Project, plan.title, goal_id=goal.id)
    project = work.put(project.changed(risk=plan.risk or project.risk))
    milestones = []
    for each in plan.milestones:
        milestone = _kept(work, Milestone, each.title, project_id=project.id)
        due = time_fields.deadline(work, each.due) if each.due else milestone.due
        direction = each.direction or milestone.direction
        milestones.append(work.put(milestone.changed(due=due, direction=direction)))
    made = [(task, _put_task(work, task, project, None)) for task in plan.tasks]
    for each, milestone in zip(plan.milestones, milestones, strict=True):
        made += [(task, _put_task(work, task, project, milestone)) for task in each.tasks]
    return made


def _put_task(
    work: UnitOfWork, plan: TaskPlan, project: Project, milestone: Milestone | None
) -> Task:
    task = _kept(work, Task, plan.title, project_id=project.id)
    is_new = work.db.find(Task, task.id) is None
    task = task.changed(
        milestone_id=milestone.id if milestone else task.milestone_id,
        minutes=task.minutes if plan.minutes is None else resolve.effort(plan.minutes),
        due=time_fields.deadline(work, plan.due) if plan.due else task.due,
        not_before=time_fields.moment(work, plan.not_before)
        if plan.not_before
        else task.not_before,
    )
    last_day = work.today + timedelta(days=work.config.get(PriorityRules).detail_days)
    if task.due is None and milestone and milestone.due:
        if day_of(milestone.due, work.zone) <= last_day:
            task = task.changed(due=milestone.due)
        elif _comes_later(work, milestone):
            raise PeaError("goals.too_far", title=task.title, last_day=last_day)
    if any(each and day_of(each, work.zone) > last_day for each in (task.due, task.not_before)):
        raise PeaError("goals.too_far", title=task.title, last_day=last_day)
    if not is_new:
        return work.put(task)
    priority, why = classify.rank(work, task)
    reason = message("tasks.ranked", said=work.reason, priority=priority, why=why)
    return work.put(classify.classified(work, task.changed(priority=priority)), reason)


def _comes_later(desk: Desk, milestone: Milestone) -> bool:
    """First steps may serve a project's next milestone, however far, but none after it."""
    assert milestone.due
    others = desk.db.select(Milestone, f"{OPEN} AND project_id = ?", milestone.project_id)
    day = day_of(milestone.due, desk.zone)
    return any(each.due and day_of(each.due, desk.zone) < day for each in others)
