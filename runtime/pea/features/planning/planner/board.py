"""A plan being built. Whatever is booked through it keeps the hard rules."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from pea.features.planning.planner.problem import NEVER, Job, Plan, Problem, Span, slots


class Board:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.free = problem.free
        self.room = list(problem.day_caps)
        self.plan: Plan = {}

    def copy(self) -> "Board":
        twin = Board(self.problem)
        twin.free, twin.room, twin.plan = self.free, self.room.copy(), self.plan.copy()
        return twin

    def day(self, slot: int) -> int:
        return bisect_right(self.problem.day_ends, slot)

    def missing(self, job: Job) -> int:
        return job.length - _length(self.plan[job.id]) if job.id in self.plan else job.length

    def end(self, job: Job) -> int:
        """Where the job is finished; NEVER unless all of it is booked."""
        if self.missing(job):
            return NEVER
        spans = self.plan.get(job.id)
        return max(job.fixed_end, spans[-1][1] if spans else 0)

    def ready(self, job: Job) -> int:
        """The first slot in which the job may be worked on."""
        ready = job.release
        for prerequisite in job.after:
            ready = max(ready, self.end(self.problem.jobs[prerequisite]))
        return ready

    def on_time(self) -> set[str]:
        horizon = self.problem.horizon
        return {job.id for job in self.problem.jobs.values() if horizon >= job.due >= self.end(job)}

    def usable(self, job: Job) -> int:
        return self.free if job.deep else self.free & ~self.problem.focus

    def fits(self, job: Job, span: Span) -> bool:
        wanted = slots(*span)
        return (
            self.usable(job) & wanted == wanted
            and self.room[self.day(span[0])] >= span[1] - span[0]
        )

    def add(self, job: Job, span: Span) -> None:
        start, end = span
        self.free &= ~slots(start, end)
        self.room[self.day(start)] -= end - start
        booked = self.plan.get(job.id)
        self.plan[job.id] = tuple(sorted((*booked, span))) if booked else (span,)

    def remove(self, job: Job, span: Span) -> None:
        self.free |= slots(*span)
        self.room[self.day(span[0])] += span[1] - span[0]
        if rest := tuple(kept for kept in self.plan.pop(job.id) if kept != span):
            self.plan[job.id] = rest

    def clear(self, job: Job, before: int = NEVER) -> bool:
        """Unbook the job's spans that start before a slot. True if there were any."""
        spans = [span for span in self.plan.get(job.id, ()) if span[0] < before]
        for span in spans:
            self.remove(job, span)
        return bool(spans)

    def book(self, job: Job, by: int = NEVER, *, tidy: bool = False) -> bool:
        """Book all that is missing, as early as can be, or nothing if it cannot end `by`."""
        needed = self.missing(job)
        if not needed:
            return self.end(job) <= by
        spans = self._earliest(job, needed, self.usable(job), job.whole)
        if _length(spans) < needed or spans[-1][1] > by:
            return False
        # Work that is late in any case waits for no better hour.
        if tidy and spans[-1][1] <= job.due:
            spans = self._tidier(job, needed, spans, min(by, job.due))
        for span in spans:
            self.add(job, span)
        return job.fixed_end <= by >= self.plan[job.id][-1][1]

    def book_in_pieces(self, job: Job, pieces: int, since: int, by: int) -> bool:
        """Book all that is missing in at most so many pieces, between two slots, or nothing."""
        needed, usable = self.missing(job), self.usable(job) & ~slots(0, since)
        shortest = max(needed // pieces, self.problem.min_chunk)
        for within in dict.fromkeys((usable & self._own_hours(job), usable)):
            spans = self._earliest(job, needed, within, job.whole, shortest)
            if _length(spans) == needed and spans[-1][1] <= by:
                for span in spans:
                    self.add(job, span)
                return True
        return False

    def _own_hours(self, job: Job) -> int:
        return job.own_hours or (self.problem.focus | self.problem.preferred) * job.deep

    def book_part(self, job: Job) -> None:
        """Make a start on a job that is too long for the time that is left."""
        for span in self._earliest(job, self.missing(job), self.usable(job), job.whole):
            self.add(job, span)

    def _tidier(self, job: Job, needed: int, earliest: list[Span], by: int) -> list[Span]:
        """Deep work in its own hours, and work in one piece, if that delays it only a little."""
        problem, usable = self.problem, self.usable(job)
        last_day = self.day(earliest[-1][0])
        choices = [(usable, True, last_day)] if len(earliest) > 1 else []
        own_hours = usable & self._own_hours(job)
        if job.own_hours:
            choices[:0] = [(own_hours, True, last_day + 1), (own_hours, job.whole, last_day + 2)]
        elif job.deep:
            choices[:0] = [
                (usable & problem.focus, job.whole, last_day + 2),
                (own_hours, True, last_day + 1),
                (own_hours, job.whole, last_day + 1),
            ]
        for within, in_one_piece, latest_day in choices:
            spans = self._earliest(job, needed, within, in_one_piece)
            is_complete = _length(spans) == needed
            if is_complete and spans[-1][1] <= by and self.day(spans[-1][0]) <= latest_day:
                return spans
        return earliest

    def _earliest(
        self, job: Job, needed: int, within: int, in_one_piece: bool, chunk: int = 0
    ) -> list[Span]:
        shortest = needed if in_one_piece else min(chunk or self.problem.min_chunk, needed)
        spans: list[Span] = []
        ready, day_ends, least = self.ready(job), self.problem.day_ends, shortest or 1
        for day, room in enumerate(self.room):
            if room < least or ready >= day_ends[day]:
                continue
            for start, end in _gaps(within, max(ready, day and day_ends[day - 1]), day_ends[day]):
                size = min(end - start, room)
                # What is left over must make a chunk of its own.
                take = needed if needed <= size else min(size, needed - shortest)
                if take >= shortest:
                    spans.append((start, start + take))
                    room -= take
                    needed -= take
                    if not needed:
                        return spans
        return spans


def _length(spans: Iterable[Span]) -> int:
    length = 0
    for start, end in spans:
        length += end - start
    return length


def _gaps(within: int, start: int, end: int) -> Iterator[Span]:
    ahead = within >> start & (1 << end - start) - 1
    while ahead:
        skipped = (ahead & -ahead).bit_length() - 1
        ahead >>= skipped
        length = (~ahead & ahead + 1).bit_length() - 1
        ahead >>= length
        start += skipped + length
        yield start - length, start
