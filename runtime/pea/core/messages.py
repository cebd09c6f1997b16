"""What the assistant says, as data. `pea.render` turns it into words at delivery."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from pea.core.jsonable import plain
from pea.core.types import Priority


@dataclass(frozen=True)
class Call:
    """A command by its catalogue name, for layers that sit below its class."""

    command: str
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Button:
    """Clicked on a card, or typed as its label or number. With no calls it only acknowledges."""

    label: Message
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Message:
    """`key` is FILE.NAME in `render/sentences`. Values are JSON's types, times or messages."""

    key: str
    values: dict[str, Any] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()

    def offering(self, *buttons: Button) -> Message:
        return Message(self.key, self.values, (*self.buttons, *buttons))


@dataclass(frozen=True)
class Notice:
    """An unrequested message. A second notice with the same `key` is ignored."""

    key: str
    kind: str
    message: Message
    priority: Priority = "P2"
    # The notice is void once this task is closed.
    task_id: str | None = None
    # It carries a secret, such as an approval code: never print it or list it as delivered.
    private: bool = False


def message(key: str, /, **values: Any) -> Message:
    return Message(key, values)


def button(label: Message, command: str, /, **arguments: Any) -> Button:
    return Button(label, (Call(command, arguments),))


def joined(parts: list[Message]) -> Message:
    """The parts on a line each, with all their buttons."""
    if len(parts) == 1:
        return parts[0]
    buttons = tuple(each for part in parts for each in part.buttons)
    return Message("common.lines", {"lines": parts}, buttons)


def pack(value: Any) -> Any:
    """A message, or any value inside one, in JSON's types."""
    match value:
        case Message():
            buttons = [
                [pack(each.label), [[call.command, plain(call.arguments)] for call in each.calls]]
                for each in value.buttons
            ]
            return {"$key": value.key, "values": pack(value.values), "buttons": buttons}
        case dict():
            return {key: pack(item) for key, item in value.items()}
        case list() | tuple():
            return [pack(item) for item in value]
    return plain(value)


def unpack(value: Any) -> Any:
    match value:
        case {"$key": key, "values": values, "buttons": buttons}:
            offered = (
                Button(unpack(label), tuple(Call(*call) for call in calls))
                for label, calls in buttons
            )
            return Message(key, unpack(values), tuple(offered))
        case dict():
            return {key: unpack(item) for key, item in value.items()}
        case list():
            return [unpack(item) for item in value]
    return value
