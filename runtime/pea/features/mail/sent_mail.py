"""What the owner's own sent mail says: whom they write to, what is answered, what they promise."""

from datetime import datetime

from pea.core.messages import Notice, button, message
from pea.features.mail import notices, threads
from pea.features.mail.commitments import promises
from pea.features.mail.parsed_mail import SentLetter
from pea.features.mail.quotes import set_apart
from pea.features.mail.records import Mail
from pea.features.mail.senders import is_auto_reply
from pea.features.people.directory import Directory
from pea.store import outbox
from pea.store.desk import Desk

_PROMISES_OF_A_MAIL = 3


def note_sent(desk: Desk, account: str, sent: SentLetter, sent_at: datetime) -> None:
    letter = sent.letter
    if is_auto_reply(letter):
        return
    answers, is_new = letter.thread[-1] if letter.thread else None, False
    for recipient, name in sent.recipients.items():
        is_new |= (
            desk.db.run(
                "INSERT OR IGNORE INTO sent_mails VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(
                    letter.message_id,
                    recipient,
                    name,
                    account,
                    letter.subject[:200],
                    answers,
                    sent_at,
                ),
            ).rowcount
            == 1
        )
    for message_id in letter.thread:
        for mail in desk.db.select(Mail, f"message_id = ? AND {threads.UNSETTLED}", message_id):
            # A forward names the thread too, but answers nobody.
            if {mail.from_address, mail.reply_address} & sent.recipients.keys():
                notices.retire_thread(desk, mail)
    if is_new and letter.body and next(iter(sent.recipients)) != account:
        _propose_promises(desk, sent, sent_at)


def _propose_promises(desk: Desk, sent: SentLetter, sent_at: datetime) -> None:
    text, written_at = set_apart(sent.letter.body).text, sent_at.astimezone(desk.zone)
    found = promises(text, written_at, desk.settings.workdays)[:_PROMISES_OF_A_MAIL]
    for number, promise in enumerate(found):
        person = Directory(desk).canonical(next(iter(sent.recipients)))
        source = f"promised:{sent.letter.fingerprint}:{number}"
        task = {"title": promise.title, "person": person, "source": source}
        due = {"due": promise.due.isoformat()} if promise.due else {}
        told = message(
            "mail.promised", title=promise.title, person=person, due=promise.due
        ).offering(button(message("mail.add_task"), "task add", **task, **due))
        outbox.queue(desk, Notice(source, "mail", told, "P2"))
