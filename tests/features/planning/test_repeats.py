from datetime import date, datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from pea.core.records import Block
from pea.core.workdays import Workdays
from pea.features.nudges.jobs import tidy
from pea.features.planning.repeats import Series

BERLIN = ZoneInfo("Europe/Berlin")
MAKE_UP = Workdays("none", frozenset({date(2027, 1, 31)}), frozenset({date(2027, 2, 1)}))
WEEKDAYS = "BYDAY=MO,TU,WE,TH,FR"


@pytest.mark.parametrize(
    ("rule", "workdays", "days"),
    [
        ("FREQ=MONTHLY;BYMONTHDAY=31", None, ["01-31", "02-28", "03-31"]),
        ("FREQ=MONTHLY;BYMONTHDAY=15,30", None, ["01-30", "02-15", "02-28"]),
        (f"FREQ=WEEKLY;{WEEKDAYS}", MAKE_UP, ["01-29", "01-31", "02-02"]),
        (f"FREQ=MONTHLY;{WEEKDAYS};BYSETPOS=-1", MAKE_UP, ["01-31", "02-26", "03-31"]),
        ("FREQ=DAILY;COUNT=2", None, ["01-29", "01-30"]),
        ("FREQ=DAILY;UNTIL=20270130", None, ["01-29", "01-30"]),
    ],
)
def test_a_series_falls_on_the_days_meant_at_its_own_hour(rule, workdays, days):
    series = Series(rule, datetime(2027, 1, 29, 9, tzinfo=BERLIN), BERLIN, workdays)
    found = [f"{each.astimezone(BERLIN):%m-%d %H}" for each in islice(series, 3)]
    assert found == [f"{day} 09" for day in days]


def test_a_repeating_task_is_booked_afresh_each_round(owner):
    owner("task", "add", "report", "--repeat", "every Friday", "--minutes", "60")
    task = owner("task", "finish", "report", "--minutes", "60")
    assert (task["status"], task["due"]) == ("open", "2027-01-22")
    assert [block["start"][:16] for block in task["booked"]] == ["2027-01-18T09:00"]


def test_a_repeat_after_completion_counts_from_the_finish(owner):
    owner("task", "add", "haircut", "--repeat", "3 days after completion")
    assert owner.at("2027-01-20T10:00")("task", "finish", "haircut")["due"] == "2027-01-23"


def test_a_repeating_block_keeps_its_morning_and_rolls_on(owner):
    owner("protect", "Deep", "9:00-9:30", "--kind", "focus", "--repeat", "FREQ=DAILY;COUNT=5")
    owner("block", "skip", "Deep", "2027-01-15")
    tidy(owner.at("2027-01-15T03:00").desk)
    (row,) = owner.rows(Block)
    assert f"{row.start.astimezone(owner.desk.zone):%d %H}" == "16 09"
    days = owner("agenda", "2027-01-15/2027-01-18")["days"]
    assert [len(day["blocks"]) for day in days] == [0, 1, 1, 0]


@pytest.mark.parametrize("ending", [("cancel", "Standup"), ("edit", "Standup", "--repeat", "none")])
def test_past_days_keep_a_repeat_as_it_stood(owner, ending):
    owner("event", "add", "Standup", "11:00-11:15", "--repeat", "every day")
    changes = {
        13: ("skip", "Standup", "2027-01-14"),
        15: ("edit", "Standup", "--start", "2027-01-15T16:00"),
        17: ending,
    }
    for day in range(13, 20):
        tidy(owner.at(f"2027-01-{day}T03:00").desk)
        if day in changes:
            owner("block", *changes[day])
    held = ["12T11", "13T11", "15T16", "16T16"] + ["17T16"] * (ending[0] == "edit")
    days = owner("agenda", "2027-01-11/2027-01-19")["days"]
    assert [block["start"][8:13] for day in days for block in day["blocks"]] == held
    listed = owner("block", "list", "2027-01-11/2027-01-19")["blocks"]
    assert [block["start"][8:13] for block in listed] == held
