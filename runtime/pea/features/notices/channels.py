"""The routes by which a notice can reach the owner."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from pea.core.errors import PeaError
from pea.core.messages import Message
from pea.engine import catalogue
from pea.store.desk import Desk


@dataclass(frozen=True)
class Outgoing:
    # The same on every attempt.
    id: str
    kind: str
    message: Message
    # When an earlier attempt began whose outcome is unknown.
    first_tried_at: datetime | None = None
    # It carries a secret, so the channel keeps none of its words.
    is_secret: bool = False


class Channel(Protocol):
    # Whether only the owner can read it, so that it may carry an approval code.
    is_private: bool

    def send(self, outgoing: Outgoing) -> str:
        """Return the channel's reference once it has confirmed, or raise DeliveryError.

        After an unknown outcome, the channel finds out whether the notice arrived. If it cannot,
        it sends it again inside the sentence `common.possible_repeat`.
        """
        ...


class Terminal:
    """A notice is delivered by being in the tick's answer, which the command line prints."""

    is_private = False

    def __init__(self, desk: Desk) -> None:
        del desk

    def send(self, outgoing: Outgoing) -> str:
        return outgoing.id


def channel(desk: Desk) -> Channel:
    name, known = desk.settings.channel, catalogue.channels()
    if name not in known:
        raise PeaError("errors.unknown_channel", name=name, known=list(known))
    opened: Channel = catalogue.load(known[name])(desk)
    return opened
