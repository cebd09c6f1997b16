"""Drafts of changes, and how they are put to the owner."""

from datetime import timedelta
from typing import Any, Literal

from pea.core.jsonable import plain
from pea.core.messages import Button, Message, button, joined, message, pack
from pea.core.records import AuditRow, Record
from pea.core.speaker import owner_is_present
from pea.engine import catalogue
from pea.features.approvals import commands as asking
from pea.features.approvals import records as approvals
from pea.features.feishu.outward.change import Change
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

# As long as a card can be clicked.
_KEPT = timedelta(days=14)
_KINDS = {
    "invite": "calendar.inviting:Invite",
    "move": "calendar.changes:Move",
    "cancel": "calendar.changes:Cancel",
    "reply": "calendar.changes:Reply",
    "assign": "tasks.changes:Assign",
    "complete": "tasks.changes:Complete",
}


class Request(Record):
    table = "feishu_requests"
    nested = ("content",)

    kind: str
    subject: str
    content: dict[str, Any]
    # `updated_at` is when it was approved, from `sending` on.
    state: Literal["draft", "sending", "done", "failed", "unknown", "void"] = "draft"
    audit_id: str | None = None

    @property
    def change(self) -> Change:
        kind: type[Change] = catalogue.load(f"pea.features.feishu.{_KINDS[self.kind]}")
        return kind.model_validate(self.content)

    @property
    def to_approve(self) -> dict[str, Any]:
        return {"request": pack(self.change.shown()), "draft": self.id, "change": self.content}


def draft(desk: Desk, change: Change) -> Request:
    desk.db.run("DELETE FROM feishu_requests WHERE created_at < ?", desk.now - _KEPT)
    earlier = "subject = ? AND state = 'draft'"
    desk.db.run(f"UPDATE feishu_requests SET state = 'void' WHERE {earlier}", change.subject)
    approvals.void(desk, change.subject)
    request = Request(
        created_at=desk.now,
        updated_at=desk.now,
        kind=change.kind,
        subject=change.subject,
        content=plain(change),
    )
    desk.db.write(request)
    return request


def offer(desk: Desk, change: Change, label: Message) -> Button:
    """A button that shows the change for approval."""
    return button(label, "feishu send", draft=draft(desk, change).id)


def propose(work: UnitOfWork, change: Change) -> dict[str, Any]:
    """Ask for approval at once where that can be done, and else offer to."""
    request = draft(work, change)
    # So that an undo takes the request back, and not the change before it.
    work.audit(f"feishu:{request.id}", None, {"state": "draft"})
    if change.is_exact and owner_is_present():
        asked = asking.request(work, "feishu", request.subject, request.to_approve).message
        assert asked
        work.tell(asked)
    else:
        go_on = button(message("feishu_changes.go_on"), "feishu send", draft=request.id)
        work.tell(joined([change.shown(), message("feishu_changes.drafted")]).offering(go_on))
    return {"draft": request.id, "sent": False}


def revert(work: UnitOfWork, row: AuditRow) -> None:
    request = work.db.find(Request, row.target.partition(":")[2])
    if request and request.state == "draft":
        work.db.write(request.changed(state="void"))
        approvals.void(work, request.subject)
        work.tell(message("feishu_changes.withdrawn"))
    elif request and request.state in ("sending", "done", "unknown"):
        work.tell(request.change.beyond_recall())


def void_all(desk: Desk) -> None:
    desk.db.run("UPDATE feishu_requests SET state = 'void' WHERE state IN ('draft', 'sending')")
