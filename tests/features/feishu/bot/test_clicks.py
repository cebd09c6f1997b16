import copy
import json
import threading

import pytest

from pea.core.messages import Notice, button, message
from pea.core.records import Task
from pea.features.approvals import records as approvals
from pea.features.chat.reply import Reply
from pea.features.feishu.bot import clicks, listener
from pea.store import outbox
from testkit.serving import eventually
from testkit.standins.feishu import OWNER, STRANGER, cards


@pytest.fixture
def reminder(owner, feishu):
    """The card of a daily reminder, on which a second "Done" would skip a day."""
    owner("task", "add", "Pills", "--kind", "reminder", "--repeat", "every day at 11am")
    owner.delivered("2027-01-12T11:00")
    return feishu.messages.sent[-1]


@pytest.fixture
def unhurried(monkeypatch):
    monkeypatch.setattr(listener, "_CLICK_SECONDS", 30)


def nodes(sent, tag):
    return list(cards.tagged(json.loads(sent["body"]["content"]), tag))


def click(owner, node, by=OWNER, **chosen):
    action = {"tag": node["tag"], "value": node["behaviors"][0]["value"], **chosen}
    return clicks.click(owner.desk, {"operator": {"open_id": by}, "action": action}).answer


def next_day(owner):
    return owner.rows(Task)[0].remind_at.day


def test_a_click_updates_the_card_and_a_second_does_nothing(
    owner, feishu, reminder, chat, unhurried
):
    as_first_shown, calls = copy.deepcopy(reminder), feishu.calls["send_message"]
    assert feishu.socket.click(reminder, "Done")["toast"]["type"] == "success"
    assert next_day(owner) == 13
    assert [each["text"]["content"] for each in nodes(reminder, "button")] == ["Undo"]

    for node in nodes(as_first_shown, "button"):
        assert feishu.socket.click(copy.deepcopy(as_first_shown), node)["toast"]["type"] == "info"
    assert next_day(owner) == 13

    feishu.socket.click(reminder, "Undo")
    assert "Undo" not in [each["text"]["content"] for each in nodes(reminder, "button")]
    assert owner.desk.db.value("SELECT count(*) FROM assistant_actions WHERE action = 'undo'")
    assert feishu.calls["send_message"] == calls


def test_a_stranger_or_an_expired_card_changes_nothing(owner, reminder):
    done, before = nodes(reminder, "button")[0], owner.rows(Task)
    assert click(owner, done, STRANGER).keys() == {"toast"}
    owner.desk.db.run("DELETE FROM feishu_sent")
    assert "expired" in click(owner, done)["toast"]["content"]
    assert owner.rows(Task) == before


def test_where_clicks_never_arrive_the_label_can_be_typed(owner, feishu, reminder, chat):
    feishu.switches.click_frame_type = "card"
    assert feishu.socket.click(reminder, "Done", seconds=0.3) is None
    chat.say("Done")
    assert next_day(owner) == 13
    click(owner, nodes(reminder, "button")[0])
    assert next_day(owner) == 13


def test_a_card_answered_by_typing_cannot_be_clicked_too(owner, feishu, chat):
    offer = chat.reply_to(feishu.messages.forward(["Check the API doc"]))
    chat.say("1")
    assert click(owner, nodes(offer, "button")[0])["toast"]["type"] == "info"
    assert len(owner.rows(Task)) == 1


def test_a_merged_card_keeps_the_other_notices_buttons(owner, feishu):
    for title in ("Pills", "Plants"):
        owner("task", "add", title, "--kind", "reminder", "--remind-at", "today 11am")
    owner("dnd", "on", "--until", "today 11:30am")
    owner.delivered("2027-01-12T11:00")
    owner.delivered("2027-01-12T11:31")
    after = click(owner, nodes(feishu.messages.sent[-1], "button")[0])["card"]["data"]
    other = next(e for e in cards.tagged(after, "button") if "Done" in e["text"]["content"])
    click(owner, other)
    assert [task.status for task in owner.rows(Task)] == ["done", "done"]


@pytest.mark.parametrize("subjects", [["Slides"], ["Slides", "Budget"]])
def test_nothing_stands_between_a_mail_and_its_approve_button(owner, feishu, monkeypatch, subjects):
    content = {"account": "me@example.org", "recipient": "lina@example.com", "body": "Yes."}

    def ask(desk, *_, **__):
        request = approvals.open_request(desk, "mail", "draft", content | {"subject": "Slides"})
        approve = button(message("approvals.approve"), "approve", approval=request.id)
        return Reply(request.shown.offering(approve))

    monkeypatch.setattr(clicks, "press", ask)
    for subject in subjects:
        told = message("common.verbatim", text=f"Mail about {subject}")
        review = button(message("common.verbatim", text="Review"), "mail done", id=subject)
        outbox.queue(owner.desk, Notice(subject, "mail", told.offering(review), "P1"))
    owner("tick", "--only", "none")
    (sent,) = feishu.messages.sent
    shown = cards.words(click(owner, nodes(sent, "button")[0])["card"]["data"])
    assert "Subject: Slides\n\nYes.\nApprove" in shown
    assert ("Budget" in shown) == ("B Review" in shown) == ("Budget" in subjects)


def test_a_forward_that_could_not_be_sent_is_still_shown_whole_above_approve(owner, feishu):
    content = {"account": "me@example.org", "recipient": "tom@example.com", "body": "Take it."}
    content |= {"subject": "Fwd: Lease", "original": "liu@example.com: Lease"}
    request = approvals.open_request(owner.desk, "mail", "draft", content)
    approve = button(message("approvals.approve"), "approve", approval=request.id)
    outbox.queue(owner.desk, Notice("forward", "mail", request.shown.offering(approve), "P1"))
    owner("tick", "--only", "none")
    answer = click(owner, nodes(feishu.messages.sent[-1], "button")[0])
    assert answer["toast"]["type"] == "error"
    shown = cards.words(answer["card"]["data"])
    assert "To: tom@example.com" in shown
    assert "Take it.\nApprove" in shown


def test_the_settings_card_takes_a_choice_and_shows_it(owner, feishu, chat, unhurried):
    settings = chat.say("heartbeat settings")
    picker = nodes(settings, "picker_time")[0]
    assert feishu.socket.click(settings, picker, option="07:45 +0800")["toast"]["type"] == "success"
    assert nodes(settings, "picker_time")[0]["initial_time"] == "07:45"

    menu = nodes(settings, "select_static")[0]
    option = next(e["value"] for e in menu["options"] if e["value"] != menu.get("initial_option"))
    feishu.socket.click(settings, menu, option=option)
    assert nodes(settings, "select_static")[0]["initial_option"] == option
    assert len(nodes(settings, "picker_time")) == 1


def test_a_slow_click_is_answered_in_time_and_its_result_follows(
    owner, feishu, reminder, chat, monkeypatch
):
    released, press = threading.Event(), clicks.press
    monkeypatch.setattr(listener, "_CLICK_SECONDS", 0.05)
    monkeypatch.setattr(clicks, "press", lambda *a, **k: released.wait(20) and press(*a, **k))
    assert "Working" in feishu.socket.click(reminder, "Done")["toast"]["content"]
    released.set()
    eventually(lambda: len(feishu.messages.sent) == 2)
    assert "Pills" in feishu.messages.texts[-1]
    assert next_day(owner) == 13
