"""Goals, their projects and their milestones."""

from typing import Any, Literal

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.core.records import Goal, Milestone, Project
from pea.features.planning import time_fields
from pea.features.planning.first_steps import await_step
from pea.features.planning.goal_steps import Aim, next_step, tasks_under
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import by_title, normalized
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork


class AddGoal(Command):
    """Add a long-term aim. `goal breakdown` turns it into work.

    Example: pea goal add "Pass the PMP exam" --due 2027-06-30
    """

    skill = "planning"
    positional = ("title",)

    title: str = Field(description="The aim, in the owner's words.")
    outcome: str | None = Field(None, description="What will be true once it is reached.")
    due: str | None = Field(None, description="By when.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        same = (
            g for g in work.db.select(Goal, OPEN) if normalized(g.title) == normalized(self.title)
        )
        goal = next(same, None) or Goal.checked({"title": self.title})
        due = time_fields.deadline(work, self.due) if self.due else goal.due
        goal = work.put(goal.changed(outcome=self.outcome or goal.outcome, due=due))
        is_bare = not work.db.value("SELECT 1 FROM projects WHERE goal_id = ?", goal.id)
        if is_bare:
            await_step(work, goal)
        work.tell(message("goals.added", goal=goal, is_bare=is_bare))
        return vars(goal)


def _find(desk: Desk, name: str) -> Aim:
    db = desk.db
    aim = (
        db.find(Goal, name)
        or db.find(Project, name)
        or db.find(Milestone, name)
        or by_title(db.select(Goal, OPEN), name)
        or by_title(db.select(Project, OPEN), name)
        or by_title(db.select(Milestone, OPEN), name)
    )
    if aim is None:
        raise PeaError("goals.unknown_aim", name=name)
    return aim


class EditAim(Command):
    """Change, finish or drop a goal, a project or a milestone. Its tasks are left as they are.

    Example: pea goal edit "Mock exam" --due 2027-05-20
    Example: pea goal edit PMP --status done
    """

    skill = "planning"
    positional = ("aim",)

    aim: str = Field(description="Its id, or words of its title.")
    title: str | None = Field(None, description="A new title.")
    status: Literal["open", "done", "dropped"] | None = Field(None, description="Its status.")
    due: str | None = Field(None, description="A goal's or milestone's date, or none.")
    outcome: str | None = Field(None, description="What will be true once a goal is reached.")
    risk: str | None = Field(None, description="What endangers a project.")
    direction: str | None = Field(None, description="Where a far milestone is heading.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        aim = _find(work, self.aim)
        values = {k: v for k, v in vars(self).items() if k != "aim" and v is not None}
        if self.due:
            values["due"] = (
                None if time_fields.is_cleared(self.due) else time_fields.deadline(work, self.due)
            )
        if foreign := sorted(values.keys() - vars(aim).keys()):
            raise PeaError("goals.no_such_field", title=aim.title, names=foreign)
        aim = work.put(aim.changed(**values))
        work.tell(message("goals.edited", line=_line(work, aim, 0)))
        if self.status in ("done", "dropped"):
            reason = message("goals.closed_with", title=aim.title)
            for part in _parts(work, aim):
                for each in (part, *_parts(work, part)):
                    if each.status in ("open", "doing"):
                        work.put(each.changed(status=self.status), reason)
            if titles := [task.title for task in tasks_under(work, aim) if task.is_open]:
                work.tell(message("goals.tasks_remain", titles=titles))
        return vars(aim)


def _parts(desk: Desk, aim: Aim) -> list[Aim]:
    if isinstance(aim, Goal):
        return [*desk.db.select(Project, "goal_id = ?", aim.id)]
    return [*desk.db.select(Milestone, "project_id = ?", aim.id, order="due IS NULL, due, rowid")]


def _line(desk: Desk, aim: Aim, depth: int) -> Message:
    tasks, values = tasks_under(desk, aim), vars(aim)
    return message(
        "goals.line",
        depth=depth,
        title=aim.title,
        status=aim.status,
        due=values.get("due"),
        remark=values.get("outcome") or values.get("risk") or values.get("direction"),
        done=sum(task.status == "done" for task in tasks),
        total=len(tasks),
    )


def tree(desk: Desk, aim: Aim, depth: int = 0) -> list[Message]:
    parts = [part for part in _parts(desk, aim) if part.status != "dropped"]
    below = [line for part in parts for line in tree(desk, part, depth + 1)]
    return [_line(desk, aim, depth), *below]


class ListGoals(Query):
    """List open goals with their projects, milestones, progress and next step.

    Example: pea goal list
    """

    skill = "planning"
    positional = ("words",)

    words: str | None = Field(None, description="Only this goal, by id or words of its title.")

    def run(self, desk: Desk) -> Answer:
        goals = desk.db.select(Goal, OPEN)
        projects = desk.db.select(Project, OPEN)
        goal_ids = {goal.id for goal in goals}
        roots: list[Aim] = [*goals, *(each for each in projects if each.goal_id not in goal_ids)]
        if self.words:
            roots = [_find(desk, self.words)]
        steps = {aim.id: next_step(desk, aim) for aim in roots}
        data = {"goals": goals, "projects": projects, "milestones": desk.db.select(Milestone, OPEN)}
        lines = []
        for aim in roots:
            lines += [*tree(desk, aim), message("goals.next_step", task=steps[aim.id])]
        return Answer(data | {"next_steps": steps}, message("goals.list", lines=lines))
