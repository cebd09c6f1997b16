"""What a mail proposes becomes a task or an appointment only when the owner accepts it."""

from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block, Task
from pea.features.calendars.accepting import accept
from pea.features.calendars.invitations import Invite
from pea.features.mail import notices
from pea.features.mail.lookup import find_mail
from pea.features.mail.records import Mail
from pea.store import outbox
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class AcceptProposal(Command):
    """Turn a mail into the task or the appointment that it proposes. No reply is sent.

    Example: pea mail accept k3v9x2m7qa
    """

    positional = ("mail",)
    skill = "communications"

    mail: str | None = Field(None, description="Its id. By default, the mail last shown.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        mail = find_mail(work, self.mail)
        if mail.invite:
            return {"block": _follow_invite(work, mail, mail.invite)}
        made = work.db.select(Task, "source = ?", f"mail:{mail.id}")
        proposed = Task(
            title=mail.task or mail.subject or mail.from_address or mail.id,
            priority=min(mail.priority, "P2"),
            due=mail.due,
            person=mail.from_address or None,
            source=f"mail:{mail.id}",
        )
        task = made[0] if made else work.put(proposed, message("mail.accepted"))
        work.tell(message("mail.task_added", title=task.title, due=task.due))
        return {"task": task}


def _follow_invite(work: UnitOfWork, mail: Mail, invite: Invite) -> Block | None:
    newer = (
        "SELECT 1 FROM mails WHERE from_address = ?1 AND json_extract(invite, '$.uid') = ?2 "
        "AND json_extract(invite, '$.occurrence') IS ?3 AND json_extract(invite, '$.sequence') > ?4"
    )
    if work.db.value(newer, mail.from_address, invite.uid, invite.occurrence, invite.sequence):
        raise PeaError("mail.invite_superseded")
    return accept(work, invite, mail.from_address, mail.subject)


class MarkDone(Command):
    """Take a mail off the list, with any draft for it. The mailbox itself is not touched.

    Example: pea mail done k3v9x2m7qa
    """

    positional = ("mail",)
    skill = "communications"

    mail: str | None = Field(None, description="Its id. By default, the mail last shown.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        mail = find_mail(work, self.mail)
        if work.actor != "owner" and (mail.risk == "L3" or mail.priority <= "P1"):
            unheard = f"key GLOB ? AND {outbox.WAITING}"
            if mail.state == "waiting" or outbox.exists(work, unheard, f"mail:{mail.id}:*"):
                raise PeaError("errors.needs_owner", name=work.action)
        notices.retire(work, mail)
        work.tell(message("mail.marked_done", id=mail.id))
        return {"id": mail.id}
