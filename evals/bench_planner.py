"""Deadlines kept against two baselines, with and without overruns, and how planning time grows."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import mean

from pea.features.planning.planner.board import Board
from pea.features.planning.planner.problem import NEVER, Job, Plan, Problem, slots
from pea.features.planning.planner.solve import solve

HOUR = 4
DAY = 24 * HOUR
WORKDAYS = [day for day in range(14) if day % 7 < 5]
EVENINGS = tuple(day * DAY + 18 * HOUR for day in WORKDAYS)
LOADS = (0.7, 1.0, 1.4)
SEEDS = range(10)
MEDIAN_OVERRUN = 1.15

Planner = Callable[[Problem], Plan]


def fortnight(seed: int, load: float, size: int = 60) -> Problem:
    """Dated work worth `load` times the free time, and undated work up to `size` tasks."""
    rng = random.Random(f"{seed} {load}")
    free = 0
    for day in WORKDAYS:
        nine = day * DAY + 9 * HOUR
        free |= slots(nine, nine + 3 * HOUR) | slots(nine + 4 * HOUR, nine + 9 * HOUR)
        for start in rng.sample(range(nine, nine + 9 * HOUR, 2), rng.randint(2, 5)):
            free &= ~slots(start, start + rng.choice([2, 4]))
    jobs: list[Job] = []
    dated_work = load * free.bit_count()
    while dated_work > 0 or len(jobs) < size:
        priority = rng.choices(range(4), [2, 5, 8, 5])[0]
        job = Job(str(len(jobs)), rng.choice([1, 2, 2, 4, 4, 6, 8, 12]), priority, 8 >> priority)
        if dated_work > 0:
            dated_work -= job.length
            day = rng.randrange(len(EVENINGS))
            job.due = EVENINGS[day]
            job.aim = None if priority else (0, *EVENINGS)[day]
        jobs.append(job)
    return Problem({job.id: job for job in jobs}, free, EVENINGS, (8 * HOUR,) * len(EVENINGS))


def in_order(key: Callable[[Job], tuple[int, int]]) -> Planner:
    def plan(problem: Problem) -> Plan:
        board = Board(problem)
        for job in sorted(problem.jobs.values(), key=lambda job: (job.due == NEVER, key(job))):
            board.book(job)
        return board.plan

    return plan


PLANNERS: dict[str, Planner] = {
    "pea": solve,
    "priority first": in_order(lambda job: (job.priority, job.due)),
    "earliest deadline": in_order(lambda job: (job.due, job.priority)),
}


def live_through(problem: Problem, planner: Planner, actual: dict[str, int]) -> list[Job]:
    """The jobs finished on time by an owner who follows the plan and replans after an overrun.

    An overrun shows only when the booked time is used up; the owner then says what is left.
    """
    jobs, left, met = dict(problem.jobs), dict(actual), []
    plan = planner(problem)
    while plan:
        job_id = min(plan, key=lambda each: plan[each][0])
        (start, end), *later = plan.pop(job_id)
        if later:
            plan[job_id] = tuple(later)
        left[job_id] -= end - start
        job = jobs[job_id] = replace(jobs[job_id], length=jobs[job_id].length - (end - start))
        if left[job_id] <= 0:
            met += [job] * (end + left[job_id] <= job.due)
            del jobs[job_id]
            plan.pop(job_id, None)
        elif not job.length:
            jobs[job_id] = replace(job, length=left[job_id])
            free = problem.free & ~slots(0, end)
            plan = planner(replace(problem, jobs=jobs, free=free, current=plan))
    return met


def shares(planner: Planner, *, overrun: bool) -> tuple[float, float]:
    """The mean weighted share of deadlines met, and the share of P0 deadlines met."""
    weighted, p0_met, p0_all = [], 0, 0
    for load in LOADS:
        for seed in SEEDS:
            problem, rng = fortnight(seed, load), random.Random(seed)
            dated = [job for job in problem.jobs.values() if job.due < NEVER]
            actual = {
                job.id: max(1, round(job.length * MEDIAN_OVERRUN * rng.lognormvariate(0, 0.25)))
                if overrun
                else job.length
                for job in problem.jobs.values()
            }
            met = [job for job in live_through(problem, planner, actual) if job.due < NEVER]
            weighted.append(sum(job.weight for job in met) / sum(job.weight for job in dated))
            p0_met += sum(not job.priority for job in met)
            p0_all += sum(not job.priority for job in dated)
    return mean(weighted), p0_met / p0_all


def planning_seconds(size: int) -> float:
    """The dated work grows with the list, so the larger one is ten times overloaded."""
    problems = [fortnight(seed, size / 200, size) for seed in SEEDS]
    started = time.process_time()
    for problem in problems:
        solve(problem)
    return (time.process_time() - started) / len(problems)


def main() -> None:
    for overrun in (False, True):
        print("Tasks overrun by a median 15%" if overrun else "Exact estimates")
        for name, planner in PLANNERS.items():
            weighted, p0 = shares(planner, overrun=overrun)
            print(f"  {name}: {weighted:.1%} of weighted deadlines, {p0:.1%} of P0s")
    ratio = planning_seconds(2000) / planning_seconds(200)
    print(f"Planning 2,000 open tasks takes {ratio:.1f} times as long as 200")


if __name__ == "__main__":
    main()
