"""The mail or the draft that the owner means."""

from pea.core.errors import PeaError
from pea.features.approvals.records import values_named
from pea.features.mail.records import Draft, Mail
from pea.store.desk import Desk
from pea.store.state import LAST_NOTICE, LAST_REPLY


def find_mail(desk: Desk, mail_id: str | None) -> Mail:
    """With no id, the mail that the owner was last told of, if that was only one."""
    if mail_id is None:
        told = filter(None, (key.get(desk.db) for key in (LAST_REPLY, LAST_NOTICE)))
        last = max(told, key=lambda each: str(each["at"]), default=None)
        named = set(values_named("mail", last))
        if len(named) != 1:
            raise PeaError("mail.which_mail")
        (mail_id,) = named
    mail = desk.db.find(Mail, mail_id.strip().lower())
    if mail is None:
        raise PeaError("mail.unknown_mail", id=mail_id)
    return mail


def find_draft(desk: Desk, draft_or_mail_id: str) -> Draft:
    named = "(id = ?1 OR mail_id = ?1) AND state != 'void'"
    drafts = desk.db.select(Draft, named, draft_or_mail_id.strip().lower())
    if not drafts:
        raise PeaError("drafts.unknown_draft", id=draft_or_mail_id)
    return drafts[-1]
