"""Adding and editing tasks, reminders and what the owner waits for."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from pea.core.clock import end_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.core.records import Goal, Milestone, Project, Task
from pea.core.speaker import is_in_chat
from pea.core.types import Priority
from pea.features.planning import classify, rounds, time_fields
from pea.features.planning.dependencies import refuse_cycles
from pea.features.planning.effort import planned_blocks
from pea.features.planning.first_steps import project_of
from pea.features.planning.goals import AddGoal
from pea.features.planning.receipts import tell_task
from pea.features.planning.repeats import is_repeating
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.language import resolve
from pea.store.database import OPEN
from pea.store.lookup import find_aim, find_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

Kind = Literal["task", "reminder", "waiting"]

_WORKING_DAY_MINUTES = 8 * 60
_MOST_AIM_DAYS = 1000


class _TaskFields(Command):
    skill = "planning"

    kind: Kind | None = Field(
        None, description="task takes time, reminder is a nudge, waiting is owed by somebody else."
    )
    minutes: int | str | None = Field(None, description="The estimate: 90, 2h or 两小时.")
    due: str | None = Field(None, description="The deadline, or when an answer is expected.")
    not_before: str | None = Field(None, description="The earliest start.")
    remind_at: str | None = Field(None, description="When to remind.")
    repeat: str | None = Field(
        None, description="'every Tuesday 9am', '3 days after completion', or RRULE text."
    )
    priority: Priority | None = Field(
        None, description="Only if the owner named one, or P0 for real harm within hours."
    )
    person: str | None = Field(None, description="Who it is promised to, or who owes it.")
    depends_on: list[str] | None = Field(None, description="A task that must be done first.")
    project: str | None = Field(None, description="Its project, by id or title.")
    goal: str | None = Field(None, description="The goal that it is a step to, by id or title.")
    milestone: str | None = Field(None, description="Its milestone, by id or title.")
    note: str | None = Field(None, description="Details, and what happens if it is missed.")
    category: str | None = Field(None, description="The kind of work, such as writing.")
    deep: bool | None = Field(None, description="It needs concentration, and may use focus time.")
    whole: bool | None = Field(None, description="It must be done in one sitting.")
    private: bool | None = Field(None, description="Keep its title off shared calendars.")
    must_not_miss: bool | None = Field(None, description="Remind until it is acknowledged.")

    def applied(self, work: UnitOfWork, task: Task) -> Task:
        """`task` with the given fields. The word `none` clears one."""
        readers: dict[str, Callable[[Any], Any]] = {
            "minutes": resolve.effort,
            "due": lambda text: time_fields.deadline(work, text),
            "not_before": lambda text: time_fields.moment(work, text),
            "remind_at": lambda text: self._reminder_time(work, text),
            "person": str.strip,
            "note": str.strip,
            "category": str.strip,
        }
        values: dict[str, Any] = {
            name: None if time_fields.is_cleared(given) else read(given)
            for name, read in readers.items()
            if (given := getattr(self, name)) is not None
        }
        for name in ("kind", "priority", "deep", "whole", "private", "must_not_miss"):
            if getattr(self, name) is not None:
                values[name] = getattr(self, name)
        if "remind_at" in values:
            values["snoozed_until"] = None
        task = task.changed(**values, **self._links(work))
        if time_fields.is_cleared(self.repeat):
            return task.changed(**rounds.NO_REPEAT)
        if self.repeat is not None:
            # A new rule brings its own time, unless one is given with it.
            basis = task.changed(remind_at=values.get("remind_at"), due=values.get("due"))
            if not time_fields.names_a_clock_time(work, self.repeat):
                basis = task
            return task.changed(**time_fields.task_repeat(work, self.repeat, basis))
        if is_repeating(task) and values.get("remind_at"):
            return rounds.restarted(work, task)
        return task

    def _reminder_time(self, work: UnitOfWork, text: str) -> datetime:
        when = time_fields.moment(time_fields.at_dawn(work) if self.repeat else work, text)
        return (
            time_fields.at_hour(work, when)
            if self.repeat
            else time_fields.reminder_time(work, when)
        )

    def _links(self, work: UnitOfWork) -> dict[str, Any]:
        links: dict[str, Any] = {}
        if self.depends_on is not None:
            names = [name for name in self.depends_on if not time_fields.is_cleared(name)]
            links["depends_on"] = tuple(dict.fromkeys(find_task(work, name).id for name in names))
        if self.goal:
            links["project_id"] = project_of(work, find_aim(work, Goal, self.goal)).id
        if time_fields.is_cleared(self.milestone):
            links["milestone_id"] = None
        elif self.milestone:
            milestone = find_aim(work, Milestone, self.milestone)
            links |= {"milestone_id": milestone.id, "project_id": milestone.project_id}
        if time_fields.is_cleared(self.project):
            links["project_id"] = None
        elif self.project:
            links["project_id"] = find_aim(work, Project, self.project).id
        return links


class AddTask(_TaskFields):
    """Add a task, a reminder, or something that you wait for. Work is booked at once.

    Example: pea task add "Send the quote" --due "Thursday 3pm" --minutes 2h
    Example: pea task add "Take the pills" --kind reminder --repeat "every day at 9pm"
    Example: pea task add "Signed contract" --kind waiting --person Li --due Friday
    """

    positional = ("title",)

    title: str = Field(description="The outcome, in the owner's words.")
    source: str | None = Field(None, description="Where it came from, such as a mail's id.")

    def handle(self, work: UnitOfWork) -> Any:
        task = self.applied(work, Task.checked({"title": self.title, "source": self.source}))
        if self.kind is None and self.remind_at and not (self.minutes or self.due):
            task = task.changed(kind="reminder", due=None)
        if task.kind == "reminder" and not (task.remind_at or is_repeating(task)):
            if task.due is None:
                raise PeaError("tasks.needs_clock_time")
            task = task.changed(remind_at=time_fields.reminder_time(work, task.due), due=None)
        if _is_long_aim(work, task):
            days = (task.minutes or 0) // _WORKING_DAY_MINUTES
            due = task.due or work.settings.workdays.shift(work.today, min(days, _MOST_AIM_DAYS))
            return AddGoal(title=task.title, due=due.isoformat()).handle(work)
        why = message("tasks.because.stated")
        if self.priority is None:
            priority, why = classify.rank(work, task)
            task = task.changed(priority=priority)
        if task.kind == "task":
            task = classify.classified(work, task)
            task = task if self.deep is None else task.changed(deep=self.deep)
        reason = message("tasks.ranked", said=work.reason, priority=task.priority, why=why)
        task = work.put(task, reason if task.kind == "task" else None)
        shown = why if task.kind == "task" and task.priority != "P2" and not self.priority else None
        goal = find_aim(work, Goal, self.goal).title if self.goal else None
        key = "goals.step_added" if goal else f"tasks.added.{task.kind}"
        data = tell_task(work, key, task, why=shown, goal=goal)
        if task.due and end_of(task.due, work.zone) <= work.now:
            work.tell(message("tasks.already_overdue"))
        twin = classify.likely_duplicate(work, task)
        if twin:
            work.tell(_duplicate(task, twin))
        return lambda: data() | {"duplicate_of": twin and twin.id}


def _is_long_aim(work: UnitOfWork, task: Task) -> bool:
    """Said in chat, that is. A script that adds a long task gets one."""
    is_long = (task.minutes or 0) > 60 * work.config.get(SchedulingRules).long_aim_hours
    is_said = work.actor == "model" or is_in_chat()
    return is_long and is_said and task.kind == "task" and not task.project_id


def _duplicate(task: Task, twin: Task) -> Message:
    drop = button(message("tasks.buttons.drop_new"), "task drop", task=task.id, cause="duplicate")
    return message("tasks.duplicate", twin=twin).offering(drop)


def _starts_too_late(work: UnitOfWork, task: Task) -> bool:
    if not (task.due and task.not_before):
        return False
    return start_of(task.not_before, work.zone) >= end_of(task.due, work.zone)


class EditTask(_TaskFields):
    """Change a task. The word `none` clears a field.

    Example: pea task edit quote --due Friday --minutes 45
    Example: pea task edit quote --reopen
    Example: pea task edit pills --on tomorrow --remind-at 10pm
    """

    positional = ("task",)

    task: str = Field(description="Its id, or words of its title.")
    title: str | None = Field(None, description="A new title.")
    reopen: bool = Field(False, description="Open a finished or dropped task again.")
    on: str | None = Field(None, description="Of a repeat, change only the one on this day.")
    later_by: int | str | None = Field(
        None, description="Move its reminder and deadline by a length. -30m is earlier."
    )

    def handle(self, work: UnitOfWork) -> Any:
        old = find_task(work, self.task)
        if self.on:
            return self._edit_round(work, rounds.split_off(work, old, self.on))
        task = self.applied(work, old)
        if self.due and self.not_before is None and _starts_too_late(work, task):
            task = task.changed(not_before=None)
        if self.later_by:
            task = rounds.shifted(work, task, self.later_by)
        if self.title is not None:
            task = task.changed(title=self.title)
        if self.reopen and not task.is_open:
            task = task.changed(status="open", closed_at=None)
        if task.kind == "task" and task.minutes != old.minutes and self.deep is None:
            task = classify.classified(work, task) if old.minutes is None else task
        task, why = self._reranked(work, old, task)
        ranked = why and message("tasks.ranked", said=work.reason, priority=task.priority, why=why)
        task = work.put(task, ranked)
        if self.depends_on or self.reopen:
            refuse_cycles(work.db.select(Task, OPEN))
        if task.title != old.title:
            for block in planned_blocks(work, task.id):
                work.put(block.changed(title=task.title))
        return tell_task(work, "tasks.unchanged" if task == old else "tasks.edited", task, why=why)

    def _edit_round(self, work: UnitOfWork, task: Task) -> Any:
        usual = {"remind_at": task.remind_at or task.due, "due": task.due or task.remind_at}
        times = {
            name: rounds.on_its_day(work, text, at)
            for name, at in usual.items()
            if at and (text := getattr(self, name)) and not time_fields.is_cleared(text)
        }
        task = self.model_copy(update=times).applied(work, task)
        if self.later_by:
            task = rounds.shifted(work, task, self.later_by)
        task = work.put(task.changed(title=self.title or task.title))
        return tell_task(work, "repeats.this_time_only", task)

    def _reranked(self, work: UnitOfWork, old: Task, task: Task) -> tuple[Task, Message | None]:
        """New facts move a priority only if it is still the one that the rules would give."""
        if self.priority or task.kind != "task" or old.priority != classify.rank(work, old)[0]:
            return task, None
        priority, why = classify.rank(work, task)
        return task.changed(priority=priority), why if priority != old.priority else None
