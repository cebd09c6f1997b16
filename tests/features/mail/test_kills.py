"""kill -9 in a poll or a send, at each point where the store or a server could have changed."""

import itertools
import os
import shutil
import signal
import smtplib
import sqlite3
from datetime import timedelta

import pytest
from imapclient import IMAPClient

from pea.core.records import AuditRow
from pea.core.speaker import speaking_from
from pea.features.mail.records import Draft, Mail
from testkit.letters import letter, told
from testkit.owner import Owner

# The child uses none of the threads that the test's servers run in.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def is_killed(owner, point, *words):
    """Run a command in a child that dies at its nth point. False if it has fewer."""
    if child := os.fork():
        status = os.waitpid(child, 0)[1]
        assert os.WIFSIGNALED(status) or status == 0
        return os.WIFSIGNALED(status)
    try:
        points, connect = itertools.count(), sqlite3.connect

        def reach():
            if next(points) == point:
                os.kill(os.getpid(), signal.SIGKILL)

        def traced(*arguments, **options):
            made = connect(*arguments, **options)
            made.execute("PRAGMA synchronous = OFF")

            def before(sql):
                is_write = sql.startswith(("INSERT", "UPDATE", "DELETE"))
                if sql == "COMMIT" or (is_write and not made.in_transaction):
                    reach()

            made.set_trace_callback(before)
            return made

        def around(function):
            return lambda *given: (reach(), function(*given), reach())[1]

        sqlite3.connect = traced
        smtplib.SMTP.data = around(smtplib.SMTP.data)
        IMAPClient.append = around(IMAPClient.append)
        with speaking_from("chat"):
            owner(*words)
        os._exit(0)
    finally:
        os._exit(1)


def copies(owner, folder):
    """The same home afresh for each point. A forked child must inherit no open database."""
    for point in itertools.count():
        copy = Owner(folder / f"copy{point}")
        owner.desk.db.connection.backup(copy.desk.db.connection)
        shutil.copy(owner.home / "secrets.json", copy.home)
        copy.__exit__()
        yield point, copy


def test_a_killed_poll_loses_no_mail_and_repeats_no_alert(owner, box, tmp_path, monkeypatch):
    monkeypatch.setattr("pea.features.mail.transport.scan._BATCH_MAILS", 2)
    owner("people", "add", "lina@example.com", "--vip")
    subjects = ["alpha", "beta", "gamma"]
    box.receive(*map(letter, subjects))
    for point, copy in copies(owner, tmp_path):
        killed = is_killed(copy, point, "mail", "poll")
        with Owner(copy.home) as after:
            heard = "".join(told(after, "2027-01-12T10:30"))
            assert [heard.count(subject) for subject in subjects] == [1, 1, 1], point
            assert len(after.rows(Mail)) == 3
        if not killed:
            break
    assert point >= 4


def approval_of_a_reply(owner, box):
    box.receive(letter())
    owner("mail", "poll")
    mail = owner("mail", "list")["mails"][0]["id"]
    with speaking_from("chat"):
        owner("mail", "send", owner("mail", "reply", "Yes.", "--mail", mail)["draft"])
    return "approve", "--approval", owner.desk.db.value("SELECT id FROM approvals")


def test_a_killed_send_is_never_repeated_or_hidden(owner, box, smtp, tmp_path):
    words, seen = approval_of_a_reply(owner, box), set()
    for point, copy in copies(owner, tmp_path):
        smtp.received.clear()
        killed = is_killed(copy, point, *words)
        with Owner(copy.home) as after:
            alerts = after("tick", "--only", "mail_sends")["delivered"]
            (draft,) = after.rows(Draft)
            seen.add((draft.state, len(smtp.received), len(alerts)))
            assert bool(after.rows(AuditRow, "failure_state = 'partial'")) == (
                draft.state == "unknown"
            )
            if after.desk.db.value("SELECT state FROM approvals") != "open":
                with speaking_from("chat"):
                    assert after.error(*words)["code"] == "approval_closed"
        if not killed:
            break
    # State, mails that left, and alerts.
    assert seen == {
        ("draft", 0, 0),
        ("draft", 0, 1),
        ("unknown", 0, 1),
        ("unknown", 1, 1),
        ("sent", 1, 0),
    }


def test_a_kill_while_filing_leaves_one_copy_in_sent(owner, box, smtp, tmp_path):
    with speaking_from("chat"):
        owner(*approval_of_a_reply(owner, box))
    for point, copy in copies(owner, tmp_path):
        with box.client() as client:
            client.select_folder("Sent")
            client.delete_messages(client.search())
            client.expunge()
        killed = is_killed(copy, point, "mail", "poll")
        with Owner(copy.home) as after:
            told(after, after.desk.now + timedelta(minutes=5))
        assert len(box.contents("Sent")) == 1, point
        if not killed:
            break
    assert point >= 3 and len(smtp.received) == 1
