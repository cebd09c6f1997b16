import os
import sqlite3
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from unittest import mock

import pytest

from pea.core import limits
from pea.core.files import PACK
from pea.features.mail.records import Mail, Mailbox, Server
from pea.features.mail.transport import connection
from testkit.letters import letter, told
from testkit.standins.mail_servers import PASSWORD, SmtpServer, free_port
from testkit.standins.quirky_imap import QuirkyImap
from testkit.standins.terminal import watching


def subjects(owner):
    return sorted(mail.subject for mail in owner.rows(Mail))


def later(owner, minutes=61):
    return owner.desk.now + timedelta(minutes=minutes)


def test_it_starts_from_today_and_unread_stays_unread(owner, box):
    box.receive(letter("old"), at=datetime.now(UTC) - timedelta(hours=30))
    box.receive(letter("one"))
    told(owner)
    box.receive(letter("two"))
    told(owner)
    assert subjects(owner) == ["one"]
    told(owner, later(owner, 2))
    told(owner, later(owner, 2))
    assert subjects(owner) == ["one", "two"]
    assert owner.desk.counted("mails_fetched") == 2
    assert not any(b"\\Seen" in flags for _, flags in box.contents())


def test_a_new_uidvalidity_loses_and_repeats_nothing(owner, box):
    owner("people", "add", "lina@example.com", "--vip")
    box.receive(letter("one"), letter("two"))
    assert len(told(owner)) == 1
    box.renumber(letter("three"))
    (notice,) = told(owner, later(owner))
    assert "three" in notice and ": two" not in notice
    assert subjects(owner) == ["one", "three", "two"]


def test_a_disk_that_is_full_for_an_instant_is_not_blamed_on_the_server(owner, box):
    box.receive(letter("one"))
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorname = "SQLITE_FULL"
    with mock.patch("pea.engine.execute._record", side_effect=full):
        assert told(owner) == [] and subjects(owner) == []
    told(owner, later(owner, 1))
    assert subjects(owner) == ["one"]


def test_the_same_mail_in_two_boxes_counts_once(owner, imap, box, adding):
    other = imap.new_box()
    owner(*adding(other.address))
    same = letter("same", Message_ID="<same@example.com>")
    box.receive(same)
    other.receive(
        b"Received: by another route\r\n" + same,
        letter("borrowed id", Message_ID="<same@example.com>"),
    )
    assert owner("mail", "poll")["new"] == 2
    assert subjects(owner) == ["borrowed id", "same"]


def test_sent_teaches_who_is_known_and_what_is_answered(owner, box):
    box.receive(letter("one", Message_ID="<1@x>"), letter("two", Message_ID="<2@x>"))
    owner("mail", "poll")
    answer = letter("Re: one", sender=box.address, To="lina@example.com", In_Reply_To="<1@x>")
    forward = letter("Fwd: two", sender=box.address, To="wu@example.com", References="<2@x>")
    box.receive(answer, forward, folder="Sent")
    box.receive(letter("three", sender="wu@example.com"))
    owner("mail", "poll")
    assert {each["subject"] for each in owner("mail", "list")["mails"]} == {"two", "three"}
    assert owner.rows(Mail, "subject = 'three'")[0].standing == "known"


def test_a_mail_over_the_limit_is_triaged_on_its_headers(owner, box, monkeypatch):
    monkeypatch.setattr(limits, "MAIL_BYTES", 2_000)
    box.receive(letter("The contract", "page\n" * 1_000), letter("small"))
    owner("mail", "poll")
    large, small = owner.rows(Mail)
    assert (large.risk, large.text, large.grounds) == ("L3", "", ("partial",))
    assert small.text == "Could I see them?"


def put_box(owner, imap, address, port):
    server = Server(host="127.0.0.1", port=port)
    made = Mailbox(
        id=address,
        username=address,
        imap=server,
        smtp=server,
        ca_file=str(imap.certificates.ca_file),
        since=datetime.now(UTC) - timedelta(days=1),
        next_poll_at=owner.desk.now,
    )
    owner.desk.db.write(made)
    owner.desk.secrets.set(made.secret_name, PASSWORD)


def test_a_dead_box_is_told_once_backs_off_and_never_looks_empty(owner, imap, box):
    put_box(owner, imap, "dead@example.org", free_port())
    box.receive(letter("alive"))
    alerts = [text for _ in range(12) for text in told(owner, later(owner, 2), "alert")]
    assert len(alerts) == 1 and "dead@example.org" in alerts[0]
    assert owner.desk.db.get(Mailbox, "dead@example.org").failures == 4
    assert subjects(owner) == ["alive"]
    assert owner.desk.db.state("mail_health")["dead@example.org"] == "unreachable"
    assert "may hold new mail: dead@example.org" in owner.text("mail", "list")


