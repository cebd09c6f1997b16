"""What the plan means: work left, free time, and the deadlines that it does not keep."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import accumulate

from pea.core.clock import day_of, end_of, start_of
from pea.core.jsonable import to_json
from pea.core.records import Block, Task
from pea.features.memory.effects import effects
from pea.features.planning.grid import SLOT_MINUTES, Grid, free_time, is_movable
from pea.features.planning.planned_tasks import PlannedTask
from pea.features.planning.planner.problem import Problem, slots
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.store.database import OPEN
from pea.store.desk import Desk

PLANNED_WORK = "block_type = 'WORK' AND status = 'planned'"


@dataclass(frozen=True)
class Shortfall:
    task: Task
    # Its own deadline, or a later one whose work has taken its time.
    by: date | datetime
    # Minutes of work due by then, and minutes that can be booked before then.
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


def remaining_minutes(desk: Desk, tasks: Iterable[Task | PlannedTask]) -> dict[str, int]:
    """The padded estimate less the time recorded. Work that has overrun still needs a chunk."""
    rules, bias = desk.config.get(SchedulingRules), effects(desk).bias
    tasks = list(tasks)
    spent = dict(
        desk.db.run(
            "SELECT task_id, sum(minutes) FROM execution_records AS record WHERE minutes "
            "AND task_id IN (SELECT value FROM json_each(?)) AND rowid > "
            # A repeat is one row: only what followed its last round counts.
            "(SELECT coalesce(max(rowid), 0) FROM execution_records WHERE "
            "task_id = record.task_id AND outcome IN ('done', 'skipped')) "
            "GROUP BY task_id",
            to_json([task.id for task in tasks]),
        ).fetchall()
    )
    remaining = {}
    for task in tasks:
        estimate = rules.default_minutes if task.minutes is None else task.minutes
        left = round(estimate * bias.get(task.category or "", 1)) - spent.get(task.id, 0)
        takes_time = task.kind == "task" and task.is_open and estimate > 0
        remaining[task.id] = (left if left > 0 else rules.min_chunk_minutes) * takes_time
    return remaining


def counted_work(desk: Desk) -> list[Block]:
    """Booked work, and today's that awaits confirmation. Older unconfirmed work is booked anew."""
    where = f'{PLANNED_WORK} AND task_id NOT NULL AND "end" > ?'
    return desk.db.select(Block, where, start_of(desk.today, desk.zone), order="start")


class Workload:
    """The work left on tasks, set against the time that can be booked before they are due."""

    def __init__(self, desk: Desk, dated: list[tuple[Task, datetime]], until: datetime) -> None:
        self._desk, self._until = desk, until
        self._dues = {task.id: due for task, due in dated}
        self.left = remaining_minutes(desk, (task for task, _ in dated))
        self.blocks: dict[str, list[Block]] = {task_id: [] for task_id in self._dues}
        for block in counted_work(desk):
            if block.task_id not in self._dues:
                continue
            # Started and pinned work is taken off the free time, so it is not needed again.
            is_fixed = not is_movable(block, desk.now) and block.end <= self._dues[block.task_id]
            if is_fixed:
                self.left[block.task_id] = max(self.left[block.task_id] - block.minutes, 0)
            else:
                self.blocks[block.task_id].append(block)

    def lacking(self, task_id: str, by: datetime) -> int:
        in_time = sum(block.minutes for block in self.blocks[task_id] if block.end <= by)
        return max(self.left[task_id] - in_time, 0)

    def needed(self, by: datetime) -> int:
        """All the work that falls due between now and then."""
        dues, totals = self._totals
        return totals[bisect_right(dues, by)] - totals[bisect_right(dues, min(self._desk.now, by))]

    def free(self, by: datetime) -> int:
        """What the planner may book before then, which leaves each day its slack."""
        grid, problem = self._time
        return problem.capacity(grid.floor(by)) * SLOT_MINUTES

    @cached_property
    def _totals(self) -> tuple[list[datetime], list[int]]:
        ordered = sorted(self._dues, key=self._dues.__getitem__)
        totals = accumulate((self.left[task_id] for task_id in ordered), initial=0)
        return [self._dues[task_id] for task_id in ordered], list(totals)

    @cached_property
    def _time(self) -> tuple[Grid, Problem]:
        desk = self._desk
        last_day = max(desk.today, day_of(self._until, desk.zone))
        time = free_time(desk, effects(desk), desk.now, last_day)
        return time.grid, Problem({}, time.free, time.day_ends, time.day_caps)


def _is_rest_day_round(desk: Desk, task: Task) -> bool:
    """No work is booked on a rest day, so a daily chore would raise the alarm each weekend."""
    if not (task.rrule and task.due):
        return False
    day = day_of(task.due, desk.zone)
    first_day = max(desk.today, day_of(task.not_before or desk.today, desk.zone))
    return first_day == day and not desk.settings.workdays.is_working_day(day)


def at_risk(desk: Desk, tasks: list[Task] | None = None) -> list[Shortfall]:
    """The coming deadlines that the booked work does not keep, soonest first."""
    now, horizon = desk.now, end_of(last_planned_day(desk), desk.zone)
    if tasks is None:
        # A day and an instant in UTC both compare as text, to within a day.
        near = f"{OPEN} AND kind = 'task' AND due < ?"
        tasks = desk.db.select(Task, near, horizon + timedelta(days=2))
    dated = [
        (t, due) for t in tasks if t.due and now < (due := end_of(t.due, desk.zone)) <= horizon
    ]
    dated.sort(key=lambda pair: pair[1])
    dated = [(task, due) for task, due in dated if not _is_rest_day_round(desk, task)]
    load = Workload(desk, dated, horizon)
    short = [(task, due) for task, due in dated if load.lacking(task.id, due)]
    if not short:
        return []
    crowded = [
        (task, due, load.blocks[task.id][0].start)
        for task, due in dated
        if load.blocks[task.id] and load.needed(due) > load.free(due)
    ]

    def shortfall(task: Task, due: datetime) -> Shortfall:
        rival, by = task, due
        if load.needed(due) <= load.free(due):
            later = ((other, end) for other, end, begins in crowded if begins < due < end)
            rival, by = next(later, (task, due))
        lacking = load.lacking(task.id, due)
        return Shortfall(task, rival.due or by, load.needed(by), load.free(by), lacking)

    return [shortfall(task, due) for task, due in short]
