import re
from datetime import UTC, datetime, timedelta
from unittest import mock

import pytest

from pea.core.clock import Clock
from pea.core.messages import Notice, button, message
from pea.core.records import AuditRow, Task
from pea.core.speaker import speaking_from
from pea.features.approvals import commands as asking
from pea.features.approvals.records import withhold
from pea.features.chat.conversation import hear, press
from pea.features.mail import upkeep
from pea.features.mail.records import Draft
from pea.render.text import renderer
from pea.store import outbox
from testkit.letters import letter, told

TEXT = "周四三点可以。\n.\nSee you."


@pytest.fixture
def owner(owner):
    """On a Tuesday in the past, since a server's own clock dates what arrives."""
    return owner.at("2025-01-14T10:00")


@pytest.fixture
def mail(owner, box):
    box.receive(letter("回复：Thursday?", Message_ID="<q@x>", References="<first@x>"))
    owner("mail", "poll")
    return owner("mail", "list")["mails"][0]["id"]


@pytest.fixture
def draft(owner, mail):
    return owner("mail", "reply", TEXT, "--mail", mail)["draft"]


def review(owner, draft):
    """The words with which the button would approve it."""
    with speaking_from("chat"):
        owner("mail", "send", draft)
    newest = owner.desk.db.value("SELECT id FROM approvals ORDER BY rowid DESC")
    return "approve", "--approval", newest


def approve(owner, draft):
    with speaking_from("chat"):
        return owner(*review(owner, draft))


def say(owner, text, origin="chat"):
    return renderer(owner.desk).text(hear(owner.desk, text, origin=origin).message)


class PrivateChannel:
    is_private = True
    rejects_content = False

    def __init__(self, owner):
        self.owner, self.texts = owner, []

    def send(self, outgoing):
        self.texts.append(renderer(self.owner.desk).text(outgoing.message))
        if self.rejects_content:
            withhold(self.owner.desk, outgoing.message)
        return outgoing.id

    @property
    def code(self):
        return re.search(r"pea approve (\w+)", self.texts[-1])[1]


@pytest.fixture
def private(owner, monkeypatch):
    made = PrivateChannel(owner)
    monkeypatch.setattr(asking, "channel", lambda _: made)
    monkeypatch.setenv("PEA_HOST", "agent")
    return made


def test_an_approved_reply_leaves_threaded_and_is_filed_once(owner, box, smtp, draft):
    say(owner, "drafts")
    shown = say(owner, "1")
    assert f"From: {box.address}\nTo: lina@example.com\nSubject: Re: Thursday?\n\n{TEXT}" in shown
    assert owner.desk.db.state("approvals_open_until") and not smtp.received
    assert "Sent from" in say(owner, "1")
    (envelope,), (sent,) = smtp.received, smtp.mails
    assert (envelope.mail_from, envelope.rcpt_tos) == (box.address, ["lina@example.com"])
    assert sent.get_content().splitlines() == TEXT.splitlines()
    assert (sent["In-Reply-To"], sent["References"].split()) == ("<q@x>", ["<first@x>", "<q@x>"])
    for _ in range(2):
        owner("mail", "poll")
    assert [raw for raw, _ in box.contents("Sent")] == [envelope.content]
    assert owner("mail", "list")["mails"] == []
    assert owner.desk.db.state("approvals_open_until") is None
    assert "cannot be recalled" in owner("undo")["reply"]
    assert "Thursday" not in str(owner.rows(AuditRow, "target GLOB 'sent:*' OR actor = 'tick'"))


@pytest.mark.parametrize("keeps_id", [True, False])
def test_a_copy_that_the_provider_filed_is_not_filed_again(owner, box, smtp, draft, keeps_id):
    approve(owner, draft)
    raw = smtp.received[0].content
    box.receive(raw if keeps_id else raw.replace(b"ID: <", b"ID: <own"), folder="Sent")
    owner("mail", "poll")
    assert len(box.contents("Sent")) == 1


def test_only_the_owner_approves_and_only_once(owner, smtp, draft):
    assert owner.error("mail", "send", draft)["code"] == "no_private_channel"
    words = review(owner, draft)
    assert owner.error(*words)["code"] == "not_the_owner"
    assert owner.error(*words, "--origin", "chat")["code"] == "usage"
    say(owner, "drafts")
    say(owner, "1")
    assert "Only the owner" in say(owner, "1", origin="cli")
    assert not smtp.received
    words = review(owner, draft)
    with speaking_from("feishu"):
        owner(*words)
        assert "not done twice" in owner.error(*words)["message"]
    assert len(smtp.received) == 1


@pytest.mark.parametrize("event", ["edit", "reject", "restore", "expiry", "answered"])
def test_an_approval_does_not_outlive(owner, box, smtp, mail, draft, event, monkeypatch):
    words = review(owner, draft)
    if event == "edit":
        owner("mail", "reply", "Friday instead.", "--mail", mail)
    elif event == "reject":
        owner("reject")
    elif event == "restore":
        upkeep.restored(owner.desk)
    elif event == "answered":
        box.receive(letter(To="lina@example.com", In_Reply_To="<q@x>"), folder="Sent")
        owner("mail", "poll")
    else:
        monkeypatch.setattr(Clock, "real_now", lambda _: datetime.now(UTC) + timedelta(minutes=61))
    with speaking_from("chat"):
        assert owner.error(*words)["code"].startswith("approval_")
    assert not smtp.received


def test_under_a_host_a_private_code_approves(owner, smtp, draft, private):
    printed = owner.text("mail", "send", draft, "--json")
    assert TEXT in private.texts[0]
    stored = b"".join(path.read_bytes() for path in owner.home.glob("pea.db*"))
    assert private.code not in printed and private.code.encode() not in stored
    assert owner.error("approve", "aaaaaaaaaa")["code"] == "unknown_approval"
    assert owner("approve", private.code.upper())["state"] == "sent"
    assert owner.error("approve", private.code)["code"] == "approval_closed"
    assert len(smtp.received) == 1


