"""`pea feishu send`, and the one path by which an approved change reaches Feishu."""

import hashlib
from datetime import timedelta
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import Field

from pea.core.errors import PeaError
from pea.core.jsonable import plain
from pea.core.messages import Message, Notice, joined, message
from pea.engine import next_check
from pea.engine.execute import execute
from pea.features.approvals.commands import Use, request
from pea.features.approvals.records import Approval
from pea.features.chat.perform import refusal
from pea.features.feishu.api.errors import PASSING, FeishuError
from pea.features.feishu.base_sync.home import is_active
from pea.features.feishu.outward.change import Attempt, OutcomeUnknown
from pea.features.feishu.outward.requests import Request
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure
from pea.store.unit_of_work import UnitOfWork

# After this long, the owner may no longer want what they approved.
_TRIED_FOR = timedelta(hours=1)


def _lock(desk: Desk) -> FileLock:
    """Held throughout a try, so that a request in `sending` without it has been cut off."""
    return FileLock(desk.home / "feishu_sending.lock")


class SendToFeishu(Procedure):
    """Ask for your approval of a drafted change to a Feishu meeting or task.

    Nothing reaches anyone until you give it.

    Example: pea feishu send
    """

    positional = ("draft",)

    draft: str | None = Field(None, description="The id of the draft. By default, the latest.")

    def run(self, desk: Desk) -> Answer:
        which = "state = 'draft' AND id = coalesce(?, id)"
        drafts = desk.db.select(Request, which, self.draft)
        if not drafts:
            raise PeaError("feishu_changes.no_such_draft")
        return _ask(desk, _checked(desk, drafts[-1]))


def _checked(desk: Desk, drafted: Request) -> Request:
    if not is_active(desk):
        raise FeishuError("inactive_home")
    if desk.db.select(Request, "state = 'sending' AND subject = ?", drafted.subject):
        raise PeaError("feishu_changes.under_way")
    return drafted.changed(content=plain(drafted.change.checked(desk)))


def _ask(desk: Desk, drafted: Request) -> Answer:
    desk.db.write(drafted)
    return request(desk, "feishu", drafted.subject, drafted.to_approve)


class BeginFeishuChange(Command):
    level = "L2"

    request: str

    def handle(self, work: UnitOfWork) -> None:
        drafted = work.db.get(Request, self.request)
        if drafted.state != "draft":
            raise PeaError("feishu_changes.no_such_draft")
        audit_id = work.audit(
            f"feishu:{drafted.id}", None, drafted.content, failure_state="planned"
        )
        work.db.write(drafted.changed(state="sending", updated_at=work.now, audit_id=audit_id))
        # An undo then says what cannot be recalled.
        work.undoable = True


class EndFeishuChange(Command):
    request: str
    state: Literal["done", "failed", "unknown"]

    def handle(self, work: UnitOfWork) -> None:
        sent = work.db.get(Request, self.request)
        work.db.write(sent.changed(state=self.state))
        if sent.audit_id:
            work.settle(sent.audit_id, "" if self.state == "done" else "failed")


def send_approved(desk: Desk, approval: Approval) -> Answer:
    with _lock(desk):
        drafted = desk.db.find(Request, approval.content["draft"])
        if drafted is None or drafted.state != "draft":
            raise PeaError("feishu_changes.no_such_draft")
        if (current := _checked(desk, drafted)).content != approval.content["change"]:
            again = _ask(desk, current)
            told = filter(None, [message("feishu_changes.outdated"), again.message])
            return Answer(again.data, joined(list(told)))
        begin = [Use(approval=approval.id), BeginFeishuChange(request=drafted.id)]
        execute(desk, begin, reason=message("approvals.approved"))
        told_now = _try(desk, desk.db.get(Request, drafted.id), is_repeat=False)
    data = {"draft": drafted.id, "state": desk.db.get(Request, drafted.id).state}
    return Answer(data, told_now or message("feishu_changes.unconfirmed"))


def _try(desk: Desk, sent: Request, *, is_repeat: bool) -> Message | None:
    """What came of it, or None if it is to be tried again."""
    key = hashlib.sha256(sent.id.encode()).hexdigest()[:40]
    try:
        told, state = sent.change.carry_out(desk, Attempt(key, sent.updated_at, is_repeat)), "done"
    except OutcomeUnknown:
        return _give_up(desk, sent)
    except PeaError as error:
        if error.code in PASSING or getattr(error, "may_have_happened", False):
            return None
        if is_repeat:
            return _give_up(desk, sent)
        told = joined([message("feishu_changes.failed"), refusal(error)])
        state = "failed"
    _end(desk, sent, state)
    return told


def _end(desk: Desk, sent: Request, state: str) -> None:
    end = EndFeishuChange.model_validate({"request": sent.id, "state": state})
    execute(desk, [end], actor="tick", reason=message("approvals.approved"))


def _give_up(desk: Desk, sent: Request) -> Message:
    _end(desk, sent, "unknown")
    return message("feishu_changes.unknown", change=sent.change.shown())


def settle(desk: Desk) -> bool:
    """Finish what was approved and cut off, and tell the owner how it ended."""
    next_check.rest(desk, "feishu_requests", desk.now + timedelta(minutes=1))
    try:
        with _lock(desk).acquire(timeout=0):
            for sent in desk.db.select(Request, "state = 'sending'") if is_active(desk) else ():
                age = abs(desk.now - sent.updated_at)
                told = (
                    _give_up(desk, sent) if age > _TRIED_FOR else _try(desk, sent, is_repeat=True)
                )
                if told:
                    outbox.queue(desk, Notice(f"feishu_change:{sent.id}", "alert.send", told, "P1"))
                else:
                    pause = max(timedelta(minutes=1), age)
                    next_check.rest(desk, "feishu_requests", desk.now + pause)
    except Timeout:
        return False
    return True
