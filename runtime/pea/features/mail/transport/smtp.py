"""Builds a reply and hands it to the account's own SMTP server."""

import smtplib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import tzinfo
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from typing import Any

from pea.features.mail.records import Draft, Mailbox
from pea.features.mail.transport import connection
from pea.features.mail.transport.connection import MailboxError, verified_tls

_POLICY = SMTP.clone(cte_type="7bit")


class OutcomeUnknown(Exception):
    """The line went dead after the mail had begun to leave."""


def compose(draft: Draft, zone: tzinfo) -> bytes:
    assert draft.sent_at and draft.message_id
    mail = EmailMessage(_POLICY)
    mail["From"], mail["To"] = draft.account, draft.recipient
    # The library decodes what looks like an encoded word, and that could hold a line break.
    mail["Subject"] = " ".join(draft.subject.replace("=?", "= ?").split())
    mail["Date"] = format_datetime(draft.sent_at.astimezone(zone))
    mail.set_content(draft.body, cte="quoted-printable" if draft.body.isascii() else "base64")
    ids = {
        "Message-ID": (draft.message_id,),
        "In-Reply-To": draft.thread[-1:],
        "References": draft.thread,
    }
    # Ids are printable ASCII without spaces, and are written as they are.
    lines = [f"{name}: " + "\r\n ".join(values) + "\r\n" for name, values in ids.items() if values]
    return "".join(lines).encode("ascii") + mail.as_bytes()


def _log_in(client: smtplib.SMTP, box: Mailbox, secret: str) -> None:
    """`SMTP.login` would forget a refusal if the server hangs up before the next mechanism."""
    client.ehlo()
    client.user, client.password = box.username, secret
    offered = client.esmtp_features.get("auth", "").upper().split()
    ways: dict[str, Any] = {
        "PLAIN": client.auth_plain,
        "LOGIN": client.auth_login,
        "CRAM-MD5": client.auth_cram_md5,
    }
    failure: Exception | None = None
    for name in filter(offered.__contains__, ways):
        try:
            client.auth(name, ways[name])
            return
        except smtplib.SMTPAuthenticationError as refusal:
            failure = refusal
        except OSError as error:
            raise failure or error from None
    raise failure or smtplib.SMTPNotSupportedError("it offers no known way to log in")


@contextmanager
def session(box: Mailbox, secret: str) -> Iterator[smtplib.SMTP]:
    """Logged in. Nothing that goes wrong while closing counts as a failure."""
    client, tls, server, timeout = None, verified_tls(box), box.smtp, connection.TIMEOUT_SECONDS
    # This machine's own name is neither looked up nor given away.
    name = "[127.0.0.1]"
    try:
        if server.starttls:
            client = smtplib.SMTP(server.host, server.port, name, timeout)
            client.starttls(context=tls)
        else:
            client = smtplib.SMTP_SSL(server.host, server.port, name, timeout=timeout, context=tls)
        _log_in(client, box, secret)
        yield client
        with suppress(OSError):
            client.quit()
    except (smtplib.SMTPAuthenticationError, UnicodeEncodeError) as error:
        raise MailboxError("login", error) from None
    except (smtplib.SMTPResponseException, smtplib.SMTPNotSupportedError) as error:
        raise MailboxError("refused", error) from None
    except OSError as error:
        raise MailboxError.of_network(error) from None
    finally:
        if client is not None:
            client.close()


def send(box: Mailbox, secret: str, recipient: str, begin: Callable[[], bytes]) -> None:
    """`begin` gives the mail, at the last moment at which it has certainly not left.

    MailboxError means that it was not sent.
    """
    with session(box, secret) as client:
        for code, reply in (client.mail(box.id), client.rcpt(recipient)):
            if code not in (250, 251):
                raise MailboxError("refused", reply.decode(errors="replace"))
        raw = begin()
        try:
            code, reply = client.data(raw)
        except smtplib.SMTPDataError:
            raise
        except OSError as error:
            raise OutcomeUnknown from error
        if code >= 400:
            raise MailboxError("refused", reply.decode(errors="replace"))
        if code != 250:
            raise OutcomeUnknown
