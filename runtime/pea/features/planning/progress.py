"""What really happened to a task: started, worked on, finished or dropped."""

from datetime import datetime, timedelta
from typing import Any, ClassVar

from pydantic import Field

from pea.core.clock import day_of, start_of
from pea.core.hours import span_around, spans_on
from pea.core.messages import button, message
from pea.core.records import Block, Milestone, Task
from pea.features.planning import effort
from pea.features.planning.agenda import blocks_between
from pea.features.planning.priority import PriorityRules
from pea.features.planning.receipts import tell_task
from pea.features.planning.repeating_tasks import next_round
from pea.features.planning.repeats import is_repeating
from pea.language import resolve
from pea.store import outbox
from pea.store.database import OPEN
from pea.store.lookup import find_open_task, find_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

CAUSE = "Why the plan was not kept: interrupted, underestimated, blocked, tired, or other words."


class OnTask(Command):
    skill = "planning"
    positional: ClassVar[tuple[str, ...]] = ("task",)

    task: str = Field(description="Its id, or words of its title.")


class StartTask(OnTask):
    """Say that you are starting on a task. The time from now on is measured.

    Example: pea task start budget
    """

    def handle(self, work: UnitOfWork) -> Any:
        task = find_open_task(work, self.task)
        for other in work.db.select(Task, "status = 'doing' AND id != ?", task.id):
            if (stint := effort.running_minutes(work, other.id)) is not None:
                report(work, other, spent=stint, cause="interrupted")
        if effort.running_minutes(work, task.id) is None:
            effort.log(work, task, "started")
        task = work.put(task.changed(status="doing", defer_count=0, not_before=None))
        if task.kind == "task":
            _book_from_now(work, task)
        return tell_task(work, "tasks.started", task)


def _book_from_now(work: UnitOfWork, task: Task) -> None:
    """Bring the task's next block forward, up to the next appointment, break or sleep."""
    ahead = effort.booked_ahead(work, task.id)
    if not ahead or ahead[0].start <= work.now:
        return
    end = work.now + (ahead[0].end - ahead[0].start)
    others = [each for each in blocks_between(work, work.now, end) if each.task_id != task.id]
    fixed = [
        each.start
        for each in others
        if each.block_type in ("EVENT", "PERSONAL")
        or (each.block_type == "FOCUS" and not task.deep)
        or (each.block_type == "WORK" and each.pinned and each.start > work.now)
    ]
    end = min([end, *fixed, *_pauses(work)])
    if end - work.now < timedelta(minutes=15):
        return
    for block in others:
        if block.block_type == "WORK" and block.start == work.now:
            work.remove(block)
        elif block.block_type == "WORK" and block.start < work.now:
            work.put(block.changed(end=work.now))
    work.put(ahead[0].changed(start=work.now, end=end, pinned=True))


def _pauses(work: UnitOfWork) -> list[datetime]:
    """Where the working hours that have begun end, and where sleep begins or has begun."""
    settings, zone = work.settings, work.zone
    working = span_around(settings.work_hours, work.now, zone)
    days = (work.today + timedelta(days=offset) for offset in (-1, 0, 1))
    nights = (night for day in days for night in spans_on(settings.sleep_hours, day, zone))
    pauses = [start for start, end in nights if end > work.now]
    return [working[1], *pauses] if working else pauses


def report(
    work: UnitOfWork,
    task: Task,
    *,
    spent: int | None,
    left: int | None = None,
    note: str | None = None,
    cause: str | None = None,
    block: Block | None = None,
) -> Task:
    """Record work on an open task, and bring its estimate into line with what is left."""
    total = effort.logged_minutes(work, task.id) + (spent or 0)
    if left is None and spent and task.minutes and total >= task.minutes:
        left = work.config.get(PriorityRules).overrun_minutes
    minutes = task.minutes if left is None else total + left
    if task.minutes and minutes and minutes > task.minutes:
        cause = cause or "underestimated"
    block_id = block.id if block else None
    effort.log(work, task, "progress", minutes=spent, note=note, cause=cause, block_id=block_id)
    if spent is not None and block is None:
        effort.settle_blocks(work, task.id, "done", earlier_days=False)
    # "Doing" is the owner's own work. News of someone else's leaves the wait as it was.
    status = task.status if task.kind == "waiting" else "doing"
    return work.put(task.changed(status=status, minutes=minutes, defer_count=0))


def tell_progress(work: UnitOfWork, task: Task) -> Any:
    def totals(stored: Task) -> dict[str, Any]:
        if stored.kind == "waiting":
            return {"spent": None, "left": None}
        spent = effort.logged_minutes(work, task.id)
        return {"spent": spent, "left": stored.minutes and max(0, stored.minutes - spent)}

    return tell_task(work, "tasks.progressed", task, totals)


