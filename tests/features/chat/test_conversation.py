from datetime import date, datetime

import pytest

from pea.core.jsonable import plain
from pea.core.messages import button, message
from pea.core.records import AuditRow, Block, Task
from pea.features.chat import open_choices
from pea.features.chat.conversation import hear, press


def titles(owner, status="open"):
    return [task.title for task in owner.rows(Task, "status = ?", status)]


def only(owner, kind, where="1"):
    (record,) = owner.rows(kind, where)
    return plain(record, owner.desk.zone)


@pytest.fixture
def two_reports(owner):
    owner.put(Task(title="sales report"), Task(title="hiring report"))
    assert owner("say", "report done")["asked"]
    return owner


def test_a_message_is_answered_in_the_contracts_form(owner):
    said = owner("say", "周四下午三点前把报价发给王总，大概两小时")

    assert (said["intents"], said["asked"], said["model_calls"]) == (["capture"], False, 0)
    assert "Thu 14 Jan" in said["reply"]
    assert only(owner, Task)["due"] == "2027-01-14T15:00:00+08:00"


def test_several_intents_are_undone_as_one(owner):
    owner.put(Task(title="send the quote"), Task(title="write the budget"))
    said = owner("say", "quote sent, push the budget to Friday; todo buy milk")
    assert said["intents"] == ["done", "defer", "capture"]

    owner("say", "undo")

    assert titles(owner) == ["send the quote", "write the budget"]
    assert not any(task.not_before for task in owner.rows(Task))


@pytest.mark.parametrize("answer", ["2", "第二个", "the second one", "hiring", "hiring report"])
def test_the_answer_to_a_question_is_understood(two_reports, answer):
    assert two_reports("say", answer)["intents"] == ["done"]
    assert titles(two_reports, "done") == ["hiring report"]


@pytest.mark.parametrize("answer", ["7", "no", "算了", "yes"])
def test_an_answer_that_picks_nothing_changes_nothing(two_reports, answer):
    assert two_reports("say", answer)["intents"] == []
    assert not titles(two_reports, "done")


def test_a_question_is_answered_only_once(two_reports):
    two_reports("say", "1")
    assert "no choice 2" in two_reports("say", "2")["reply"]
    assert titles(two_reports, "done") == ["sales report"]


def test_a_stale_number_is_harmless(two_reports):
    two_reports.at("2027-01-13T09:00")("say", "1")
    assert not titles(two_reports, "done")


def test_tomorrow_in_the_small_hours_is_asked_about(owner):
    said = owner.at("2027-01-13T00:30")("say", "明天下午3点提醒我抢票")
    assert said["asked"] and not owner.rows(Task)
    later = next(each[0] for each in said["reply"].split("[")[1:] if "14 Jan" in each)

    assert owner("say", later)["intents"] == ["remind"]
    assert only(owner, Task)["remind_at"] == "2027-01-14T15:00:00+08:00"


def test_a_missing_time_can_be_typed(owner):
    assert owner("say", "remind me to buy milk")["asked"]
    owner("say", "5pm")
    assert only(owner, Task)["remind_at"] == "2027-01-12T17:00:00+08:00"


def test_what_is_not_understood_can_be_kept_as_a_task(owner):
    assert owner("say", "the thing with the neighbours")["asked"]
    assert owner("say", "yes")["intents"] == ["capture"]
    assert titles(owner) == ["the thing with the neighbours"]


@pytest.mark.parametrize("text", ["把它推到周五", "那个改到周五", "push that one to Friday"])
def test_a_pronoun_means_the_last_thing_discussed(owner, text):
    owner("say", "todo buy milk")
    owner("say", "todo write the plan")
    owner("say", "thanks")
    owner("say", text)
    assert [task.not_before for task in owner.rows(Task)] == [None, date(2027, 1, 15)]


def test_a_quoted_message_names_the_subject(owner):
    owner("say", "todo buy milk")
    owner("say", "todo write the plan")
    hear(owner.desk, "done", origin="feishu", quoted="Added: buy milk")
    assert titles(owner, "done") == ["buy milk"]


def test_a_what_if_shows_the_effect_and_changes_nothing(owner):
    owner.put(Task(title="write the budget", minutes=60))
    audit = owner.rows(AuditRow)

    said = owner("say", "what if I push the budget to Monday?")

    assert "Mon 18 Jan" in said["reply"] and "dry run" in said["reply"] and not said["intents"]
    assert owner.rows(AuditRow) == audit


def test_a_reminders_button_can_be_typed_and_works_once(owner):
    owner("say", "remind me every day at 3pm to stretch")
    assert owner.at("2027-01-12T15:00")("tick", "--only", "reminders")["delivered"]

    assert owner("say", "1")["intents"]
    assert "already handled" in owner("say", "1")["reply"]


