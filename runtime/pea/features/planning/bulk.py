"""Many changes as one batch, and so one undo. A list that is long or closes things comes first."""

from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import Field

from pea.core.clock import day_of, end_of
from pea.core.errors import PeaError
from pea.core.messages import Button, Call, Message, message, unpack
from pea.core.records import Block, Goal, MemoryEntry, Project, Task
from pea.features.planning import time_fields
from pea.features.planning.agenda import blocks_between
from pea.features.planning.blocks import read_span
from pea.features.planning.postponing import DeferTask
from pea.features.planning.progress import DropTask, FinishTask
from pea.render.text import renderer
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import by_title, find_open_task
from pea.store.operations import Command
from pea.store.state import LAST_NOTICE, LAST_REPLY
from pea.store.unit_of_work import UnitOfWork

_LONG_LIST = 5
_MOST_LISTED = 20
_TELLING_OPENING = 18
_KEEP = Button(message("bulk.leave"))


class ChangeMany(Command):
    """Put off, finish or drop many tasks. A list that is long or closes things is shown first.

    Example: pea task all defer --during today --until tomorrow
    Example: pea task all drop --project Berlin
    Example: pea task all finish --tasks quote --tasks slides --yes
    """

    skill = "planning"
    positional = ("change",)

    change: Literal["defer", "finish", "drop"] = Field(description="What to do with each.")
    during: str | None = Field(None, description="Those still booked or due in this time.")
    project: str | None = Field(None, description="Those under this project or goal.")
    overdue: bool = Field(False, description="Those past their deadline.")
    tasks: list[str] | None = Field(None, description="A task, by its id or title.")
    shown: int | None = Field(
        None, ge=0, description="Those in my last message. How many the owner said, or 0."
    )
    until: str | None = Field(None, description="When to take them up. Next working day if none.")
    yes: bool = Field(False, description="The owner has seen the list, so carry it out.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        tasks = self._chosen(work)
        must_show = self.change != "defer" or len(tasks) > _LONG_LIST or self._is_miscounted(tasks)
        # Pea's own model cannot vouch for what the owner has seen.
        is_shown_first = must_show and not (self.yes and work.actor != "model")
        if not tasks:
            work.tell(message("bulk.nothing"))
        elif is_shown_first:
            work.tell(self._preview(work, tasks))
        else:
            self._carry_out(work, tasks)
        return {"tasks": [task.id for task in tasks], "carried_out": not is_shown_first}

    def _is_miscounted(self, tasks: list[Task]) -> bool:
        return bool(self.shown) and self.shown != len(tasks)

    def _chosen(self, work: UnitOfWork) -> list[Task]:
        if self.tasks:
            named = (work.db.find(Task, each) or find_open_task(work, each) for each in self.tasks)
            return list({task.id: task for task in named if task.is_open}.values())
        if self.shown is not None:
            return _last_shown(work)
        if not (self.during or self.project or self.overdue):
            raise PeaError("bulk.needs_choice")
        tasks = work.db.select(Task, OPEN, order="due IS NULL, due, rowid")
        if self.project:
            under = _under(work, self.project)
            tasks = [task for task in tasks if task.id in under]
        if self.during or self.overdue:
            tasks = [task for task in tasks if task.kind == "task"]
        if self.overdue:
            tasks = [t for t in tasks if t.due and end_of(t.due, work.zone) <= work.now]
        if self.during:
            start, end = _span(work, self.during)
            blocks = blocks_between(work, max(start, work.now), end) if end > work.now else []
            booked = {block.task_id for block in blocks if block.status == "planned"}
            tasks = [
                task
                for task in tasks
                if task.id in booked or (task.due and start < end_of(task.due, work.zone) <= end)
            ]
        return tasks

    def _preview(self, work: UnitOfWork, tasks: list[Task]) -> Message:
        until = time_fields.moment(work, self.until) if self.until else None
        given: dict[str, Any] = {"change": self.change, "yes": True, "during": self.during}
        given["until"] = until and until.isoformat()

        def doing(label: Message, chosen: list[Task]) -> Button:
            return Button(label, (Call("task all", given | {"tasks": [t.id for t in chosen]}),))

        told = message(
            "bulk.preview",
            change=self.change,
            count=len(tasks),
            until=until,
            titles=[task.title for task in tasks[:_MOST_LISTED]],
        )
        every = doing(message("bulk.all", change=self.change, count=len(tasks)), tasks)
        if not 1 < len(tasks) <= _MOST_LISTED:
            return told.offering(every, _KEEP)
        is_sure = not self._is_miscounted(tasks)
        ticks = [doing(message("bulk.item", title=task.title), [task]) for task in tasks]
        listed = message(
            "bulk.preview" if is_sure else "bulk.which", **told.values | {"titles": []}
        )
        return listed.offering(*(each.as_tick(ticked=is_sure) for each in ticks), every, _KEEP)

    def _carry_out(self, work: UnitOfWork, tasks: list[Task]) -> None:
        for task in tasks:
            # Closing one task may have closed the answer that it waited for.
            if not work.db.get(Task, task.id).is_open:
                continue
            if self.change == "defer":
                DeferTask(task=task.id, until=self.until).handle(work)
            else:
                (FinishTask if self.change == "finish" else DropTask)(task=task.id).handle(work)
        if self.change == "defer" and self.during:
            _keep_today_empty(work, *_span(work, self.during))


def _span(desk: Desk, text: str) -> tuple[datetime, datetime]:
    start, end = read_span(desk, text, None, None, timedelta())
    return start, end if end > start else end_of(day_of(start, desk.zone), desk.zone)


def _last_shown(desk: Desk) -> list[Task]:
    """The open tasks that the latest reply or notice names, in its order."""
    sent = [each for key in (LAST_REPLY, LAST_NOTICE) if (each := key.get(desk.db))]
    latest = max(sent, key=lambda each: datetime.fromisoformat(each["at"]), default=None)
    text = renderer(desk).text(unpack(latest["message"])) if latest else ""
    tasks, found = desk.db.select(Task, OPEN, order="length(title) DESC"), {}
    for task in tasks:
        # A long title is shown clipped, and a short one may be part of another.
        opening = task.title[:_TELLING_OPENING]
        if opening in text:
            found[text.index(opening)] = task
            text = text.replace(opening, " " * len(opening))
    return [found[place] for place in sorted(found)]


def _under(desk: Desk, name: str) -> set[str]:
    db = desk.db
    aim = (
        db.find(Project, name)
        or db.find(Goal, name)
        or by_title(db.select(Project, OPEN), name)
        or by_title(db.select(Goal, OPEN), name)
    )
    if aim is None:
        raise PeaError("goals.unknown_aim", name=name)
    projects = "SELECT id FROM projects WHERE ?1 IN (id, goal_id)"
    milestones = f"SELECT id FROM milestones WHERE project_id IN ({projects})"
    sql = f"SELECT id FROM tasks WHERE project_id IN ({projects}) OR milestone_id IN ({milestones})"
    return {task_id for (task_id,) in db.run(sql, aim.id)}


def _keep_today_empty(work: UnitOfWork, start: datetime, end: datetime) -> None:
    """Or the work that the deferred tasks push aside would move into the hours just freed."""
    midnight = end_of(work.today, work.zone)
    if not start < midnight <= end:
        return
    booked = {block.task_id for block in blocks_between(work, work.now, midnight)}
    tasks = work.db.select(Task, f"{OPEN} AND kind = 'task'")
    held = [task.id for task in tasks if task.id not in booked]
    words = work.reason if isinstance(work.reason, str) else ""
    work.put(MemoryEntry(text=words or "→", effect={"held_back": held}, expires_at=midnight))


class Clear(Command):
    """Empty a stretch of time and keep it free. Its meetings are listed before any is cancelled.

    Example: pea clear "Thursday 13:00-18:00"
    """

    skill = "planning"
    positional = ("period",)

    period: str = Field(description="A day or a range, such as 'Thursday 1-6pm'.")
    keep_meetings: bool = Field(False, description="Move only the work, and ask nothing.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        start, end = _span(work, self.period)
        if end <= work.now:
            raise PeaError("tasks.in_the_past", when=start)
        start = max(start, work.now)
        blocks = [b for b in blocks_between(work, start, end) if b.status == "planned"]
        meetings = [b for b in blocks if b.block_type == "EVENT" and b.start >= start]
        span = {"start": start, "end": end}
        if meetings and not self.keep_meetings:
            work.tell(_meetings_first(work, span, meetings))
            return {"meetings": [each.id for each in meetings], "carried_out": False}
        for block in blocks:
            if block.block_type == "WORK" and block.start < start:
                work.put(block.changed(end=start))
            elif block.block_type == "WORK" and block.pinned:
                work.put(block.changed(pinned=False))
        if not any(
            b.block_type == "PERSONAL" and b.start <= start and b.end >= end for b in blocks
        ):
            title = renderer(work).body(message("bulk.kept_free"))
            work.put(Block(block_type="PERSONAL", title=title, start=start, end=end))
        work.tell(message("bulk.cleared", span=span))
        return {"meetings": [], "carried_out": True}


def _meetings_first(desk: Desk, span: dict[str, datetime], meetings: list[Block]) -> Message:
    period = "/".join(each.isoformat() for each in span.values())
    clear = Call("clear", {"period": period, "keep_meetings": True})

    def cancelling(block: Block) -> Call:
        if block.rrule:
            day = day_of(block.start, desk.zone).isoformat()
            return Call("block skip", {"block": block.id, "day": day})
        return Call("block cancel", {"block": block.id})

    told = message("bulk.meetings_first", span=span, meetings=meetings[:_MOST_LISTED])
    choices = [Button(message("bulk.only_work"), (clear,)), _KEEP]
    if len(meetings) <= _MOST_LISTED:
        calls = (*map(cancelling, meetings), clear)
        choices.insert(0, Button(message("bulk.cancel_too", count=len(meetings)), calls))
    return told.offering(*choices)
