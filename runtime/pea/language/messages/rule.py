"""How a message rule is written: its forms, and a function from what filled them to a meaning."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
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
    # Every time phrase in it, whether or not a slot holds it.
    phrases: tuple[Phrase, ...] = ()
    # It is all of the message.
    is_whole: bool = True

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

    def subject(self, *names: str) -> Referent | None:
        """The record in one of these slots or, if there is none, the last one discussed."""
        last = self.context.last and replace(self.context.last, is_implied=True)
        return next((self.record(name) for name in names if name in self), last)

    @property
    def has_deadline(self) -> bool:
        return any(each.role == "deadline" for each in self.phrases)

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
    is_unmarked: bool
    is_only_asked: bool


def rule(
    *forms: str,
    guess: bool = False,
    unmarked: bool = False,
    only_asked: bool = False,
    slots: OwnSlots | None = None,
) -> Callable[[Read], Rule]:
    """The function returns None where the words cannot mean what its forms suggest.

    A `guess` counts only when no other rule reads the message, and then the model goes first. With
    no model, a guess that would change something is only offered.
    An `unmarked` form has no cue, but enough else to act on. It yields to any rule that has a cue.
    With `only_asked`, the clause must end as a question.
    `slots` adds kinds of slot: each takes normalized words, and returns their value or None.
    """
    return lambda read: Rule(forms, read, guess, slots or {}, unmarked, only_asked)
