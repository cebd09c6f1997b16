"""Brings the WORK blocks up to date, and says what moved and why."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from pea.core.messages import Message, button, message
from pea.core.records import Block, MemoryEntry
from pea.features.memory.effects import effects, parts
from pea.features.planning.capacity import at_risk, counted_work, last_planned_day
from pea.features.planning.move_reasons import why_moved
from pea.features.planning.moves import rehearsed_moves
from pea.features.planning.overload import AT_RISK, tell_overload
from pea.features.planning.planner.problem import Plan
from pea.features.planning.planner.solve import solve
from pea.features.planning.planner_input import Posed, pose
from pea.features.planning.receipts import condense
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

_TOLD_OF_YEAR = StateKey("unannounced_year", False)


def after_batch(work: UnitOfWork) -> None:
    condense(work)
    if work.needs_replan:
        work.action = "replan"
        replan(work)


def replan(work: UnitOfWork, *, is_night: bool = False) -> None:
    posed = pose(work, is_night=is_night)
    # A standing plan holds still, so a new wish about hours needs a fresh one.
    problem = replace(posed.problem, current={}) if _has_new_hours(work) else posed.problem
    plan = solve(problem, join=is_night)
    edited = {change.target.removeprefix("tasks:") for change in work.changes}
    # The receipt for a task that the owner has just changed names its own booking.
    moved = [
        task_id
        for task_id in dict.fromkeys([*posed.movable, *plan])
        if _rebook(work, posed, plan, task_id, is_night) and task_id not in edited
    ]
    _tell_padding(work, posed)
    tell_overload(work, edited)
    if moved and work.is_rehearsal:
        work.tell(rehearsed_moves(work))
    elif moved:
        _count_moves(work, len(moved))
    _admit_unannounced_year(work)


def _count_moves(work: UnitOfWork, count: int) -> None:
    """At the end of the receipt's last line, since a count is worth no line of its own."""
    last = work.told.pop() if work.told else None

    def told() -> Message:
        line = last() if callable(last) else last
        see = button(message("planner.see_moves"), "why", batch=work.correlation_id)
        counted = message("planner.moved", count=count, line=line)
        return counted.offering(*(line.buttons if line else ()), see)

    work.tell(told)


def _has_new_hours(work: UnitOfWork) -> bool:
    written = (each.after for each in work.changes if each.target.startswith(MemoryEntry.table))
    stated = (part for after in written if after for part in parts(after.get("effect", {})))
    return any(part.keys() & {"kind_hours", "deep_hours"} for part in stated)


def _rebook(work: UnitOfWork, posed: Posed, plan: Plan, task_id: str, is_night: bool) -> bool:
    """Write the task's blocks as planned. True if an open task's work has moved."""
    task, grid = posed.tasks.get(task_id), posed.grid
    spans = {(grid.instant(start), grid.instant(end)) for start, end in plan.get(task_id, ())}
    stale = []
    for block in posed.movable.get(task_id, []):
        if task and (block.start, block.end) in spans:
            spans.remove((block.start, block.end))
            if block.title != task.title:
                work.put(block.changed(title=task.title), message("planner.renamed"))
        else:
            stale.append(block)
    # A moved block keeps its row, so that Base and the calendar update it in place.
    for old, span in zip_longest(stale, sorted(spans)):
        reason = message("planner.booked")
        if old:
            reason = why_moved(work, posed, plan, task, old, is_night=is_night)
        if task and span:
            values = {"title": task.title, "start": span[0], "end": span[1]}
            booking = {"block_type": "WORK", "task_id": task_id, **values}
            work.put(old.changed(**values) if old else Block.checked(booking), reason)
        else:
            work.remove(old, reason)
    return bool(task and stale)


def _tell_padding(work: UnitOfWork, posed: Posed) -> None:
    bias = effects(work).bias
    added = (each.target.removeprefix("tasks:") for each in work.changes if each.before is None)
    categories = {posed.tasks[task_id].category for task_id in added if task_id in posed.tasks}
    for category in sorted(bias.keys() & categories):
        work.tell(message("memory.padded", factor=bias[str(category)]))


def _admit_unannounced_year(work: UnitOfWork) -> None:
    year = last_planned_day(work).year
    key = _TOLD_OF_YEAR.of(year)
    is_heard = work.actor not in ("tick", "base")
    if is_heard and not key.get(work.db) and not work.settings.workdays.is_announced(year):
        key.set(work.db, True)
        work.tell(message("planner.unannounced", year=year))


class UpdatePlan(Command):
    """Bring the booked work of the next 14 days up to date, moving as little as possible.

    Example: pea plan
    Example: pea plan --dry-run
    """

    skill = "planning"

    def handle(self, work: UnitOfWork) -> Any:
        work.needs_replan = True
        AT_RISK.set(work.db, None)

        def ahead() -> list[Block]:
            return [block for block in counted_work(work) if block.end > work.now]

        def summary() -> Message:
            blocks = ahead()
            minutes = sum(block.minutes for block in blocks)
            return message("planner.summary", count=len(blocks), minutes=minutes)

        work.tell(summary)
        return lambda: {"blocks": ahead(), "at_risk": [vars(each) for each in at_risk(work)]}
