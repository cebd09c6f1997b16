"""Small pieces of bookkeeping, such as cursors. Each is declared once, by what writes it."""

from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Generic, Self, TypeVar

from pea.store.database import Database

T = TypeVar("T")


@dataclass(frozen=True)
class StateKey(Generic[T]):
    """`T` is the value in JSON's types. The name is stored, and so stays."""

    name: str
    default: T

    def get(self, db: Database) -> T:
        value: T = db.state(self.name, deepcopy(self.default))
        return value

    def set(self, db: Database, value: T | None) -> None:
        db.set_state(self.name, value)

    def of(self, part: object) -> Self:
        """One of a family, such as that of one mailbox."""
        return replace(self, name=f"{self.name}:{part}")

    def clear_all(self, db: Database) -> None:
        db.run("DELETE FROM state WHERE instr(key, ?) = 1", f"{self.name}:")


@dataclass(frozen=True)
class MomentKey(StateKey[datetime | None]):
    default: None = None

    def get(self, db: Database) -> datetime | None:
        return (stored := db.state(self.name)) and datetime.fromisoformat(stored)


# What a typed number, a button's label or "that one" refers to next.
LAST_NOTICE = StateKey[dict[str, Any]]("last_notice", {})
LAST_REPLY = StateKey[dict[str, Any]]("last_reply", {})
