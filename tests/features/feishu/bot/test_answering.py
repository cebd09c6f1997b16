import errno
import json
from datetime import datetime
from unittest import mock

import pytest

from pea.core.records import Task
from pea.features.feishu.bot import incoming
from pea.features.feishu.bot.answering import Answering
from pea.features.feishu.bot.message_text import words_of
from pea.store import inbox
from testkit.serving import eventually
from testkit.standins.feishu import STRANGER

REMIND = "remind me to call the bank tomorrow at 9am"


def answer_without_socket(owner, *written):
    for each in written:
        incoming.from_history(owner.desk, each)
    Answering(owner.desk).step()


def test_a_message_is_on_disk_when_acknowledged_and_acts_once(owner, feishu, chat):
    written = feishu.messages.write(REMIND, push=False)
    assert feishu.messages.announce(written).wait(20)["code"] == 200
    assert owner.desk.db.value("SELECT 1 FROM feishu_arrivals WHERE id = ?", written["message_id"])
    assert "call the bank" in chat.words(chat.reply_to(written)).lower()

    assert feishu.messages.announce(written).wait(20)["code"] == 200
    chat.say("hello")
    assert len(owner.rows(Task)) == 1
    assert len(feishu.messages.sent) == 2


def test_an_event_that_cannot_be_stored_is_delivered_again(owner, feishu, chat):
    full = "CREATE TRIGGER full BEFORE INSERT ON feishu_arrivals BEGIN SELECT raise(ABORT, ''); END"
    owner.desk.db.run(full)
    written = feishu.messages.write(REMIND, push=False)
    assert feishu.messages.announce(written).wait(20)["code"] == 500
    owner.desk.db.run("DROP TRIGGER full")
    feishu.socket.redeliver()
    chat.reply_to(written)
    assert len(owner.rows(Task)) == 1


def test_only_the_owner_in_the_direct_chat_is_heard(owner, feishu, chat):
    feishu.messages.write(REMIND, STRANGER)
    feishu.messages.write(REMIND, chat_type="group")
    feishu.auth.events.add("im.message.reaction.created_v1")
    assert feishu.socket.push("im.message.reaction.created_v1", {}, 3).wait(20)["code"] == 200
    chat.say("hello")
    assert owner.rows(Task) == []
    assert len(feishu.messages.sent) == 1


def test_tomorrow_is_read_against_the_time_of_sending(owner, feishu):
    written = feishu.messages.write("remind me to call the bank tomorrow at 3pm")
    answer_without_socket(owner.at("2027-01-13T08:30"), written)
    assert owner.rows(Task)[0].remind_at == datetime.fromisoformat("2027-01-13T15:00+08:00")


def test_rich_text_is_read_and_its_picture_is_owned_up_to(owner, feishu):
    post = {"title": "", "content": [[{"tag": "text", "text": REMIND}], [{"tag": "img"}]]}
    answer_without_socket(owner, feishu.messages.write(post, kind="post"))
    assert len(owner.rows(Task)) == 1
    assert "can't read the picture" in feishu.messages.texts[0]


def test_mentions_and_links_become_words():
    mentions = [{"key": "@_user_1", "name": "Li"}, {"key": "@_user_10", "name": "Wang"}]
    assert words_of("text", '{"text": "ask @_user_10, @_user_1"}', mentions) == "ask Wang, Li"
    line = [
        {"tag": "at", "user_name": "Li"},
        {"tag": "a", "text": " plan", "href": "https://x.test"},
    ]
    post = json.dumps({"zh_cn": {"title": "Read", "content": [line]}})
    assert words_of("post", post) == "Read\nLi plan https://x.test"
    assert words_of("audio", '{"speech_to_text": "hello"}') == "hello"
    assert words_of("text", "not JSON") == words_of("post", "[]") == ""


@pytest.mark.parametrize(
    ("kind", "content", "said"),
    [
        ("audio", {"file_key": "f", "duration": 900}, "can't read voice messages"),
        ("image", {"image_key": "i"}, "can't read pictures"),
        ("location", {"name": "here"}, "can't read this kind"),
        ("text", "x" * 30_000, "20"),
    ],
    ids=["audio", "image", "location", "too long"],
)
def test_what_cannot_be_read_is_said(owner, feishu, kind, content, said):
    answer_without_socket(owner, feishu.messages.write(content, kind=kind))
    assert said in feishu.messages.texts[0]
    assert owner.rows(Task) == []


def test_a_password_is_not_stored_on_arrival(owner, feishu):
    incoming.from_history(owner.desk, feishu.messages.write("my password is hunter2222"))
    assert "hunter2222" not in "".join(owner.desk.db.connection.iterdump())


