"""What became of booked work, in the owner's word."""

from typing import Any, Literal

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block, Task
from pea.features.planning import effort
from pea.features.planning.blocks import block_line
from pea.features.planning.progress import CAUSE, FinishTask, report, tell_progress
from pea.features.planning.receipts import tell_task
from pea.language import resolve
from pea.store.database import OPEN
from pea.store.lookup import find_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class ConfirmBlock(Command):
    """Say what became of booked work: the task is finished, you worked on it, or you missed it.

    Example: pea block confirm budget worked --left 1h
    Example: pea block confirm --outcome missed --cause interrupted
    """

    skill = "planning"
    positional = ("block", "outcome")

    block: str | None = Field(None, description="A block or its task. All unconfirmed if none.")
    outcome: Literal["finished", "worked", "missed"] = Field("worked", description="What happened.")
    minutes: int | str | None = Field(None, description="The time spent, if not the whole block.")
    left: int | str | None = Field(None, description="The time that the task still needs.")
    cause: str | None = Field(None, description=CAUSE)

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        blocks = self._blocks(work)
        for task_id in dict.fromkeys(block.task_id for block in blocks):
            task = work.db.find(Task, task_id)
            own = [block for block in blocks if block.task_id == task_id]
            if task:
                confirm(work, task, own, self.outcome, self.minutes, self.left, self.cause)
        return {"confirmed": [block.id for block in blocks]}

    def _blocks(self, work: UnitOfWork) -> list[Block]:
        begun = "block_type = 'WORK' AND status = 'planned' AND start < ?"
        block = work.db.find(Block, self.block)
        if block and (block.block_type != "WORK" or block.start >= work.now):
            raise PeaError("blocks.not_begun", title=block.title)
        if block and block.status != "planned" and not _is_unanswered(work, block):
            work.tell(message("blocks.already_confirmed", line=block_line(work, block)))
            return []
        if block:
            return [block]
        if self.block:
            task_id = find_task(work, self.block).id
            blocks = work.db.select(Block, f"{begun} AND task_id = ?", work.now, task_id)
        else:
            ended = f'{begun} AND "end" <= ? AND task_id IN (SELECT id FROM tasks WHERE {OPEN})'
            blocks = work.db.select(Block, ended, work.now, work.now)
        if not blocks:
            work.tell(message("blocks.nothing_to_confirm"))
        return blocks


def confirm(
    work: UnitOfWork,
    task: Task,
    blocks: list[Block],
    outcome: str,
    minutes: int | str | None = None,
    left: int | str | None = None,
    cause: str | None = None,
) -> None:
    status = "missed" if outcome == "missed" else "done"
    blocks = [work.put(each.changed(end=min(each.end, work.now), status=status)) for each in blocks]
    spent = sum(block.minutes for block in blocks) if minutes is None else resolve.effort(minutes)
    if not task.is_open:
        tell_task(work, "tasks.unchanged", task)
    elif outcome == "missed":
        for block in blocks:
            effort.log(work, task, "missed", cause=cause, block_id=block.id)
        tell_task(work, "blocks.missed", task)
    elif outcome == "finished":
        total = effort.logged_minutes(work, task.id) + spent
        others = effort.booked_minutes_so_far(work, task.id) if minutes is None else 0
        FinishTask(task=task.id, minutes=total + others, cause=cause).handle(work)
    else:
        still = None if left is None else resolve.effort(left)
        task = report(work, task, spent=spent, left=still, cause=cause, block=blocks[-1])
        tell_progress(work, task)


def _is_unanswered(work: UnitOfWork, block: Block) -> bool:
    """A block that was written off as missed, with no word from the owner, can still be claimed."""
    answered = "SELECT 1 FROM execution_records WHERE block_id = ?"
    return block.status == "missed" and not work.db.value(answered, block.id)
