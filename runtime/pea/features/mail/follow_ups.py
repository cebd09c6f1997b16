"""What a mail means for the things that the owner is waiting for."""

import re

from pydantic import Field

from pea.core.messages import Notice, button, message
from pea.core.records import Task
from pea.features.mail import notices
from pea.features.mail.keywords import normal
from pea.features.mail.records import Draft, Mail
from pea.features.people.dealings import DELEGATED, FROM_MINUTES
from pea.features.people.directory import Directory
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import find_task, normalized
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_UNIT = re.compile(r"[a-z0-9]{3,}|[\u3400-\u9fff]")
_FILLER = set(
    _UNIT.findall("the for from and about waiting reply answer send 等待的回复发给我把了")
)
_SAME_TOPIC = 0.6


def awaited(desk: Desk) -> list[Task]:
    return desk.db.select(Task, f"kind = 'waiting' AND {OPEN}")


def addresses_of(desk: Desk, person: str | None) -> set[str]:
    """By the names that the owner uses, never by a name that a sender gives itself."""
    if not person:
        return set()
    if "@" in person:
        return {person.strip().lower()}
    directory = Directory(desk)
    if known := {at for each in directory.matching(person) for at in each.addresses}:
        return known
    added = [(each.name or "", at) for each in directory.people for at in each.addresses]
    written_to = desk.db.run("SELECT DISTINCT name, recipient FROM sent_mails").fetchall()
    for book in (added, written_to):
        found = {
            address
            for name, address in book
            if normalized(person)
            in map(normalized, (name, *name.split(), address.partition("@")[0]))
        }
        if found:
            return found
    return set()


def same_topic(task: Task, text: str) -> bool:
    wanted = set(_UNIT.findall(normal(task.title))) - _FILLER
    wanted -= set(_UNIT.findall(normal(task.person or "")))
    shared = wanted & set(_UNIT.findall(normal(text)))
    return bool(wanted) and len(shared) >= _SAME_TOPIC * len(wanted)


class FollowUps:
    def __init__(self, work: UnitOfWork) -> None:
        self._work = work
        self._tasks = [(task, addresses_of(work, task.person)) for task in awaited(work)]

    def from_sender(self, mail: Mail) -> list[Task]:
        """What the owner is waiting for from whoever wrote this."""
        if mail.automatic or mail.standing in ("own", "doubted"):
            return []
        return [
            task
            for task, addresses in self._tasks
            if mail.from_address in addresses and mail.received_at >= task.created_at
        ]

    def close_answered(self, mail: Mail) -> None:
        """Only where the thread or the subject shows that this is the answer."""
        work, topic = self._work, " ".join((mail.subject, *mail.attachments))
        for task in self.from_sender(mail):
            # Who is handed a mail answers "will do" long before it is done.
            if (task.source or "").startswith("handed_over:"):
                continue
            # A reply about delegated work that brings no file is most often news of progress.
            if task.source in (DELEGATED, FROM_MINUTES) and not mail.attachments:
                continue
            asked = "SELECT message_id FROM drafts WHERE task_id = ? AND state = 'sent'"
            in_thread = {row[0] for row in work.db.run(asked, task.id)} & set(mail.thread)
            if in_thread or same_topic(task, topic):
                work.put(
                    task.changed(status="done", closed_at=work.now), message("mail.answer_came")
                )
                for chaser in work.db.select(Draft, "task_id = ? AND state = 'draft'", task.id):
                    notices.void_draft(work, chaser)
                self._tasks = [each for each in self._tasks if each[0].id != task.id]
                told = message(
                    "mail.follow_up_closed", mail=mail.id, title=task.title, person=task.person
                )
                reopen = button(message("mail.still_waiting"), "mail await", task=task.id)
                work.notify(
                    Notice(f"answered:{task.id}:{mail.id}", "mail", told.offering(reopen), "P1")
                )


class KeepWaiting(Command):
    """Open a follow-up again that a mail closed without really answering.

    Example: pea mail await "the signed form"
    """

    positional = ("task",)
    skill = "communications"

    task: str = Field(description="Its id or title.")

    def handle(self, work: UnitOfWork) -> dict[str, Task]:
        task = work.put(find_task(work, self.task).changed(status="open", closed_at=None))
        work.tell(message("mail.waiting_again", title=task.title))
        return {"task": task}
