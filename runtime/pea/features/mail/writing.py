"""`pea mail write`: a new mail, or one that is forwarded to hand it over."""

import re
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.features.mail import drafts
from pea.features.mail.follow_ups import addresses_of
from pea.features.mail.intake import deadline_of
from pea.features.mail.lookup import find_mail
from pea.features.mail.records import Draft, Mail
from pea.features.people.commands import is_address, name_and_address
from pea.language import resolve
from pea.store.desk import Desk
from pea.store.lookup import find_open_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_SUBJECT_CHARACTERS = 60


class WriteMail(Command):
    """Draft a new mail to people by name, or forward a mail with its attachments to hand it over.

    It stays a draft until you approve it. Once a forward is sent, you are waiting for that person.

    Example: pea mail write 李娜 "Could you send me the March figures?" --answer-by Friday
    Example: pea mail write Tom "Please take this over." --forward "the lease"
    """

    positional = ("to", "text")
    skill = "communications"

    to: str = Field(description="Names or addresses, with commas between them.")
    text: str | None = Field(None, description="The whole text. A forward may go without.")
    subject: str | None = Field(None, description="By default, the first words of the text.")
    cc: str | None = Field(None, description="Names or addresses that get a copy.")
    forward: str | None = Field(
        None, description="The mail to forward: its id, sender or subject, or `last`."
    )
    answer_by: str | None = Field(None, description="Once it is sent, await an answer until then.")
    task: str | None = Field(None, description="The follow-up that an answer would close.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        to = _addresses(work, self.to)
        copied = [each for each in _addresses(work, self.cc) if each not in to] if self.cc else []
        values: dict[str, Any] = {"recipient": ", ".join(to), "cc": ", ".join(copied)}
        if self.forward:
            mail = find_mail(work, None if self.forward == "last" else self.forward)
            values |= self._forwarding(work, mail)
        else:
            body = drafts.checked(self.text or "")
            subject = drafts.subject_line(self.subject or _first_words(body), is_reply=False)
            values |= {"account": drafts.account_for(work, to[0]), "subject": subject, "body": body}
        if self.answer_by:
            now, workdays = work.local_now, work.settings.workdays
            values["answer_by"] = resolve.deadline(self.answer_by, now, workdays)
        if self.task:
            values["task_id"] = find_open_task(work, self.task).id
        return drafts.offer(work, drafts.save(work, Draft(**values)))

    def _forwarding(self, work: UnitOfWork, mail: Mail) -> dict[str, Any]:
        if not mail.account or mail.pruned:
            raise PeaError("drafts.original_gone")
        text = self.text or drafts.stock_text("handing_over", mail.subject + mail.text)
        return {
            "account": mail.account,
            "subject": drafts.subject_line(self.subject or f"Fwd: {mail.subject}", is_reply=False),
            "body": drafts.checked(text),
            "forwards": mail.id,
            "enclosed": ", ".join(mail.attachments),
            "answer_by": deadline_of(work, mail),
        }


def _addresses(desk: Desk, names: str) -> list[str]:
    found: list[str] = []
    for name in filter(None, map(str.strip, re.split("[,，、;；]", names))):
        addresses = {name_and_address(name)[1]} if "@" in name[1:] else addresses_of(desk, name)
        if len(addresses) > 1:
            raise PeaError("drafts.which_address", person=name, addresses=sorted(addresses))
        if not (addresses and all(map(is_address, addresses))):
            raise PeaError("drafts.no_address", person=name)
        found += addresses
    if not found:
        raise PeaError("drafts.no_address", person=names)
    return list(dict.fromkeys(found))


def _first_words(text: str) -> str:
    """The first sentence that is no greeting."""
    sentences = filter(None, map(str.strip, re.split(r"[.!?]\s|[。！？\n]", text)))
    first = next((each for each in sentences if each[-1] not in ",，:："), text).rstrip(".")
    return first if len(first) <= _SUBJECT_CHARACTERS else f"{first[:_SUBJECT_CHARACTERS]}…"
