"""`pea mail send`, and the one path by which a mail leaves."""

from functools import partial

from filelock import FileLock, Timeout
from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.engine.execute import execute
from pea.features.approvals.commands import Use, request
from pea.features.approvals.records import Approval
from pea.features.mail import outgoing
from pea.features.mail.logins import secret_of
from pea.features.mail.lookup import find_draft
from pea.features.mail.originals import original_of
from pea.features.mail.outgoing import BeginSend, EndSend
from pea.features.mail.records import Draft, Mail, Mailbox
from pea.features.mail.transport import imap, smtp
from pea.features.mail.transport.composing import compose
from pea.features.mail.transport.connection import MailboxError
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


def _lock(desk: Desk) -> FileLock:
    """Held throughout a send, so that a send without it is known to have been cut off."""
    return FileLock(desk.home / "sending.lock")


def _mailbox(desk: Desk, draft: Draft) -> Mailbox:
    box = desk.db.find(Mailbox, draft.account)
    if box is None:
        raise PeaError("mailboxes.unknown_mailbox", address=draft.account)
    return box


class RequestSend(Procedure):
    """Ask for your approval of a draft. Nothing is sent until you give it.

    Example: pea mail send p4w8r2c6ta
    """

    positional = ("draft",)

    draft: str = Field(description="The id of the draft, or of the mail that it answers.")

    def run(self, desk: Desk) -> Answer:
        draft = find_draft(desk, self.draft)
        if draft.state == "unknown":
            return Answer({"draft": draft.id, "state": "unknown"}, outgoing.unknown_outcome(draft))
        if draft.state != "draft":
            raise PeaError("drafts.not_a_draft", id=draft.id)
        _mailbox(desk, draft)
        about = {"mail": draft.mail_id}
        if original := desk.db.find(Mail, draft.forwards):
            about["original"] = f"{original.from_address}: {original.subject}"
        return request(desk, "mail", draft.id, draft.content | about)


def send_approved(desk: Desk, approval: Approval) -> Answer:
    with _lock(desk):
        with desk.db.transaction():
            draft = desk.db.get(Draft, approval.subject)
            box = _mailbox(desk, draft)
            execute(desk, [Use(approval=approval.id)], reason=message("approvals.approved"))
            if draft.state != "draft" or not draft.content.items() <= approval.content.items():
                raise PeaError("approvals.approval_closed", state="void")
            desk.db.write(draft.changed(state="approved"))
        return _send(desk, box, draft)


def _send(desk: Desk, box: Mailbox, draft: Draft) -> Answer:
    reason = message("drafts.sending")

    def begin(original: bytes | None) -> bytes:
        execute(desk, [BeginSend(draft=draft.id)], reason=reason)
        return compose(desk.db.get(Draft, draft.id), desk.zone, original)

    try:
        secret, original = secret_of(desk, box), None
        if draft.forwards:
            with imap.session(box, secret) as session:
                original = original_of(desk, draft, session)
            if original is None:
                execute(desk, [EndSend(draft=draft.id, outcome="unsent")], reason=reason)
                raise PeaError("drafts.original_gone")
        smtp.send(box, secret, draft.addresses, partial(begin, original))
    except MailboxError as error:
        execute(desk, [EndSend(draft=draft.id, outcome="unsent")], reason=reason)
        problem = message(f"mailboxes.problem.{error.problem}")
        raise PeaError(
            "drafts.send_failed", problem=problem, detail=error.detail, id=draft.id
        ) from None
    except smtp.OutcomeUnknown:
        execute(desk, [EndSend(draft=draft.id, outcome="unknown", announce=True)], reason=reason)
        return Answer({"draft": draft.id, "state": "unknown"}, outgoing.unknown_outcome(draft))
    execute(desk, [EndSend(draft=draft.id, outcome="sent")], reason=reason)
    return Answer({"draft": draft.id, "state": "sent"}, message("drafts.sent", **draft.content))


def report_interrupted(desk: Desk) -> bool:
    """Put each send that a dead process left behind to the owner. None is taken up again."""
    try:
        with _lock(desk).acquire(timeout=0):
            ends = [
                EndSend(
                    draft=draft.id,
                    outcome="unknown" if draft.state == "sending" else "unsent",
                    announce=True,
                )
                for draft in desk.db.select(Draft, "state IN ('approved', 'sending')")
            ]
            execute(desk, ends, actor="tick", reason=message("drafts.interrupted"))
            return bool(ends)
    except Timeout:
        return False
