"""Asking for approval, `pea approve` and `pea reject`."""

from typing import Any

from pydantic import Field

from pea.core.errors import DeliveryError, PeaError
from pea.core.messages import button, message
from pea.core.speaker import owner_is_present
from pea.engine import catalogue
from pea.features.approvals import records as approvals
from pea.features.approvals.records import Approval
from pea.features.notices.channels import Outgoing, channel
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure
from pea.store.unit_of_work import UnitOfWork


def request(desk: Desk, kind: str, subject: str, content: dict[str, Any]) -> Answer:
    """Show the owner the exact content: here if they are here, else privately, with a code."""
    if owner_is_present():
        approval = approvals.open_request(desk, kind, subject, content)
        shown = approval.shown.offering(
            button(message("approvals.approve"), "approve", approval=approval.id),
            button(message("approvals.reject"), "reject", approval=approval.id),
        )
        return Answer({"asked": "here", "expires_at": approval.expires_at}, shown)
    route = channel(desk)
    if not route.is_private:
        raise PeaError("approvals.no_private_channel")
    code = approvals.new_code()
    approval = approvals.open_request(desk, kind, subject, content, code)
    # Past the outbox, which would keep the code in the clear.
    told = message("approvals.with_code", request=approval.shown, code=code)
    try:
        route.send(Outgoing(outbox.new_id(), "approval_code", told, is_secret=True))
    except DeliveryError:
        approvals.close(desk, approval.id, "void")
    if desk.db.get(Approval, approval.id).state != "open":
        raise PeaError("approvals.not_shown")
    asked = {"asked": "by_code", "expires_at": approval.expires_at}
    return Answer(asked, message("approvals.code_sent"))


class Use(Command):
    """Spends an approval, in the transaction of what it allows."""

    level = "L2"

    approval: str

    def handle(self, work: UnitOfWork) -> None:
        approval = work.db.get(Approval, self.approval)
        if approval.state != "open":
            raise PeaError("approvals.approval_closed", state=approval.state)
        approvals.close(work, approval.id, "approved")
        _audit(work, approval, "approved")


def _audit(work: UnitOfWork, approval: Approval, state: str) -> None:
    target = f"mail:{approval.subject}" if approval.kind == "mail" else f"approval:{approval.id}"
    work.audit(target, None, {"approval": approval.id, "state": state})
    work.undoable = approval.kind == "setting" and state == "approved"


class Approve(Procedure):
    """Approve what you were shown, with the one-time code that came with it.

    Example: pea approve k7m2p9x4wq
    """

    positional = ("code",)

    code: str | None = Field(None, description="From the request on your private channel.")
    approval: str | None = Field(None, description="For the button in Feishu or `pea chat`.")

    def run(self, desk: Desk) -> Answer:
        approval = approvals.granted(desk, code=self.code, approval_id=self.approval)
        carry_out = catalogue.targets(lambda feature: feature.approvals)[approval.kind]
        answer: Answer = catalogue.load(carry_out)(desk, approval)
        return answer

    def may_run_again(self, desk: Desk) -> bool:
        """An approval is spent before anything is done under it, and cannot be spent twice."""
        return True


class Reject(Command):
    """Turn down what waits for approval. A mail stays a draft.

    Example: pea reject
    """

    approval: str | None = Field(None, description="One request. By default, all that are open.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        refused = [each for each in approvals.still_open(work) if self.approval in (None, each.id)]
        for approval in refused:
            approvals.close(work, approval.id, "rejected")
            _audit(work, approval, "rejected")
        work.tell(message("approvals.rejected" if refused else "approvals.none_open"))
        return {"rejected": len(refused)}
