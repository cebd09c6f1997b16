"""The stages of a send. Each is stored before the next begins, so that none happens twice.

draft -> approved -> sending -> sent. A send that is cut off while `sending` is `unknown`.
"""

from typing import Any, Literal

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, Notice, button, message
from pea.core.records import AuditRow, Task, new_id
from pea.features.mail import notices
from pea.features.mail.drafts import waiting_for
from pea.features.mail.lookup import find_draft
from pea.features.mail.records import Draft, Mail
from pea.features.people.directory import Directory
from pea.store import batches, outbox
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


def unknown_outcome(draft: Draft) -> Message:
    return message("drafts.unknown", id=draft.id, **draft.content).offering(
        button(message("drafts.was_sent"), "mail settle", draft=draft.id, outcome="sent"),
        button(message("drafts.was_not_sent"), "mail settle", draft=draft.id, outcome="unsent"),
    )


def not_sent(draft: Draft) -> Message:
    review = button(message("mail.review"), "mail send", draft=draft.id)
    return message("drafts.not_sent", **draft.content).offering(review)


class BeginSend(Command):
    level = "L2"

    draft: str

    def handle(self, work: UnitOfWork) -> None:
        draft = work.db.get(Draft, self.draft)
        if draft.state != "approved":
            raise PeaError("drafts.not_a_draft", id=draft.id)
        # Audited as partial first, which is the truth if this process goes no further.
        audit_id = work.audit(f"sent:{draft.id}", None, {"draft": draft.id}, None, "partial")
        message_id = f"<{new_id(24)}@{draft.account.partition('@')[2]}>"
        work.db.write(
            draft.changed(
                state="sending", message_id=message_id, audit_id=audit_id, sent_at=work.now
            )
        )


class EndSend(Command):
    draft: str
    outcome: Literal["sent", "unsent", "unknown"]
    # For when the owner is not there to read the answer.
    announce: bool = False

    def handle(self, work: UnitOfWork) -> None:
        _end(work, work.db.get(Draft, self.draft), self.outcome, announce=self.announce)


def _end(work: UnitOfWork, draft: Draft, outcome: str, *, announce: bool = False) -> None:
    if draft.state not in ("approved", "sending", "unknown"):
        return
    key = f"send:{draft.id}:{draft.message_id or new_id()}"
    if outcome == "unknown":
        work.db.write(draft.changed(state="unknown"))
        if announce:
            work.notify(Notice(key, "alert.send", unknown_outcome(draft), "P1"))
        return
    outbox.withdraw(work, key)
    if draft.audit_id:
        work.settle(draft.audit_id, "" if outcome == "sent" else "failed")
    if outcome == "sent":
        _record_sent(work, draft)
        return
    # Undo must not say of it that it cannot be recalled.
    if sending := work.db.find(AuditRow, draft.audit_id):
        batches.end_undo(work, sending.correlation_id)
    work.db.write(draft.changed(state="draft", message_id=None, audit_id=None, sent_at=None))
    if announce:
        work.notify(Notice(f"{key}:unsent", "alert.send", not_sent(draft), "P1"))


def _record_sent(work: UnitOfWork, draft: Draft) -> None:
    work.undoable = False
    task_id = draft.task_id
    if (draft.answer_by or draft.forwards) and not task_id:
        awaited = Task(
            kind="waiting",
            title=draft.subject.removeprefix("Fwd: ").strip() or draft.recipient,
            person=Directory(work).canonical(draft.addresses[0]),
            due=draft.answer_by,
            source=f"{'handed_over' if draft.forwards else 'sent'}:{draft.id}",
        )
        task_id = work.put(awaited, message("drafts.awaiting")).id
    work.db.write(draft.changed(state="sent", task_id=task_id))
    mail = work.db.find(Mail, draft.mail_id or draft.forwards)
    # A mail that is handed over stays while the owner has a reply to it in the making.
    if mail and not (draft.forwards and waiting_for(work, mail)):
        notices.retire_thread(work, mail)
    # The next poll files it in Sent.
    work.db.run("UPDATE mailboxes SET next_poll_at = ? WHERE id = ?", work.now, draft.account)


class SettleSend(Command):
    """Say how a send of unknown outcome ended. An unsent mail becomes a draft again.

    Example: pea mail settle p4w8r2c6ta sent
    """

    positional = ("draft", "outcome")

    draft: str = Field(description="Its id.")
    outcome: Literal["sent", "unsent"]

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        draft = find_draft(work, self.draft)
        if draft.state != "unknown":
            raise PeaError("drafts.not_in_doubt", id=draft.id)
        _end(work, draft, self.outcome)
        work.undoable = False
        work.audit(f"mail:{draft.id}", None, {"outcome": self.outcome}, message("drafts.settled"))
        work.tell(message("drafts.settled") if self.outcome == "sent" else not_sent(draft))
        return {"draft": draft.id, "outcome": self.outcome}
