"""The findings card that the gate still holds. Each beat brings it up to date, so there is one."""

from dataclasses import asdict, dataclass, field

from pea.features.heartbeat.findings import Told
from pea.store import outbox
from pea.store.desk import Desk

_STATE = "heartbeat_card"
# One that has been tried may have arrived, and one that a brief carries is on its way.
_UNTRIED = "key = ? AND state IN ('new', 'held', 'folded') AND send_id IS NULL"


@dataclass(frozen=True)
class Card:
    key: str = ""
    findings: Told = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def remember(desk: Desk, card: Card) -> None:
    desk.db.set_state(_STATE, asdict(card))


def waiting_card(desk: Desk) -> Card:
    """An empty one if none waits."""
    card = Card(**desk.db.state(_STATE, {}))
    return card if outbox.select(desk, _UNTRIED, card.key) else Card()
