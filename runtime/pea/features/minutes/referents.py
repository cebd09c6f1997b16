"""Tells the message rules that a proposed list is waiting."""

from collections.abc import Iterator

from pea.core.messages import unpack
from pea.language.messages.types import Referent
from pea.store.desk import Desk
from pea.store.state import LAST_REPLY


def open_minutes(desk: Desk) -> Iterator[Referent]:
    """Its id is "just_shown" while the last reply offers it, so that a bare yes can take it."""
    from pea.features.minutes.proposal import shown_last

    if shown_last(desk):
        reply = LAST_REPLY.get(desk.db)
        buttons = unpack(reply["message"]).buttons if reply else ()
        is_offered = any(call.command == "minutes take" for each in buttons for call in each.calls)
        yield Referent("just_shown" if is_offered else "earlier", "", "minutes")
