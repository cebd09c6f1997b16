"""The day's booked work in one answer, and why a plan was not kept."""

from datetime import date, timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block, Execution, Task
from pea.features.planning import time_fields
from pea.features.planning.capacity import remaining_minutes
from pea.features.planning.confirming import confirm
from pea.features.planning.progress import CAUSE
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import find_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_PAST_WORK = (
    "block_type = 'WORK' AND \"end\" <= ? AND task_id IN (SELECT id FROM tasks WHERE "
    f"{OPEN} AND kind = 'task')"
)
_A_WEEK = timedelta(days=7)


def _past_work(desk: Desk, day: date | None, statuses: str) -> dict[str, list[Block]]:
    """By task, the work of that day or else of the last day that has any."""
    where = f"{_PAST_WORK} AND status IN ({statuses}) AND start >= ?"
    blocks = desk.db.select(Block, where, desk.now, desk.now - _A_WEEK, order="start")
    day = day or (day_of(blocks[-1].start, desk.zone) if blocks else desk.today)
    by_task: dict[str, list[Block]] = {}
    for block in blocks:
        if block.task_id and day_of(block.start, desk.zone) == day:
            by_task.setdefault(block.task_id, []).append(block)
    return by_task


def unsettled(desk: Desk, day: date | None = None) -> dict[str, list[Block]]:
    """By task, the booked work whose time has passed with no word from the owner."""
    return _past_work(desk, day, "'planned'")


def would_finish(desk: Desk, task: Task, blocks: list[Block]) -> bool:
    return remaining_minutes(desk, [task])[task.id] <= sum(block.minutes for block in blocks)


class Settle(Command):
    """Settle a day's booked work at once: it happened as planned, but for what you name.

    A task whose last work happened is finished. What was missed is booked again.

    Example: pea settle
    Example: pea settle --missed budget --cause interrupted
    Example: pea settle --done quote --done slides
    """

    skill = "planning"

    done: list[str] | None = Field(None, description="Only these happened. `none` if nothing did.")
    missed: list[str] | None = Field(None, description="A task whose work did not happen.")
    among: list[str] | None = Field(None, description="Settle only these tasks.")
    day: str | None = Field(None, description="Which day, if not the last with unsettled work.")
    cause: str | None = Field(None, description=CAUSE)

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        day = time_fields.day(work, self.day) if self.day else None
        done, missed, among = (_ids(work, each) for each in (self.done, self.missed, self.among))
        booked = unsettled(work, day)
        if day and done:
            # A second tick on the same card takes back the miss that the first implied.
            for task_id, blocks in _past_work(work, day, "'missed'").items():
                if task_id in done:
                    booked[task_id] = _reclaimed(work, blocks) + booked.get(task_id, [])
        outcomes = {}
        for task_id, blocks in booked.items():
            if among and task_id not in among:
                continue
            task = work.db.get(Task, task_id)
            if task_id in missed or (self.done is not None and task_id not in done):
                outcomes[task_id] = "missed"
                confirm(work, task, blocks, "missed", cause=self.cause)
            else:
                outcomes[task_id] = "finished" if would_finish(work, task, blocks) else "worked"
                confirm(work, task, blocks, outcomes[task_id])
        if not outcomes:
            work.tell(message("blocks.nothing_to_confirm"))
        return {"settled": outcomes}


def _ids(desk: Desk, names: list[str] | None) -> set[str]:
    return {find_task(desk, each).id for each in names or () if not time_fields.is_cleared(each)}


def _reclaimed(work: UnitOfWork, blocks: list[Block]) -> list[Block]:
    for block in blocks:
        for record in work.db.select(Execution, "block_id = ? AND outcome = 'missed'", block.id):
            work.remove(record)
    return blocks


class Explain(Command):
    """Say why work was missed or put off, then or up to a week later. The weekly review counts it.

    Example: pea task explain interrupted
    Example: pea task explain blocked --task budget
    """

    skill = "planning"
    positional = ("cause",)

    cause: str = Field(min_length=1, max_length=200, description=CAUSE)
    task: str | None = Field(None, description="Its id or title. The last misses if none.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        task_id = find_task(work, self.task).id if self.task else None
        silent = {key: each for key, each in unsettled(work).items() if task_id in (None, key)}
        records = self._misses(work, task_id)
        for key, blocks in silent.items():
            is_news = not records or records[-1].created_at < blocks[-1].end
            # With no task named, the words can only be about the one that is unsettled.
            if is_news and len(silent) == 1:
                confirm(work, work.db.get(Task, key), blocks, "missed", cause=self.cause)
                work.tell(message("planner.explained", cause=self.cause, titles=[]))
                return {"explained": [key]}
        if not records:
            raise PeaError("planner.nothing_missed")
        for record in records:
            work.put(record.changed(cause=self.cause))
        task_ids = list(dict.fromkeys(record.task_id for record in records if record.task_id))
        titles = [task.title for key in task_ids if (task := work.db.find(Task, key))]
        work.tell(message("planner.explained", cause=self.cause, titles=titles))
        return {"explained": task_ids}

    @staticmethod
    def _misses(desk: Desk, task_id: str | None) -> list[Execution]:
        """Those of the last day that has any. Only naming the task replaces a cause."""
        where = (
            "outcome IN ('missed', 'deferred') AND created_at > ?1 "
            "AND (task_id = ?2 OR (?2 IS NULL AND cause IS NULL))"
        )
        records = desk.db.select(Execution, where, desk.now - _A_WEEK, task_id)
        if not records:
            return []
        day = day_of(records[-1].created_at, desk.zone)
        first, last = start_of(day, desk.zone), end_of(day, desk.zone)
        return [each for each in records if first <= each.created_at < last]
