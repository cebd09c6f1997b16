"""The `hermes` channel: notices go out through the host's own chat app."""

from pea.core.errors import DeliveryError
from pea.core.messages import message
from pea.features.hosts.tools import hermes_send
from pea.features.notices.channels import Outgoing
from pea.render.text import renderer
from pea.store.desk import Desk

# Kept out of the settings, where `config set` could name another program or recipient.
ROUTE = "hermes_route"


class HermesChannel:
    # Hermes copies whatever it sends into its model's conversation.
    is_private = False

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def send(self, outgoing: Outgoing) -> str:
        db, spoken = self.desk.db, renderer(self.desk)
        route = db.state(ROUTE)
        if not route:
            raise DeliveryError(spoken.body(message("hosts.no_route")))
        never_arrived = f"hermes_refused:{outgoing.id}"
        may_repeat = outgoing.first_tried_at is not None and not db.state(never_arrived)
        db.set_state(never_arrived, None)
        text = spoken.text(outgoing.message)
        if may_repeat:
            text = spoken.body(message("common.possible_repeat", notice=text))
        try:
            return hermes_send.send(route["program"], route["folder"], route["to"], text)
        except hermes_send.NotSent:
            db.set_state(never_arrived, None if may_repeat else True)
            raise
