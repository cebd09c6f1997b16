"""Reads every mailbox that is due, each in a thread of its own so that none waits for another."""

import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from threading import Thread
from typing import Any

from filelock import FileLock, Timeout

from pea.core.messages import message
from pea.engine.execute import execute
from pea.features.mail import health
from pea.features.mail.intake import FileMail
from pea.features.mail.logins import secret_of
from pea.features.mail.model_triage import has_judge
from pea.features.mail.originals import original_of
from pea.features.mail.outgoing import EndSend
from pea.features.mail.records import Draft, Mailbox
from pea.features.mail.sent_mail import note_sent
from pea.features.mail.transport import connection, imap, scan
from pea.features.mail.transport.composing import compose
from pea.features.mail.transport.connection import MailboxError
from pea.features.mail.transport.imap import Listed, Session
from pea.features.mail.transport.parse import as_sent, parse
from pea.features.mail.transport.scan import Cursor
from pea.features.mail.triage import Triage
from pea.render.progress import measured
from pea.store.database import is_disk_trouble
from pea.store.desk import Desk
from pea.store.state import StateKey

# A backlog that takes longer is carried on by the next tick.
_POLL_SECONDS = 45
# By mailbox, and then by folder.
CURSOR = StateKey[Any]("mail_cursor", None)
_SENT_HISTORY = timedelta(days=365)
_SENT_MAILS = 2_000
_PROMISES_WITHIN = timedelta(days=14)
_CLOCK_SKEW = timedelta(minutes=1)


def poll_due(desk: Desk) -> bool:
    return poll(desk, desk.db.select(Mailbox, "next_poll_at <= ?", desk.now))


def poll(desk: Desk, boxes: list[Mailbox]) -> bool:
    deadline = time.monotonic() + _POLL_SECONDS
    threads = [Thread(target=_poll_box, args=(desk, box, deadline), daemon=True) for box in boxes]
    for thread in threads:
        thread.start()
    for box, thread in zip(boxes, threads, strict=True):
        # A server that drips its answer never trips the socket's timeout.
        thread.join(max(0, deadline + 3 * connection.TIMEOUT_SECONDS - time.monotonic()))
        if thread.is_alive():
            health.note_failure(desk, box.id, "unreachable", "timed out")
    return bool(boxes)


def _poll_box(shared: Desk, box: Mailbox, deadline: float) -> None:
    with Desk(shared.home, shared.clock) as desk:
        try:
            with (
                FileLock(desk.home / f"mailbox-{box.id.replace('/', '_')}.lock", timeout=0),
                imap.session(box, secret_of(desk, box)) as session,
            ):
                finished = _Reader(desk, box, session, deadline).read()
        except Timeout:
            return
        except MailboxError as error:
            health.note_failure(desk, box.id, error.problem, error.detail)
        except Exception as error:  # Whatever it was, the box must not look empty.
            logging.getLogger("pea").exception("polling %s failed", box.id)
            # A full or busy disk is no fault of the server's, and the box is still due.
            if not is_disk_trouble(error):
                health.note_failure(desk, box.id, "refused", type(error).__name__)
        else:
            health.note_success(desk, box.id, more_to_read=not finished)


