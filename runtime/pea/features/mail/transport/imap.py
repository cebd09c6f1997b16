"""An IMAP session that leaves the mailbox as it found it, apart from filing in Sent."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from pea import __version__
from pea.features.mail.records import Mailbox
from pea.features.mail.transport import connection
from pea.features.mail.transport.connection import MailboxError, verified_tls

_SENT_NAMES = (
    "sent",
    "sent messages",
    "sent items",
    "sent mail",
    "已发送",
    "已发送邮件",
    "已发邮件",
)


@dataclass(frozen=True)
class Listed:
    uid: int
    size: int
    received_at: datetime


class Session:
    def __init__(self, client: Any) -> None:
        self._client = client

    def sent_folder(self) -> str | None:
        folders = [
            ({flag.lower() for flag in flags}, str(name))
            for flags, _, name in self._client.list_folders()
        ]
        usable = [(flags, name) for flags, name in folders if b"\\noselect" not in flags]
        flagged = [name for flags, name in usable if b"\\sent" in flags]
        named = [name for _, name in usable if name.lower().removeprefix("inbox.") in _SENT_NAMES]
        return next(iter(flagged + named), None)

    def can_open(self, folder: str) -> bool:
        try:
            self.open(folder)
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            return False
        return True

    def open(self, folder: str) -> int:
        """Select it read-only, and return its UIDVALIDITY."""
        return int(self._client.select_folder(folder, readonly=True).get(b"UIDVALIDITY", 0))

    def uids_after(self, uid: int) -> list[int]:
        # `n:*` always matches the newest mail, even below n.
        return sorted(each for each in self._client.search(["UID", f"{uid + 1}:*"]) if each > uid)

    def uids_since(self, day: date) -> list[int]:
        return sorted(self._client.search(["SINCE", day]))

    def uids_of(self, message_id: str, since: date) -> list[int]:
        try:
            return sorted(self._client.search(["SINCE", since, "HEADER", "Message-ID", message_id]))
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            return []

    def listing(self, uids: list[int]) -> list[Listed]:
        """Those that still exist."""
        found = self._client.fetch(uids, ["RFC822.SIZE", "INTERNALDATE"])
        return [
            Listed(uid, data.get(b"RFC822.SIZE", 0), data.get(b"INTERNALDATE") or datetime.now(UTC))
            for uid, data in sorted(found.items())
        ]

    def peek(self, uids: list[int], section: str = "") -> dict[int, bytes] | None:
        """Whole mails, or their `HEADER`. None if the server refuses."""
        try:
            found = self._client.fetch(uids, [f"BODY.PEEK[{section}]"]) if uids else {}
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            return None
        key = f"BODY[{section}]".encode()
        return {uid: data[key] for uid, data in found.items() if data.get(key)}

    def file(self, folder: str | None, raw: bytes, sent_at: datetime) -> bool:
        """Put a sent mail into Sent, which is made if there is none."""
        try:
            if folder is None:
                self._client.create_folder("Sent")
            self._client.append(folder or "Sent", raw, [b"\\Seen"], sent_at)
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            return False
        return True


@contextmanager
def session(box: Mailbox, secret: str) -> Iterator[Session]:
    client, tls, server = None, verified_tls(box), box.imap
    try:
        client = IMAPClient(
            server.host,
            server.port,
            ssl=not server.starttls,
            ssl_context=tls,
            timeout=connection.TIMEOUT_SECONDS,
        )
        client.normalise_times = False
        if server.starttls:
            client.starttls(tls)
        (client.oauth2_login if box.client_id else client.login)(box.username, secret)
        if client.has_capability("ID"):
            # NetEase refuses to open a folder for a client that has not named itself.
            with suppress(IMAPClientError):
                client.id_({"name": "pea", "version": __version__})
        yield Session(client)
        with suppress(IMAPClientError, OSError):
            client.logout()
    except (LoginError, UnicodeEncodeError) as error:
        raise MailboxError("login", str(error).replace(secret, "…")) from None
    except (IMAPClientAbortError, OSError) as error:
        raise MailboxError.of_network(error) from None
    except IMAPClientError as error:
        raise MailboxError("refused", error) from None
    finally:
        if client is not None:
            with suppress(OSError):
                client.shutdown()