def test_a_reminder_is_snoozed_in_words(owner):
    owner("say", "下午3点提醒我喝水")
    assert owner.delivered("2027-01-12T15:00", "reminder")
    owner.at("2027-01-12T15:01")("say", "20分钟后再提醒我")

    assert not owner.delivered("2027-01-12T15:20", "reminder")
    assert len(owner.delivered("2027-01-12T15:21", "reminder")) == 1
    assert len(owner.rows(Task)) == 1


def test_a_reminder_that_must_not_be_missed_stops_when_acknowledged(owner):
    owner("say", "remind me at 3pm to board, must not miss")
    assert only(owner, Task)["must_not_miss"]
    assert owner.delivered("2027-01-12T15:00", "reminder")
    owner.at("2027-01-12T15:01")("say", "知道了")
    assert not owner.delivered("2027-01-12T16:00", "reminder")


def test_one_time_of_a_repeat_is_skipped_and_the_rest_stay(owner):
    owner("say", "standup every weekday 9:45")
    owner("say", "明天的standup取消")
    block = only(owner, Block)
    assert block["status"] == "planned"
    assert "standup" not in owner("say", "what's on tomorrow")["reply"]
    assert "standup" in owner("say", "what's on Thursday")["reply"]


def test_an_appointment_is_moved_and_cancelled(owner):
    owner("say", "dentist tomorrow 2pm")
    owner("say", "move the dentist to 4pm")
    assert only(owner, Block)["start"] == "2027-01-13T16:00:00+08:00"
    owner("say", "cancel the dentist")
    assert only(owner, Block)["status"] == "cancelled"


@pytest.mark.parametrize("text", ["约张伟明天下午四点开会 半小时", "和张伟明天16:00-16:30开会"])
def test_a_time_may_stand_between_the_person_and_the_meeting(owner, text):
    owner("say", text)
    block = only(owner, Block)
    assert (block["title"], block["end"]) == ("和张伟开会", "2027-01-13T16:30:00+08:00")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("evening brief at 8:15pm pls", "settings"),
        ("show my Thursday", "agenda"),
        ("我在等谁的东西", "agenda"),
    ],
)
def test_a_terse_request_needs_no_question(owner, text, name):
    answer = owner("say", text)
    assert (answer["intents"], answer["asked"]) == ([name], False)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("每周一十点开会", "2027-01-18T10:00"),
        ("每周一十一点开会", "2027-01-18T11:00"),
        ("每周三十点半开会", "2027-01-13T10:30"),
        ("隔周四十二点开会", "2027-01-14T12:00"),
    ],
)
def test_a_weekday_and_an_hour_are_not_one_number(owner, text, start):
    owner("say", text)
    assert min(each.start for each in owner.rows(Block)) == datetime.fromisoformat(f"{start}+08:00")


def test_a_blocked_task_is_freed_when_the_answer_comes(owner):
    owner.put(Task(title="写预算方案", minutes=60))
    owner("say", "预算方案卡住了 在等小陈的数据")
    assert only(owner, Task, "kind = 'task'")["depends_on"]

    assert owner("say", "小陈回了")["intents"] == ["done"]
    assert titles(owner) == ["写预算方案"]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("switch to Berlin time", "timezone"),
        ("3点前别打扰我", "notifications.dnd_until"),
        ("心跳每天早上7点半", "heartbeat"),
        ("heartbeat every 45 min", "heartbeat"),
    ],
)
def test_a_sentence_changes_a_setting_and_undo_puts_it_back(owner, text, key):
    before = owner.desk.config.override(key)
    assert owner("say", text)["intents"]
    assert owner.desk.config.override(key) != before
    owner("undo")
    assert (owner.desk.config.override(key) or None) == before


def test_a_feishu_receipt_has_an_undo_button_that_no_number_presses(owner):
    receipt = hear(owner.desk, "todo buy milk", origin="feishu").message
    hear(owner.desk, "1", origin="feishu")
    hear(owner.desk, "todo write the plan", origin="feishu")
    assert titles(owner) == ["buy milk", "write the plan"]

    for _ in range(2):
        press(owner.desk, receipt.buttons[-1], origin="feishu", key="click")

    assert titles(owner) == ["write the plan"]


def test_a_button_for_something_gone_is_answered(owner):
    gone = button(message("chat.all_done"), "task finish", task="nothing")
    assert press(owner.desk, gone, origin="feishu", key="click").refused


def test_under_an_agent_host_the_actor_is_the_agent(owner, monkeypatch):
    monkeypatch.setenv("PEA_HOST", "hermes")
    owner("say", "todo buy milk")
    assert {row.actor for row in owner.rows(AuditRow)} == {"agent"}


@pytest.mark.parametrize(("command", "is_pressed"), [("reject", True), ("approve", False)])
def test_a_mere_yes_approves_nothing(owner, command, is_pressed):
    asked = message("chat.noted").offering(button(message("chat.all_done"), command, approval="a"))
    open_choices.remember(
        owner.desk, open_choices.Offer(owner.desk.now, asked, None, False, is_question=True)
    )
    assert (owner("say", "ok")["reply"] != "OK.") == is_pressed
