"""Which deadlines to keep, and a fresh layout that keeps them."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from pea.features.planning.planner.board import Board
from pea.features.planning.planner.problem import NEVER, Job, Limits, Problem, slots

# Bounds on the search, so that planning time grows with the list and no faster.
_MOST_SWAPS_TRIED = 8
_MOST_PRESSING_JOBS = 8
# As shares of the job's length.
_SMALLER_MARGINS = (0.5, 1)


@dataclass(frozen=True)
class Choice:
    limits: Limits
    # A layout that meets every limit.
    board: Board


def lay_out(problem: Problem, limits: Limits, *, tidy: bool = False) -> Board | None:
    """Earliest limit first, or None if that misses one."""
    board, jobs, rank = Board(problem), problem.jobs, problem.rank
    for job_id in sorted(limits, key=lambda job_id: (limits[job_id], rank[job_id])):
        if not board.book(jobs[job_id], limits[job_id], tidy=tidy):
            return None
    return board


def _has_the_hours(problem: Problem, limits: Limits, since: int) -> bool:
    """Counting slots rules out most candidates far more cheaply than a layout does."""
    needed: dict[int, int] = {}
    for job_id, limit in limits.items():
        needed[limit] = needed.get(limit, 0) + problem.jobs[job_id].length
    total = 0
    for limit in sorted(needed):
        total += needed[limit]
        if limit >= since and total > problem.capacity(limit):
            return False
    return True


def _with(problem: Problem, choice: Choice, job: Job, limit: int) -> Choice | None:
    limits = problem.with_prerequisites(choice.limits, job.id, limit)
    if not job.after and job.id not in choice.limits:
        board = choice.board.copy()
        if board.book(job, limit):
            return Choice(limits, board)
    if _has_the_hours(problem, limits, limit) and (fresh := lay_out(problem, limits)):
        return Choice(limits, fresh)
    return None


def _admit(problem: Problem, choice: Choice, queue: Iterable[Job]) -> Choice:
    for job in queue:
        if choice.limits.get(job.id, job.due + 1) > job.due:
            choice = _with(problem, choice, job, job.due) or choice
    return choice


def _kept(problem: Problem, choice: Choice) -> list[Job]:
    jobs = problem.jobs
    return [jobs[job_id] for job_id, limit in choice.limits.items() if limit <= jobs[job_id].due]


def _worth(problem: Problem, choice: Choice) -> int:
    return sum(job.weight for job in _kept(problem, choice) if job.due <= problem.horizon)


def _swap(problem: Problem, choice: Choice, queue: list[Job]) -> Choice:
    """Give up a long job where the shorter ones that then fit are worth more. Never a P0."""
    by_yield = sorted(queue, key=lambda job: job.length / job.weight)
    candidates = [job for job in reversed(by_yield) if job.priority and job.id in choice.limits]
    for given_up in candidates[:_MOST_SWAPS_TRIED]:
        left_out = [job for job in by_yield if job.id not in choice.limits]
        if not left_out:
            break
        if any(each in choice.limits for each in problem.dependants.get(given_up.id, ())):
            continue
        rest = Choice(dict(choice.limits), choice.board.copy())
        rest.limits.pop(given_up.id, None)
        rest.board.clear(given_up)
        shorter = [job for job in left_out if job.length < given_up.length][: 3 * given_up.length]
        trial = _admit(problem, rest, shorter)
        if _worth(problem, trial) > _worth(problem, choice):
            choice = trial
    return choice


def keep_deadlines(problem: Problem) -> Choice:
    """Admit by priority, then shortest first, whatever still lets all before it end on time."""
    dated = [job for job in problem.jobs.values() if 0 < job.due <= problem.horizon]
    queue = sorted(dated, key=lambda job: (job.priority, job.length, job.due))
    return _swap(problem, _admit(problem, Choice({}, Board(problem)), queue), queue)


def _leaving(problem: Problem, spare: int, due: int) -> int:
    """The last slot that leaves so many free ones before `due`."""
    free = problem.free & slots(0, due)
    for _ in range(spare):
        due = max(free.bit_length() - 1, 0)
        free &= slots(0, due)
    return due


def add_margins(problem: Problem, choice: Choice) -> Choice:
    """Bring forward what matters most, where that costs no deadline that is kept."""
    aiming = [job for job in _kept(problem, choice) if job.aim is not None]
    choice = _with_aims(problem, choice, [job for job in aiming if not job.priority])
    choice = _with_pressing(problem, choice)
    choice = _with_aims(problem, choice, [job for job in aiming if job.priority])
    return _with_lifted_first(problem, _with_promises_first(problem, choice))


def is_urgent(problem: Problem, job: Job) -> bool:
    """Whether bringing it forward is worth disturbing a day that the owner has been told of."""
    return job.priority == 0 or job.lifted or job.due <= problem.midnight


def _with_aims(problem: Problem, choice: Choice, jobs: list[Job]) -> Choice:
    aiming = [(job, job.aim) for job in jobs if job.aim is not None]
    for job, aim in aiming:
        if aim < choice.limits[job.id]:
            choice = _with(problem, choice, job, aim) or choice
    # Where a whole day cannot be had, some room to overrun still can.
    for share in _SMALLER_MARGINS:
        for job, aim in aiming:
            limit = max(aim, _leaving(problem, ceil(job.length * share), job.due))
            if limit < choice.limits[job.id]:
                choice = _with(problem, choice, job, limit) or choice
    return choice


def _with_pressing(problem: Problem, choice: Choice) -> Choice:
    """Weighty or overdue work with no deadline to keep gets the first day that has room."""
    pressing = [
        job
        for job in problem.jobs.values()
        if (job.priority <= 1 or (job.due <= 0 and job.length))
        and job.id not in choice.limits
        and job.release < problem.horizon
    ]
    for job in sorted(pressing, key=lambda job: (job.priority, job.due))[:_MOST_PRESSING_JOBS]:
        # Unless it is late or P0, it leaves the first day to the work that has a deadline.
        takes_first_day = job.priority == 0 or job.due <= problem.horizon
        for day_end in problem.day_ends[0 if takes_first_day else 1 :]:
            if (problem.free & slots(job.release, day_end)).bit_count() < job.length:
                continue
            if sooner := _with(problem, choice, job, day_end):
                choice = sooner
                break
    return choice


def _with_promises_first(problem: Problem, choice: Choice) -> Choice:
    """A promise for today, kept or not, stands behind nothing that has longer to go."""
    jobs = problem.jobs
    promises = [j for j in jobs.values() if j.promised and j.length and j.due <= problem.midnight]
    promises.sort(key=lambda job: (job.id not in choice.limits, job.priority, job.due))
    ahead = {
        job_id: limit
        for job_id, limit in choice.limits.items()
        if not jobs[job_id].promised and is_urgent(problem, jobs[job_id])
    }
    boards = [Board(problem), lay_out(problem, ahead)] if promises else []
    if any(not jobs[job_id].priority for job_id in ahead):
        boards = boards[1:]
    for job in promises[:_MOST_PRESSING_JOBS]:
        for board in filter(None, boards):
            is_sooner = board.book(job) and board.end(job) < choice.limits.get(job.id, NEVER)
            choice = (is_sooner and _with(problem, choice, job, board.end(job))) or choice
    return choice


def _with_lifted_first(problem: Problem, choice: Choice) -> Choice:
    jobs = [job for job in problem.jobs.values() if job.length]
    if any(job.priority == 0 and not job.lifted for job in jobs):
        return choice
    board = Board(problem)
    for job in sorted((job for job in jobs if job.lifted), key=lambda job: (job.priority, job.due)):
        if board.book(job) and (limit := board.end(job)) < choice.limits.get(job.id, NEVER):
            choice = _with(problem, choice, job, limit) or choice
    return choice
