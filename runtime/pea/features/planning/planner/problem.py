"""What the planner is asked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

# From a start slot up to, and without, an end slot.
Span = tuple[int, int]
Plan = dict[str, tuple[Span, ...]]
# By job, the slot by which it has to end.
Limits = dict[str, int]

NEVER = 1 << 30


def slots(start: int, end: int) -> int:
    start = max(start, 0)
    return (1 << end) - (1 << start) if end > start else 0


@dataclass(slots=True)
class Job:
    id: str
    length: int
    # 0 matters most.
    priority: int = 2
    weight: int = 2
    release: int = 0
    due: int = NEVER
    # An earlier end to try for, as a margin against overruns.
    aim: int | None = None
    after: tuple[str, ...] = ()
    whole: bool = False
    deep: bool = False
    # Where its started or pinned work ends.
    fixed_end: int = 0
    # The owner has objected to its being put off.
    lifted: bool = False
    # Somebody waits for it.
    promised: bool = False
    # The slots in which the owner likes to do this kind of work.
    own_hours: int = 0


@dataclass(frozen=True)
class Problem:
    # In the order in which they were added, which breaks ties. No cycles.
    jobs: Mapping[str, Job]
    free: int
    # For each working day: where it ends, and how many slots may be booked in it.
    day_ends: tuple[int, ...]
    day_caps: tuple[int, ...]
    # Slots that take only deep work, and slots in which deep work is preferred.
    focus: int = 0
    preferred: int = 0
    min_chunk: int = 2
    hold_still_share: float = 0.98
    current: Plan = field(default_factory=dict)
    # The owner has been told the plan up to here, so only what is urgent may move that part.
    still_until: int = 0
    # Where today ends.
    midnight: int = 0

    @property
    def horizon(self) -> int:
        return self.day_ends[-1] if self.day_ends else 0

    @cached_property
    def dependants(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for job in self.jobs.values():
            for prerequisite in job.after:
                found.setdefault(prerequisite, []).append(job.id)
        return found

    @cached_property
    def rank(self) -> dict[str, int]:
        """An order in which every job follows its prerequisites."""
        waiting = {job.id: len(job.after) for job in self.jobs.values()}
        ordered = [job_id for job_id, count in waiting.items() if not count]
        for job_id in ordered:
            for dependant in self.dependants.get(job_id, ()):
                waiting[dependant] -= 1
                if not waiting[dependant]:
                    ordered.append(dependant)
        return {job_id: place for place, job_id in enumerate(ordered)}

    @cached_property
    def _capacities(self) -> dict[int, int]:
        return {}

    def capacity(self, until: int) -> int:
        """How many slots can be booked before this one."""
        if until not in self._capacities:
            days = zip((0, *self.day_ends), self.day_ends, self.day_caps, strict=False)
            self._capacities[until] = sum(
                min(cap, (self.free & slots(start, min(end, until))).bit_count())
                for start, end, cap in days
            )
        return self._capacities[until]

    def with_prerequisites(self, limits: Limits, job_id: str, limit: int) -> Limits:
        """`limits`, with this job and everything that it needs ending by `limit`."""
        limits, pending = dict(limits), [job_id]
        while pending:
            current = pending.pop()
            if limit < limits.get(current, NEVER + 1):
                limits[current] = limit
                pending += self.jobs[current].after
        return limits

    def weight(self, job_ids: Iterable[str]) -> int:
        return sum(self.jobs[job_id].weight for job_id in job_ids)
