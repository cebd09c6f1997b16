"""The answer to one message."""

from dataclasses import dataclass

from pea.core.messages import Message
from pea.language.messages.types import Blank


@dataclass(frozen=True)
class Reply:
    message: Message
    # What was carried out, in order.
    intents: tuple[str, ...] = ()
    # It puts a question about some or all of the message.
    asked: bool = False
    model_calls: int = 0
    # This id was heard before, so nothing was done again.
    repeated: bool = False
    refused: bool = False


@dataclass(frozen=True)
class Outcome:
    """A reply, and what the conversation must remember of it."""

    reply: Reply
    subject: str | None = None
    blank: Blank | None = None
    # It answers a notice, whose other buttons stay on offer.
    answers_notice: bool = False
    # The model failed, and the message stays in the inbox.
    waits: bool = False
