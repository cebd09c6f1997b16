"""Replies and chasers in the making. Nothing here sends."""

import re
import unicodedata
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pea.core.config import read_yaml
from pea.core.errors import PeaError
from pea.core.messages import button, message
from pea.features.mail import notices
from pea.features.mail.follow_ups import addresses_of, same_topic
from pea.features.mail.lookup import WHICH_MAIL, find_mail
from pea.features.mail.records import Draft, Mail
from pea.features.mail.senders import AddressBook
from pea.features.people.commands import is_address, name_and_address
from pea.language import resolve
from pea.store.desk import Desk
from pea.store.lookup import find_open_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

# So that every channel can show it whole.
DRAFT_CHARACTERS = 4_000
# What became of a judge's draft: keys under `mail.proposal`.
Proposal = Literal["given", "stock", "earlier", "not_at_this_risk", "unanswerable"]

_REPLY_PREFIX = re.compile(r"^(?:(?:re|回复|答复|回覆)\s*[:：]\s*)+", re.IGNORECASE)


def _visible(text: str) -> str:
    """Without what would be sent but not seen."""
    lines = "\n".join(text.splitlines()).replace("\t", " ")
    hidden = ("Cc", "Cf", "Cs")
    return "".join(c for c in lines if c == "\n" or unicodedata.category(c) not in hidden).strip()


def subject_line(text: str, *, is_reply: bool) -> str:
    # A mail program would decode `=?…?=`, and so show something other than what was approved.
    subject = " ".join(_visible(text).replace("=?", "= ?").split())[:200]
    return f"Re: {_REPLY_PREFIX.sub('', subject)}".strip() if is_reply else subject


def stock_text(name: str, about: str, **values: str) -> str:
    """In the language of the mail, which need not be the owner's."""
    language = "zh" if re.search("[\u3400-\u9fff]", about) else "en"
    return str(
        read_yaml(Path(__file__).with_name("stock_texts.yaml"))[name][language].format(**values)
    )


def waiting_for(desk: Desk, mail: Mail) -> Draft | None:
    return next(iter(desk.db.select(Draft, "mail_id = ? AND state = 'draft'", mail.id)), None)


def save(work: UnitOfWork, draft: Draft) -> Draft:
    """It replaces an earlier draft for the same thing, and voids that one's approval."""
    same = "state = 'draft' AND (mail_id = ? OR task_id = ? OR forwards = ?)"
    for earlier in work.db.select(Draft, same, draft.mail_id, draft.task_id, draft.forwards):
        notices.void_draft(work, earlier)
    work.db.write(draft.changed(created_at=work.now, updated_at=work.now))
    notices.audit_state(work, draft.id, "void", "draft")
    return draft


def _has_way_back(mail: Mail) -> bool:
    return bool(mail.account) and is_address(mail.reply_address)


def _reply(mail: Mail, text: str) -> Draft:
    if not _has_way_back(mail):
        raise PeaError("drafts.no_way_back")
    return Draft(
        mail_id=mail.id,
        account=str(mail.account),
        recipient=mail.reply_address,
        subject=subject_line(mail.subject, is_reply=True),
        body=checked(text),
        thread=(*mail.thread, mail.message_id) if mail.message_id else mail.thread,
    )


def _is_fit(text: str) -> bool:
    return len(text) <= DRAFT_CHARACTERS and bool(_visible(text))


def checked(text: str) -> str:
    if not _is_fit(text):
        raise PeaError("drafts.bad_length", limit=DRAFT_CHARACTERS)
    return _visible(text)


def propose(work: UnitOfWork, mail: Mail, text: str | None) -> Proposal:
    """A judge's draft. It never replaces the owner's own, or answers a machine."""
    if waiting_for(work, mail):
        return "earlier"
    if mail.risk not in ("L1", "L2"):
        return "not_at_this_risk"
    if mail.automatic or not _has_way_back(mail):
        return "unanswerable"
    # A mail that so much as mentions money or a contract gets no draft that could accept it.
    if text and _is_fit(text) and "mentions" not in mail.grounds:
        save(work, _reply(mail, text))
        return "given"
    save(work, _reply(mail, stock_text("received", mail.subject + mail.text)))
    return "stock"


