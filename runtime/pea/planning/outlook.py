"""What the plan means: work left, free time, and the deadlines that it does not keep."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.records import Block, Task
from pea.memory.effects import effects
from pea.planning.grid import SLOT_MINUTES, free_time
from pea.planning.planner.problem import Problem, slots
from pea.planning.scheduling_rules import SchedulingRules
from pea.store.database import OPEN
from pea.store.desk import Desk

PLANNED_WORK = "block_type = 'WORK' AND status = 'planned'"


@dataclass(frozen=True)
class Shortfall:
    task: Task
    # Minutes of work due by this task's deadline, and minutes that can be booked before it.
    needed: int
    free: int
    # The task's own minutes that find no room in time.
    lacking: int


def last_planned_day(desk: Desk) -> date:
    return desk.today + timedelta(days=desk.config.get(SchedulingRules).horizon_days - 1)


def free_minutes(desk: Desk, start: datetime, end: datetime) -> int:
    """Working time that no appointment, buffer or personal time takes. Booked work is free."""
    if end <= start:
        return 0
    time = free_time(desk, effects(desk), start, day_of(end, desk.zone), around_work=False)
    return (time.free & slots(0, time.grid.floor(end))).bit_count() * SLOT_MINUTES


def remaining_minutes(desk: Desk, tasks: Iterable[Task]) -> dict[str, int]:
    """The padded estimate less the time recorded. Work that has overrun still needs a chunk."""
    rules, bias = desk.config.get(SchedulingRules), effects(desk).bias
    spent = dict(
        desk.db.run(
            "SELECT task_id, sum(minutes) FROM execution_records AS record WHERE minutes "
            f"AND task_id IN (SELECT id FROM tasks WHERE {OPEN}) AND rowid > "
            # A repeat is one row: only what followed its last round counts.
            "(SELECT coalesce(max(rowid), 0) FROM execution_records WHERE "
            "task_id = record.task_id AND outcome IN ('done', 'skipped')) "
            "GROUP BY task_id"
        ).fetchall()
    )
    remaining = {}
    for task in tasks:
        estimate = rules.default_minutes if task.minutes is None else task.minutes
        left = round(estimate * bias.get(task.category or "", 1)) - spent.get(task.id, 0)
        takes_time = task.kind == "task" and task.is_open and estimate > 0
        remaining[task.id] = (left if left > 0 else rules.min_chunk_minutes) * takes_time
    return remaining


def booked(desk: Desk, task_id: str) -> list[Block]:
    where = f'task_id = ? AND {PLANNED_WORK} AND "end" > ?'
    return desk.db.select(Block, where, task_id, desk.now, order="start")


def counted_work(desk: Desk) -> list[Block]:
    """Booked work, and today's that awaits confirmation. Older unconfirmed work is booked anew."""
    where = f'{PLANNED_WORK} AND task_id NOT NULL AND "end" > ?'
    return desk.db.select(Block, where, start_of(desk.today, desk.zone), order="start")


def at_risk(desk: Desk, tasks: list[Task] | None = None) -> list[Shortfall]:
    """The coming deadlines that the booked work does not keep, soonest first."""
    zone, now, last_day = desk.zone, desk.now, last_planned_day(desk)
    if tasks is None:
        tasks = desk.db.select(Task, f"{OPEN} AND kind = 'task' AND due NOT NULL")
    horizon = end_of(last_day, zone)
    dues = {t.id: due for t in tasks if t.due and now < (due := end_of(t.due, zone)) <= horizon}
    dated = sorted((task for task in tasks if task.id in dues), key=lambda task: dues[task.id])
    remaining = remaining_minutes(desk, dated)
    in_time: Counter[str | None] = Counter()
    for block in counted_work(desk):
        if block.task_id in dues and block.end <= dues[block.task_id]:
            in_time[block.task_id] += block.minutes
            if block.start < now:
                remaining[block.task_id] -= block.minutes
                in_time[block.task_id] -= block.minutes
    short = [task for task in dated if in_time[task.id] < remaining[task.id]]
    if not short:
        return []
    time = free_time(desk, effects(desk), now, last_day)
    capacity = Problem({}, time.free, time.day_ends, time.day_caps).capacity
    needed_by, total = {}, 0
    for task in dated:
        needed_by[dues[task.id]] = total = total + max(remaining[task.id], 0)
    return [
        Shortfall(
            task,
            needed_by[dues[task.id]],
            capacity(time.grid.floor(dues[task.id])) * SLOT_MINUTES,
            remaining[task.id] - in_time[task.id],
        )
        for task in short
    ]
