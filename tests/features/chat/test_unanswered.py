import sqlite3
from unittest import mock

import pytest

from pea.core.records import Task
from pea.features.chat.conversation import hear
from pea.features.chat.unanswered import pick_up
from pea.store import inbox
from testkit.standins.model_server import ModelServer, fails, says

HARD = "the thing with the neighbours"


def stored(owner):
    return "\n".join(owner.desk.db.connection.iterdump())


def test_a_message_that_arrives_twice_is_acted_on_once(owner):
    first, second = (
        hear(owner.desk, "todo buy milk", origin="feishu", message_id="m1") for _ in "12"
    )

    assert len(owner.rows(Task)) == 1
    assert second.repeated and not first.repeated and second.intents == first.intents


@pytest.mark.parametrize("dies_in", ["respond", "_remember"])
def test_a_message_cut_off_by_a_crash_is_answered_once_by_the_tick(owner, dies_in):
    crash = mock.patch(f"pea.features.chat.conversation.{dies_in}", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        hear(owner.desk, "todo pay the rent tomorrow", origin="cli")
    assert len(owner("inbox")["messages"]) == 1

    (late,) = owner.delivered("2027-01-13T10:00", "reply")

    assert "pay the rent" in late
    assert [str(task.due) for task in owner.rows(Task)] == ["2027-01-13"]
    assert not owner("inbox")["messages"] and not owner.delivered("2027-01-13T10:05", "reply")


@pytest.mark.parametrize(
    ("text", "answer"),
    [("todo buy bread", "Added: buy bread"), ("finished the report", "Done: report")],
)
def test_a_message_read_again_is_not_confused_by_its_own_change(owner, text, answer):
    owner("task", "add", "report")
    crash = mock.patch("pea.features.chat.conversation._remember", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        hear(owner.desk, text, origin="cli")
    before = owner.rows(Task)

    (late,) = owner.delivered("2027-01-12T10:05", "reply")

    assert f":\n{answer}" in late and owner.rows(Task) == before


def full_disk():
    db = sqlite3.connect(":memory:")
    db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(sqlite3.OperationalError, match="full") as caught:
        db.execute("CREATE TABLE more (text)")
    db.close()
    return caught.value


@pytest.mark.parametrize("trouble", [SystemExit, full_disk])
def test_a_late_answer_that_is_itself_cut_off_still_comes(owner, trouble):
    inbox.keep(owner.desk, "todo buy milk", origin="feishu")
    error = trouble()
    cut = mock.patch("pea.store.outbox.queue", side_effect=[error, None])
    with cut, pytest.raises(type(error)):
        pick_up(owner.at("2027-01-12T10:02").desk)

    (late,) = owner.delivered("2027-01-12T10:05", "reply")

    assert "Added: buy milk" in late and len(owner.rows(Task)) == 1


def test_the_tick_leaves_a_message_that_is_being_read(owner):
    inbox.keep(owner.desk, "todo buy milk", origin="feishu")
    assert "inbox" not in owner("tick")["ran"]


def test_a_message_past_the_limit_is_refused_by_name(owner):
    assert "20000" in owner.error("say", "x" * 20_001)["message"]
    assert owner("say", "x" * 20_000)["asked"]


@pytest.mark.parametrize(
    ("text", "secret"),
    [("todo wifi password: hunter2024", "hunter2024"), ("approve abcde23456", "abcde23456")],
)
def test_a_secret_is_kept_nowhere(owner, text, secret):
    said = owner("say", text)
    assert secret not in stored(owner) + said["reply"] and not said["intents"]


def test_only_a_hard_message_goes_to_the_model_with_what_came_before(owner):
    with ModelServer(says("Which neighbours?")) as server:
        server.configure(owner)
        assert owner("say", "todo buy milk")["model_calls"] == 0

        said = owner("say", HARD)

    assert said["model_calls"] == 1 and "Which neighbours?" in said["reply"]
    assert HARD in server.sent() and "buy milk" in server.sent()


def test_when_the_model_fails_the_message_waits_for_the_owner(owner):
    with ModelServer(fails(401)) as server:
        server.configure(owner)
        assert "stays in the inbox" in owner("say", HARD)["reply"]
        assert "stays in the inbox" in owner("say", "try again")["reply"]
        assert [each["state"] for each in owner("inbox")["messages"]] == ["waiting"]

        owner("say", "keep as a task")

    assert [task.title for task in owner.rows(Task)] == [HARD]
    assert not owner("inbox")["messages"]
