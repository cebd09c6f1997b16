from unittest import mock

import pytest

from pea.assistant.conversation import hear
from pea.assistant.model_turn import Turn
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Task
from pea.store import inbox

HARD = "the thing with the neighbours"


def stored(owner):
    return "\n".join(owner.desk.db.connection.iterdump())


def test_a_message_that_arrives_twice_is_acted_on_once(owner):
    first, second = (hear(owner.desk, "buy milk", origin="feishu", message_id="m1") for _ in "12")

    assert len(owner.rows(Task)) == 1
    assert second.repeated and not first.repeated and second.intents == first.intents


@pytest.mark.parametrize("dies_in", ["respond", "_remember"])
def test_a_message_cut_off_by_a_crash_is_answered_once_by_the_tick(owner, dies_in):
    crash = mock.patch(f"pea.assistant.conversation.{dies_in}", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        hear(owner.desk, "pay the rent tomorrow", origin="cli")
    assert len(owner("inbox")["messages"]) == 1

    (late,) = owner.delivered("2027-01-13T10:00", "reply")

    assert "pay the rent" in late
    assert [str(task.due) for task in owner.rows(Task)] == ["2027-01-13"]
    assert not owner("inbox")["messages"] and not owner.delivered("2027-01-13T10:05", "reply")


def test_the_tick_leaves_a_message_that_is_being_read(owner):
    inbox.keep(owner.desk, "buy milk", origin="feishu")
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


@pytest.fixture
def take_turn():
    with (
        mock.patch("pea.assistant.chat.respond._has_model", return_value=True),
        mock.patch("pea.assistant.model_turn.take_turn") as turn,
    ):
        yield turn


def test_only_a_hard_message_goes_to_the_model(owner, take_turn):
    take_turn.return_value = Turn(message("chat.noted"), ["capture"], 2)
    assert owner("say", "buy milk")["model_calls"] == 0

    assert owner("say", HARD)["model_calls"] == 2
    assert [said for said, _ in take_turn.call_args.kwargs["history"]] == ["buy milk"]


def test_when_the_model_fails_the_message_waits_for_the_owner(owner, take_turn):
    take_turn.side_effect = PeaError("errors.store_failed", problem="down")
    assert "stays in the inbox" in owner("say", HARD)["reply"]
    assert "stays in the inbox" in owner("say", "try again")["reply"]
    assert [each["state"] for each in owner("inbox")["messages"]] == ["waiting"]

    owner("say", "keep as a task")

    assert [task.title for task in owner.rows(Task)] == [HARD]
    assert not owner("inbox")["messages"]
