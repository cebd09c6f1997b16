"""The arithmetic of the weekly review."""

from collections import Counter
from datetime import datetime
from typing import Any

from pea.core.records import Execution, Goal
from pea.features.planning.agenda import blocks_between
from pea.store.database import OPEN
from pea.store.desk import Desk


def time_by_project(desk: Desk, start: datetime, records: list[Execution]) -> list[dict[str, Any]]:
    """Minutes planned and really worked, the largest first. `title` is None for no project."""
    planned: Counter[str | None] = Counter()
    confirmed: Counter[str | None] = Counter()
    measured: Counter[str | None] = Counter()
    for block in blocks_between(desk, start, desk.now):
        if block.block_type == "WORK" and block.start >= start:
            planned[block.task_id] += block.minutes
            confirmed[block.task_id] += block.minutes * (block.status == "done")
    for record in records:
        if record.outcome != "missed":
            measured[record.task_id] += record.minutes or 0
    rows: dict[str | None, dict[str, Any]] = {}
    for task_id in dict.fromkeys([*planned, *measured]):
        project_id, title = desk.db.run(
            "SELECT projects.id, projects.title FROM tasks LEFT JOIN milestones "
            "ON milestones.id = milestone_id JOIN projects "
            "ON projects.id = coalesce(tasks.project_id, milestones.project_id) WHERE tasks.id = ?",
            task_id,
        ).fetchone() or (None, None)
        row = rows.setdefault(project_id, {"title": title, "planned": 0, "actual": 0})
        row["planned"] += planned[task_id]
        # With no time reported, a block that the owner confirmed stands for its length.
        row["actual"] += measured[task_id] or confirmed[task_id]
    busy = [row for row in rows.values() if row["planned"] or row["actual"]]
    return sorted(busy, key=lambda row: (row["title"] is None, -max(row["planned"], row["actual"])))


def estimate_bias(desk: Desk, records: list[Execution]) -> dict[str, Any] | None:
    """Time taken over time estimated, for the finished tasks whose time is known."""
    taken = estimated = count = 0
    for task_id in {record.task_id for record in records if record.outcome == "done"}:
        spent = 0
        for record in desk.db.select(Execution, "task_id = ?", task_id):
            spent += (record.minutes or 0) * (record.outcome != "missed")
            if record.outcome == "done" and record in records and spent and record.estimate:
                taken, estimated, count = taken + spent, estimated + record.estimate, count + 1
            if record.outcome in ("done", "skipped"):
                spent = 0
    return {"ratio": round(taken / estimated, 2), "tasks": count} if count else None


def deviations(records: list[Execution]) -> list[tuple[str, int]]:
    """How often the plan was not kept, by cause. An empty cause was not given."""
    causes = Counter(
        (record.cause or "").strip().lower()
        for record in records
        if record.cause or record.outcome in ("missed", "deferred")
    )
    return sorted(causes.items(), key=lambda pair: (not pair[0], -pair[1]))


def goal_progress(desk: Desk, start: datetime) -> list[dict[str, Any]]:
    projects = "SELECT id FROM projects WHERE goal_id = ?1"
    milestones = f"FROM milestones WHERE status != 'dropped' AND project_id IN ({projects})"
    tasks = (
        "FROM tasks WHERE status != 'dropped' AND kind = 'task' "
        f"AND (project_id IN ({projects}) OR milestone_id IN (SELECT id {milestones}))"
    )
    rows = []
    for goal in desk.db.select(Goal, OPEN, order="due IS NULL, due"):
        counts = "SELECT count(*), count(nullif(status = 'done', 0))"
        milestone_count, reached = desk.db.run(f"{counts} {milestones}", goal.id).fetchone()
        task_count, done = desk.db.run(f"{counts} {tasks}", goal.id).fetchone()
        lately = f"SELECT count(*) {tasks} AND status = 'done' AND closed_at >= ?2"
        rows.append(
            {
                "title": goal.title,
                "milestones": milestone_count,
                "reached": reached,
                "tasks": task_count,
                "done": done,
                "this_week": desk.db.value(lately, goal.id, start),
            }
        )
    return rows
