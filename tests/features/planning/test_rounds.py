from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from pea.core.records import Task
from pea.core.repeats import Series

SHANGHAI = ZoneInfo("Asia/Shanghai")


def remind(owner, repeat):
    return owner("task", "add", "pills", "--kind", "reminder", "--repeat", repeat)


def fired(owner, *times):
    return [at for at in times if owner.delivered(f"2027-01-{at}", "reminder")]


def test_a_repeat_by_minutes_pauses_in_sleep_hours(owner):
    remind(owner.at("2027-01-12T21:00"), "every 50 minutes")
    times = ("12T21:50", "12T22:40", "12T23:30", "13T03:00", "13T07:00")
    assert fired(owner, *times) == ["12T21:50", "12T22:40", "13T07:00"]


def test_a_repeat_keeps_within_its_span(owner):
    added = remind(owner.at("2027-01-12T15:30"), "每天10点到18点每隔2小时")
    assert "every day, every 2 h from 10:00 to 18:00" in added["reply"]
    times = ("12T16:00", "12T18:00", "12T20:00", "13T10:00")
    assert fired(owner, *times) == ["12T16:00", "12T18:00", "13T10:00"]


def test_clock_times_with_different_minutes_do_not_mix(owner):
    remind(owner, "every day at 11am and 2:30pm")
    times = ("12T11:00", "12T11:30", "12T14:00", "12T14:30", "13T11:00")
    assert fired(owner, *times) == ["12T11:00", "12T14:30", "13T11:00"]
    assert owner.error("task", "edit", "pills", "--remind-at", "4pm")["code"] == "several_times"
    error = owner.error("task", "edit", "pills", "--on", "Friday", "--remind-at", "4pm")
    assert error["code"] == "several_rounds"


@pytest.mark.parametrize(
    ("rule", "days"),
    [
        ("FREQ=YEARLY;BYMONTH=8;BYMONTHDAY=3", ["2027-09-03", "2028-09-21"]),
        # The eve of the new year, whether its month has 29 days or 30.
        ("FREQ=YEARLY;BYMONTH=12;BYMONTHDAY=30", ["2027-02-05", "2028-01-25"]),
        ("FREQ=MONTHLY;BYMONTHDAY=1,15", ["2027-01-22", "2027-02-06"]),
    ],
)
def test_a_lunar_repeat_follows_the_moon(rule, days):
    anchor = datetime(2027, 1, 12, 9, tzinfo=SHANGHAI)
    series = iter(Series(f"RSCALE=CHINESE;{rule}", anchor, SHANGHAI))
    assert [f"{next(series).astimezone(SHANGHAI):%F}" for _ in days] == days


def test_an_old_repeat_by_minutes_keeps_its_phase():
    anchor = datetime(2027, 1, 12, 9, tzinfo=SHANGHAI)
    later = anchor + timedelta(minutes=50 * 100_000)
    series = Series("FREQ=MINUTELY;INTERVAL=50", anchor, SHANGHAI)
    assert series.after(later) == later + timedelta(minutes=50)


@pytest.mark.parametrize("change", [("--remind-at", "10点"), ("--later-by", "1h")])
def test_moving_tomorrows_leaves_todays_and_the_rest(owner, change):
    remind(owner, "every day at 9pm")
    owner("task", "edit", "pills", "--on", "tomorrow", *change)
    evenings = [f"{day}T{hour}:00" for day in (12, 13, 14) for hour in (21, 22)]
    assert fired(owner, *evenings) == ["12T21:00", "13T22:00", "14T21:00"]


@pytest.mark.parametrize(
    ("days", "left"),
    [("tomorrow", [12, 14, 15]), ("today", [13, 14, 15]), ("today to Thursday", [15])],
)
def test_skipping_a_day_leaves_the_others(owner, days, left):
    remind(owner, "every day at 9pm")
    owner("task", "skip", "pills", days)
    evenings = [f"{day}T21:00" for day in range(12, 16)]
    assert fired(owner, *evenings) == [f"{day}T21:00" for day in left]


def test_a_moved_round_is_undone_whole(owner):
    remind(owner, "every day at 9pm")
    owner("task", "edit", "pills", "--on", "tomorrow", "--remind-at", "10pm")
    owner("undo")
    assert [task.skipped for task in owner.rows(Task)] == [()]


def test_a_later_round_of_work_is_skipped_without_the_present_one(owner):
    owner("task", "add", "report", "--repeat", "every Friday", "--minutes", "60")
    assert owner("task", "skip", "report", "2027-01-22")["due"] == "2027-01-15"
    assert owner("task", "finish", "report")["due"] == "2027-01-29"
    assert owner.error("task", "skip", "report", "2027-01-28")["code"] == "no_round"


@pytest.mark.parametrize(
    ("change", "span"),
    [
        (("--start", "11am"), ("11:00", "11:15")),
        (("--start", "9-10am"), ("09:00", "10:00")),
        (("--later-by", "半小时"), ("10:15", "10:30")),
        (("--later-by=-45m",), ("09:00", "09:15")),
    ],
)
def test_one_meeting_of_a_series_moves_within_its_own_day(owner, change, span):
    owner("event", "add", "standup", "--repeat", "every weekday 9:45", "--minutes", "15")
    moved = owner("block", "edit", "standup", "--on", "Friday", *change)
    assert (moved["start"][:16], moved["end"][:16]) == tuple(f"2027-01-15T{at}" for at in span)


def test_a_new_rule_for_a_meeting_brings_its_own_time(owner):
    owner("event", "add", "1:1", "--repeat", "every Friday 11am", "--minutes", "30")
    moved = owner("block", "edit", "1:1", "--repeat", "every Wednesday 3pm")
    assert (moved["start"][:16], moved["end"][11:16]) == ("2027-01-13T15:00", "15:30")


@pytest.mark.parametrize(
    ("text", "at"), [("set an alarm for 6:30 tomorrow", "13T06:30"), ("定个3点的闹钟", "12T15:00")]
)
def test_an_alarm_is_a_reminder_and_tomorrows_is_for_the_morning(owner, text, at):
    owner("say", text)
    assert fired(owner, at) == [at]
