"""The project review: milestones that cannot be met, and projects that have stalled."""

from datetime import date, datetime, timedelta
from typing import Any

from pea.core.clock import day_of, end_of
from pea.core.messages import button, message
from pea.core.records import Milestone, Project, Task
from pea.planning.outlook import free_minutes, remaining_minutes
from pea.review import facts
from pea.store.database import OPEN
from pea.store.desk import Desk

_SHOWN = 3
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
    """Milestones share the same free time, so each also needs room for the earlier ones' work."""
    is_live = "coalesce(project_id, '') NOT IN (SELECT id FROM projects WHERE NOT " + OPEN + ")"
    milestones = desk.db.select(Milestone, f"{OPEN} AND due NOT NULL AND {is_live}")
    dues = {each.id: end_of(each.due, desk.zone) for each in milestones if each.due}
    tight, earlier = [], 0
    for milestone in sorted(milestones, key=lambda each: dues[each.id]):
        tasks = desk.db.select(Task, f"{OPEN} AND milestone_id = ?", milestone.id)
        needed = sum(remaining_minutes(desk, tasks).values())
        if not needed or dues[milestone.id] > desk.now + _REACH:
            continue
        free = max(free_minutes(desk, desk.now, dues[milestone.id]) - earlier, 0)
        earlier += min(needed, free)
        if needed > free:
            tight.append(
                {
                    "id": milestone.id,
                    "title": facts.short(milestone.title),
                    "due": milestone.due,
                    "when": facts.deadline(desk, milestone.due),
                    "needed": needed,
                    "free": free,
                }
            )
    return tight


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
