"""Changes to a standing plan that move as few spans as they can."""

from heapq import heapify, heappop, heappush

from pea.features.planning.planner.board import Board
from pea.features.planning.planner.problem import NEVER, Job, Limits, Plan, Span


def keep_legal(board: Board, plan: Plan) -> None:
    """Add every span of `plan` that still keeps the hard rules, for jobs that have none yet."""
    problem = board.problem
    known = [job_id for job_id in plan if job_id in problem.rank and job_id not in board.plan]
    for job_id in sorted(known, key=problem.rank.__getitem__):
        job = problem.jobs[job_id]
        shortest = job.length if job.whole else min(problem.min_chunk, job.length)
        for start, end in plan[job_id]:
            end = min(end, start + board.missing(job))
            is_legal = end - start >= max(shortest, 1) and start >= board.ready(job)
            if is_legal and board.fits(job, (start, end)):
                board.add(job, (start, end))
        _avoid_scrap(board, job)
        # A dependant stays put while its prerequisite's lost span can be booked ahead of it.
        starts = [plan[each][0][0] for each in problem.dependants.get(job_id, ()) if each in plan]
        if starts:
            board.book(job, min(*starts, job.due))


def _avoid_scrap(board: Board, job: Job) -> None:
    """A missing part too short to be a chunk joins the last span, or takes that span with it."""
    missing = board.missing(job)
    if job.id in board.plan and 0 < missing < board.problem.min_chunk:
        start, end = board.plan[job.id][-1]
        board.remove(job, (start, end))
        if board.fits(job, (start, end + missing)):
            board.add(job, (start, end + missing))


def meet(board: Board, limits: Limits, still_until: int = 0) -> Board | None:
    """A board on which each of these jobs ends by its limit, or None.

    Only work that has longer to go is pushed aside, and is then squeezed in the same way.
    Spans that start before `still_until` stay.
    """
    problem, board = board.problem, board.copy()

    def turn(job_id: str) -> tuple[int, int, str]:
        return limits[job_id], problem.rank[job_id], job_id

    queue = [turn(each) for each, end in limits.items() if board.end(problem.jobs[each]) > end]
    heapify(queue)
    while queue:
        current = problem.jobs[heappop(queue)[2]]
        disturbed = _force(board, current, limits, still_until)
        if disturbed is None:
            return None
        for dependant in problem.dependants.get(current.id, ()):
            if board.clear(problem.jobs[dependant], before=board.end(current)):
                disturbed.append(dependant)
        for job_id in disturbed:
            if job_id in limits:
                heappush(queue, turn(job_id))
            else:
                _clear_dependants(board, job_id)
    return board


def _force(board: Board, job: Job, limits: Limits, still_until: int) -> list[str] | None:
    """Book the job by its limit. Returns the jobs that lost a span to it."""
    limit = limits[job.id]
    for span in board.plan.get(job.id, ()):
        if span[1] > limit:
            board.remove(job, span)
    lifted: list[tuple[Job, Span]] = []
    movable = [each for each in _movable(board, job, limits) if each[1][0] >= still_until]
    while not board.book(job, limit, tidy=bool(job.own_hours)):
        if movable:
            lifted.append(movable.pop())
            board.remove(*lifted[-1])
        elif not board.clear(job):
            return None
    disturbed = []
    for other, span in reversed(lifted):
        if board.fits(other, span):
            board.add(other, span)
        else:
            disturbed.append(other.id)
    return disturbed


def _movable(board: Board, job: Job, limits: Limits) -> list[tuple[Job, Span]]:
    """The spans that could make room, the cheapest to move last."""
    problem, needed, ready = board.problem, board.missing(job), board.ready(job)
    if ready >= problem.horizon:
        return []
    own_turn = (limits[job.id], problem.rank[job.id])
    # Whole days, because a span outside the window may still use up a day's load.
    days = range(board.day(ready), board.day(limits[job.id] - 1) + 1)

    def ease(found: tuple[Job, Span]) -> tuple[int, ...]:
        other, (start, end) = found
        is_inside = ready < end and start < limits[job.id]
        is_leaf = other.id not in problem.dependants
        slack = limits.get(other.id, NEVER)
        return is_inside, slack, is_leaf, end - start >= needed, other.priority, -start

    spans = [
        (problem.jobs[job_id], span)
        for job_id, booked in board.plan.items()
        if (limits.get(job_id, NEVER), problem.rank[job_id]) > own_turn
        for span in booked
        if board.day(span[0]) in days
    ]
    return sorted(spans, key=ease)


def _clear_dependants(board: Board, job_id: str) -> None:
    pending = list(board.problem.dependants.get(job_id, ()))
    seen = set(pending)
    for dependant in pending:
        board.clear(board.problem.jobs[dependant])
        further = set(board.problem.dependants.get(dependant, ())) - seen
        pending += further
        seen |= further
