"""A repeating task is one row, which moves on from round to round."""

from datetime import datetime, timedelta

from pea.core.clock import day_of, end_of
from pea.core.records import AuditRow, Task
from pea.core.repeats import recurs_within_a_day
from pea.features.planning.repeats import anchor_of, clock_of, series_of, zone_of
from pea.store.desk import Desk

# The audit actions that change an estimate only to say how much of a round is left.
_REPORTS = ("task progress", "task start", "task defer", "block confirm", "settle", "undo")


def anchored(desk: Desk, task: Task) -> Task:
    return task.changed(repeat_anchor=anchor_of(desk, task), zone=zone_of(desk, task).key)


def due_for(desk: Desk, task: Task, occurrence: datetime) -> Task:
    """The task with its deadline on the day of `occurrence`, at the clock time that it had."""
    if task.kind == "reminder":
        return task
    zone = zone_of(desk, task)
    day = day_of(occurrence, zone)
    if recurs_within_a_day(task.rrule):
        return task.changed(due=occurrence)
    if isinstance(task.due, datetime):
        return task.changed(due=datetime.combine(day, clock_of(task.due, zone), zone))
    return task.changed(due=day)


def next_round(desk: Desk, task: Task) -> Task | None:
    """The task once this round is done or skipped, or None if it was the last."""
    task, zone = anchored(desk, task), zone_of(desk, task)
    if task.repeat_after_days:
        day = day_of(desk.now, zone) + timedelta(days=task.repeat_after_days)
        following: datetime | None = datetime.combine(
            day, clock_of(anchor_of(desk, task), zone), zone
        )
        not_before = day
    else:
        current = task.remind_at or desk.now
        if task.kind != "reminder" and task.due:
            is_timed = recurs_within_a_day(task.rrule)
            current = end_of(task.due if is_timed else day_of(task.due, zone), zone)
            current -= timedelta(seconds=not is_timed)
        current = max(current, desk.now)
        following = series_of(desk, task).after(current)
        not_before = day_of(current, zone) + timedelta(days=1)
    if following is None:
        return None
    return due_for(desk, task, following).changed(
        status="open",
        minutes=_usual_minutes(desk, task),
        remind_at=following,
        snoozed_until=None,
        defer_count=0,
        not_before=min(not_before, day_of(following, zone)) if task.kind == "task" else None,
    )


def _usual_minutes(desk: Desk, task: Task) -> int | None:
    """The estimate as the owner last gave it. What was left of one round binds no other."""
    estimates = "target = ? AND json_type(\"after\", '$.minutes') NOT NULL"
    rows = desk.db.select(AuditRow, estimates, f"{Task.table}:{task.id}", order="rowid DESC")
    given = (row.after for row in rows if row.after and row.action not in _REPORTS)
    minutes: int | None = next(given, vars(task))["minutes"]
    return minutes
