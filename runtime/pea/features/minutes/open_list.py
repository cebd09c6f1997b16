"""The proposed list that waits for the owner's answer."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from pea.core.messages import unpack
from pea.language.messages.types import Referent
from pea.store.desk import Desk
from pea.store.state import LAST_REPLY, StateKey

_SHOWN = StateKey[dict[str, Any]]("minutes_shown", {})
_OPEN_FOR = timedelta(days=2)


def keep_open(desk: Desk, items: list[dict[str, Any]]) -> None:
    _SHOWN.set(desk.db, {"at": desk.now, "items": items} if items else None)


def open_items(desk: Desk) -> list[dict[str, Any]]:
    shown = _SHOWN.get(desk.db)
    is_open = shown and desk.now - datetime.fromisoformat(shown["at"]) <= _OPEN_FOR
    return shown["items"] if is_open else []


def referents(desk: Desk) -> Iterator[Referent]:
    """Its id is "just_shown" while the last reply offers it, so that a bare yes can take it."""
    if open_items(desk):
        reply = LAST_REPLY.get(desk.db)
        buttons = unpack(reply["message"]).buttons if reply else ()
        takes = [each for each in buttons for call in each.calls if call.command == "minutes take"]
        yield Referent("just_shown" if len(takes) == 1 else "earlier", "", "minutes")
