"""Requests for the owner's approval. Each covers one exact content, once, for a limited time."""

import hashlib
import unicodedata
from datetime import datetime, timedelta
from typing import Any, Literal

from pea.core import limits
from pea.core.autonomy import AutonomyRules
from pea.core.errors import PeaError
from pea.core.messages import Message, message, pack
from pea.core.records import Record, new_id
from pea.core.speaker import owner_is_present
from pea.core.types import Instant
from pea.language.messages.approval_codes import code_in
from pea.store.desk import Desk
from pea.store.state import MomentKey

# When the last open request expires, by the real clock.
OPEN_UNTIL = MomentKey("approvals_open_until")

_CODE_LETTERS = 10


class Approval(Record):
    table = "approvals"
    nested = ("content",)

    # A feature's manifest says what carries it out, and the sentence `approvals.KIND` shows it.
    kind: str
    subject: str
    content: dict[str, Any]
    code_hash: str | None = None
    state: Literal["open", "approved", "rejected", "void"] = "open"
    # By the real clock.
    expires_at: Instant

    @property
    def shown(self) -> Message:
        return message(f"approvals.{self.kind}", approval=self.id, **self.content)


def new_code() -> str:
    """One that is known for a code when typed by itself, which ten letters would not be."""
    while not code_in(code := new_id(_CODE_LETTERS)):
        pass
    return code


def _hashed(code: str) -> str:
    typed = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).lower()
    return hashlib.sha256(typed.encode()).hexdigest()


def with_code(desk: Desk, code: str) -> Approval | None:
    return next(iter(desk.db.select(Approval, "code_hash = ?", _hashed(code))), None)


def without_codes(desk: Desk, text: str) -> str:
    """The text with every code that was ever sent masked, wherever in it one stands."""
    hashes = {row[0] for row in desk.db.run("SELECT code_hash FROM approvals")} - {None}
    if not hashes or len(text) > limits.MESSAGE_CHARACTERS + 1:
        return text
    places = [at for at, letter in enumerate(text) if letter.isalnum()]
    for first, last in zip(places, places[_CODE_LETTERS - 1 :], strict=False):
        if _hashed(text[first : last + 1]) in hashes:
            text = text[:first] + "•" * (last + 1 - first) + text[last + 1 :]
    return text


def open_request(
    desk: Desk, kind: str, subject: str, content: dict[str, Any], code: str | None = None
) -> Approval:
    """Open it just as it is shown. It replaces any earlier request about the same subject."""
    lifetime = timedelta(minutes=desk.config.get(AutonomyRules).approval_minutes)
    approval = Approval(
        created_at=desk.now,
        kind=kind,
        subject=subject,
        content=content,
        code_hash=code and _hashed(code),
        expires_at=desk.clock.real_now() + lifetime,
    )
    with desk.db.transaction():
        void(desk, subject)
        desk.db.write(approval)
        _publish(desk)
    return approval


def granted(desk: Desk, *, code: str | None, approval_id: str | None) -> Approval:
    """The open request that the owner has answered, with its code or in person."""
    if code:
        found = with_code(desk, code)
    elif owner_is_present():
        found = desk.db.find(Approval, approval_id)
    else:
        raise PeaError("approvals.not_the_owner")
    if found is None:
        raise PeaError("approvals.unknown_approval")
    if found.state != "open":
        raise PeaError("approvals.approval_closed", state=found.state)
    if found.expires_at <= desk.clock.real_now():
        raise PeaError("approvals.approval_expired")
    return found


def still_open(desk: Desk) -> list[Approval]:
    return desk.db.select(Approval, "state = 'open' AND expires_at > ?", desk.clock.real_now())


def close(desk: Desk, approval_id: str, state: str) -> None:
    desk.db.run(
        "UPDATE approvals SET state = ? WHERE id = ? AND state = 'open'", state, approval_id
    )
    _publish(desk)


def void(desk: Desk, subject: str | None = None) -> None:
    """Void the open requests about one subject, or all."""
    about = "state = 'open' AND subject = coalesce(?, subject)"
    desk.db.run(f"UPDATE approvals SET state = 'void' WHERE {about}", subject)
    _publish(desk)


def prune(desk: Desk, before: datetime) -> None:
    desk.db.run("DELETE FROM approvals WHERE created_at < ?", before)


def withhold(desk: Desk, unseen: Message) -> None:
    """For a channel that cannot show a message whole: no request in it can be approved."""
    for approval_id in values_named("approval", pack(unseen)):
        close(desk, approval_id, "void")


def values_named(name: str, packed: Any) -> list[str]:
    """Every text that a packed message, or one inside it, holds under that name."""
    if isinstance(packed, dict):
        own = [packed[name]] if isinstance(packed.get(name), str) else []
        return own + values_named(name, list(packed.values()))
    if isinstance(packed, list):
        return [found for each in packed for found in values_named(name, each)]
    return []


def _publish(desk: Desk) -> None:
    until = max((each.expires_at for each in still_open(desk)), default=None)
    OPEN_UNTIL.set(desk.db, until)
