"""Time that the owner gives to one task, inside working hours or not."""

from datetime import timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import start_of
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block
from pea.features.planning.block_edits import _refuse_protected
from pea.features.planning.blocks import block_line, collisions, read_span
from pea.features.planning.capacity import remaining_minutes
from pea.features.planning.effort import planned_blocks
from pea.features.planning.progress import OnTask
from pea.features.planning.receipts import tell_task
from pea.store.lookup import find_open_task
from pea.store.unit_of_work import UnitOfWork

# With only a start given, a long task gets one sitting.
_LONGEST_SITTING_MINUTES = 180
_LONGEST_BOOKING = timedelta(hours=16)


class BookTask(OnTask):
    """Give a task a time of your choosing, such as an evening. The planner leaves it there.

    Example: pea task book budget "today 20:00-23:00"
    Example: pea task book budget "Saturday 10:00" --minutes 2h
    """

    positional = ("task", "start")

    start: str = Field(description="A time, or a range such as 'tonight 8-11pm'.")
    end: str | None = Field(None, description="When it ends.")
    minutes: int | str | None = Field(None, description="How long, if not all that it still needs.")

    def handle(self, work: UnitOfWork) -> Any:
        task = find_open_task(work, self.task)
        if task.kind != "task":
            raise PeaError("planner.takes_no_time", title=task.title)
        sitting = min(remaining_minutes(work, [task])[task.id], _LONGEST_SITTING_MINUTES)
        start, end = read_span(work, self.start, self.end, self.minutes, timedelta(minutes=sitting))
        if end - start > _LONGEST_BOOKING:
            raise PeaError("blocks.needs_start")
        booking = {"block_type": "WORK", "task_id": task.id, "title": task.title, "pinned": True}
        block = Block.checked(booking | {"start": start, "end": end})
        _refuse_protected(work, block)
        for old in planned_blocks(work, task.id):
            if old.start < end and start < old.end:
                if old.start < min(start, work.now):
                    work.put(old.changed(end=start))
                else:
                    work.remove(old)
        if task.not_before and start_of(task.not_before, work.zone) > start:
            task = task.changed(not_before=None)
        work.put(task.changed(minutes=task.minutes or block.minutes))
        block = work.put(block)
        data = tell_task(work, "planner.given_time", task)
        for other in collisions(work, block)[:1]:
            line = block_line(work, other)
            work.tell(message("blocks.collides", line=line, type=other.block_type))
        return data
