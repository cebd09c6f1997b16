"""The project review: milestones that cannot be met, and projects that have stalled."""

from datetime import date, datetime, timedelta
from typing import Any

from pea.core.clock import day_of, end_of
from pea.core.messages import button, message
from pea.core.records import Milestone, Project, Task
from pea.features.briefs import facts
from pea.features.planning.capacity import Workload
from pea.store.database import OPEN
from pea.store.desk import Desk

_SHOWN = 2
# Free time is not worked out further ahead: a milestone so far off only gives direction.
_REACH = timedelta(days=180)
_OF_PROJECT = (
    "(project_id = ?1 OR milestone_id IN (SELECT id FROM milestones WHERE project_id = ?1))"
)


def compose(desk: Desk, day: date) -> facts.Brief:
    projects = desk.db.select(Project, OPEN)
    tight = _tight_milestones(desk)
    stalled = [row for project in projects if (row := _stalled(desk, project))]
    stalled.sort(key=lambda row: -row["days"])
    figures = {
        "projects": len(projects),
        "milestones_at_risk": [{k: row[k] for k in ("id", "needed", "free")} for row in tight],
        "stalled": [{k: row[k] for k in ("id", "days")} for row in stalled],
    }
    told = message(
        "weekly.projects",
        day=day,
        projects=len(projects),
        tight=facts.some(tight, _SHOWN),
        stalled=facts.some(stalled, _SHOWN),
    )
    for row in tight[:1]:
        later = max(day_of(row["due"], desk.zone), desk.today) + timedelta(days=7)
        label = message(
            "briefs.buttons.move_deadline", title=facts.on_button(row["title"]), day=later
        )
        told = told.offering(button(label, "goal edit", aim=row["id"], due=later.isoformat()))
    for row in stalled[:1]:
        label = message("briefs.buttons.drop", title=facts.on_button(row["title"]))
        told = told.offering(button(label, "goal edit", aim=row["id"], status="dropped"))
    return facts.Brief(told, figures, bool(tight or stalled))


def _tight_milestones(desk: Desk) -> list[dict[str, Any]]:
    """Those whose work is not all booked in time, while more falls due by then than fits."""
    is_live = "coalesce(project_id, '') NOT IN (SELECT id FROM projects WHERE NOT " + OPEN + ")"
    milestones = desk.db.select(Milestone, f"{OPEN} AND due NOT NULL AND {is_live}")
    reach = desk.now + _REACH
    dues = {m.id: due for m in milestones if m.due and (due := end_of(m.due, desk.zone)) <= reach}
    tasks = desk.db.select(Task, f"{OPEN} AND kind = 'task'")
    dated = [(task, by) for task in tasks if (by := _due(desk, task, dues))]
    load = Workload(desk, dated, max(dues.values(), default=desk.now))
    tight = []
    for milestone in sorted((m for m in milestones if m.id in dues), key=lambda m: dues[m.id]):
        due = dues[milestone.id]
        own = [task for task in tasks if task.milestone_id == milestone.id]
        behind = max(own, key=lambda task: load.lacking(task.id, due), default=None)
        if behind is None or not load.lacking(behind.id, due):
            continue
        needed = max(load.needed(due), sum(load.left[task.id] for task in own))
        if needed > load.free(due):
            project = desk.db.find(Project, milestone.project_id)
            tight.append(
                {
                    "id": milestone.id,
                    "title": facts.short(milestone.title),
                    "project": project and facts.on_button(project.title),
                    "task": facts.short(behind.title),
                    "lacking": load.lacking(behind.id, due),
                    "due": milestone.due,
                    "when": facts.deadline(desk, milestone.due),
                    "needed": needed,
                    "free": load.free(due),
                }
            )
    return tight


def _due(desk: Desk, task: Task, milestone_dues: dict[str, datetime]) -> datetime | None:
    """The task's coming deadline or its milestone's date, whichever is first."""
    own = end_of(task.due, desk.zone) if task.due else None
    coming = own if own and desk.now < own <= desk.now + _REACH else None
    return min(filter(None, [coming, milestone_dues.get(task.milestone_id or "")]), default=None)


def _stalled(desk: Desk, project: Project) -> dict[str, Any] | None:
    tasks = f"SELECT id FROM tasks WHERE {_OF_PROJECT}"
    signs_of_life = desk.db.run(
        f"SELECT max(created_at) FROM execution_records WHERE task_id IN ({tasks}) "
        "AND outcome IN ('started', 'progress', 'done') "
        f"UNION ALL SELECT max(coalesce(closed_at, updated_at)) FROM tasks WHERE {_OF_PROJECT} "
        "AND status = 'done' "
        "UNION ALL SELECT max(updated_at) FROM milestones "
        "WHERE project_id = ?1 AND status = 'done'",
        project.id,
    )
    last = max([project.created_at, *(datetime.fromisoformat(at) for (at,) in signs_of_life if at)])
    days = (desk.today - day_of(last, desk.zone)).days
    if days < facts.rules(desk).stalled_days:
        return None
    open_tasks = desk.db.select(
        Task, f"{OPEN} AND {_OF_PROJECT}", project.id, order="priority, rowid"
    )
    return {
        "id": project.id,
        "title": facts.short(project.title),
        "days": days,
        "next": facts.short(open_tasks[0].title) if open_tasks else None,
    }
