"""Walks the new mail of one folder in batches, behind a cursor."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from pea.core import limits
from pea.core.types import Instant, Schema
from pea.features.mail.transport.imap import Listed, Session

_BATCH_MAILS = 250
_BATCH_BYTES = 4 * limits.MEGABYTE
# A mail at which the connection broke this often is read by its headers, and then not at all.
_STRIKES = 3
# SINCE compares days, in the server's own zone.
_OVERLAP = timedelta(days=2)


class Cursor(Schema):
    # When the folder was last read to its end: where a new start goes back to.
    checked_at: Instant
    validity: int | None = None
    uid: int | None = None
    # Size and arrival of the mail at `uid`. Some servers renumber without a new UIDVALIDITY.
    mark: str = ""
    # After a batch broke the connection, its mails come singly, to find the one at fault.
    alone_until: int = 0
    strikes: int = 0

    def past(self, batch: list[Listed]) -> "Cursor":
        return self.model_copy(
            update={"uid": batch[-1].uid, "mark": _mark(batch[-1]), "strikes": 0}
        )

    def stumbled_at(self, batch: list[Listed]) -> "Cursor":
        until, strikes = max(self.alone_until, batch[-1].uid), self.strikes + (len(batch) == 1)
        return self.model_copy(update={"alone_until": until, "strikes": strikes})


def _mark(mail: Listed) -> str:
    return f"{mail.size}@{mail.received_at.timestamp():.0f}"


def new_uids(session: Session, folder: str, cursor: Cursor) -> tuple[Cursor, list[int]]:
    """Where the cursor no longer holds, the last days come again and count as repeats."""
    validity = session.open(folder)
    if cursor.validity != validity:
        cursor = Cursor(checked_at=cursor.checked_at, validity=validity)
    elif cursor.uid is not None:
        if [_mark(mail) for mail in session.listing([cursor.uid])] == [cursor.mark]:
            return cursor, session.uids_after(cursor.uid)
        cursor = Cursor(checked_at=cursor.checked_at, validity=validity)
    return cursor, session.uids_since((cursor.checked_at - _OVERLAP).date())


def batches(session: Session, uids: list[int], alone_until: int = 0) -> Iterator[list[Listed]]:
    """Ascending, and bounded in count and bytes. Mails up to `alone_until` come one at a time."""
    for start in range(0, len(uids), _BATCH_MAILS):
        batch: list[Listed] = []
        size = 0
        for mail in session.listing(uids[start : start + _BATCH_MAILS]):
            if batch and (size + mail.size > _BATCH_BYTES or batch[-1].uid <= alone_until):
                yield batch
                batch, size = [], 0
            batch.append(mail)
            size += mail.size
        if batch:
            yield batch


def download(
    session: Session,
    batch: list[Listed],
    cursor: Cursor,
    since: datetime | None = None,
    *,
    headers_only: bool = False,
) -> Iterator[tuple[Listed, bytes, bool]]:
    """Each mail's bytes, and whether they are all of it. One that has been deleted is left out."""
    wanted = [mail for mail in batch if since is None or mail.received_at >= since]
    strikes = cursor.strikes if len(batch) == 1 else 0
    headers_only |= strikes >= _STRIKES
    small = [mail.uid for mail in wanted if mail.size <= limits.MAIL_BYTES and not headers_only]
    whole = session.peek(small)
    if whole is None:
        whole = {uid: raw for each in small for uid, raw in (session.peek([each]) or {}).items()}
    rest = [mail.uid for mail in wanted if mail.uid not in whole]
    headers = (session.peek(rest, "HEADER") if strikes <= _STRIKES else None) or {}
    for mail in wanted:
        if mail.uid in whole:
            yield mail, whole.pop(mail.uid), True
        elif mail.uid in headers:
            yield mail, headers[mail.uid], False
        elif session.listing([mail.uid]):
            yield mail, _stand_in(mail), False


def _stand_in(mail: Listed) -> bytes:
    """For a mail of which the server gives nothing, so that the owner still hears of it."""
    return f"Date: {_mark(mail)}\r\n\r\n".encode()
