"""The `hermes` channel: notices go out through the host's own chat app."""

from typing import Any

from pea.core.errors import DeliveryError
from pea.core.messages import message
from pea.features.hosts.tools import hermes_send
from pea.features.notices.channels import Outgoing
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.state import StateKey

# Kept out of the settings, where `config set` could name another program or recipient.
ROUTE = StateKey[dict[str, Any]]("hermes_route", {})
_NEVER_ARRIVED = StateKey("hermes_refused", False)


class HermesChannel:
    # Hermes copies whatever it sends into its model's conversation.
    is_private = False

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def send(self, outgoing: Outgoing) -> str:
        db, spoken = self.desk.db, renderer(self.desk)
        route = ROUTE.get(db)
        if not route:
            raise DeliveryError(spoken.body(message("hosts.no_route")))
        never_arrived = _NEVER_ARRIVED.of(outgoing.id)
        may_repeat = outgoing.first_tried_at is not None and not never_arrived.get(db)
        never_arrived.set(db, None)
        text = spoken.text(outgoing.message)
        if may_repeat:
            text = spoken.body(message("common.possible_repeat", notice=text))
        try:
            return hermes_send.send(route["program"], route["folder"], route["to"], text)
        except hermes_send.NotSent:
            never_arrived.set(db, None if may_repeat else True)
            raise
