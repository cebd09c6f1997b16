from datetime import datetime

import pytest

from pea.core.records import Task
from pea.core.workdays import Workdays
from pea.features.mail import upkeep
from pea.features.mail.commitments import promises, stated_deadline
from testkit.letters import arrive, letter, read, told

TUESDAY = datetime.fromisoformat("2027-01-12T10:00+08:00")
FIRST = letter("The contract", "Please sign it by Friday.", Message_ID="<1@x>")


def answer(body, sender="tom@example.com"):
    return letter("Re: Next steps", body, sender, References="<1@x>")


def test_a_thread_is_told_listed_and_settled_as_one(owner):
    arrive(owner, FIRST, answer("Same here."))
    (notice,) = told(owner)
    assert "2 mails in this thread" in notice and "yours to decide" in notice
    (newest,) = arrive(owner, answer("And here."))
    assert told(owner, "2027-01-12T11:00") == []
    (listed,) = owner("mail", "list")["mails"]
    assert (listed["id"], listed["risk"], listed["mails_in_thread"]) == (newest, "L3", 3)
    owner("mail", "done", newest)
    assert owner("mail", "list")["total"] == 0
    owner("undo")
    assert owner("mail", "list")["mails"] == [listed]


def test_a_thread_is_told_again_when_it_grows_graver_and_keeps_what_came_later(owner):
    (first,) = arrive(owner, FIRST)
    told(owner)
    arrive(owner, answer("Production is down."))
    assert len(told(owner, "2027-01-12T11:00")) == 1
    owner("mail", "done", first)
    assert owner("mail", "list")["total"] == 1


def test_a_stated_deadline_and_the_sender_go_into_the_task(owner):
    owner("people", "add", "lina@example.com", "--name", "Lina")
    arrive(owner, FIRST)
    assert "Their deadline: Fri 15 Jan" in told(owner)[0]
    owner.at("2027-01-18T10:00")("mail", "accept", "contract")
    (task,) = owner.rows(Task)
    assert (str(task.due), task.person) == ("2027-01-15", "Lina")


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("请在周五前把意见发我。", "2027-01-15"),
        ("截止日期：1月20日", "2027-01-20"),
        ("The deadline is 20 January.", "2027-01-20"),
        ("We meet on Thursday.", None),
        ("I will send mine by Thursday. Yours is due Friday.", "2027-01-15"),
        ("Slides by Thursday, please, and the paper by Friday.", None),
    ],
)
def test_only_one_stated_deadline_counts(text, due):
    assert str(stated_deadline(text, TUESDAY, Workdays())) == str(due)


@pytest.mark.parametrize(
    ("text", "title", "due"),
    [
        ("Thanks. I'll send you the deck by Friday.", "Send you the deck", "2027-01-15"),
        ("收到，我周五前把方案发给你。", "把方案发给你", "2027-01-15"),
        ("明天我会安排人跟进。", "安排人跟进", "2027-01-13"),
        ("I will be in Berlin on Friday.", None, None),
        ("If they agree, I will sign.", None, None),
        ("请周五前发我方案，确认后告诉我。", None, None),
        ("我昨天已经发给你了。", None, None),
    ],
)
def test_promises_are_read(text, title, due):
    found = [(each.title, str(each.due)) for each in promises(text, TUESDAY, Workdays())]
    assert found == ([(title, due)] if title else [])


def test_a_sender_who_is_passed_over_is_proposed_once_and_not_filed(owner):
    arrive(owner, *(letter(f"Tip {number}", "Drink water.", "tips@x.org") for number in range(5)))
    proposals = "SELECT count(*) FROM outbox WHERE key GLOB 'noisy:*'"
    for day, count in ((13, 0), (21, 1), (22, 1)):
        upkeep.nightly(owner.at(f"2027-01-{day}T04:00").desk)
        assert owner.desk.db.value(proposals) == count
    got = read(owner, letter("Tip", "Walk.", "tips@x.org"))
    assert (got["priority"], got["decided_by"]) == ("P3", "none")


def test_a_sender_whose_mail_is_taken_on_is_never_filed(owner):
    digest = letter(
        "Weekly digest", "Read more.", "club@x.org", List_Unsubscribe="<mailto:u@x.org>"
    )
    assert read(owner, digest)["decided_by"] == "rules"
    for mail in arrive(owner, *(letter(topic, sender="club@x.org") for topic in ("A", "B"))):
        owner("mail", "accept", mail)
    upkeep.nightly(owner.desk)
    assert "you usually answer" in read(owner, digest)["reason"]
