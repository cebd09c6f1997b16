"""From a problem to a plan: choose the deadlines, repair towards them, then book the rest."""

from collections.abc import Callable

from pea.features.planning.planner.board import Board
from pea.features.planning.planner.choose import (
    Choice,
    add_margins,
    is_urgent,
    keep_deadlines,
    lay_out,
)
from pea.features.planning.planner.joining import joined
from pea.features.planning.planner.problem import NEVER, Job, Limits, Plan, Problem
from pea.features.planning.planner.repair import keep_legal, meet

_MOST_ROUNDS = 6


def solve(problem: Problem, *, join: bool = False) -> Plan:
    """With `join`, work that repairs have cut up is also put together again."""
    deadlines = keep_deadlines(problem)
    wished = add_margins(problem, deadlines)
    plan = problem.current
    if not plan:
        board = lay_out(problem, wished.limits, tidy=True) or wished.board.copy()
        _book_the_rest(board)
        plan = board.plan
    plan = _settled(problem, plan, deadlines, wished)
    if not join:
        return plan
    board = Board(problem)
    keep_legal(board, plan)
    board = joined(board, _protected(board, _met(board, wished)))
    return _settled(problem, board.plan, deadlines, wished)


def _met(board: Board, wished: Choice) -> Limits:
    jobs = board.problem.jobs
    return {job_id: end for job_id, end in wished.limits.items() if board.end(jobs[job_id]) <= end}


def _settled(problem: Problem, plan: Plan, deadlines: Choice, wished: Choice) -> Plan:
    """Repaired until it holds still, so that planning again changes nothing."""
    for _ in range(_MOST_ROUNDS):
        before, plan = plan, _repair(problem, plan, deadlines, wished)
        if plan == before:
            break
    return plan


def _repair(problem: Problem, plan: Plan, deadlines: Choice, wished: Choice) -> Plan:
    jobs, board = problem.jobs, Board(problem)
    keep_legal(board, plan)
    keepable = deadlines.board.on_time()
    wanted = [job_id for job_id in deadlines.limits if job_id in keepable]
    was_on_time = [
        job_id
        for job_id, spans in plan.items()
        if job_id in problem.rank and spans[-1][1] <= jobs[job_id].due <= problem.horizon
    ]
    rescued = sorted(dict.fromkeys(was_on_time + wanted), key=lambda each: jobs[each].priority)
    board = _squeeze_all(board, {job_id: jobs[job_id].due for job_id in rescued})
    if _falls_short(board, wanted):
        board = _rebuild(board, deadlines)
    sooner = {job_id: end for job_id, end in wished.limits.items() if end != jobs[job_id].due}
    board = _squeeze_all(board, sooner, _met(board, wished), is_margin=True)
    board = _make_room_for_overdue(board, wished)
    _book_the_rest(board)
    return board.plan


def _protected(board: Board, extra: Limits) -> Limits:
    """The limits that the board meets now, and that no repair may break."""
    problem = board.problem
    limits: Limits = {}
    held = {job_id: problem.jobs[job_id].due for job_id in board.on_time()}
    for job_id, limit in [*held.items(), *extra.items()]:
        if problem.jobs[job_id].after:
            limits = problem.with_prerequisites(limits, job_id, limit)
        else:
            limits[job_id] = min(limit, limits.get(job_id, NEVER))
    return limits


def _squeeze_all(
    board: Board, wanted: Limits, also_protected: Limits | None = None, *, is_margin: bool = False
) -> Board:
    problem = board.problem
    protected = _protected(board, also_protected or {})
    for job_id, limit in wanted.items():
        job = problem.jobs[job_id]
        if board.end(job) > limit:
            limits = problem.with_prerequisites(protected, job_id, limit)
            is_gentle = is_margin and not is_urgent(problem, job)
            board = meet(board, limits, problem.still_until * is_gentle) or board
        if board.end(job) <= limit:
            protected = problem.with_prerequisites(protected, job_id, limit)
    return board


def _falls_short(board: Board, wanted: list[str]) -> bool:
    problem, on_time = board.problem, board.on_time()

    def important(job_ids: list[str] | set[str]) -> list[int]:
        priorities = [problem.jobs[job_id].priority for job_id in job_ids]
        return [priorities.count(0), priorities.count(1)]

    keeps_enough = problem.weight(on_time) >= problem.hold_still_share * problem.weight(wanted)
    return not keeps_enough or important(on_time) < important(wanted)


def _rebuild(board: Board, deadlines: Choice) -> Board:
    """Meet the chosen deadlines even at the cost of others that the board meets."""
    problem = board.problem
    if repaired := meet(board, deadlines.limits):
        return repaired
    fresh = lay_out(problem, deadlines.limits) or deadlines.board.copy()
    keep_legal(fresh, board.plan)
    return fresh


def _make_room_for_overdue(board: Board, wished: Choice) -> Board:
    """Work that is past its deadline and unbooked goes ahead of work that has none."""
    problem = board.problem
    overdue = [job for job in problem.jobs.values() if job.due <= 0 and board.missing(job)]
    if not overdue:
        return board
    fresh = wished.board.copy()
    wanted = {
        job.id: problem.day_ends[fresh.day(fresh.end(job) - 1)]
        for job in sorted(overdue, key=_turn(problem))
        if fresh.book(job)
    }
    placed = {
        job.id: problem.day_ends[board.day(end - 1)]
        for job in problem.jobs.values()
        if (job.due <= 0 or job.id in wished.limits)
        and 0 < (end := board.end(job)) <= problem.horizon
    }
    return _squeeze_all(board, wanted, placed | _met(board, wished))


def _turn(problem: Problem) -> Callable[[Job], tuple[bool, int, int]]:
    return lambda job: (job.due > problem.horizon, job.priority, job.due)


def _book_the_rest(board: Board) -> None:
    """Late work first, then work with a far deadline or none, each by priority."""
    problem = board.problem
    # Once a job of some length finds no room, no longer job that is as free to move will.
    too_long = NEVER
    unfinished: list[Job] = []
    for job in sorted(problem.jobs.values(), key=_turn(problem)):
        is_plain = not (job.after or job.deep or job.id in board.plan)
        if is_plain and job.length >= too_long:
            unfinished.append(job)
            continue
        needs = problem.with_prerequisites({}, job.id, NEVER) if job.after else [job.id]
        for job_id in sorted(needs, key=problem.rank.__getitem__):
            board.book(problem.jobs[job_id], tidy=True)
        if board.missing(job):
            unfinished.append(job)
            if is_plain and not job.whole and job.release <= 0:
                too_long = job.length
    longest_day = max(problem.day_caps, default=0)
    for job in unfinished:
        if job.length > longest_day:
            board.book_part(job)
