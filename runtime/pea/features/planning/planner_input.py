"""Turns the records into the planner's problem."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.hours import spans_on
from pea.core.records import Block, Review
from pea.core.types import Priority
from pea.features.memory.effects import effects
from pea.features.planning.capacity import counted_work, last_planned_day, remaining_minutes
from pea.features.planning.grid import SLOT_MINUTES, Grid, free_time, is_movable
from pea.features.planning.planned_tasks import PlannedTask, planned_tasks
from pea.features.planning.planner.problem import NEVER, Job, Problem
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.store.desk import Desk

_PRIORITIES: tuple[Priority, ...] = ("P0", "P1", "P2", "P3")


@dataclass(frozen=True)
class Posed:
    problem: Problem
    grid: Grid
    tasks: dict[str, PlannedTask]
    # By task, the blocks that the planner may move, in order.
    movable: dict[str, list[Block]]


def pose(desk: Desk, *, is_night: bool = False) -> Posed:
    rules, zone, now = desk.config.get(SchedulingRules), desk.zone, desk.now
    remembered = effects(desk)
    time = free_time(desk, remembered, now, last_planned_day(desk))
    grid = time.grid
    tasks = planned_tasks(desk)
    remaining = remaining_minutes(desk, tasks.values())
    movable: dict[str, list[Block]] = defaultdict(list)
    fixed_ends: dict[str, int] = {}
    for block in counted_work(desk):
        task_id = block.task_id or ""
        if is_movable(block, now) or (task_id not in tasks and block.start >= now):
            movable[task_id].append(block)
        elif task_id in tasks:
            remaining[task_id] -= block.minutes
            fixed_ends[task_id] = max(grid.ceiling(block.end), 0)

    days = [desk.today + timedelta(days=n) for n in range(rules.horizon_days)]
    own_hours = {
        kind: sum(grid.inside(*span) for day in days for span in spans_on(hours, day, zone))
        for kind, hours in remembered.kind_hours.items()
    }
    midnight = end_of(desk.today, zone)
    jobs = {}
    for task in tasks.values():
        priority = max(_PRIORITIES.index(task.priority) - (task.id in remembered.lifted), 0)
        job = Job(
            task.id,
            length=-(-max(remaining[task.id], 0) // SLOT_MINUTES),
            priority=priority,
            weight=rules.weights[_PRIORITIES[priority]],
            after=tuple(each for each in dict.fromkeys(task.depends_on) if each in tasks),
            whole=task.whole,
            deep=task.deep,
            fixed_end=fixed_ends.get(task.id, 0),
            lifted=task.id in remembered.lifted,
            promised=task.kind == "task" and bool(task.person),
            own_hours=own_hours.get(task.category or "", 0),
        )
        if task.kind == "waiting":
            # It takes no time, and holds up its dependants until the answer is expected.
            expected = grid.ceiling(end_of(task.due, zone)) if task.due else 0
            job.fixed_end = expected if expected > 0 else NEVER
        elif task.due:
            job.due = grid.floor(end_of(task.due, zone))
            margin = max(
                rules.p0_margin_days * (priority == 0), rules.promise_margin_days * job.promised
            )
            if margin and job.due > 0:
                job.aim = grid.floor(_aim(desk, task, margin))
        if task.not_before:
            job.release = max(grid.ceiling(start_of(task.not_before, zone)), 0)
        until = remembered.held_back.get(task.id)
        if until and not job.lifted and job.due > grid.floor(until):
            job.release = max(job.release, grid.ceiling(until))
        jobs[task.id] = job

    current = {
        task_id: tuple((grid.ceiling(block.start), grid.floor(block.end)) for block in blocks)
        for task_id, blocks in movable.items()
    }
    problem = Problem(
        _without_cycles(jobs),
        time.free,
        time.day_ends,
        time.day_caps,
        time.focus,
        time.preferred,
        min_chunk=-(-rules.min_chunk_minutes // SLOT_MINUTES),
        hold_still_share=rules.hold_still_share,
        current=current,
        still_until=grid.floor(midnight) if _is_day_set(desk, is_night) else 0,
        midnight=grid.floor(midnight),
    )
    return Posed(problem, grid, tasks, movable)


def _is_day_set(desk: Desk, is_night: bool) -> bool:
    """The morning brief has told today's plan, or the night's tidying comes too late for it."""
    hours = spans_on(desk.settings.work_hours, desk.today, desk.zone)
    has_begun = is_night and any(start < desk.now for start, _ in hours)
    return has_begun or desk.db.find(Review, f"morning-{desk.today}") is not None


def _aim(desk: Desk, task: PlannedTask, days: int) -> datetime:
    assert task.due is not None
    day = day_of(task.due, desk.zone)
    earlier = desk.settings.workdays.shift(day, -days)
    return end_of(task.due, desk.zone) - timedelta(days=(day - earlier).days)


def _without_cycles(jobs: dict[str, Job]) -> dict[str, Job]:
    """Commands refuse a cycle, but undoing one edit of several can still close one."""
    ordered = Problem(jobs, 0, (), ()).rank
    for job in jobs.values():
        if job.id not in ordered:
            job.after = tuple(each for each in job.after if each in ordered)
    return jobs