class ReportProgress(OnTask):
    """Record work on a task that is not finished. More or less time left changes the plan.

    Example: pea task progress budget --minutes 1h --left 90
    """

    minutes: int | str | None = Field(None, description="The time spent since the last report.")
    left: int | str | None = Field(None, description="The time that it still needs.")
    note: str | None = Field(None, description="What has been done.")
    cause: str | None = Field(None, description=CAUSE)

    def handle(self, work: UnitOfWork) -> Any:
        task = find_open_task(work, self.task)
        left = None if self.left is None else resolve.effort(self.left)
        spent = effort.running_minutes(work, task.id)
        if self.minutes is not None:
            spent = resolve.effort(self.minutes)
        elif spent is None and left is not None:
            spent = effort.booked_minutes_so_far(work, task.id)
        task = report(work, task, spent=spent, left=left, note=self.note, cause=self.cause)
        return tell_progress(work, task)


class FinishTask(OnTask):
    """Mark a task done, or an awaited answer as come. A repeat moves on to its next time.

    Example: pea task finish budget --minutes 3h
    """

    minutes: int | str | None = Field(None, description="The time that it took in all.")
    note: str | None = Field(None, description="How it went.")
    cause: str | None = Field(None, description=CAUSE)

    def handle(self, work: UnitOfWork) -> Any:
        task = find_task(work, self.task)
        if task.status == "done":
            return tell_task(work, "tasks.already_done", task)
        logged, spent = effort.logged_minutes(work, task.id), effort.running_minutes(work, task.id)
        if self.minutes is not None:
            total = resolve.effort(self.minutes)
            # Less than is already recorded can only mean the last sitting.
            spent = total - logged if total >= logged else total
        is_answer = _answers_a_reminder(work, task)
        effort.log(work, task, "done", minutes=spent, note=self.note, cause=self.cause)
        effort.settle_blocks(work, task.id, "done")
        effort.release_blocks(work, task.id)
        following = None
        if is_answer:
            following = task.changed(snoozed_until=None)
        elif task.is_open and is_repeating(task):
            following = next_round(work, task)
        if following:
            return tell_task(work, "tasks.round_done", work.put(following))
        took = None if spent is None else logged + spent
        data = tell_task(work, "tasks.finished", task, took=took)
        close(work, task, "done")
        return data


def _answers_a_reminder(work: UnitOfWork, task: Task) -> bool:
    """Whether "done" means the occurrence that has fired, so that the next one still stands."""
    if not (task.kind == "reminder" and task.rrule and task.remind_at and task.is_open):
        return False
    fired_since = "task_id = ? AND kind = 'reminder' AND created_at >= ?"
    fired_today = outbox.exists(work, fired_since, task.id, start_of(work.today, work.zone))
    return bool(fired_today or task.snoozed_until) or day_of(task.remind_at, work.zone) > work.today


class DropTask(OnTask):
    """Give a task up, or end a repeat. Its row is kept.

    Example: pea task drop passport
    """

    cause: str | None = Field(None, description="Why it is given up.")

    def handle(self, work: UnitOfWork) -> Any:
        task = find_task(work, self.task)
        if task.status == "dropped":
            return tell_task(work, "tasks.dropped", task)
        task = find_open_task(work, task.id)
        effort.log(work, task, "dropped", cause=self.cause)
        effort.settle_blocks(work, task.id, "cancelled")
        effort.release_blocks(work, task.id)
        data = tell_task(work, "tasks.dropped", task)
        close(work, task, "dropped")
        return data


def close(work: UnitOfWork, task: Task, status: str) -> None:
    """Close a task, with the follow-ups that served it alone, and say what that frees."""
    work.put(task.changed(status=status, closed_at=work.now, snoozed_until=None, defer_count=0))
    linked = work.db.select(Task, f"{OPEN} AND (depends_on != '[]' OR kind = 'waiting')")
    needed = {key for other in linked for key in other.depends_on}
    for other in linked:
        if other.kind == "waiting" and other.id in task.depends_on and other.id not in needed:
            reason = message("tasks.follow_up_closed", title=other.title, task=task.title)
            work.put(other.changed(status=status, closed_at=work.now), reason)
            work.tell(reason)
        elif task.id in other.depends_on and not any(
            (before := work.db.find(Task, key)) and before.is_open for key in other.depends_on
        ):
            tell_task(work, "tasks.unblocked", other)
    milestone = work.db.find(Milestone, task.milestone_id)
    siblings = f"SELECT 1 FROM tasks WHERE {OPEN} AND milestone_id = ?"
    is_last = milestone and milestone.status == "open" and not work.db.value(siblings, milestone.id)
    if milestone and is_last and status == "done":
        reached = button(
            message("goals.buttons.reached"), "goal edit", aim=milestone.id, status="done"
        )
        work.tell(message("goals.milestone_empty", title=milestone.title).offering(reached))
