"""A message or a click from the owner, and the reply to it."""

from dataclasses import dataclass
from datetime import datetime

from pea.core.messages import Button, Message
from pea.store.desk import Desk
from pea.store.inbox import Origin


@dataclass(frozen=True)
class Reply:
    message: Message
    intents: tuple[str, ...] = ()
    asked: bool = False
    model_calls: int = 0
    # This id was heard before, so nothing was done again.
    repeated: bool = False


def hear(
    desk: Desk,
    text: str,
    *,
    origin: Origin,
    message_id: str | None = None,
    sent_at: datetime | None = None,
    quoted: str | None = None,
) -> Reply:
    """Keep, read and answer one message. Only a text past the limit raises."""
    raise NotImplementedError


def press(desk: Desk, button: Button, *, origin: Origin, key: str) -> Message:
    """Do what a button offers, once for each `key`. A refusal is an answer, not an error."""
    raise NotImplementedError
