import pytest

from pea.core.records import Block, MemoryEntry, Review, Task


def kinds(owner, now):
    delivered = owner.at(now)("tick")["delivered"]
    return [notice["kind"] for notice in delivered if notice["kind"] != "catch_up"]


def give_work(owner):
    """A brief needs something to say."""
    owner.put(Task(title="Archive", minutes=200 * 60))


def test_a_brief_comes_once_and_leaves_a_row(owner):
    owner.put(Task(title="Budget", minutes=60, not_before="2027-01-13"))
    assert kinds(owner, "2027-01-13T07:59") == []
    assert kinds(owner, "2027-01-13T08:00") == ["morning"]
    assert kinds(owner, "2027-01-13T08:05") == []
    (row,) = owner.rows(Review)
    assert (row.kind, row.period, row.figures["planned_minutes"]) == ("morning", "2027-01-13", 60)
    assert "Budget" in row.summary


def test_the_row_keeps_a_private_title_out(owner):
    owner.put(Task(title="See the lawyer", minutes=60, not_before="2027-01-13", private=True))
    assert "lawyer" in owner.delivered("2027-01-13T08:00", "morning")[0]
    assert "lawyer" not in str(owner.rows(Review))


@pytest.mark.parametrize(("clock", "heard"), [("10:00", ["morning"]), ("10:01", [])])
def test_a_brief_over_two_hours_late_is_skipped(owner, clock, heard):
    give_work(owner)
    owner("plan", "--once", "first")
    assert kinds(owner, f"2027-01-13T{clock}") == heard
    assert ("morning brief of Wed 13 Jan" in owner.text("notices")) == (not heard)


def test_rest_days_have_only_the_weekly_review(owner):
    give_work(owner)
    owner.put(MemoryEntry(text="off", effect={"days_off": ["2027-01-15"]}))
    times = [f"2027-01-{day}T{hour}:00" for day in (15, 16, 17) for hour in ("08", 13, 20, 21)]
    assert [kind for now in times for kind in kinds(owner, now)] == ["weekly"]


def test_a_brief_waits_for_a_meeting_to_end(owner):
    give_work(owner)
    owner.put(Block(title="Call", start="2027-01-13T07:30+08:00", end="2027-01-13T08:32+08:00"))
    assert kinds(owner, "2027-01-13T08:00") == kinds(owner, "2027-01-13T08:31") == []
    assert kinds(owner, "2027-01-13T08:32") == ["morning"]


def test_briefs_move_out_of_sleep(owner):
    give_work(owner)
    owner("config", "set", "sleep_hours", "20:30-11:00")
    assert kinds(owner, "2027-01-12T20:00") == ["evening"]
    assert kinds(owner, "2027-01-13T11:00") == ["morning"]


def test_a_changed_time_holds_at_once_and_doubles_nothing(owner):
    give_work(owner)
    assert kinds(owner, "2027-01-13T07:10") == []
    owner("config", "set", "notifications.briefs.morning", "7：15")
    assert kinds(owner, "2027-01-13T07:15") == ["morning"]
    owner("config", "reset", "notifications.briefs.morning")
    assert kinds(owner, "2027-01-13T08:00") == []


def test_times_are_read_as_people_write_them(owner):
    give_work(owner)
    with (owner.home / "settings.yaml").open("a", encoding="utf-8") as file:
        file.write("notifications:\n  briefs: {evening: 20:30, morning: off, weekly: 周五 18:00}\n")
    assert kinds(owner, "2027-01-15T08:00") == []
    assert kinds(owner, "2027-01-15T18:00") == ["weekly"]
    assert kinds(owner, "2027-01-15T20:30") == ["evening"]
    error = owner.error("config", "set", "notifications.briefs.weekly", "20:00")
    assert "needs a weekday" in error["message"]


def test_a_brief_keeps_its_hour_across_a_clock_change(owner):
    give_work(owner)
    owner("config", "set", "timezone", "Europe/Berlin")
    assert kinds(owner, "2027-03-29T07:59+02:00") == []
    assert kinds(owner, "2027-03-29T08:00+02:00") == ["morning"]