def test_a_silent_box_times_out_and_holds_up_no_reminder(owner, imap, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT_SECONDS", 0.2)
    owner("say", "remind me at 10:05 to stretch")
    with QuirkyImap("qq", imap.certificates) as server:
        server.is_silent = True
        put_box(owner, imap, "silent@example.org", server.port)
        ticked = owner.at("2027-01-12T10:05")("tick")
    assert "reminder" in [each["kind"] for each in ticked["delivered"]]
    assert owner.desk.db.state("mail_health") == {"silent@example.org": "unreachable"}


@pytest.fixture(params=["qq", "163"])
def quirky(request, owner, imap, adding):
    with (
        QuirkyImap(request.param, imap.certificates) as server,
        SmtpServer(imap.certificates, starttls=False) as smtp,
    ):
        owner(*adding("me@example.org", imap_port=server.port, smtp_port=smtp.port, starttls=False))
        yield server


def test_qq_and_163_are_read_even_when_they_renumber(owner, quirky):
    one, two = letter("one"), letter("second")
    quirky.inbox = {7: one, 9: two}
    quirky.sent = {1: letter(sender="me@example.org", To="lina@example.com")}
    assert [owner("mail", "poll")["new"] for _ in range(2)] == [2, 0]
    assert {mail.standing for mail in owner.rows(Mail)} == {"known"}
    quirky.inbox = {1: one, 2: two, 3: letter("the third")}
    owner("mail", "poll")
    assert subjects(owner) == ["one", "second", "the third"]
    assert any(each.startswith("ID") for each in quirky.commands) == (quirky.provider == "163")


def test_unreadable_mail_holds_up_no_other_and_is_listed(owner, quirky):
    quirky.inbox = {
        1: letter("before"),
        2: letter("refused"),
        3: letter("fatal"),
        4: letter("after"),
    }
    quirky.refused, quirky.fatal = {2}, {3}
    for _ in range(5):
        owner("mail", "poll")
    assert subjects(owner) == ["", "after", "before", "fatal"]
    assert len(owner.rows(Mail, "grounds LIKE '%partial%' AND state = 'open'")) == 2
    assert owner.desk.db.state("mail_health") == {"me@example.org": "ok"}


def test_a_refused_login_is_told_at_once_and_not_tried_again_soon(owner, quirky):
    quirky.refuses_login = True
    (alert,) = told(owner, kind="alert")
    assert "server busy" in alert
    quirky.commands.clear()
    told(owner, later(owner, 20))
    assert quirky.commands == []
    quirky.refuses_login = False
    assert told(owner, later(owner, 20), "alert") == []
    assert owner.desk.db.state("mail_health") == {"me@example.org": "ok"}


@pytest.mark.parametrize("recovers", [False, True])
def test_the_digest_names_a_box_just_while_it_cannot_be_read(owner, quirky, recovers):
    owner.at("2027-01-12T23:30")
    quirky.inbox = {1: letter("one")}
    owner("mail", "poll")
    quirky.refuses_login = True
    owner("mail", "poll")
    quirky.refuses_login, quirky.inbox[2] = not recovers, letter("two")
    owner("mail", "poll")
    (brief,) = owner.delivered("2027-01-13T08:00", "morning")
    assert "to look at" in brief
    assert ("Could not be read: me@example.org" in brief) != recovers


def test_a_clock_that_was_ahead_does_not_put_off_the_next_poll(owner, box):
    now = owner.desk.now
    owner.delivered(now + timedelta(days=365))
    box.receive(letter("one"))
    owner.delivered(now + timedelta(minutes=5))
    assert subjects(owner) == ["one"]


def test_a_poll_by_hand_shows_its_progress_and_a_tick_does_not(owner, box):
    box.receive(letter("one"), letter("two"))
    with watching() as screen:
        owner("mail", "poll")
    assert "Mails read" in screen.getvalue() and "0/2" in screen.getvalue()
    box.receive(letter("three"))
    with watching() as screen:
        owner.at("2027-01-12T11:00")("tick")
    assert (len(subjects(owner)), screen.getvalue()) == (3, "")


def test_the_script_polls_and_tells_what_cannot_wait(owner, box):
    owner("people", "add", "lina@example.com", "--vip")
    box.receive(letter("The slides"))
    script = [sys.executable, PACK / "runtime/scripts/email_poll.py"]
    printed = subprocess.check_output(script, env=os.environ | owner.environment, text=True)
    assert "from lina@example.com: The slides" in printed