def test_a_quoted_reply_is_about_what_it_quotes(owner, feishu):
    write = feishu.messages.write
    answer_without_socket(
        owner, write(REMIND), write("remind me to water the plants on Friday 9am")
    )
    answer_without_socket(owner, write("done", parent_id=feishu.messages.sent[0]["message_id"]))
    assert [task.status for task in owner.rows(Task)] == ["done", "open"]

    answer_without_socket(owner, write("done", parent_id="om_recalled"))
    assert "couldn't fetch the message you quoted" in feishu.messages.texts[-1]
    assert owner.rows(Task)[1].status == "open"


@pytest.mark.parametrize("is_json", [False, True])
def test_a_forwarded_bundle_is_read_and_never_obeyed(owner, feishu, is_json):
    feishu.switches.forward_content_is_json = is_json
    owner("task", "add", "Budget")
    answer_without_socket(owner, feishu.messages.forward(["Check the API doc", "Budget is done"]))
    assert "Check the API doc" in feishu.messages.texts[0]
    assert [task.status for task in owner.rows(Task)] == ["open"]

    answer_without_socket(owner, feishu.messages.write("1"))
    budget, kept = owner.rows(Task)
    assert (budget.status, kept.title) == ("open", "Check the API doc")
    assert "Budget is done" in kept.note


def test_the_comment_on_a_bundle_gets_it_as_a_quote(owner, feishu):
    bundle, comment = feishu.messages.forward(["Check the API doc"]), feishu.messages.write("hello")
    answer_without_socket(owner, bundle, comment, feishu.messages.write("thanks"))
    assert [each.quoted for each in inbox.select(owner.desk, "1")] == ["Check the API doc", None]


@pytest.mark.parametrize("fault", ["429", "500", "html", "portal", "quota", "lost"])
def test_a_reply_outlasts_an_outage_and_goes_once(owner, feishu, fault):
    feishu.fail(fault, on="send_message", times=float("inf"))
    answer_without_socket(owner, feishu.messages.write(REMIND))
    assert len(owner.rows(Task)) == 1
    assert len(incoming.waiting(owner.desk, "answered")) == 1
    feishu.faults.clear()
    feishu.auth.expire_tokens()
    answer_without_socket(owner.at("2027-01-12T10:20"))
    assert len(feishu.messages.sent) == 1
    assert incoming.waiting(owner.desk, "answered") == []


def test_a_message_whose_reader_died_is_answered_once(owner, feishu):
    written = feishu.messages.write(REMIND)
    kept = inbox.keep(owner.desk, REMIND, origin="feishu", message_id=written["message_id"])
    inbox.take(owner.desk, kept)
    answer_without_socket(owner, written)
    owner.delivered("2027-01-12T10:02")
    assert len(owner.rows(Task)) == len(feishu.messages.sent) == 1


def test_kill_between_a_send_and_its_record_doubles_nothing(owner, feishu):
    process = owner.spawn("serve")
    try:
        assert feishu.socket.connected.wait(120)
        assert owner.error("serve")["code"] == "already_serving"
        feishu.fail(process.kill, on="send_message")
        feishu.messages.write(REMIND)
        eventually(lambda: process.poll() is not None, 60)
    finally:
        process.kill()
        printed = "".join(process.communicate())
    assert "socket-ticket" not in printed
    assert feishu.auth.app_secret not in printed
    assert len(incoming.waiting(owner.desk, "answered")) == 1

    answer_without_socket(owner)
    assert incoming.waiting(owner.desk, "answered") == []
    assert len(owner.rows(Task)) == len(feishu.messages.sent) == 1


@pytest.mark.parametrize(
    "fails_in", ["pea.store.inbox.keep", "pea.features.feishu.channel.sent.remember"]
)
def test_a_disk_that_is_full_for_an_instant_loses_no_message_or_reply(owner, feishu, fails_in):
    full = mock.patch(fails_in, side_effect=OSError(errno.ENOSPC, "No space left on device"))
    with full, pytest.raises(OSError, match="No space"):
        answer_without_socket(owner, feishu.messages.write(REMIND))
    answer_without_socket(owner)
    *kept, reply = feishu.messages.texts
    assert "call the bank" in reply and len(owner.rows(Task)) == 1
    assert ["kept your message" in each for each in kept] == [True] * ("inbox" in fails_in)


def test_a_reply_put_off_by_a_clock_that_was_ahead_waits_no_longer(owner, feishu):
    incoming.from_history(owner.desk, feishu.messages.write(REMIND))
    answering = Answering(owner.at("2027-01-12T15:00").desk)
    feishu.fail("429", "send_message", times=3)
    answering.step()
    assert feishu.messages.sent == []
    owner.at("2027-01-12T10:01")
    answering.step()
    assert len(feishu.messages.sent) == 1
