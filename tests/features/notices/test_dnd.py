import pytest

from pea.core.records import Task
from testkit.standins.phone import queue


def test_it_holds_all_but_replies_and_releases_one_message(owner):
    owner("dnd", "on")
    queue(owner, "fire", "P0")
    queue(owner, "pills", kind="reminder")
    queue(owner, "today")
    queue(owner, "answer", kind="reply")
    assert owner.delivered("2027-01-12T10:01") == ["answer"]
    assert owner.at("2027-01-12T11:00")("dnd", "off")["held"] == 3
    (text,) = owner.delivered("2027-01-12T11:00")
    assert text.splitlines()[1:] == [
        "A. pills (held since Tue 12 Jan 10:00)",
        "B. fire",
        "C. today",
    ]


@pytest.mark.parametrize(
    ("words", "end"),
    [
        ("15:00", "12T15:00"),
        ("2h", "12T12:00"),
        ("两小时", "12T12:00"),
        ("today", "13T00:00"),
        ("Thursday", "14T00:00"),
    ],
)
def test_its_end_is_a_time_a_day_or_a_length(owner, words, end):
    assert owner("dnd", "on", "--until", words)["until"] == f"2027-01-{end}:00+08:00"


def test_it_names_the_reminders_that_it_will_hold_and_ends_by_itself(owner):
    owner.put(Task(kind="reminder", title="Pills", remind_at="2027-01-12T10:30+08:00"))
    assert "Will wait: Pills" in owner("dnd", "on", "--until", "11:00")["reply"]
    assert owner.delivered("2027-01-12T10:30") == []
    (text,) = owner.delivered("2027-01-12T11:00")
    assert "Pills" in text


def test_it_can_be_undone_and_refuses_the_past(owner):
    owner("dnd", "on")
    owner("undo")
    assert not owner("notices")["dnd"]
    assert owner.error("dnd", "on", "--until", "2027-01-11T09:00")["code"] == "dnd_in_past"
