"""Reading tasks: the list, one task, and why it stands as it does."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from pea.core.clock import end_of, start_of
from pea.core.messages import Message, message
from pea.core.records import AuditRow, Block, Execution, Project, Task
from pea.core.speaker import is_in_chat
from pea.features.planning.effort import booked_ahead, logged_minutes
from pea.features.planning.moves import moves_of
from pea.features.planning.receipts import summary
from pea.features.planning.timeline import named_days, reminder_times
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import find_aim, find_task, normalized
from pea.store.operations import Answer, Query

_SHORT_LIST = 15
_TOLD_STEPS = 12
_TOLD_FIELDS = ("title", "status", "priority", "minutes", "due", "not_before", "remind_at")


class ListTasks(Query):
    """List tasks, reminders and what you wait for, soonest first.

    Example: pea task list
    Example: pea task list --kind waiting
    Example: pea task list --due "this week" --short
    """

    skill = "planning"
    positional = ("words",)

    words: str | None = Field(None, description="Only those with this in the title or person.")
    status: Literal["open", "done", "dropped", "all"] = Field("open", description="Which ones.")
    kind: Literal["task", "reminder", "waiting"] | None = Field(None, description="Only this kind.")
    project: str | None = Field(None, description="Only this project's.")
    overdue: bool = Field(False, description="Only those past their deadline.")
    due: str | None = Field(
        None, description="Only those due, or ringing, on a day or in a period."
    )
    short: bool = Field(False, description="For a phone: a total, the first few, and no ids.")

    def run(self, desk: Desk) -> Answer:
        status = {"open": OPEN, "all": "1"}.get(self.status, f"status = '{self.status}'")
        project_id = find_aim(desk, Project, self.project).id if self.project else None
        where = f"{status} AND kind = coalesce(?1, kind) AND (?2 IS NULL OR project_id = ?2)"
        tasks = [
            task
            for task in desk.db.select(Task, where, self.kind, project_id)
            if normalized(self.words or "") in normalized(f"{task.title} {task.person or ''}")
            and (not self.overdue or _is_overdue(desk, task))
        ]
        if self.due:
            first, last = named_days(desk, self.due)
            since, until = start_of(first, desk.zone), end_of(last, desk.zone)
            tasks = [task for task in tasks if self._falls_in(desk, task, since, until)]

        def soonest(task: Task) -> tuple[bool, float, str]:
            when = task.due or task.remind_at
            at = end_of(when, desk.zone).timestamp() if when else float("inf")
            return not task.is_open, at, task.priority

        tasks.sort(key=soonest)
        if self.short:
            told = message(
                "views.tasks_short",
                sort="overdue" if self.overdue else self.kind or ("due" if self.due else "task"),
                count=len(tasks),
                minutes=sum(_minutes_left(desk, task) or 0 for task in tasks),
                rows=[_short_row(desk, task) for task in tasks[:_SHORT_LIST]],
            )
        else:
            told = message("views.tasks", rows=[_row(desk, task) for task in tasks])
        return Answer({"tasks": tasks}, told)

    def _falls_in(self, desk: Desk, task: Task, since: datetime, until: datetime) -> bool:
        if self.kind == "reminder":
            return bool(reminder_times(desk, task, since, until))
        return task.due is not None and since < end_of(task.due, desk.zone) <= until


def _minutes_left(desk: Desk, task: Task) -> int | None:
    if not (task.is_open and task.kind == "task" and task.minutes):
        return None
    return max(task.minutes - logged_minutes(desk, task.id), 0)


def _short_row(desk: Desk, task: Task) -> Message:
    state = "overdue" if _is_overdue(desk, task) else task.status
    return message("views.short_row", state=state, kind=task.kind, summary=summary(task))


def _is_overdue(desk: Desk, task: Task) -> bool:
    return bool(task.is_open and task.due and end_of(task.due, desk.zone) <= desk.now)


def _row(desk: Desk, task: Task) -> Message:
    state = "overdue" if _is_overdue(desk, task) else task.status
    # An id is for typing into a command.
    key = None if is_in_chat() else task.id
    return message("views.task_row", id=key, state=state, kind=task.kind, summary=summary(task))


class ShowTask(Query):
    """Show one task with its booked time and the work recorded on it.

    Example: pea task show budget
    """

    skill = "planning"
    positional = ("task",)

    task: str = Field(description="Its id, or words of its title.")
    short: bool = Field(False, description="Only whether it is done, when, and how much is left.")

    def run(self, desk: Desk) -> Answer:
        task = find_task(desk, self.task)
        blocks, project = booked_ahead(desk, task.id), desk.db.find(Project, task.project_id)
        before = (desk.db.find(Task, key) for key in task.depends_on)
        told = message(
            "views.task",
            row=_row(desk, task),
            task=task,
            blocks=blocks,
            project=project and project.title,
            spent=logged_minutes(desk, task.id),
            waits_for=[each.title for each in before if each and each.is_open],
        )
        records = desk.db.select(Execution, "task_id = ?", task.id)
        if self.short:
            done_at = [each.created_at for each in records if each.outcome == "done"]
            told = message(
                "views.task_short",
                task=task,
                summary=summary(task),
                left=_minutes_left(desk, task),
                blocks=blocks[:2],
                last_done=done_at[-1] if done_at else None,
            )
        return Answer(vars(task) | {"booked": blocks, "execution_records": records}, told)


class Why(Query):
    """Explain from the audit how a task came to its priority, its deadline and its time.

    With no task, it lists the work that your last change moved, and why.

    Example: pea why budget
    Example: pea why
    """

    skill = "planning"
    positional = ("task",)

    task: str | None = Field(None, description="Its id, or words of its title.")
    batch: str | None = Field(None, description="List the moves of the change with this id.")

    def run(self, desk: Desk) -> Answer:
        if self.task is None:
            moves, listed = moves_of(desk, self.batch)
            return Answer({"task": None, "history": moves}, listed)
        task = find_task(desk, self.task)
        its_blocks = (
            "SELECT target FROM assistant_actions WHERE target GLOB 'schedule_blocks:*' "
            "AND json_extract(\"after\", '$.task_id') = ?2"
        )
        where = f"target = ?1 OR target IN ({its_blocks})"
        rows = desk.db.select(AuditRow, where, f"{Task.table}:{task.id}", task.id)
        blocks: dict[str, dict[str, Any]] = {}
        steps = [step for row in rows if (step := _step(row, blocks))]
        left_out = max(0, len(steps) - _TOLD_STEPS)
        told = message(
            "views.why",
            row=_row(desk, task),
            first=steps[:1],
            left_out=left_out,
            rest=steps[1 + left_out :],
        )
        return Answer({"task": task, "history": rows}, told)


def _step(row: AuditRow, blocks: dict[str, dict[str, Any]]) -> Message | None:
    """One audit row in words. `blocks` carries each block along, since a row holds only changes."""
    after = row.after or {}
    if row.target.startswith(Block.table):
        was = blocks.get(row.target, {}) | (row.before or {})
        block = blocks[row.target] = was | after
        if not block.keys() >= {"start", "end"}:
            return None
        if row.before is None or row.after is None:
            change = "booked" if row.after else "freed"
        elif "status" in after:
            change = after["status"]
        elif after.keys() & {"start", "end"}:
            change = "moved"
        elif after.get("pinned"):
            change = "pinned"
        else:
            return None
        what = message("views.block_step", change=change, block=block)
    elif row.before is None or row.after is None:
        what = message("views.task_made" if row.after else "views.task_removed")
    else:
        changed = [
            message("views.field", name=name, value=after[name])
            for name in _TOLD_FIELDS
            if name in after
        ]
        if not changed:
            return None
        what = message("views.fields", changed=changed)
    return message("views.step", at=row.created_at, what=what, reason=row.reason)
