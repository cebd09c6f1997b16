"""Puts together the work that repairs have left in scraps. No limit that is met is given up."""

from pea.features.planning.planner.board import Board
from pea.features.planning.planner.problem import NEVER, Job, Limits, Span

# A job is in scraps if its pieces are on average shorter than this many smallest chunks.
_CHUNKS_IN_A_SITTING = 3
# Joining may make a job end so many working days later, within its limit.
_MOST_DAYS_LATER = 2
# Pushing other work aside is the costly step.
_MOST_CLEARINGS = 12


def joined(board: Board, limits: Limits) -> Board:
    problem = board.problem
    jobs = sorted(
        (problem.jobs[job_id] for job_id in board.plan),
        key=lambda job: (limits.get(job.id, NEVER), board.plan[job.id][0]),
    )
    for job in jobs:
        _merge_touching(board, job)
    clearings = 0
    for place, job in enumerate(jobs):
        if not _is_in_scraps(board, job):
            continue
        better = _rebooked(board, limits, job, [])
        if better is None and (clearings := clearings + 1) <= _MOST_CLEARINGS:
            better = _rebooked(board, limits, job, jobs[place + 1 :])
            better = better or _rebooked(board, limits, job, jobs[:place] + jobs[place + 1 :])
        board = better or board
    return board


def _loose(board: Board, job: Job) -> list[Span]:
    return [span for span in board.plan.get(job.id, ()) if span[0] >= board.problem.still_until]


def _merge_touching(board: Board, job: Job) -> None:
    last: Span | None = None
    for span in _loose(board, job):
        if last and last[1] == span[0] and board.day(last[0]) == board.day(span[0]):
            board.remove(job, last)
            board.remove(job, span)
            last = last[0], span[1]
            board.add(job, last)
        else:
            last = span


def _sittings(board: Board, length: int) -> int:
    return -(-length // (_CHUNKS_IN_A_SITTING * board.problem.min_chunk))


def _is_in_scraps(board: Board, job: Job) -> bool:
    spans = _loose(board, job)
    length = sum(end - start for start, end in spans)
    return not board.missing(job) and len(spans) > _sittings(board, length)


def _latest(board: Board, limits: Limits, job: Job) -> int:
    """The last slot at which the job may end."""
    problem = board.problem
    day = min(board.day(board.end(job) - 1) + _MOST_DAYS_LATER, len(problem.day_ends) - 1)
    # Work that is late already is made no later.
    latest = board.end(job) if board.end(job) > job.due else problem.day_ends[day]
    following = (board.plan.get(each) for each in problem.dependants.get(job.id, ()))
    return min(latest, limits.get(job.id, NEVER), *(spans[0][0] for spans in following if spans))


def _rebooked(board: Board, limits: Limits, job: Job, others: list[Job]) -> Board | None:
    """The job in fewer pieces, with those others booked around it. None unless that is a gain."""
    others = [each for each in others if not (board.missing(each) or each.after)]
    trial = board.copy()
    for each in (job, *others):
        for span in _loose(board, each):
            trial.remove(each, span)
    if not _book_joined(trial, job, _latest(board, limits, job)):
        return None
    displaced = []
    for each in others:
        for span in _loose(board, each):
            if trial.fits(each, span):
                trial.add(each, span)
        if trial.missing(each):
            displaced.append(each)
            for span in _loose(trial, each):
                trial.remove(each, span)
    if not all(_book_joined(trial, each, _latest(board, limits, each)) for each in displaced):
        return None
    return trial if _pieces(trial) < _pieces(board) else None


def _book_joined(board: Board, job: Job, by: int) -> bool:
    since = board.problem.still_until
    counts = range(1, _sittings(board, board.missing(job)) + 1)
    is_booked = any(board.book_in_pieces(job, pieces, since, by) for pieces in counts)
    _merge_touching(board, job)
    return is_booked


def _pieces(board: Board) -> int:
    return sum(map(len, board.plan.values()))
