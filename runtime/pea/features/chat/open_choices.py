"""The buttons and the question that a typed answer can refer to."""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pea.core.jsonable import to_json
from pea.core.messages import Call, Message, pack, unpack
from pea.language.messages.types import Blank
from pea.store.desk import Desk
from pea.store.state import LAST_NOTICE, LAST_REPLY

# After this long, a bare "1" or "that one" is more likely about something else.
FRESH = timedelta(hours=12)


@dataclass(frozen=True)
class Offer:
    at: datetime
    message: Message
    # The id of the task or block that it was about.
    subject: str | None
    is_notice: bool
    # It is our own question, which "yes", "no" or a part of a label can answer.
    is_question: bool = False
    blank: Blank | None = None

    def key(self, index: int) -> str | None:
        """A notice stays on offer, so each of its buttons needs a key to work only once."""
        if not self.is_notice:
            return None
        digest = hashlib.sha256(to_json([self.at, pack(self.message)]).encode()).hexdigest()
        return f"typed:{digest[:24]}:{index}"


def remember(desk: Desk, offer: Offer) -> None:
    blank = offer.blank and [
        offer.blank.call.command,
        offer.blank.call.arguments,
        offer.blank.field,
    ]
    stored = {"at": offer.at, "message": pack(offer.message), "task": offer.subject}
    LAST_REPLY.set(desk.db, stored | {"question": offer.is_question, "blank": blank})


def recent(desk: Desk) -> list[Offer]:
    """The last reply and the last notice, while they are fresh, the newer first."""
    offers = [
        _offer(stored, key is LAST_NOTICE)
        for key in (LAST_REPLY, LAST_NOTICE)
        if (stored := key.get(desk.db))
    ]
    fresh = [each for each in offers if desk.now - each.at <= FRESH]
    return sorted(fresh, key=lambda each: each.at, reverse=True)


def _offer(stored: dict[str, Any], is_notice: bool) -> Offer:
    blank = stored.get("blank")
    return Offer(
        datetime.fromisoformat(stored["at"]),
        unpack(stored["message"]),
        stored.get("task"),
        is_notice,
        bool(stored.get("question")),
        Blank(Call(blank[0], blank[1]), blank[2]) if blank else None,
    )
