import io

import pytest

from testkit.standins.mail_servers import PASSWORD, ImapServer, SmtpServer


@pytest.fixture(scope="session")
def imap():
    with ImapServer() as server:
        yield server


@pytest.fixture(scope="session")
def _smtp(imap):
    with SmtpServer(imap.certificates, starttls=not imap.is_dovecot) as server:
        yield server


@pytest.fixture
def smtp(_smtp):
    _smtp.received, _smtp.on_data = [], None
    return _smtp


@pytest.fixture
def adding(imap, smtp, monkeypatch):
    """The words that add a mailbox, with its password ready on standard input."""

    def words(address, password=PASSWORD, imap_port=imap.port, smtp_port=smtp.port, starttls=None):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\n"))
        servers = ["--imap", f"127.0.0.1:{imap_port}", "--smtp", f"127.0.0.1:{smtp_port}"]
        flags = ["--starttls"] * (not imap.is_dovecot if starttls is None else starttls)
        return ["mail", "add", address, *servers, *flags, "--ca-file", imap.certificates.ca_file]

    return words


@pytest.fixture
def box(owner, imap, adding):
    made = imap.new_box()
    owner(*adding(made.address))
    return made
