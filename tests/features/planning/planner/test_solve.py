import random
from dataclasses import replace

import pytest

from pea.features.planning.planner.problem import NEVER, Job, Problem, slots
from pea.features.planning.planner.solve import solve

DAY = 96


def week(jobs, days=5, cap=32, **more):
    free = sum(
        slots(d * DAY + 36, d * DAY + 48) + slots(d * DAY + 52, d * DAY + 72) for d in range(days)
    )
    ends = tuple(d * DAY + 72 for d in range(days))
    return Problem({job.id: job for job in jobs}, free, ends, (cap,) * days, **more)


def drawn(rng):
    jobs = []
    for number in range(rng.randint(1, 30)):
        priority, due = rng.randrange(4), rng.choice([NEVER, -5, *range(48, 6 * DAY, 24)])
        jobs.append(
            Job(
                str(number),
                length=rng.choice([0, 1, 2, 3, 4, 5, 8, 16, 50]),
                priority=priority,
                weight=8 >> priority,
                release=rng.choice([0, 0, 0, rng.randrange(5 * DAY)]),
                due=due,
                aim=due - DAY if priority == 0 and 0 < due < NEVER else None,
                after=(str(rng.randrange(number)),) if number and rng.random() < 0.25 else (),
                whole=rng.random() < 0.15,
                deep=rng.random() < 0.3,
            )
        )
    problem = week(jobs, cap=rng.choice([12, 26, 32]), focus=slots(DAY + 36, DAY + 44))
    return disturbed(rng, problem, {})


def disturbed(rng, problem, plan):
    start = rng.randrange(5) * DAY + rng.randrange(36, 70)
    return replace(
        problem, free=problem.free & ~slots(start, start + rng.randint(1, 8)), current=plan
    )


def assert_hard_rules(problem, plan):
    free, load = problem.free, [0] * len(problem.day_ends)

    def end(job):
        spans = plan.get(job.id, ())
        assert sum(b - a for a, b in spans) == job.length, "a prerequisite is booked in part"
        return spans[-1][1] if spans else 0

    for job_id, spans in plan.items():
        job = problem.jobs[job_id]
        assert sum(b - a for a, b in spans) <= job.length
        for start, stop in spans:
            assert free & slots(start, stop) == slots(start, stop)
            assert job.deep or not problem.focus & slots(start, stop)
            assert stop - start >= (job.length if job.whole else min(2, job.length))
            assert start >= max([job.release, *(end(problem.jobs[each]) for each in job.after)])
            free &= ~slots(start, stop)
            load[start // DAY] += stop - start
    assert all(used <= cap for used, cap in zip(load, problem.day_caps, strict=True))


@pytest.mark.parametrize("first_seed", range(0, 400, 100))
def test_no_plan_breaks_a_hard_rule_and_planning_twice_changes_nothing(first_seed):
    for seed in range(first_seed, first_seed + 100):
        rng = random.Random(seed)
        problem = drawn(rng)
        for _ in range(3):
            plan = solve(problem)
            assert_hard_rules(problem, plan)
            assert solve(replace(problem, current=plan)) == plan, seed
            problem = disturbed(rng, problem, plan)


def test_a_p0_is_not_given_up_for_many_small_deadlines():
    small = [Job(f"small{n}", 2, due=72) for n in range(12)]
    plan = solve(week([Job("outage", 24, priority=0, weight=8, due=72), *small]))
    assert plan["outage"][-1][1] <= 72


def test_p0_work_is_aimed_a_day_early_where_that_costs_no_deadline():
    other = Job("other", 32, due=DAY + 72)
    plan = solve(week([other, Job("p0", 32, priority=0, weight=8, due=DAY + 72, aim=72)]))
    assert plan["p0"][-1][1] <= 72
    other.due = 72
    plan = solve(week([other, Job("p0", 32, priority=0, weight=8, due=DAY + 72, aim=72)]))
    assert plan["other"][-1][1] <= 72 and plan["p0"][-1][1] <= DAY + 72


def test_a_new_deadline_displaces_only_the_undated_work_in_its_way():
    backlog = [Job(f"b{n}", 4) for n in range(40)]
    before = solve(week(backlog))
    after = solve(week([*backlog, Job("new", 4, due=72)], current=before))
    assert after["new"][-1][1] <= 72
    assert sum(after.get(job_id) != spans for job_id, spans in before.items()) == 1


def test_deep_work_takes_the_focus_block_and_other_work_stays_out():
    plan = solve(week([Job("mail", 8), Job("paper", 8, deep=True)], focus=slots(52, 60)))
    assert plan == {"mail": ((36, 44),), "paper": ((52, 60),)}


def test_work_is_kept_in_one_piece_if_the_day_has_room():
    assert solve(week([Job("long", 16)])) == {"long": ((52, 68),)}
