"""How a message rule is written: its forms, and a function from what filled them to a meaning."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pea.language.messages.slots import OwnSlots
from pea.language.messages.types import Meaning, MessageContext, Referent
from pea.language.when import Phrase


@dataclass(frozen=True)
class Said:
    """One clause, every word of which a form has explained."""

    # The clause as it was typed.
    words: str
    context: MessageContext
    # By the name of each slot and named group: its words as typed, and what they stand for.
    typed: Mapping[str, str]
    values: Mapping[str, Any]

    def __contains__(self, name: str) -> bool:
        return name in self.typed

    def __getitem__(self, name: str) -> str:
        """The words as typed, or "" if the form left the slot out."""
        return self.typed.get(name, "")

    def phrase(self, name: str = "when") -> Phrase | None:
        found: Phrase | None = self.values.get(name)
        return found

    def record(self, name: str = "record") -> Referent:
        """The record, person or place in a slot."""
        found: Referent = self.values[name]
        return found

    @property
    def now(self) -> datetime:
        return self.context.now

    @property
    def minutes(self) -> int | None:
        """The <length>."""
        length = self.phrase("length")
        return length.value if length and isinstance(length.value, int) else None

    @property
    def effort(self) -> int | None:
        """The <length> as an estimate, where a day is a working day."""
        length = self.phrase("length")
        return length.effort if length else None


Read = Callable[[Said], Meaning | None]


@dataclass(frozen=True)
class Rule:
    forms: tuple[str, ...]
    read: Read
    is_guess: bool
    slots: OwnSlots


def rule(*forms: str, guess: bool = False, slots: OwnSlots | None = None) -> Callable[[Read], Rule]:
    """The function returns None where the words cannot mean what its forms suggest.

    A `guess` counts only when no other rule reads the message, and then the model goes first. With
    no model, a guess that would change something is only offered.
    `slots` adds kinds of slot: each takes normalized words, and returns their value or None.
    """
    return lambda read: Rule(forms, read, guess, slots or {})
