"""Hands a mail to the account's own SMTP server."""

import smtplib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pea.features.mail.records import Mailbox
from pea.features.mail.transport import connection
from pea.features.mail.transport.connection import MailboxError, verified_tls


class OutcomeUnknown(Exception):
    """The line went dead after the mail had begun to leave."""


def _log_in(client: smtplib.SMTP, box: Mailbox, secret: str) -> None:
    """`SMTP.login` would forget a refusal if the server hangs up before the next mechanism."""
    client.ehlo()
    if box.client_id:
        bearer = f"user={box.username}\x01auth=Bearer {secret}\x01\x01"
        # A challenge holds the reason for a refusal, and wants an empty answer.
        client.auth("XOAUTH2", lambda challenge=None: bearer if challenge is None else "")
        return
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


def send(box: Mailbox, secret: str, recipients: list[str], begin: Callable[[], bytes]) -> None:
    """`begin` gives the mail, at the last moment at which it has certainly not left.

    MailboxError means that it was not sent.
    """
    with session(box, secret) as client:
        answers = [(box.id, client.mail(box.id))]
        answers += [(address, client.rcpt(address)) for address in recipients]
        # It goes to all who were approved, or to none.
        for address, (code, reply) in answers:
            if code not in (250, 251):
                raise MailboxError("refused", f"{address}: {reply.decode(errors='replace')}")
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
