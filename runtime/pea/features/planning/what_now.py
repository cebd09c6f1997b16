"""One answer to "what now?", with its reason."""

from datetime import timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.hours import within
from pea.core.messages import button, message
from pea.core.records import Block, Task
from pea.features.memory.effects import effects
from pea.features.planning.agenda import blocks_between
from pea.features.planning.capacity import remaining_minutes
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.features.planning.travel import leave_at
from pea.language import resolve
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_NO_LIMIT = 24 * 60
_LONGEST_SITTING = 3 * 60


class WhatNow(Query):
    """Name the one thing to do now, fitted to the time before the next appointment.

    Example: pea now
    Example: pea now --minutes 20
    """

    skill = "planning"

    minutes: int | str | None = Field(None, description="The time that you have.")

    def run(self, desk: Desk) -> Answer:
        today = blocks_between(desk, desk.now, end_of(desk.today, desk.zone))
        today = [block for block in today if block.status == "planned"]
        fixed = next((each for each in today if each.block_type in ("EVENT", "PERSONAL")), None)
        if self.minutes is not None:
            return _choose(desk, today, resolve.minutes(self.minutes), None)
        if fixed and fixed.start <= desk.now:
            return _nothing("occupied", block=fixed)
        if within(desk.settings.sleep_hours, desk.local_now):
            return _nothing("asleep")
        leaves = max(leave_at(desk, fixed), desk.now) if fixed else None
        gap = (leaves - desk.now) // timedelta(minutes=1) if leaves else _NO_LIMIT
        return _choose(desk, today, gap, fixed)


def _nothing(reason: str, **values: Any) -> Answer:
    data = {"task": None, "minutes": None, "reason": reason}
    return Answer(data, message(f"views.now.{reason}", **values))


def _ready(desk: Desk) -> list[Task]:
    tasks = desk.db.select(Task, OPEN)
    open_ids = {task.id for task in tasks}
    return [
        task
        for task in tasks
        if task.kind == "task"
        and open_ids.isdisjoint(task.depends_on)
        and (task.not_before is None or start_of(task.not_before, desk.zone) <= desk.now)
    ]


def _choose(desk: Desk, today: list[Block], gap: int, fixed: Block | None) -> Answer:
    ready, remembered = _ready(desk), effects(desk)
    if not ready:
        return _nothing("all_clear")
    left = remaining_minutes(desk, ready)
    chunk = desk.config.get(SchedulingRules).min_chunk_minutes
    fitting = [task for task in ready if left[task.id] <= gap or (gap >= chunk and not task.whole)]
    if not fitting:
        return _nothing("too_short", gap=gap, block=fixed)
    pressing = {
        task.id
        for task in fitting
        if task.priority == "P0" or (task.due and day_of(task.due, desk.zone) <= desk.today)
    }
    if desk.today in remembered.days_off and not pressing:
        return _nothing("day_off")
    is_light = desk.today in remembered.light_days
    in_focus = any(each.block_type == "FOCUS" and each.start <= desk.now for each in today)
    booked = {each.task_id: each for each in reversed(today) if each.block_type == "WORK"}
    running = {key for key, block in booked.items() if block.start <= desk.now}

    def order(task: Task) -> tuple[Any, ...]:
        is_eased = is_light and task.id not in pressing
        return (
            task.priority != "P0",
            (is_eased, is_eased and task.deep, left[task.id] * is_eased),
            in_focus and not task.deep,
            task.id not in running,
            task.id not in pressing,
            task.status != "doing",
            int(task.priority[1]) - (task.id in remembered.lifted),
            booked[task.id].start.timestamp() if task.id in booked else float("inf"),
            end_of(task.due, desk.zone).timestamp() if task.due else float("inf"),
            left[task.id] > gap,
        )

    task = min(fitting, key=order)
    reasons = {
        "critical": task.priority == "P0",
        "overdue": task.due and end_of(task.due, desk.zone) <= desk.now,
        "due": task.id in pressing,
        "light": is_light,
        "focus": in_focus and task.deep,
        "begun": task.status == "doing",
        "booked": task.id in running,
        "fits": len(fitting) < len(ready),
        "next_due": task.due,
        "first": True,
    }
    reason = next(name for name, holds in reasons.items() if holds)
    minutes = min(left[task.id], gap, _NO_LIMIT if task.whole else _LONGEST_SITTING)
    told = message(
        "views.now.answer",
        task=task,
        minutes=minutes,
        is_part=minutes < left[task.id],
        why=message(f"views.now.because.{reason}", task=task),
        block=fixed,
    ).offering(
        button(message("views.now.start"), "task start", task=task.id),
        button(message("views.now.not_today"), "task defer", task=task.id),
    )
    return Answer({"task": task, "minutes": minutes, "reason": reason}, told)
