"""The whole of a mail that is forwarded. Attachments are never stored, so it is fetched again."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from pea.core import limits
from pea.features.mail.records import Draft, Mail
from pea.features.mail.transport.imap import Session
from pea.features.mail.transport.parse import parse
from pea.store.desk import Desk

_MOST_TRIED = 5


def original_of(desk: Desk, draft: Draft, session: Session) -> bytes | None:
    """Only the very mail that the owner was shown."""
    if mail := desk.db.find(Mail, draft.forwards):
        for raw in _candidates(mail, session):
            letter = parse(raw, desk.zone)
            is_same = letter.fingerprint == mail.fingerprint
            if is_same and letter.attachments[: len(mail.attachments)] == mail.attachments:
                return raw
    return None


def _candidates(mail: Mail, session: Session) -> Iterator[bytes]:
    kind, _, place = (mail.origin or "").partition(":")
    if kind == "file":
        with suppress(OSError), Path(place).open("rb") as file:
            yield file.read(limits.MAIL_BYTES)
    session.open("INBOX")
    if kind == "uid":
        yield from (session.peek([int(place)]) or {}).values()
    # The server may have numbered its mail anew.
    day = (mail.received_at - timedelta(days=1)).date()
    for uid in session.uids_of(mail.message_id, day)[:_MOST_TRIED]:
        yield from (session.peek([uid]) or {}).values()
