"""Messages that are still without an answer: the tick's job, and `pea inbox`."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, Notice, message
from pea.engine import catalogue
from pea.features.chat.conversation import answer
from pea.features.chat.say import described
from pea.language.messages.types import call
from pea.store import inbox, outbox
from pea.store.database import is_disk_trouble
from pea.store.desk import Desk
from pea.store.inbox import InboxMessage
from pea.store.operations import Answer, Command, Procedure, Query
from pea.store.unit_of_work import UnitOfWork


def pick_up(desk: Desk) -> bool:
    """Answer, through the outbox, each message whose reader died."""
    taken = False
    for kept in inbox.abandoned(desk):
        if not inbox.take(desk, kept):
            continue
        taken = True
        try:
            answer(desk, replace(kept, state="reading"), kept.text, partial(_tell, desk, kept))
        except Exception as error:
            if is_disk_trouble(error):
                raise
            # Else a message that breaks the reader would come round every minute.
            with desk.db.transaction():
                inbox.settle(desk, kept, "waiting")
                _tell(desk, kept, message("chat.unreadable", id=kept.id))
            raise
    return taken


def _tell(desk: Desk, kept: InboxMessage, said: Message) -> None:
    told = message("chat.late", text=kept.text[:60], reply=said).offering(*said.buttons)
    outbox.queue(desk, Notice(f"reply:{kept.id}", "reply", told, "P1"))


def _waiting(desk: Desk, message_id: str) -> InboxMessage:
    found = inbox.select(desk, "id = ? AND state = 'waiting'", message_id)
    if not found:
        raise PeaError("chat.not_waiting", id=message_id)
    return found[0]


class ShowInbox(Query):
    """List your messages that have no answer yet.

    Example: pea inbox
    Example: pea inbox --last 20
    """

    last: int | None = Field(None, ge=1, description="List this many, answered ones too.")

    def run(self, desk: Desk) -> Answer:
        where = "1" if self.last else "state != 'answered'"
        rows = [
            {name: getattr(each, name) for name in ("id", "text", "sent_at", "origin", "state")}
            for each in inbox.select(desk, where, last=self.last or -1)
        ]
        return Answer({"messages": rows}, message("chat.inbox", messages=rows))


class RetryMessage(Procedure):
    """Read a waiting message again, as of the time it was sent.

    Example: pea inbox retry k3m9x2p7qa
    """

    positional = ("id",)

    id: str

    def run(self, desk: Desk) -> Answer:
        with desk.db.transaction():
            kept = _waiting(desk, self.id)
            inbox.settle(desk, kept, "new")
            inbox.take(desk, kept)
        reply = answer(desk, kept, kept.text)
        return Answer(described(desk, reply), reply.message)

    def may_run_again(self, desk: Desk) -> bool:
        return bool(inbox.select(desk, "id = ? AND state = 'waiting'", self.id))


class KeepMessage(Command):
    """Turn a waiting message into a task, word for word.

    Example: pea inbox keep k3m9x2p7qa
    """

    positional = ("id",)

    id: str

    def handle(self, work: UnitOfWork) -> object:
        kept = _waiting(work, self.id)
        inbox.settle(work, kept, "answered")
        add = catalogue.build(call("task add", title=kept.text))
        assert isinstance(add, Command)
        return add.handle(work)


class DismissMessage(Command):
    """Leave a waiting message unanswered for good.

    Example: pea inbox dismiss k3m9x2p7qa
    """

    positional = ("id",)

    id: str

    def handle(self, work: UnitOfWork) -> dict[str, str]:
        inbox.settle(work, _waiting(work, self.id), "answered")
        work.tell(message("chat.left"))
        return {"id": self.id}
