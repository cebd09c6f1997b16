"""What the assistant says, as data. `pea.render` turns it into words at delivery."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pea.core.jsonable import plain
from pea.core.types import Priority


@dataclass(frozen=True)
class Call:
    """A command by its catalogue name, for layers that sit below its class."""

    command: str
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Input:
    """An argument that the owner gives: in a card's field or picker, or typed after its label."""

    name: str
    label: Message
    kind: Literal["text", "day", "time"] = "text"
    # What it holds now, which is passed on only if the owner changes it.
    value: Any = None


@dataclass(frozen=True)
class Button:
    """Clicked on a card, or typed as its label or number. With no calls it only acknowledges."""

    label: Message
    calls: tuple[Call, ...] = ()
    # They fill in the first call. A lone day or time is a picker, and anything else a form.
    inputs: tuple[Input, ...] = ()
    # Whether it starts ticked, if it is a line in a list to tick.
    ticked: bool | None = None

    def asking(self, *inputs: Input) -> Button:
        return replace(self, inputs=inputs)

    def as_tick(self, *, ticked: bool = False) -> Button:
        return replace(self, ticked=ticked)

    def filled(self, given: dict[str, str]) -> Button:
        first, *rest = self.calls
        return Button(self.label, (Call(first.command, first.arguments | given), *rest))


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


def together(ticks: list[Button]) -> Button:
    """Ticked lines as one batch. Calls that differ only in their lists become one call."""
    calls: list[Call] = []
    for call in (call for tick in ticks for call in tick.calls):
        lists = {k: v for k, v in call.arguments.items() if isinstance(v, list)}
        twin = next((each for each in calls if _but_lists(each) == _but_lists(call)), None)
        if twin is None:
            calls.append(call)
        else:
            longer = {name: twin.arguments.get(name, []) + items for name, items in lists.items()}
            calls[calls.index(twin)] = Call(call.command, twin.arguments | longer)
    return Button(message("inputs.ticked", labels=[tick.label for tick in ticks]), tuple(calls))


def _but_lists(call: Call) -> Call:
    return Call(call.command, {k: v for k, v in call.arguments.items() if not isinstance(v, list)})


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
            buttons = [_packed_button(each) for each in value.buttons]
            return {"$key": value.key, "values": pack(value.values), "buttons": buttons}
        case dict():
            return {key: pack(item) for key, item in value.items()}
        case list() | tuple():
            return [pack(item) for item in value]
    return plain(value)


def unpack(value: Any) -> Any:
    match value:
        case {"$key": key, "values": values, "buttons": buttons}:
            return Message(key, unpack(values), tuple(_button(*each) for each in buttons))
        case dict():
            return {key: unpack(item) for key, item in value.items()}
        case list():
            return [unpack(item) for item in value]
    return value


def _packed_button(offered: Button) -> list[Any]:
    calls = [[each.command, plain(each.arguments)] for each in offered.calls]
    packed = [pack(offered.label), calls]
    if offered.inputs or offered.ticked is not None:
        packed += [[pack(vars(each)) for each in offered.inputs], offered.ticked]
    return packed


def _button(label: Any, calls: Any, inputs: Any = (), ticked: bool | None = None) -> Button:
    asked = tuple(Input(**unpack(each)) for each in inputs)
    return Button(unpack(label), tuple(Call(*call) for call in calls), asked, ticked)
