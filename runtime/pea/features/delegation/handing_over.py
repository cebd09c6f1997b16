"""`pea delegate`: handing work over, passing it on and taking it back."""

from datetime import date, datetime
from typing import Any

from pydantic import Field

from pea.core.clock import end_of
from pea.core.errors import PeaError
from pea.core.messages import Button, Call, message
from pea.core.records import Project, Task
from pea.features.people.dealings import DELEGATED
from pea.features.people.directory import (
    Directory,
    is_owner,
    know_person,
    name_to_store,
    refuse_shared_name,
)
from pea.features.planning import effort, time_fields
from pea.features.planning.progress import report
from pea.features.planning.receipts import tell_task
from pea.store.database import OPEN
from pea.store.lookup import by_title, find_aim, find_open_task, normalized
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class Delegate(Command):
    """Hand a task or a new piece of work to someone, pass it on, or take it back with `me`.

    It then takes none of your time, and is followed up. Nothing is sent to them.

    Example: pea delegate "hiring plan" "Zhao Min" --due Friday
    Example: pea delegate "hiring plan" me
    """

    positional = ("task", "person")
    skill = "planning"

    task: str = Field(description="An open task's id or whole title, or the title of new work.")
    person: str = Field(description="Who does it from now on.")
    due: str | None = Field(None, description="When it is expected. A task keeps its date if none.")
    project: str | None = Field(None, description="Its project, by id or title.")
    new: bool = Field(False, description="It is new work, although a task has a title like it.")

    def handle(self, work: UnitOfWork) -> Any:
        due = time_fields.deadline(work, self.due) if self.due else None
        if is_owner(work, self.person):
            return _take_back(work, find_open_task(work, self.task), due)
        refuse_shared_name(work, self.person, lambda label: self._again(person=label))
        old = None if self.new else self._existing(work)
        task = old or Task.checked({"title": self.task, "kind": "waiting"})
        if self.project:
            task = task.changed(project_id=find_aim(work, Project, self.project).id)
        task = hand_over(work, task, self.person, due)
        was_with = old.person if old and old.kind == "waiting" else None
        is_passed_on = was_with and not _are_one(work, was_with, self.person)
        key = "delegation.handed_over" if old and not was_with else "delegation.awaited"
        data = tell_task(work, "delegation.passed_on" if is_passed_on else key, task, was=was_with)
        if task.due and end_of(task.due, work.zone) <= work.now:
            work.tell(message("tasks.already_overdue"))
        return data

    def _again(self, **changes: Any) -> Call:
        return Call("delegate", self.model_dump(exclude_defaults=True) | changes)

    def _existing(self, work: UnitOfWork) -> Task | None:
        """Some words of a title may as well be new work, so they are asked about."""
        if work.db.find(Task, self.task):
            return find_open_task(work, self.task)
        like = by_title(work.db.select(Task, f"{OPEN} AND kind != 'reminder'"), self.task)
        if like is None or normalized(like.title) == normalized(self.task):
            return like
        error = PeaError("delegation.same_or_new", title=like.title, words=self.task)
        error.message = error.message.offering(
            Button(message("delegation.buttons.that_one"), (self._again(task=like.id),)),
            Button(message("delegation.buttons.new"), (self._again(new=True),)),
        )
        raise error


def _are_one(work: UnitOfWork, one: str, other: str) -> bool:
    directory = Directory(work)
    return directory.identity(one) == directory.identity(other)


def hand_over(work: UnitOfWork, task: Task, person: str, due: date | datetime | None) -> Task:
    """Store a task, old or new, as that person's to do."""
    know_person(work, person)
    if task.kind == "task":
        if (stint := effort.running_minutes(work, task.id)) is not None:
            task = report(work, task, spent=stint)
        effort.settle_blocks(work, task.id, "cancelled")
        effort.release_blocks(work, task.id)
        if task.person and not _are_one(work, task.person, person):
            task = task.changed(promised_to=task.person, promised_for=task.due)
    return work.put(
        task.changed(
            kind="waiting",
            status="open",
            person=name_to_store(work, person),
            due=due or task.due,
            source=task.source or DELEGATED,
            not_before=None,
            defer_count=0,
        )
    )


def _take_back(work: UnitOfWork, task: Task, due: date | datetime | None) -> Any:
    if task.kind != "waiting":
        raise PeaError("delegation.already_yours", title=task.title)
    own = task.changed(
        kind="task",
        status="open",
        person=task.promised_to,
        due=due or task.promised_for or task.due,
        promised_to=None,
        promised_for=None,
    )
    return tell_task(work, "delegation.taken_back", work.put(own), was=task.person)
