"""Putting things off: deferring work, skipping a round, snoozing or acknowledging a reminder."""

from datetime import date, datetime, timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.core.records import Task
from pea.features.planning import effort, rounds, time_fields
from pea.features.planning.priority import PriorityRules
from pea.features.planning.progress import CAUSE, OnTask, close, report
from pea.features.planning.receipts import tell_task
from pea.features.planning.repeating_tasks import anchored, next_round
from pea.features.planning.repeats import is_repeating, series_of
from pea.language import resolve
from pea.store.lookup import find_open_task, find_task
from pea.store.unit_of_work import UnitOfWork


class DeferTask(OnTask):
    """Put a task off. Its deadline stays, unless you name a day beyond it.

    Example: pea task defer budget Friday
    Example: pea task defer budget Monday --dry-run
    """

    positional = ("task", "until")

    until: str | None = Field(None, description="When to take it up. The next working day if none.")
    cause: str | None = Field(None, description=CAUSE)

    def handle(self, work: UnitOfWork) -> Any:
        task = find_open_task(work, self.task)
        if self.until:
            until = time_fields.moment(work, self.until)
        else:
            start = max(work.today, day_of(task.not_before or work.today, work.zone))
            until = work.settings.workdays.shift(start, 1)
        if end_of(until, work.zone) <= work.now:
            raise PeaError("tasks.in_the_past", when=until)
        if task.kind == "reminder":
            at = (
                until
                if isinstance(until, datetime)
                else time_fields.due_on(task.remind_at, until, work)
            )
            return _remind_again(work, task, time_fields.reminder_time(work, at))
        if task.kind == "waiting":
            if task.due is None or end_of(until, work.zone) > end_of(task.due, work.zone):
                task = work.put(task.changed(due=until))
            return tell_task(work, "tasks.added.waiting", task, why=None)
        return self._defer_work(work, task, until)

    def _defer_work(self, work: UnitOfWork, task: Task, until: date | datetime) -> Any:
        start, due = start_of(until, work.zone), task.due
        is_past_due = due is not None and start >= end_of(due, work.zone)
        if is_past_due and self.until:
            due = time_fields.due_on(None if isinstance(until, datetime) else due, until, work)
        if (stint := effort.running_minutes(work, task.id)) is not None:
            task = report(work, task, spent=stint)
        effort.log(work, task, "deferred", cause=self.cause)
        for block in effort.planned_blocks(work, task.id):
            if block.start == work.now:
                work.remove(block)
            elif block.start < work.now < block.end:
                work.put(block.changed(end=work.now, status="missed"))
        effort.release_blocks(work, task.id, before=start)
        deferred = work.put(
            task.changed(status="open", not_before=until, due=due, defer_count=task.defer_count + 1)
        )
        data = tell_task(work, "tasks.deferred", deferred, old_due=task.due)
        if is_past_due and not self.until:
            label = message("tasks.buttons.move_deadline", day=until)
            later = time_fields.due_on(due, until, work).isoformat()
            move = button(label, "task edit", task=task.id, due=later)
            work.tell(message("tasks.deferred_past_due").offering(move))
        if deferred.defer_count >= work.config.get(PriorityRules).deferrals_before_asking:
            work.tell(_do_shrink_or_drop(work, deferred))
        return data


def _do_shrink_or_drop(work: UnitOfWork, task: Task) -> Message:
    logged = effort.logged_minutes(work, task.id)
    smaller = max(15, ((task.minutes or 0) - logged) // 30 * 15)
    shrink = message("tasks.buttons.shrink", minutes=smaller)
    return message("tasks.keeps_slipping", task=task).offering(
        button(message("tasks.buttons.do"), "task start", task=task.id),
        button(shrink, "task edit", task=task.id, minutes=logged + smaller),
        button(message("tasks.buttons.drop"), "task drop", task=task.id),
    )


class SkipRound(OnTask):
    """Leave out the next time of a repeat, and keep the rest.

    Example: pea task skip "water the plants"
    Example: pea task skip pills tomorrow
    """

    positional = ("task", "day")

    day: str | None = Field(None, description="Which day or days. The next occurrence if none.")

    def handle(self, work: UnitOfWork) -> Any:
        task = find_open_task(work, self.task)
        if not is_repeating(task):
            raise PeaError("tasks.not_repeating", title=task.title)
        effort.log(work, task, "skipped")
        if self.day:
            return _skip_days(work, task, self.day)
        effort.settle_blocks(work, task.id, "cancelled")
        effort.release_blocks(work, task.id)
        if following := next_round(work, task):
            return tell_task(work, "tasks.skipped", work.put(following))
        data = tell_task(work, "tasks.skipped_last", task)
        close(work, task, "done")
        return data


def _skip_days(work: UnitOfWork, task: Task, days: str) -> Any:
    left_out = rounds.rounds_on(work, task, days)
    if rest := rounds.leave_out(work, task, left_out):
        work.put(rest)
    else:
        close(work, task, "done")
    following = rest and (rest.due or rest.remind_at)
    work.tell(message("repeats.skipped", title=task.title, rounds=left_out, following=following))
    return vars(work.db.get(Task, task.id))


class Snooze(OnTask):
    """Be reminded again later. A repeat keeps its usual time.

    Example: pea task snooze pills --minutes 30
    Example: pea task snooze pills "9pm"
    """

    positional = ("task", "until")

    until: str | None = Field(None, description="When to remind again.")
    minutes: int | str | None = Field(None, description="How long from now, such as 30 or 1h.")

    def handle(self, work: UnitOfWork) -> Any:
        task = find_task(work, self.task)
        if task.kind == "reminder" and task.status == "done":
            task = task.changed(status="open", closed_at=None)
        else:
            task = find_open_task(work, task.id)
        if self.until:
            return _remind_again(work, task, _snooze_time(work, self.until))
        default = work.config.get(PriorityRules).reminders.snooze_minutes
        minutes = default if self.minutes is None else resolve.minutes(self.minutes)
        return _remind_again(work, task, work.now + timedelta(minutes=minutes))


def _snooze_time(work: UnitOfWork, text: str) -> datetime:
    try:
        return work.now + timedelta(minutes=resolve.minutes(text))
    except PeaError:
        return time_fields.reminder_time(work, time_fields.moment(work, text))


def _remind_again(work: UnitOfWork, task: Task, at: datetime) -> Any:
    if not is_repeating(task) and (task.kind == "reminder" or task.remind_at is None):
        task = task.changed(remind_at=at, snoozed_until=None)
    else:
        if task.rrule and task.remind_at and task.remind_at <= at:
            # The snooze stands in for the occurrences that it passes over.
            task = anchored(work, task)
            task = task.changed(remind_at=series_of(work, task).after(at))
        task = task.changed(snoozed_until=at)
    return tell_task(work, "tasks.snoozed", work.put(task), at=at)


class Acknowledge(OnTask):
    """Say that you have seen a reminder, so that a must-not-miss one stops.

    Example: pea task ack pills
    """

    def handle(self, work: UnitOfWork) -> Any:
        task = find_task(work, self.task).changed(snoozed_until=None)
        is_spent = task.kind == "reminder" and not (task.remind_at or task.repeat_after_days)
        if is_spent and task.is_open:
            task = task.changed(status="done", closed_at=work.now)
        work.put(task)
        work.tell(message("tasks.acknowledged", task=task))
        return vars(work.db.get(Task, task.id))
