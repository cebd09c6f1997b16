"""Why a block of work has moved. A cause is named only where the two plans show it."""

from datetime import timedelta

from pea.core.clock import start_of
from pea.core.messages import Message, message
from pea.core.records import Block
from pea.features.planning.agenda import blocks_between
from pea.features.planning.planned_tasks import PlannedTask
from pea.features.planning.planner.problem import NEVER, Plan, Problem, Span, slots
from pea.features.planning.planner_input import Posed
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.store.desk import Desk


def why_moved(
    desk: Desk, posed: Posed, plan: Plan, task: PlannedTask | None, old: Block, *, is_night: bool
) -> Message:
    if task is None or task.kind != "task":
        return message("planner.closed")
    problem, job = posed.problem, posed.problem.jobs[task.id]
    start, end = posed.grid.floor(old.start), posed.grid.ceiling(old.end)
    if task.not_before and start_of(task.not_before, desk.zone) > old.start:
        return message("planner.deferred")
    if slots(start, end) & ~problem.free or (not task.deep and slots(start, end) & problem.focus):
        return _what_took(desk, old)
    before, after = problem.current.get(task.id, ()), plan.get(task.id, ())
    if _length(before) != job.length == _length(after):
        return message("planner.resized")
    if is_night and len(after) < len(before) and _length(after) == _length(before):
        return message("planner.joined")
    if _delay(problem, plan, task.id) < 0:
        if job.lifted:
            return message("planner.lifted")
        if before[-1][1] > job.due >= after[-1][1]:
            return message("planner.deadline")
        return message("planner.margin" if job.aim is not None else "planner.replanned")
    for other_id in plan:
        # Of two tasks that have changed places, only the one that lost more gave way.
        is_mutual = _has_taken(problem, plan, task.id, problem.current.get(other_id, ()))
        if other_id == task.id or (
            is_mutual and _delay(problem, plan, other_id) >= _delay(problem, plan, task.id)
        ):
            continue
        if _has_taken(problem, plan, other_id, ((start, end),)):
            return message("planner.made_room", title=posed.tasks[other_id].title)
    if any(plan.get(each) and plan[each][-1][1] > start for each in job.after):
        return message("planner.prerequisite")
    is_full = _is_day_full(problem, plan, start, end - start)
    return message("planner.load" if is_full else "planner.replanned")


def _length(spans: tuple[Span, ...]) -> int:
    return sum(end - start for start, end in spans)


def _delay(problem: Problem, plan: Plan, job_id: str) -> int:
    """How much later the job's slots lie, in all. Negative if it has moved earlier."""
    before, after = problem.current.get(job_id, ()), plan.get(job_id, ())
    if _length(before) != _length(after):
        return NEVER if _length(after) < _length(before) else 0
    return sum(sum(range(*span)) for span in after) - sum(sum(range(*span)) for span in before)


def _has_taken(problem: Problem, plan: Plan, job_id: str, spans: tuple[Span, ...]) -> bool:
    def covered(spans: tuple[Span, ...]) -> int:
        return sum(slots(*span) for span in spans)

    gained = covered(plan.get(job_id, ())) & ~covered(problem.current.get(job_id, ()))
    return bool(gained & covered(spans))


def _is_day_full(problem: Problem, plan: Plan, slot: int, length: int) -> bool:
    for start, end, cap in zip(
        (0, *problem.day_ends), problem.day_ends, problem.day_caps, strict=False
    ):
        if start <= slot < end:
            booked = (span for spans in plan.values() for span in spans if start <= span[0] < end)
            return _length(tuple(booked)) + length > cap
    return False


def _what_took(desk: Desk, old: Block) -> Message:
    buffer = timedelta(minutes=desk.config.get(SchedulingRules).meeting_buffer_minutes)
    near = blocks_between(desk, old.start - buffer, old.end + buffer)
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
