"""Questions answered from the records, and settings changed in chat. It is Tuesday 12 January."""

from datetime import date

import pytest

from pea.core.records import AuditRow, Task
from pea.features.memory.effects import live_entries


@pytest.fixture
def office(owner):
    owner.put(
        Task(title="board deck", minutes=240, due=date(2027, 1, 26)),
        Task(title="招聘计划", minutes=60, due=date(2027, 1, 15)),
        Task(title="expenses", due=date(2027, 1, 8)),
    )
    owner("task", "add", "吃药", "--kind", "reminder", "--repeat", "every day at 9pm")
    owner("event", "add", "Sequoia call", "2027-01-14T10:00")
    owner("event", "add", "供应链评审", "2027-01-14T15:00")
    return owner


@pytest.mark.parametrize(
    ("text", "shown", "left_out"),
    [
        ("when is the Sequoia call", "10:00", "评审"),
        ("what's my next meeting?", "Sequoia", "评审"),
        ("周四下午有什么安排", "评审", "Sequoia"),
        ("what is due this week", "招聘计划", "board deck"),
        ("有什么逾期的", "expenses", "招聘计划"),
        ("which reminders are set", "吃药", "board deck"),
        ("招聘计划写完了吗", "Not done yet", "board deck"),
        ("how much is left on the board deck", "4 h", "招聘计划"),
        ("本周复盘", "eek", "not sure"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(office, text, shown, left_out):
    audit = office.rows(AuditRow)
    said = office("say", text)
    assert shown in said["reply"] and left_out not in said["reply"] and not said["asked"]
    assert office.rows(AuditRow) == audit


def test_what_was_finished_can_be_asked_about(office):
    office("say", "board deck done")
    assert office("say", "did I finish the board deck?")["reply"].startswith("Done: board deck")


@pytest.mark.parametrize(
    "text", ["take the passport off my list", "把周五跟腾讯的会取消", "move lunch to Friday 1pm"]
)
def test_changing_what_is_not_there_says_so(office, text):
    audit = office.rows(AuditRow)
    assert "found nothing" in office("say", text)["reply"] and office.rows(AuditRow) == audit


def test_a_new_deadline_clears_a_start_that_would_miss_it(office):
    office("say", "push the board deck to Friday")
    office("say", "the board deck is now due Thursday")
    (deck,) = office.rows(Task, "title = 'board deck'")
    assert (deck.due, deck.not_before) == (date(2027, 1, 14), None)


def test_a_reminder_is_ended_and_nothing_is_remembered(office):
    office("say", "取消吃药的提醒，以后都不用了")
    assert office.rows(Task, "title = '吃药'")[0].status == "dropped"
    assert office("say", "以后对我客气点")["asked"] and not live_entries(office.desk)


def test_a_bare_weekday_is_in_the_week_of_the_meeting_that_moves(owner):
    owner("say", "每周一10点周会")
    owner("say", "下周的周会改到周三下午3点")
    assert "周会" in owner.text("agenda", "2027-01-20")


def test_one_tap_finishes_a_guess_and_a_model_is_offered_three_times(owner):
    replies = [owner("say", "buy milk tomorrow")["reply"] for _ in range(4)]
    assert ["pea setup model" in each for each in replies] == [True, True, True, False]
    owner("say", "1")
    assert [(t.title, t.due) for t in owner.rows(Task)] == [("buy milk", date(2027, 1, 13))]


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("set my work hours to 9 to 5", "work_hours", "09:00-17:00"),
        ("工作时间改成9点半到12点，1点到6点", "work_hours", "09:30-12:00,13:00-18:00"),
        ("睡觉时间改成11点到6点", "sleep_hours", "23:00-06:00"),
        ("speak Chinese", "language", "zh"),
        ("早报改到7点半", "notifications.briefs.morning", "07:30"),
        ("move the evening brief to 8:30", "notifications.briefs.evening", "20:30"),
        ("别发午报了", "notifications.briefs.midday", "off"),
        ("turn on check-ins", "notifications.ask_after_blocks", True),
    ],
)
def test_a_setting_is_changed_in_words(owner, text, key, value):
    owner("say", text)
    assert owner.desk.config.override(key) == value