def _others(work: UnitOfWork, mail: Mail) -> list[str]:
    """Who else had the mail."""
    if mail.recipients is None:
        raise PeaError("drafts.recipients_unknown")
    left_out = {*AddressBook(work).own, mail.account, mail.reply_address}
    everyone = dict.fromkeys((mail.from_address, *mail.recipients))
    return [each for each in everyone if each not in left_out and is_address(each)]


def account_for(desk: Desk, recipient: str) -> str:
    """The mailbox from which the owner last wrote to them, or else the first."""
    last = "SELECT max(sent_at) FROM sent_mails WHERE account = mailboxes.id AND recipient = ?"
    account = desk.db.value(f"SELECT id FROM mailboxes ORDER BY ({last}) DESC, rowid", recipient)
    if account is None:
        raise PeaError("mailboxes.no_mailbox")
    return str(account)


def offer(work: UnitOfWork, draft: Draft) -> dict[str, Any]:
    review = button(message("mail.review"), "mail send", draft=draft.id)
    work.tell(
        message("drafts.saved", id=draft.id, mail=draft.mail_id, **draft.content).offering(review)
    )
    return {"draft": draft.id, **draft.content}


class DraftReply(Command):
    """Write or change the reply to a mail. It stays a draft until you approve it.

    Example: pea mail reply "Thursday at three suits me." --mail k3v9x2m7qa
    Example: pea mail reply "Agreed." --mail 刘总 --all
    """

    positional = ("text",)
    skill = "communications"

    text: str = Field(description="The whole reply.")
    mail: str | None = Field(None, description=WHICH_MAIL)
    answer_by: str | None = Field(None, description="Once it is sent, await an answer until then.")
    all: bool = Field(False, description="Reply to all: the other recipients are kept in Cc.")
    dictated: bool = Field(False, description="These are the owner's own words. L3 needs that.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        mail = find_mail(work, self.mail)
        is_owners = work.actor == "owner" or (work.actor == "agent" and self.dictated)
        if mail.risk == "L3" and not is_owners:
            raise PeaError("drafts.owner_must_dictate")
        draft = _reply(mail, self.text)
        if self.all:
            draft = draft.changed(cc=", ".join(_others(work, mail)))
        if self.answer_by:
            due = resolve.deadline(self.answer_by, work.local_now, work.settings.workdays)
            draft = draft.changed(answer_by=due)
        return offer(work, save(work, draft))


class DraftChaser(Command):
    """Draft a reminder to someone whose answer you are waiting for.

    Example: pea mail chase "the signed form" --to lina@example.com
    """

    positional = ("task",)
    skill = "communications"

    task: str = Field(description="The follow-up's id or title.")
    to: str | None = Field(None, description="The address, if the person's is not known.")
    text: str | None = Field(None, description="Your own words, in place of the usual ones.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        task = find_open_task(work, self.task)
        addresses = {name_and_address(self.to)[1]} if self.to else addresses_of(work, task.person)
        if len(addresses) != 1 or not all(map(is_address, addresses)):
            raise PeaError("drafts.whose_address", person=task.person or "?", task=task.id)
        (recipient,) = addresses
        boxes = [row[0] for row in work.db.run("SELECT id FROM mailboxes ORDER BY rowid")]
        written = "SELECT * FROM sent_mails WHERE recipient = ? ORDER BY sent_at DESC"
        earlier = [row for row in work.db.run(written, recipient) if row["account"] in boxes]
        asked = next((row for row in earlier if same_topic(task, row["subject"])), None)
        subject = subject_line(asked["subject"] if asked else task.title, is_reply=bool(asked))
        topic = _REPLY_PREFIX.sub("", subject)
        draft = Draft(
            task_id=task.id,
            account=asked["account"] if asked else account_for(work, recipient),
            recipient=recipient,
            subject=subject,
            body=checked(self.text or stock_text("chaser", topic, topic=topic)),
            thread=tuple(filter(None, [asked["answers"], asked["message_id"]])) if asked else (),
        )
        return offer(work, save(work, draft))
