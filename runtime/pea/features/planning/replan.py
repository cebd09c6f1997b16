"""Brings the WORK blocks up to date, and says what moved and why."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import zip_longest
from typing import Any

from pea.core.clock import start_of
from pea.core.messages import Message, message
from pea.core.records import Block, Task
from pea.features.memory.effects import effects
from pea.features.planning.agenda import blocks_between
from pea.features.planning.capacity import at_risk, counted_work, last_planned_day
from pea.features.planning.grid import SLOT_MINUTES
from pea.features.planning.overload import AT_RISK, tell_overload
from pea.features.planning.planner.problem import Plan, Span, slots
from pea.features.planning.planner.solve import solve
from pea.features.planning.planner_input import Posed, pose
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

_MOST_MOVES_TOLD = 8
_TOLD_OF_YEAR = StateKey("unannounced_year", False)


@dataclass(frozen=True)
class Move:
    title: str
    old: Block
    # Several if the block was split, and none if it was merged into others or found no room.
    new: list[Block]
    is_all_booked: bool
    reason: Message


def after_batch(work: UnitOfWork) -> None:
    if work.needs_replan:
        work.action = "replan"
        replan(work)


def replan(work: UnitOfWork) -> None:
    posed = pose(work)
    plan = solve(posed.problem)
    edited = {change.target.removeprefix("tasks:") for change in work.changes}
    moves = []
    for task_id in dict.fromkeys([*posed.movable, *plan]):
        rebooked = _rebook(work, posed, plan, task_id)
        # The receipt for a task that the owner has just changed names its own booking.
        moves += rebooked if task_id not in edited else []
    if moves:
        shown = [vars(move) for move in sorted(moves, key=lambda move: move.old.start)]
        more = max(len(shown) - _MOST_MOVES_TOLD, 0)
        work.tell(message("planner.moves", moves=shown[:_MOST_MOVES_TOLD], more=more))
    _tell_padding(work, posed)
    tell_overload(work, list(posed.tasks.values()), edited)
    _admit_unannounced_year(work)


def _rebook(work: UnitOfWork, posed: Posed, plan: Plan, task_id: str) -> list[Move]:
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
    moves: list[Move] = []
    booked = sum(end - start for start, end in plan.get(task_id, ()))
    # A moved block keeps its row, so that Base and the calendar update it in place.
    for old, span in zip_longest(stale, sorted(spans)):
        reason = _why(work, posed, plan, task, old) if old else message("planner.booked")
        new = []
        if task and span:
            values = {"title": task.title, "start": span[0], "end": span[1]}
            booking = {"block_type": "WORK", "task_id": task_id, **values}
            new = [work.put(old.changed(**values) if old else Block.checked(booking), reason)]
        else:
            work.remove(old, reason)
        if task and old:
            is_all_booked = booked >= posed.problem.jobs[task_id].length
            moves.append(Move(task.title, old, new, is_all_booked, reason))
        elif moves:
            moves[-1].new.extend(new)
    return moves


def _why(work: UnitOfWork, posed: Posed, plan: Plan, task: Task | None, old: Block) -> Message:
    if task is None or task.kind != "task":
        return message("planner.closed")
    grid, problem = posed.grid, posed.problem
    start, end = grid.floor(old.start), grid.ceiling(old.end)
    if task.not_before and start_of(task.not_before, work.zone) > old.start:
        return message("planner.deferred")
    if slots(start, end) & ~problem.free or (not task.deep and slots(start, end) & problem.focus):
        return _what_took(work, old)

    if problem.jobs[task.id].lifted and any(each < start for each, _ in plan.get(task.id, ())):
        return message("planner.lifted")

    def overlaps(span: Span) -> bool:
        return span[0] < end and start < span[1]

    for other_id, spans in plan.items():
        new_spans = set(spans) - set(problem.current.get(other_id, ()))
        if other_id != task.id and any(map(overlaps, new_spans)):
            return message("planner.made_room", title=posed.tasks[other_id].title)
    if any(plan.get(each) != problem.current.get(each) for each in problem.jobs[task.id].after):
        return message("planner.prerequisite")
    if end > problem.jobs[task.id].due > 0:
        return message("planner.deadline")
    had = sum(block.minutes for block in posed.movable[task.id])
    is_resized = had != SLOT_MINUTES * problem.jobs[task.id].length
    return message("planner.resized" if is_resized else "planner.load")


def _what_took(work: UnitOfWork, old: Block) -> Message:
    buffer = timedelta(minutes=work.config.get(SchedulingRules).meeting_buffer_minutes)
    near = blocks_between(work, old.start - buffer, old.end + buffer)
    rivals = [
        block
        for block in near
        if block.block_type == "EVENT"
        or ((block.block_type != "WORK" or block.pinned) and _overlap(block, old))
    ]
    if not rivals:
        return message("planner.no_longer_free")
    return message("planner.clash", title=max(rivals, key=lambda block: _overlap(block, old)).title)


def _overlap(one: Block, other: Block) -> bool:
    return one.start < other.end and other.start < one.end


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