def test_what_the_channel_could_not_show_cannot_be_approved(owner, smtp, draft, private):
    private.rejects_content = True
    assert owner.error("mail", "send", draft)["code"] == "not_shown"
    assert owner.error("approve", private.code)["code"] == "approval_closed"
    assert owner("mail", "drafts")["drafts"][0]["state"] == "draft" and not smtp.received


def test_under_a_host_loosening_needs_approval_and_tightening_does_not(owner, private):
    key = "email-risk.signs.legal"
    owner("config", "set", "autonomy.approval_minutes", "5")
    for loosening in (
        (key, ""),
        ("autonomy.approval_minutes", "6"),
        ("priority.mail.words.offer", "the"),
    ):
        assert "config propose" in owner.error("config", "set", *loosening)["hint"]
    owner("config", "propose", key, "legal + assent")
    assert "legal + assent" in private.texts[0] and owner.desk.config.override(key) is None
    owner("approve", private.code)
    assert owner.desk.config.override(key) == ["legal + assent"]


def test_a_subject_cannot_add_a_header(owner, box, smtp):
    subject = b"=?utf-8?q?Hi=0D=0ABcc:_x@example.net_=3D=3Futf-8=3Fq=3F=3D0ACc:y=3F=3D?="
    box.receive(b"From: lina@example.com\r\nSubject: " + subject + b"\r\n\r\nHello\r\n")
    owner("mail", "poll")
    drafted = owner(
        "mail", "reply", "Bcc: z@example.net", "--mail", owner("mail", "list")["mails"][0]["id"]
    )
    approve(owner, drafted["draft"])
    (sent,) = smtp.mails
    assert smtp.received[0].rcpt_tos == ["lina@example.com"]
    assert (sent["Bcc"], sent["Cc"], sent["Subject"]) == (None, None, drafted["subject"])


def test_a_refused_mail_is_a_draft_again(owner, smtp, draft):
    smtp.on_data = lambda *_: "554 looks like spam"
    with speaking_from("chat"):
        assert "looks like spam" in owner.error(*review(owner, draft))["message"]
    assert [row.failure_state for row in owner.rows(AuditRow, "target GLOB 'sent:*'")] == ["failed"]
    assert owner.desk.db.get(Draft, draft).state == "draft"


@pytest.mark.parametrize("found_in_sent", [True, False])
def test_an_unknown_outcome_is_put_to_the_owner_and_never_repeated(
    owner, box, smtp, draft, found_in_sent
):
    smtp.on_data = lambda server, _: server.transport.abort()
    assert approve(owner, draft)["state"] == "unknown"
    assert "may or may not have gone" in told(owner, kind="alert")[0]
    upkeep.nightly(owner.desk)
    with speaking_from("chat"):
        assert owner("mail", "send", draft)["state"] == "unknown"
    assert len(owner.rows(AuditRow, "failure_state = 'partial'")) == 1
    assert box.contents("Sent") == []
    if found_in_sent:
        box.receive(smtp.received[0].content, folder="Sent")
        owner("mail", "poll")
    else:
        owner("mail", "settle", draft, "sent")
    assert owner.rows(AuditRow, "failure_state != ''") == [] and len(smtp.received) == 1


def test_an_overdue_answer_offers_a_chaser_and_the_answer_closes_it(owner, box, smtp, mail):
    approve(owner, owner("mail", "reply", TEXT, "--mail", mail, "--answer-by", "tomorrow")["draft"])
    (task,) = owner.rows(Task)
    heard = owner.delivered("2025-01-16T10:30") + owner.delivered("2025-01-16T14:30")
    assert any("Draft a chaser" in text for text in heard)
    chaser = owner("mail", "chase", task.id)
    assert (chaser["recipient"], chaser["subject"]) == ("lina@example.com", "Re: Thursday?")
    approve(owner, chaser["draft"])
    assert smtp.mails[1]["In-Reply-To"] == smtp.mails[0]["Message-ID"]
    thread = {"In_Reply_To": smtp.mails[1]["Message-ID"]}
    box.receive(letter("Automatic reply: Thursday?", **thread), letter("Lunch"))
    owner("mail", "poll")
    assert owner.rows(Task)[0].is_open
    second_chaser = review(owner, owner("mail", "chase", task.id)["draft"])
    box.receive(letter("Here it is", **thread))
    owner("mail", "poll")
    assert owner.rows(Task)[0].status == "done"
    with speaking_from("chat"):
        assert owner.error(*second_chaser)["code"] == "approval_closed"
    assert owner("mail", "drafts")["drafts"] == []


def test_an_approval_cut_off_before_it_counted_can_be_clicked_again(owner, smtp, draft):
    approve = button(message("approvals.approve"), "approve", approval=review(owner, draft)[-1])

    def click():
        return renderer(owner.desk).text(
            press(owner.desk, approve, origin="feishu", key="click").message
        )

    crash = mock.patch("pea.features.mail.sending._lock", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        click()
    assert "Sent from" in click()
    assert "Sent from" not in click()
    assert len(smtp.received) == 1


def test_word_of_an_approved_mail_that_never_left_does_not_wait_for_a_brief(owner, draft):
    owner("config", "set", "notifications.daily_cap", 1)
    outbox.queue(owner.desk, Notice("other", "alert", message("common.unchanged"), "P1"))
    assert len(told(owner, kind="alert")) == 1
    crash = mock.patch("pea.features.mail.sending._send", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        approve(owner, draft)
    (alert,) = told(owner, kind="alert")
    assert "was not sent" in alert
