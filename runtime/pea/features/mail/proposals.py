"""What a mail proposes becomes a task or an appointment only when the owner accepts it."""

from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block, Task
from pea.features.calendars.accepting import accept
from pea.features.calendars.invitations import Invite
from pea.features.mail import notices, threads
from pea.features.mail.intake import deadline_of
from pea.features.mail.lookup import WHICH_MAIL, find_mail
from pea.features.mail.records import Mail
from pea.features.people.directory import Directory
from pea.store import outbox
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class AcceptProposal(Command):
    """Turn a mail into the task or the appointment that it proposes. No reply is sent.

    Example: pea mail accept k3v9x2m7qa
    """

    positional = ("mail",)
    skill = "communications"

    mail: str | None = Field(None, description=WHICH_MAIL)

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        mail = find_mail(work, self.mail)
        if mail.invite:
            return {"block": _follow_invite(work, mail, mail.invite)}
        made = work.db.select(Task, "source = ?", f"mail:{mail.id}")
        thread = [mail, *reversed(threads.earlier(work, mail))]
        proposed = Task(
            title=mail.task or mail.subject or mail.from_address or mail.id,
            priority=min(mail.priority, "P2"),
            due=next(filter(None, (deadline_of(work, each) for each in thread)), None),
            person=Directory(work).canonical(mail.from_address) or None,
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
    """Take a mail and its thread off the list, with any draft. The mailbox is not touched.

    Example: pea mail done k3v9x2m7qa
    """

    positional = ("mail",)
    skill = "communications"

    mail: str | None = Field(None, description=WHICH_MAIL)

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        mail = find_mail(work, self.mail)
        unheard = f"key GLOB ? AND {outbox.WAITING}"
        for each in (*threads.earlier(work, mail), mail):
            is_guarded = work.actor != "owner" and (each.risk == "L3" or each.priority <= "P1")
            if is_guarded and (
                each.state == "waiting" or outbox.exists(work, unheard, f"mail:{each.id}:*")
            ):
                raise PeaError("errors.needs_owner", name=work.action)
        notices.retire_thread(work, mail)
        work.tell(message("mail.marked_done", id=mail.id))
        return {"id": mail.id}
