from datetime import date

import pytest

from pea.core.records import Block, Task
from pea.features.feishu.tasks import sync
from pea.store import outbox
from testkit.standins.feishu import OWNER
from tests.features.feishu.teamwork import at, later, say


@pytest.fixture
def zhao(owner, feishu):
    open_id = feishu.contacts.add("赵敏")
    owner("people", "add", "赵敏", "--feishu-id", open_id)
    owner("delegate", "招聘计划", "赵敏", "--due", "Friday")
    return open_id


def read(owner):
    sync.run(owner.desk)
    return {each.title: each for each in owner.rows(Task)}


def news(owner):
    notices = outbox.select(owner.desk, "key LIKE 'feishu_task:%'")
    return [each.notice.message.key for each in notices]


@pytest.mark.parametrize("is_authorized", [False, True])
def test_delegated_work_goes_out_once_approved_and_closes_when_finished(
    owner, feishu, zhao, is_authorized
):
    if is_authorized:
        owner("calendar", "authorize")
    assert "Give 赵敏 this Feishu task?" in say(owner, "把招聘计划建成飞书任务")
    assert not feishu.tasks.all
    say(owner, "批准")
    (there,) = feishu.tasks.all.values()
    assert {e["id"]: e["role"] for e in there["members"]} == {zhao: "assignee", OWNER: "follower"}
    assert there["due"] == {"timestamp": "1799971200000", "is_all_day": True}
    assert owner.error("task", "assign", "招聘计划")["code"] == "already_assigned"

    feishu.tasks.change(there, due={"timestamp": "1800576000000", "is_all_day": True})
    assert read(owner)["招聘计划"].due == date(2027, 1, 15)
    feishu.tasks.finish(there)
    assert read(owner)["招聘计划"].status == "done"
    assert sorted(news(owner)) == ["feishu_tasks.news.delivered", "feishu_tasks.news.put_off"]


def test_the_receipt_of_a_delegation_offers_it(owner, feishu, zhao):
    reply = owner.text("delegate", "预算表", "赵敏")
    assert "Make it a Feishu task" in reply and not feishu.tasks.all
    assert "Feishu" not in owner.text("delegate", "合同", "Somebody")


@pytest.mark.parametrize(
    ("is_authorized", "now", "outcome"),
    [
        (False, "12T10:02", "has the Feishu task"),
        (False, "12T10:20", "could not confirm"),
        (True, "12T10:20", "has the Feishu task"),
    ],
)
def test_no_retry_makes_a_second_task(owner, feishu, zhao, is_authorized, now, outcome):
    if is_authorized:
        owner("calendar", "authorize")
    say(owner, "make 招聘计划 a Feishu task")
    feishu.fail("lost", on="create_task", times=3)
    assert "has not confirmed" in say(owner, "Approve")
    assert outcome in later(owner, feishu, now)
    assert len(feishu.tasks.all) == 1 and not later(owner, feishu, "12T10:50")


def test_work_that_was_taken_back_is_not_closed_by_its_old_doer(owner, feishu, zhao):
    say(owner, "make 招聘计划 a Feishu task")
    say(owner, "Approve")
    assert "Feishu task has not changed" in owner.text("delegate", "招聘计划", "me")
    feishu.tasks.finish(*feishu.tasks.all.values())
    assert read(owner)["招聘计划"].is_open


def test_a_missing_scope_says_how_to_grant_it(owner, feishu, zhao):
    feishu.auth.scopes -= {"task:task:write"}
    say(owner, "make 招聘计划 a Feishu task")
    reply = say(owner, "Approve")
    assert "nothing has changed" in reply and "task:task:write" in reply and "/auth?q=" in reply


@pytest.mark.parametrize("is_zero", [False, True])
def test_the_owners_tasks_arrive_are_planned_and_follow_feishu(owner, feishu, is_zero):
    feishu.switches.unset_due_is_zero = is_zero
    boss = feishu.contacts.add("陈总")
    budget = feishu.tasks.give("Budget", boss, at("15T12:00"))
    gone, stale = (feishu.tasks.give(title, boss) for title in ("Survey", "Ancient"))
    stale["updated_at"] = "1700000000000"
    assert read(owner) == {}
    owner("calendar", "authorize")
    tasks = read(owner)
    assert tasks.keys() == {"Budget", "Survey"} and tasks["Survey"].due is None
    assert (tasks["Budget"].due, tasks["Budget"].person) == (at("15T12:00"), "陈总")
    assert owner.rows(Block, "task_id = ?", tasks["Budget"].id)

    owner("task", "edit", "Budget", "--title", "Q1 budget")
    feishu.tasks.change(budget, due={"timestamp": "1800576000000", "is_all_day": True})
    feishu.tasks.delete(gone)
    tasks = read(owner)
    assert (tasks["Q1 budget"].due, tasks["Survey"].status) == (date(2027, 1, 22), "dropped")
    owner("task", "drop", "budget")
    assert not any(each.is_open for each in read(owner).values())


@pytest.mark.parametrize("answer", ["Approve", "Reject", "undo"])
def test_finishing_here_offers_one_tap_to_complete_it_there(owner, feishu, answer):
    owner("calendar", "authorize")
    there = feishu.tasks.give("Send the budget", feishu.contacts.add("陈总"))
    read(owner)
    assert "completes it for everyone" in say(owner, "the budget is done")
    assert there["status"] == "todo"
    say(owner, answer)
    assert (there["status"] == "done") == (answer == "Approve")
    assert read(owner)["Send the budget"].is_open == (answer == "undo")


def test_the_owners_names_come_from_feishu_unless_they_gave_some(owner, feishu):
    read(owner)
    assert list(owner.desk.settings.owner_names) == ["周明", "Ming Zhou"]
    owner("config", "set", "owner_names", "老周")
    read(owner.at("2027-03-02T10:00"))
    assert list(owner.desk.settings.owner_names) == ["老周"]


def test_one_list_serves_once_it_has_shown_that_it_holds_the_other(owner, feishu, zhao):
    owner("calendar", "authorize")
    owner("delegate", "预算表", "赵敏")
    for title in ("招聘计划", "预算表"):
        say(owner, f"把{title}建成飞书任务")
        say(owner, "批准")
    feishu.tasks.give("First", zhao, at("20T10:00"))
    assert "First" in read(owner) and feishu.calls["list_tasks"] == 1
    feishu.tasks.give("Second", zhao, at("20T10:00"))
    assert "Second" in read(owner) and feishu.calls["list_tasks"] == 1
