"""What an owner hears who answers little or nothing."""

from pea.core.records import Block, Execution, Task
from testkit.standins.phone import queue
from tests.features.briefs.weeks import at


def day_of_ticks(owner, day, hours=("08", "09", 13, 17, 21)):
    ticks = (owner.at(at(day, f"{hour}:00"))("tick")["delivered"] for hour in hours)
    return [notice for delivered in ticks for notice in delivered]


def test_an_ignored_day_has_three_messages_and_the_evening_takes_in_the_rest(owner):
    owner("task", "add", "Archive", "--minutes", "20h")
    heard = []
    for hour in ("08", 10, 12, 15, 21):
        if hour not in ("08", 21):
            queue(owner.at(at(13, f"{hour}:00")), f"mail at {hour}", "P1")
        heard += day_of_ticks(owner, 13, [hour])
    assert [each["kind"] for each in heard] == ["morning", "mail", "evening"]
    assert "mail at 12" in heard[2]["text"] and "mail at 15" in heard[2]["text"]


def test_a_card_that_was_ignored_twice_gives_way_to_the_weekly_review(owner):
    owner("task", "add", "Archive", "--minutes", "20h")
    cards = [bool(owner.delivered(at(day, "21:00"), "evening")) for day in (12, 13, 14)]
    assert cards == [True, True, False]
    assert "[1 Finished Archive]" in owner.delivered(at(17, "20:00"), "weekly")[0]


def test_a_brief_with_nothing_new_is_not_sent(owner):
    owner("event", "add", "Standup", "2027-01-13T09:30", "--repeat", "every working day")
    assert [each["kind"] for each in day_of_ticks(owner, 13, ["08", 21])] == ["morning"]
    assert day_of_ticks(owner, 14, ["08", 21]) == []
    owner("event", "add", "Board", "2027-01-15T14:00")
    assert "Board" in owner.delivered(at(15, "08:00"), "morning")[0]


def test_what_is_owed_is_raised_by_the_briefs_alone_and_twice_at_most(owner):
    owner("task", "add", "Figures", "--kind", "waiting", "--person", "Li", "--due", "2027-01-13")
    heard = [each for day in (13, 14, 15) for each in day_of_ticks(owner, day)]
    assert [each["kind"] for each in heard] == ["morning", "evening", "morning"]
    assert all("Figures" in each["text"] for each in heard)


def test_a_tick_settles_the_whole_card_and_a_later_tick_corrects_it(owner):
    owner.put(Task(id="a", title="Quote", minutes=60), Task(id="b", title="Budget", minutes=60))
    owner.delivered(at(12, "21:00"))
    owner("say", "1")
    assert [task.status for task in owner.rows(Task)] == ["done", "open"]
    assert owner.rows(Block, "task_id = 'b' AND status = 'planned'")[0].start > owner.desk.now
    owner("settle", "--day", "today", "--done", "Budget")
    assert owner.desk.db.get(Task, "b").status == "done"
    assert not owner.rows(Execution, "outcome = 'missed'")