class _Reader:
    def __init__(self, desk: Desk, box: Mailbox, session: Session, deadline: float) -> None:
        self.desk, self.box, self.session, self.deadline = desk, box, session, deadline

    def read(self) -> bool:
        """Sent comes first: it says who is known and what has been answered."""
        sent = self.session.sent_folder()
        if sent is None or (
            self.session.can_open(sent)
            and self._walk(sent, self.box.since - _SENT_HISTORY, self._take_sent, _SENT_MAILS)
        ):
            self._file_replies(sent)
        return self._walk("INBOX", self.box.since, self._take_inbox)

    def _walk(
        self,
        folder: str,
        start: datetime,
        take: Callable[[list[Listed], Cursor, StateKey[Any]], None],
        newest: int | None = None,
    ) -> bool:
        """Returns whether it came to the end of the folder."""
        db, key = self.desk.db, CURSOR.of(self.box.id).of(folder)
        began = min(self.desk.now, self.desk.clock.real_now())
        stored = Cursor.model_validate(key.get(db) or {"checked_at": start})
        cursor, uids = scan.new_uids(self.session, folder, stored)
        uids = uids[-newest:] if newest else uids
        batches = scan.batches(self.session, uids, cursor.alone_until)
        for batch in measured(batches, "mails_read", len(uids), len):
            try:
                take(batch, cursor, key)
            except Exception:
                key.set(db, cursor.stumbled_at(batch))
                raise
            cursor = cursor.past(batch)
            if time.monotonic() > self.deadline:
                return False
        key.set(db, cursor.model_copy(update={"checked_at": began}))
        return True

    def _take_inbox(self, batch: list[Listed], cursor: Cursor, key: StateKey[Any]) -> None:
        desk, triage = self.desk, Triage(self.desk, self.box.auth_server)
        arrivals = []
        for mail, raw, is_whole in scan.download(self.session, batch, cursor, self.box.since):
            letter = parse(raw, desk.zone, headers_only=not is_whole)
            arrivals.append((triage(letter), mail.received_at, f"uid:{mail.uid}"))
        filing = FileMail(arrivals=arrivals, account=self.box.id, has_judge=has_judge(desk))
        with desk.db.transaction():
            execute(desk, [filing], actor="tick", reason=message("mail.polled"))
            key.set(desk.db, cursor.past(batch))

    def _take_sent(self, batch: list[Listed], cursor: Cursor, key: StateKey[Any]) -> None:
        """Promises are looked for only in what was sent since the mailbox was added."""
        since = max(self.box.since, self.desk.now - _PROMISES_WITHIN)
        old = [mail for mail in batch if mail.received_at < since]
        found = [
            *scan.download(self.session, old, cursor, headers_only=True),
            *scan.download(self.session, batch, cursor, since),
        ]
        letters = [as_sent(parse(raw, headers_only=not is_whole)) for _, raw, is_whole in found]
        with self.desk.db.transaction():
            for (mail, _, _), sent in zip(found, letters, strict=True):
                note_sent(self.desk, self.box.id, sent, mail.received_at)
            key.set(self.desk.db, cursor.past(batch))

    def _file_replies(self, folder: str | None) -> None:
        """Sent has just been read to its end, so what is not known to be there is not there."""
        desk = self.desk
        unfiled = "account = ? AND state IN ('sent', 'unknown') AND NOT filed"
        for draft in desk.db.select(Draft, unfiled, self.box.id):
            assert draft.sent_at
            if desk.db.value("SELECT 1 FROM sent_mails WHERE message_id = ?", draft.message_id):
                found = [EndSend(draft=draft.id, outcome="sent")]
                execute(desk, found, actor="tick", reason=message("drafts.found_in_sent"))
            elif draft.state == "unknown" or not (
                self.box.files_sent
                or _is_filed_under_another_id(desk, draft)
                or self.session.file(folder, self._as_it_left(draft), draft.sent_at)
            ):
                continue
            desk.db.run("UPDATE drafts SET filed = 1 WHERE id = ?", draft.id)

    def _as_it_left(self, draft: Draft) -> bytes:
        return compose(draft, self.desk.zone, original_of(self.desk, draft, self.session))


def _is_filed_under_another_id(desk: Desk, draft: Draft) -> bool:
    """Some providers give a mail an id of their own as it leaves."""
    assert draft.sent_at
    sql = (
        "SELECT 1 FROM sent_mails WHERE recipient = ? AND subject = ? AND sent_at >= ? "
        "AND message_id NOT IN (SELECT message_id FROM drafts WHERE message_id IS NOT NULL)"
    )
    return bool(desk.db.value(sql, draft.addresses[0], draft.subject, draft.sent_at - _CLOCK_SKEW))
