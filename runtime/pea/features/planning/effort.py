"""Time really spent on a task, and the WORK blocks that it settles."""

from datetime import datetime, timedelta

from pea.core.clock import start_of
from pea.core.records import Block, Execution, Task
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

# A clock that has run longer than this was left running, and measures nothing.
_LONGEST_STINT = timedelta(hours=5)


def round_records(desk: Desk, task_id: str) -> list[Execution]:
    """The records since the task was last done or skipped: a repeat starts each round afresh."""
    since = (
        "SELECT coalesce(max(rowid), 0) FROM execution_records "
        "WHERE task_id = ?1 AND outcome IN ('done', 'skipped')"
    )
    return desk.db.select(Execution, f"task_id = ?1 AND rowid > ({since})", task_id)


def logged_minutes(desk: Desk, task_id: str) -> int:
    return sum(record.minutes or 0 for record in round_records(desk, task_id))


def running_minutes(desk: Desk, task_id: str) -> int | None:
    """The time since the owner said that they had started, unless it is accounted for."""
    for record in reversed(round_records(desk, task_id)):
        if record.outcome == "started":
            stint = desk.now - record.created_at
            is_measured = timedelta(minutes=1) <= stint <= _LONGEST_STINT
            return stint // timedelta(minutes=1) if is_measured else None
        if record.minutes is not None or record.outcome != "progress":
            break
    return None


def log(
    work: UnitOfWork,
    task: Task,
    outcome: str,
    *,
    minutes: int | None = None,
    note: str | None = None,
    cause: str | None = None,
    block_id: str | None = None,
) -> None:
    # The first estimate stays, or an overrun that raises it would hide the bias.
    worked = (each for each in round_records(work, task.id) if each.minutes is not None)
    estimate = next((each.estimate for each in worked if each.estimate), task.minutes)
    values = {"task_id": task.id, "outcome": outcome, "estimate": estimate, "block_id": block_id}
    work.put(Execution.checked(values | {"minutes": minutes, "note": note, "cause": cause}))


def planned_blocks(desk: Desk, task_id: str) -> list[Block]:
    planned = "task_id = ? AND block_type = 'WORK' AND status = 'planned'"
    return desk.db.select(Block, planned, task_id, order="start")


def booked_ahead(desk: Desk, task_id: str) -> list[Block]:
    return [block for block in planned_blocks(desk, task_id) if block.end > desk.now]


def booked_minutes_so_far(desk: Desk, task_id: str) -> int:
    """Today's unconfirmed work on the task, up to now."""
    midnight = start_of(desk.today, desk.zone)
    return sum(
        (min(block.end, desk.now) - block.start) // timedelta(minutes=1)
        for block in planned_blocks(desk, task_id)
        if block.start < desk.now and block.end > midnight
    )


def settle_blocks(
    work: UnitOfWork, task_id: str, status: str, *, earlier_days: bool = True
) -> None:
    """End a running block now, and give it and the unconfirmed ones before it a status."""
    midnight = start_of(work.today, work.zone)
    for block in planned_blocks(work, task_id):
        if block.start == work.now:
            work.remove(block)
        elif block.start < work.now and (earlier_days or block.end > midnight):
            work.put(block.changed(end=min(block.end, work.now), status=status))


def release_blocks(work: UnitOfWork, task_id: str, before: datetime | None = None) -> None:
    """Free the pinned time ahead, which the planner would leave alone."""
    for block in planned_blocks(work, task_id):
        if block.pinned and block.start >= work.now and (before is None or block.start < before):
            work.remove(block)
