"""Firing the reminders that the owner set."""

from datetime import datetime, timedelta

from pea.core.clock import day_of
from pea.core.messages import Button, Message, Notice, button, message
from pea.core.records import Task
from pea.features.planning.priority import PriorityRules
from pea.features.planning.repeating_tasks import anchored, due_for
from pea.features.planning.repeats import series_of
from pea.store import outbox
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_SECOND = timedelta(seconds=1)


def reminder_buttons(desk: Desk, task: Task) -> list[Button]:
    minutes = desk.config.get(PriorityRules).reminders.snooze_minutes
    offered = [
        button(message("reminders.buttons.done"), "task finish", task=task.id),
        button(message("reminders.buttons.snooze", minutes=minutes), "task snooze", task=task.id),
    ]
    if task.must_not_miss:
        offered.insert(0, button(message("reminders.buttons.seen"), "task ack", task=task.id))
    return offered


def insist_at(desk: Desk, task: Task) -> datetime | None:
    """When a must-not-miss reminder that fires now comes again."""
    pause = timedelta(minutes=desk.config.get(PriorityRules).reminders.insist_minutes)
    return desk.now.replace(second=0) + pause if task.must_not_miss else None


def is_late(desk: Desk, at: datetime) -> bool:
    return desk.now - at > timedelta(minutes=desk.config.get(PriorityRules).reminders.late_minutes)


class FireReminders(Command):
    """Each reminder moves on in the transaction that queues it, and so fires once."""

    def handle(self, work: UnitOfWork) -> int:
        due = f"{OPEN} AND (remind_at <= ?1 OR snoozed_until <= ?1)"
        tasks = work.db.select(Task, due, work.now, order="coalesce(remind_at, snoozed_until)")
        for task in tasks:
            told = _fire(work, task).offering(*reminder_buttons(work, task))
            key = f"reminder:{task.id}:{work.correlation_id}"
            work.notify(Notice(key, "reminder", told, "P1", task.id))
        work.needs_replan = any(task.rrule and task.kind == "task" for task in tasks)
        return len(tasks)


def _fire(work: UnitOfWork, task: Task) -> Message:
    times = [at for at in (task.remind_at, task.snoozed_until) if at and at <= work.now]
    at, count = max(times), 1
    if task.remind_at and task.remind_at <= work.now:
        following = None
        if task.rrule:
            task = anchored(work, task)
            series = series_of(work, task)
            passed = series.between(min(times), work.now + _SECOND) or [at]
            at, count, following = passed[-1], len(passed), series.after(work.now)
            if task.due and day_of(task.due, work.zone) < day_of(at, work.zone):
                # Rounds that were missed collapse into the latest.
                task = due_for(work, task, at)
        task = task.changed(remind_at=following)
    work.put(task.changed(snoozed_until=insist_at(work, task)))
    return message(
        "reminders.reminder",
        title=task.title,
        due=task.due if task.kind != "reminder" else None,
        at=at,
        late=is_late(work, at),
        count=count,
        insists=task.must_not_miss,
    )


class CloseSpentReminders(Command):
    """A reminder stays open for a day after it fired, so that it can still be snoozed."""

    def handle(self, work: UnitOfWork) -> int:
        if outbox.exists(work, "kind = 'reminder' AND state IN ('new', 'held')"):
            return 0
        spent = (
            f"{OPEN} AND kind = 'reminder' AND updated_at < ? "
            "AND coalesce(remind_at, snoozed_until, repeat_after_days) IS NULL "
            "AND EXISTS (SELECT 1 FROM assistant_actions "
            "WHERE target = 'tasks:' || tasks.id AND action = ?)"
        )
        tasks = work.db.select(Task, spent, work.now - timedelta(days=1), FireReminders.__name__)
        for task in tasks:
            work.put(task.changed(status="done", closed_at=work.now))
        work.needs_replan = False
        return len(tasks)
