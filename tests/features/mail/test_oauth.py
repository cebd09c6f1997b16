"""XOAUTH2 needs Dovecot, so `.ci/dovecot` runs these."""

import os

import pytest

from pea.core.speaker import speaking_from
from pea.features.mail.records import Mailbox
from testkit.letters import letter, told
from testkit.standins.mail_servers import ImapServer, SmtpServer
from testkit.standins.microsoft import CLIENT_ID, USER_CODE, Microsoft

pytestmark = pytest.mark.skipif(os.environ.get("PEA_TEST_IMAP") != "dovecot", reason="no Dovecot")


@pytest.fixture
def servers():
    with Microsoft() as microsoft, ImapServer(introspection=microsoft.introspection_url) as imap:
        microsoft.open_sign_in(imap.certificates)
        with SmtpServer(imap.certificates, starttls=False) as smtp:
            box = imap.new_box()
            microsoft.user, smtp.is_token = box.address, lambda token: token in microsoft.tokens
            words = ["mail", "add", box.address, "--authority", microsoft.authority]
            words += ["--imap", f"127.0.0.1:{imap.port}", "--smtp", f"127.0.0.1:{smtp.port}"]
            yield microsoft, box, smtp, [*words, "--ca-file", imap.certificates.ca_file]


def test_a_grant_reads_and_sends_and_its_end_is_told_once(owner, servers, capsys):
    microsoft, box, smtp, adding = servers
    owner.at("2025-01-14T10:00")(*adding, "--client-id", CLIENT_ID)
    assert USER_CODE in capsys.readouterr().err
    box.receive(letter())
    assert owner("mail", "poll")["new"] == 1
    with speaking_from("chat"):
        owner("mail", "send", owner("mail", "reply", "Yes.", "--mail", "slides")["draft"])
        owner("approve", "--approval", owner.desk.db.value("SELECT id FROM approvals"))
    assert len(smtp.received) == 1

    microsoft.revoke()
    alerts = [
        text for hour in (11, 14, 16) for text in told(owner, f"2025-01-14T{hour}:00", "alert")
    ]
    assert len(alerts) == 1 and f"Run pea mail add {box.address} to sign in" in alerts[0]
    owner("mail", "add", box.address)
    assert owner("mail", "poll")["mailboxes"][0]["health"] == "ok"
    owner("mail", "remove", box.address)
    assert microsoft.refresh_token not in owner.desk.secrets.path.read_text()


def test_a_wrong_app_or_account_saves_nothing(owner, servers):
    microsoft, _, _, adding = servers
    assert "AADSTS700016" in owner.error(*adding, "--client-id", "other")["message"]
    microsoft.user = "someone.else@example.org"
    assert "Sign in as that address" in owner.error(*adding, "--client-id", CLIENT_ID)["hint"]
    assert not owner.rows(Mailbox)
