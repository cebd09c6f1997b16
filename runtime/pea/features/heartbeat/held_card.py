"""The findings card that the gate still holds. Each beat brings it up to date, so there is one."""

from dataclasses import asdict, dataclass, field
from typing import Any

from pea.features.heartbeat.findings import Told
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

_STATE = StateKey[dict[str, Any]]("heartbeat_card", {})
# One that has been tried may have arrived, and one that a brief carries is on its way.
_UNTRIED = "key = ? AND state IN ('new', 'held', 'folded') AND send_id IS NULL"


@dataclass(frozen=True)
class Card:
    key: str = ""
    findings: Told = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def remember(desk: Desk, card: Card) -> None:
    _STATE.set(desk.db, asdict(card))


def waiting_card(desk: Desk) -> Card:
    """An empty one if none waits."""
    card = Card(**_STATE.get(desk.db))
    return card if outbox.select(desk, _UNTRIED, card.key) else Card()
