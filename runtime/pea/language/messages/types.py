"""What the message rules are handed, and what they return."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from pea.core.messages import Call, Message
from pea.core.workdays import Workdays
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize


@dataclass(frozen=True)
class Referent:
    """A record, person or place, as far as a message can refer to it."""

    id: str
    title: str
    # The slot that it can fill: task, reminder, waiting, block, goal, person, place, or any other.
    kind: str = "task"
    repeats: bool = False
    # A task's deadline, a reminder's time or a block's start, in the owner's zone.
    at: date | datetime | None = None
    depends_on: tuple[str, ...] = ()
    # A task's whole estimate, or a block's length.
    minutes: int | None = None
    # Who owes it, or was promised it.
    person: str | None = None
    # A person's or a place's other names.
    aliases: tuple[str, ...] = ()
    # The time by which the words picked it out: "tomorrow's" in "tomorrow's standup".
    on: Phrase | None = None
    # The words say only "it".
    is_implied: bool = False


@dataclass(frozen=True)
class MessageContext:
    """What the owner can take for granted when they speak."""

    now: datetime
    workdays: Workdays
    referents: tuple[Referent, ...] = ()
    # What 它 and "that one" mean.
    last: Referent | None = None
    # The reminder that has rung since the last reply.
    rung: Referent | None = None
    workflows: tuple[str, ...] = ()
    # The text of the message that this one replies to.
    quoted: str | None = None

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """Each referent's title and person, normalized."""
        return tuple(normalize(f"{each.title} {each.person or ''}") for each in self.referents)


@dataclass(frozen=True)
class Intent:
    # capture, done, defer and so on. "none" is talk that changes nothing.
    name: str
    calls: tuple[Call, ...] = ()
    about: Referent | None = None
    # Said besides whatever the calls say.
    remark: Message | None = None
    # The remark says no more than that nothing has changed.
    denies_change: bool = False
    # Its button, where `asking.label_of` would not say what it does.
    label: Message | None = None
    # A what-if: show the effect and change nothing.
    rehearse: bool = False
    # The message is one thing, such as a pasted text, so no reading of its parts counts.
    is_whole: bool = False
    # Its calls only propose, and the reply waits for the owner's choice.
    asks: bool = False
    # It only shows something, though its name is not one of those that say so.
    is_harmless: bool = False

    def of(self, about: Referent) -> "Intent":
        return replace(self, about=about)

    def plus(self, other: "Intent") -> "Intent":
        """One act on two records."""
        return replace(self, calls=self.calls + other.calls)

    def harmless(self) -> "Intent":
        return replace(self, is_harmless=True)


@dataclass(frozen=True)
class Choice:
    label: Message
    intent: Intent


@dataclass(frozen=True)
class Blank:
    """A call that lacks only a time, which the owner's next message may give."""

    call: Call
    field: str


@dataclass(frozen=True)
class Question:
    message: Message
    choices: tuple[Choice, ...] = ()
    blank: Blank | None = None
    # The rules do not understand the words, where a model might.
    needs_model: bool = False
    # The words ask to change a record that is not there, so they must not be taken for a new one.
    names_nothing: bool = False


Meaning = Intent | Question


@dataclass(frozen=True)
class Reading:
    intents: tuple[Intent, ...] = ()
    questions: tuple[Question, ...] = ()
    # No rule was sure of the whole message.
    is_guess: bool = False

    @property
    def needs_model(self) -> bool:
        return self.is_guess or any(each.needs_model for each in self.questions)


def call(command: str, /, **arguments: Any) -> Call:
    """Absent values are left out, and times are written as the commands read them."""
    given = {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in arguments.items()
        if value is not None
    }
    return Call(command, given)


def intent(name: str, command: str, /, **arguments: Any) -> Intent:
    return Intent(name, (call(command, **arguments),))
