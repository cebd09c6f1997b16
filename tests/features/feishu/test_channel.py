import threading

import pytest

from pea.core.errors import DeliveryError
from pea.core.messages import Notice, button, message
from pea.engine import catalogue
from pea.features.approvals import records as approvals
from pea.features.feishu.channel.sending import FeishuChannel
from pea.features.notices.channels import Outgoing
from pea.store import outbox
from testkit.standins.feishu import cards
from testkit.standins.feishu.wire import Refusal


def remind(owner, text, **options):
    told = message("common.verbatim", text=text).offering(button(message("common.undo"), "undo"))
    outbox.queue(owner.desk, Notice(text, "reply", told, "P0", **options))


def tick(owner, clock="10:00"):
    return owner.at(f"2027-01-12T{clock}")("tick", "--only", "none")["delivered"]


def states(owner):
    return [queued.state for queued in outbox.select(owner.desk, "kind = 'reply'")]


def test_a_tick_sends_a_card_with_no_socket(owner, feishu):
    remind(owner, "Call the bank")
    assert len(tick(owner)) == 1
    assert feishu.messages.texts == ["Call the bank\nUndo"]
    assert feishu.counted == 1


@pytest.mark.parametrize("returns_first", [True, False])
def test_a_lost_answer_sends_nothing_twice(owner, feishu, returns_first):
    feishu.switches.duplicate_uuid_returns_first = returns_first
    remind(owner, "Call the bank")
    feishu.fail("lost", "send_message", times=3)
    assert tick(owner) == []
    assert len(tick(owner, "10:05")) == len(feishu.messages.sent) == 1


@pytest.mark.parametrize("fault", ["lost", "dropped"])
def test_past_the_hour_history_says_whether_it_arrived(owner, feishu, fault):
    remind(owner, "Earlier")
    tick(owner)
    remind(owner, "Call the bank")
    feishu.fail(fault, "send_message", times=3)
    tick(owner)
    assert len(tick(owner, "12:00")) == 1
    assert feishu.messages.texts == ["Earlier\nUndo", "Call the bank\nUndo"]


@pytest.mark.parametrize("seems", ["10:02", "13:02"])
def test_a_clock_that_was_ahead_at_a_lost_answer_doubles_nothing(owner, feishu, seems):
    true_time = owner.desk.now.timestamp()
    feishu.now = lambda: true_time
    remind(owner, "Earlier")
    tick(owner)
    true_time += 60
    remind(owner, "Call the bank")
    feishu.fail("lost", "send_message", times=3)
    owner.at("2027-01-12T13:00")("tick", "--only", "last_tick")
    true_time += 3 * 3600
    assert len(owner.at(f"2027-01-12T{seems}")("tick", "--only", "last_tick")["delivered"]) == 1
    assert feishu.messages.texts == ["Earlier\nUndo", "Call the bank\nUndo"]


def test_with_no_history_it_goes_again_as_a_possible_repeat(owner, feishu):
    remind(owner, "Earlier")
    tick(owner)
    remind(owner, "Call the bank")
    feishu.fail("lost", "send_message", times=3)
    tick(owner)
    feishu.auth.scopes.remove("im:message:readonly")
    tick(owner, "12:00")
    assert feishu.messages.texts[-1] == "(Possible repeat) Call the bank\nUndo"


def test_a_spent_quota_loses_nothing_and_leaves_no_doubt(owner, feishu):
    remind(owner, "Call the bank")
    feishu.quota = 0
    assert tick(owner) == []
    feishu.quota = 100
    tick(owner, "15:00")
    assert feishu.messages.texts == ["Call the bank\nUndo"]


@pytest.mark.parametrize("decodes", [False, True])
def test_a_rejected_card_goes_as_harmless_text(owner, feishu, decodes):
    feishu.switches.text_decodes_entities = decodes
    feishu.fail(Refusal(230099, "ErrCode: 200621"), "send_message")
    remind(owner, '<at user_id="all"></at> lunch')
    tick(owner)
    assert feishu.messages.texts == ['＜at user_id="all">＜/at> lunch\n[1 Undo]']
    assert states(owner) == ["sent"]


def test_the_leak_check_leaves_a_pointer_and_nothing_to_press(owner, feishu):
    feishu.messages.leak_check = True
    remind(owner, "Write to wang@example.com")
    assert tick(owner) == []
    (pointer,) = feishu.messages.texts
    assert "pea notices" in pointer and "wang" not in pointer
    assert states(owner) == ["failed"]
    assert owner.desk.db.state("last_notice") is None


def test_a_private_code_is_not_kept(owner, feishu):
    told = message("common.verbatim", text="Code 481516")
    outbox.queue(owner.desk, Notice("code", "approval_code", told, "P0", private=True))
    tick(owner)
    assert feishu.messages.texts == ["Code 481516"]
    assert "481516" not in "".join(owner.desk.db.connection.iterdump())


def test_kill_9_between_the_send_and_its_record_doubles_nothing(owner, feishu):
    remind(owner, "Call the bank")
    started = threading.Event()
    feishu.fail(lambda: (started.wait(), process.kill(), process.wait()), "send_message")
    process = owner.spawn("tick", "--only", "none")
    started.set()
    process.communicate()
    assert (process.returncode, states(owner), len(feishu.messages.sent)) == (-9, ["new"], 1)
    tick(owner, "10:01")
    assert (states(owner), len(feishu.messages.sent)) == (["sent"], 1)


def test_an_approval_that_the_leak_check_hid_cannot_be_given(owner, feishu):
    feishu.messages.leak_check = True
    request = approvals.open_request(owner.desk, "mail", "draft", {"to": "wang@example.com"})
    told = message("common.verbatim", text="Send to wang@example.com?", approval=request.id)
    told = told.offering(button(message("common.undo"), "approve", approval=request.id))
    with pytest.raises(DeliveryError):
        FeishuChannel(owner.desk).send(Outgoing("ask", "reply", told))
    assert approvals.still_open(owner.desk) == []


def test_the_heartbeats_settings_arrive_with_their_controls(owner, feishu):
    told = catalogue.operation("heartbeat settings")().run(owner.desk).message
    FeishuChannel(owner.desk).send(Outgoing("settings", "reply", told))
    (card,) = feishu.messages.cards
    assert len(cards.tagged(card, "select_static", "input", "picker_time")) == 3
