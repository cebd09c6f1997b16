"""Plans as a person would make them, and many changes in one sentence."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from pea.core.records import Block, Execution, Goal, MemoryEntry, Project, Review, Task
from pea.features.planning.planner.solve import solve
from tests.features.planning.planner.test_solve import assert_hard_rules, disturbed, drawn
from tests.features.planning.test_replan import event, work


def statuses(owner):
    return {task.title: task.status for task in owner.rows(Task)}


def test_joining_keeps_every_rule_and_deadline_and_the_day_that_is_set():
    for seed in range(60):
        rng = random.Random(seed)
        problem = drawn(rng)
        for _ in range(3):
            problem = disturbed(rng, problem, solve(problem))
        problem = replace(problem, still_until=96)
        before = solve(problem)
        after = solve(replace(problem, current=before), join=True)
        assert_hard_rules(problem, after)
        for job_id, spans in before.items():
            job = problem.jobs[job_id]
            assert {span for span in spans if span[0] < 96} <= set(after[job_id]), seed
            if spans[-1][1] <= job.due and sum(b - a for a, b in spans) == job.length:
                assert after[job_id][-1][1] <= job.due, seed


@pytest.mark.parametrize(("is_told", "pieces"), [(False, 1), (True, 3)])
def test_the_night_joins_the_coming_day_unless_its_brief_has_gone(owner, is_told, pieces):
    clocks = pairwise(("09:00", "09:30", "10:00", "10:30"))
    scraps = [event(f"13T{a}", f"13T{b}", block_type="WORK", task_id="t") for a, b in clocks]
    owner.at("2027-01-13T04:00").put(Task(id="t", title="Budget", minutes=90), *scraps)
    if is_told:
        owner.put(Review(id="morning-2027-01-13", kind="morning", period="2027-01-13"))
    owner("nightly")
    assert len(work(owner)) == pieces


def test_a_promise_is_ready_a_day_early_and_overdue_work_comes_first(owner):
    owner.put(Task(title="Archive", minutes=40 * 60))
    owner("task", "add", "Budget", "--minutes", "2h", "--due", "Friday", "--person", "Chen")
    owner.put(Task(title="Lease", minutes=30, due="2027-01-11"))
    assert work(owner, "Budget")[-1] < "15" and work(owner, "Lease")[0].startswith("12")


def test_a_promise_for_today_goes_first(owner):
    owner("task", "add", "Slides", "--minutes", "1h", "--due", "Friday")
    owner("task", "add", "Quote", "--minutes", "1h", "--due", "today", "--person", "Chen")
    assert work(owner, "Quote") == ["12 10:00-11:00"]
    assert owner.text("why").count("to make room for") == 1


def test_a_kind_of_work_moves_into_its_hours_at_once(owner):
    owner("task", "add", "Call the bank", "--minutes", "30")
    owner("memory", "note", "always do calls in the afternoon", "--kind", "preference")
    assert work(owner) == ["12 13:00-13:30"]


def test_an_offered_evening_makes_the_work_fit_and_is_never_taken_unasked(owner):
    reply = owner("task", "add", "Bid", "--minutes", "8h", "--due", "today")["reply"]
    assert "[3 Use Tue 12 Jan 19:30–20:45]  [4 Hand it over]" in reply
    assert len(reply.splitlines()) <= 4 and not any("19:30" in each for each in work(owner))
    owner("say", "3")
    assert owner("plan")["at_risk"] == []


def test_no_evening_is_offered_to_one_who_has_ruled_them_out(owner):
    owner("memory", "note", "nothing after 18:00", "--kind", "preference")
    assert "Use" not in owner("task", "add", "Bid", "--minutes", "8h", "--due", "today")["reply"]


@pytest.mark.parametrize("words", ["今晚8点到11点做测算", "work on 测算 tonight 8-11pm"])
def test_an_evening_is_booked_for_its_task(owner, words):
    owner.put(Task(title="深圳仓测算", minutes=180))
    owner("say", words)
    assert work(owner) == ["12 20:00-23:00"]


def test_what_is_left_of_one_round_does_not_shrink_the_next(owner):
    owner("say", "每月25号前交经营月报，要3小时")
    owner("say", "月报做了一半")
    assert sum(block.minutes for block in owner.rows(Block)) == 90
    assert owner("task", "finish", "月报")["minutes"] == 180


def test_a_correction_takes_back_the_deferral_and_its_new_deadline(owner):
    owner("task", "add", "Study", "--due", "Thursday")
    owner("task", "defer", "Study", "Friday")
    owner("memory", "note", "not that", "--kind", "correction", "--task", "Study")
    assert str(owner.rows(Task)[0].due) == "2027-01-14" and work(owner) == ["12 10:00-10:30"]


@pytest.mark.parametrize(
    "words", ["今天剩下的都推到明天", "push everything left today to tomorrow"]
)
def test_the_rest_of_the_day_is_one_change_and_one_undo(owner, words):
    owner.put(*(Task(title=f"Part {n}", minutes=120, due="2027-01-20") for n in range(8)))
    before = work(owner)
    assert len(owner("say", words)["reply"].splitlines()) <= 4
    assert not any(each.startswith("12") for each in work(owner))
    owner("undo")
    assert work(owner) == before and owner.rows(MemoryEntry) == []


@pytest.mark.parametrize(
    "words", ["drop everything under the Berlin project", "Berlin项目下的任务都不做了"]
)
def test_a_project_is_listed_before_it_is_dropped(owner, words):
    under = [Task(title=title, project_id="p") for title in ("Lease", "Visa", "Hiring")]
    owner.put(Project(id="p", title="Berlin"), *under, Task(title="Budget"))
    assert "[2 Visa]" in owner("say", words)["reply"] and set(statuses(owner).values()) == {"open"}
    assert owner("say", "all but 2")["reply"] == "Dropped: Lease, Hiring"
    assert [title for title, is_ in statuses(owner).items() if is_ == "open"] == ["Visa", "Budget"]


@pytest.mark.parametrize("words", ["these three are done", "这三个都做完了"])
def test_these_are_the_tasks_that_were_just_listed(owner, words):
    late = [Task(title=title, due="2027-01-11") for title in ("Lease", "Visa", "Hiring")]
    owner.put(*late, Task(title="Budget"))
    owner("say", "what's overdue?")
    owner("say", words)
    assert owner("say", "Finish all")["reply"].startswith("Done: Lease, Visa, Hiring")
    assert statuses(owner)["Budget"] == "open"


@pytest.mark.parametrize("words", ["clear Thursday afternoon", "把周四下午清空"])
def test_clearing_lists_the_meetings_and_then_empties_the_time(owner, words):
    owner.put(Task(title="Archive", minutes=30 * 60), event("14T14:00", "14T15:00"))
    assert "14:00 Sync" in owner("say", words)["reply"]
    owner("say", "1")
    assert owner.rows(Block, "block_type = 'EVENT'")[0].status == "cancelled"
    assert not [each for each in work(owner) if "14 12:00" <= each < "15"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("除了预算都做了", "被会议打断了"),
        ("did everything but 预算", "got interrupted"),
    ],
)
def test_a_sentence_settles_the_day_and_the_cause_may_come_later(owner, words, cause):
    owner.put(Task(title="预算", minutes=60), Task(title="报价"), Task(title="归档", minutes=900))
    owner.at("2027-01-12T21:00")("say", words)
    assert statuses(owner) == {"预算": "open", "报价": "done", "归档": "doing"}
    owner.at("2027-01-13T08:30")("say", cause)
    assert [each.cause for each in owner.rows(Execution, "outcome = 'missed'")] == ["interrupted"]
    assert owner("review")["figures"]["deviations"] == {"interrupted": 1}


@pytest.mark.parametrize("step", ["先调研框架 3小时", "research frameworks, 3h"])
def test_a_step_goes_under_its_goal_and_the_review_asks_for_the_next(owner, step):
    owner("goal", "add", "Working system", "--due", "2027-02-12")
    owner("say", step)
    (task,), (project,), (goal,) = owner.rows(Task), owner.rows(Project), owner.rows(Goal)
    assert (task.minutes, task.project_id, project.goal_id) == (180, project.id, goal.id)
    assert "next step" not in owner("review")["text"]
    owner("task", "finish", task.id)
    assert "next step" in owner.delivered("2027-01-17T20:00", "weekly")[0]
    owner("say", "next step: build a prototype, 4h")
    assert owner.rows(Task)[1].project_id == project.id


def test_a_huge_task_in_chat_is_a_goal(owner):
    owner("say", "todo build the new warehouse system, 160h")
    assert owner.rows(Task) == [] and str(owner.rows(Goal)[0].due) == "2027-02-09"


@pytest.mark.parametrize(
    "words",
    [
        "change the rule about Friday to no meetings on Monday mornings",
        "把记忆里Friday那条改成周一上午不排会",
    ],
)
def test_memory_is_reworded_in_chat(owner, words):
    owner("memory", "note", "no meetings on Friday afternoons", "--kind", "preference")
    owner("say", words)
    assert owner.rows(MemoryEntry)[0].effect == {"no_meetings": [[0], "00:00-12:00"]}


@pytest.mark.parametrize(
    "words",
    [
        "no meetings on Friday afternoons",
        "每周五下午不排会",
        "nothing after 18:00",
        "writing in the morning",
    ],
)
def test_a_preference_needs_no_opening_words(owner, words):
    assert owner("say", words)["intents"] == ["preference"]
    assert owner.rows(MemoryEntry)[0].effect and owner.rows(Block) == []
