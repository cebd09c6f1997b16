from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from pea.core.errors import PeaError
from pea.core.workdays import Workdays
from pea.language import resolve


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Asia/Shanghai"))


CLOCK = at("2027-01-12T10:00"), Workdays()


def test_iso_text_and_words_give_the_same_moment():
    texts = ("2027-01-15T15:00", "2027-01-15T07:00Z", "在周五下午三点", "Friday 3pm.")
    assert {resolve.moment(text, *CLOCK) for text in texts} == {at("2027-01-15T15:00")}


def test_a_period_starts_on_its_first_day_and_is_due_on_its_last():
    assert resolve.moment("next week", *CLOCK) == date(2027, 1, 18)
    assert resolve.deadline("next week", *CLOCK) == date(2027, 1, 24)


def test_the_end_of_a_day_is_that_day():
    assert resolve.deadline("end of Thursday", *CLOCK) == date(2027, 1, 14)
    assert resolve.deadline("the end of tomorrow", *CLOCK) == date(2027, 1, 13)


def test_a_stretch_is_two_times_or_two_days():
    afternoon = at("2027-01-13T13:00"), at("2027-01-13T18:00")
    assert resolve.stretch("明天下午", *CLOCK) == afternoon
    assert resolve.stretch("2027-01-13T13:00/2027-01-13T18:00", *CLOCK) == afternoon
    assert resolve.stretch("saturday", *CLOCK) == (date(2027, 1, 16),) * 2


def test_minutes_come_from_a_number_or_words():
    assert {resolve.minutes(each) for each in (90, "９０", "1h30", "一个半小时")} == {90}


def test_rule_text_gets_explicit_days_and_its_clock_time_moves_to_the_start():
    found = resolve.repeat("RRULE:FREQ=WEEKLY;BYHOUR=9", *CLOCK)
    assert (found.rrule, found.first) == ("FREQ=WEEKLY;BYDAY=WE", at("2027-01-13T09:00"))


@pytest.mark.parametrize(
    ("read", "text", "code"),
    [
        (resolve.moment, "2027-02-30", "impossible"),
        (resolve.moment, "friday unless it rains", "unread"),
        (resolve.moment, "2 hours", "unread"),
        (resolve.moment, "next friday", "doubtful"),
        (resolve.stretch, "tomorrow 3pm", "not_a_stretch"),
        (resolve.repeat, "tomorrow", "not_a_repeat"),
        (resolve.repeat, "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "not_a_repeat"),
        (resolve.repeat, "FREQ=SECONDLY", "not_a_repeat"),
        (lambda text, *_: resolve.minutes(text), "a while", "not_a_length"),
    ],
)
def test_anything_else_is_refused_by_name(read, text, code):
    with pytest.raises(PeaError) as raised:
        read(text, *CLOCK)
    assert raised.value.code == code
