"""`pea report`."""

from datetime import date, datetime, timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.messages import Message, message
from pea.core.records import Goal, Project, Task
from pea.features.people.directory import Directory
from pea.features.planning import time_fields
from pea.features.planning.agenda import blocks_between
from pea.features.planning.capacity import at_risk
from pea.features.planning.goal_steps import tasks_under
from pea.render.text import renderer
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_WEEK = timedelta(days=7)
_SHOWN = "kind != 'reminder' AND NOT private"
_LOGGED = "SELECT task_id FROM execution_records WHERE created_at >= ?1 AND created_at < ?2"


def _sections(desk: Desk, start: datetime, end: datetime) -> dict[str, list[Task]]:
    """An open task stands in the first section that fits it."""
    closed = "status = 'done' AND closed_at >= ?1 AND closed_at < ?2"
    a_round = f"{OPEN} AND id IN ({_LOGGED} AND outcome = 'done')"
    done = desk.db.select(Task, f"{_SHOWN} AND (({closed}) OR ({a_round}))", start, end)
    worked = {row[0] for row in desk.db.run(f"{_LOGGED} AND outcome = 'progress'", start, end)}
    short = {each.task.id for each in at_risk(desk)}
    booked = {block.task_id for block in blocks_between(desk, desk.now, end + _WEEK)}
    found: dict[str, list[Task]] = {"done": done}
    found |= {name: [] for name in ("in_progress", "at_risk", "waiting", "this_week", "next_week")}
    for task in desk.db.select(Task, f"{_SHOWN} AND {OPEN}", order="due IS NULL, due, rowid"):
        due = task.due and end_of(task.due, desk.zone)
        if task.kind == "waiting":
            found["waiting"].append(task)
        elif task.id in short or (due and due <= desk.now):
            found["at_risk"].append(task)
        elif task.status == "doing" or task.id in worked:
            found["in_progress"].append(task)
        elif due and due <= end:
            found["this_week"].append(task)
        elif task.id in booked or (due and due <= end + _WEEK):
            found["next_week"].append(task)
    return found


def _aim_of(desk: Desk, task: Task) -> str:
    project = desk.db.find(Project, task.project_id)
    return project.title if project else ""


def _groups(desk: Desk, tasks: list[Task]) -> list[tuple[str, list[Message]]]:
    groups: dict[str, list[Message]] = {}
    people = Directory(desk)
    for task in tasks:
        line = message(
            "report.line",
            title=task.title,
            person=people.canonical(task.person)
            if task.kind == "waiting" and task.person
            else None,
            due=task.due if task.is_open else None,
            is_late=bool(task.due and end_of(task.due, desk.zone) <= desk.now),
        )
        groups.setdefault(_aim_of(desk, task), []).append(line)
    return sorted(groups.items(), key=lambda group: not group[0])


def _goals(desk: Desk) -> list[dict[str, Any]]:
    """Only those with work that may be shown."""
    found = []
    for goal in desk.db.select(Goal, OPEN, order="due IS NULL, due"):
        if tasks := [task for task in tasks_under(desk, goal) if not task.private]:
            done = sum(task.status == "done" for task in tasks)
            found.append({"title": goal.title, "done": done, "total": len(tasks)})
    return found


class DraftReport(Query):
    """Draft your weekly report: done, in progress, at risk, waiting on whom, and next week.

    It is made from the records alone, by project, and leaves private tasks out.

    Example: pea report
    Example: pea report "last week"
    """

    positional = ("week",)
    skill = "review"

    week: str | None = Field(None, description="Any day of the week to report on. Default: today.")

    def run(self, desk: Desk) -> Answer:
        day: date = (
            day_of(time_fields.moment(desk, self.week), desk.zone) if self.week else desk.today
        )
        monday = day - timedelta(days=day.weekday())
        sunday = monday + timedelta(days=6)
        sections = _sections(desk, start_of(monday, desk.zone), end_of(sunday, desk.zone))
        told = message(
            "report.text",
            first=monday,
            last=sunday,
            sections=[(name, _groups(desk, tasks)) for name, tasks in sections.items() if tasks],
            goals=_goals(desk),
        )
        data = {"first": monday, "last": sunday, "text": renderer(desk).body(told)}
        return Answer(data | sections, told)
