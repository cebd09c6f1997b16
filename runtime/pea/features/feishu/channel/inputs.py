"""Ticks, pickers and forms on a card, and what comes back from them."""

from datetime import datetime

from pea.core.messages import Button, Input, Message, message, together
from pea.core.types import parse_moment
from pea.features.feishu.channel.nodes import Node, callback, paragraph, text
from pea.render.text import Renderer

_PICKERS = {"day": ("date_picker", "initial_date"), "time": ("picker_datetime", "initial_datetime")}
# Feishu refuses a field that starts with more.
_FIELD_CHARACTERS = 1_000


def ticks(renderer: Renderer, told: Message, card_id: str) -> list[Node]:
    """Each line has the number that picks it when typed."""
    boxes = [
        {
            "tag": "checker",
            "name": f"tick{index}",
            "checked": each.ticked,
            "text": text(f"{index + 1}. {renderer.body(each.label)}"),
        }
        for index, each in enumerate(told.buttons)
        if each.ticked is not None
    ]
    value = {"card": card_id, "ticks": True}
    return [_form(renderer, "ticks", boxes, "inputs.confirm", value)] if boxes else []


def picker(renderer: Renderer, offered: Button, value: Node) -> list[Node]:
    node = _field(renderer, offered.inputs[0]) | {"behaviors": callback(value)}
    return [*paragraph([renderer.body(offered.label)]), node]


def form(renderer: Renderer, offered: Button, value: Node) -> Node:
    fields = [
        node
        for each in offered.inputs
        for node in (
            *paragraph([renderer.body(each.label)]),
            _field(renderer, each) | {"name": f"in_{each.name}"},
        )
    ]
    return _form(renderer, "fields", fields, "inputs.save", value)


def ticked(told: Message, action: Node) -> Button | None:
    boxes = action.get("form_value") or {}
    lines = [
        each
        for index, each in enumerate(told.buttons)
        if each.ticked is not None and boxes.get(f"tick{index}") in (True, "true")
    ]
    return together(lines) if lines else None


def filled(renderer: Renderer, offered: Button, action: Node) -> Button | None:
    """With what the owner changed. None if they changed nothing."""
    fields = action.get("form_value") or {f"in_{offered.inputs[0].name}": action.get("option")}
    given = {}
    for each in offered.inputs:
        value = str(fields.get(f"in_{each.name}") or "").strip()
        if each.kind != "text":
            # Without the phone's offset: it is read on the owner's clock, as a typed time is.
            value = " ".join(value.split()[: 2 if each.kind == "time" else 1])
        if value and (value != _initial(renderer, each).strip() or "option" in action):
            given[each.name] = value
    return offered.filled(given) if given else None


def _form(renderer: Renderer, name: str, elements: list[Node], label: str, value: Node) -> Node:
    submit = {
        "tag": "button",
        "name": f"{name}_submit",
        "type": "primary",
        "form_action_type": "submit",
        "text": text(renderer.body(message(label))),
        "behaviors": callback(value),
    }
    return {"tag": "form", "name": name, "elements": [*elements, submit]}


def _field(renderer: Renderer, asked: Input) -> Node:
    tag, initial_name = _PICKERS.get(asked.kind, ("input", "default_value"))
    node: Node = {"tag": tag, "placeholder": text(renderer.body(asked.label))}
    return node | ({initial_name: initial} if (initial := _initial(renderer, asked)) else {})


def _initial(renderer: Renderer, asked: Input) -> str:
    if asked.value is None:
        return ""
    if asked.kind == "text":
        return " ".join(str(asked.value).split())[:_FIELD_CHARACTERS]
    moment = parse_moment(str(asked.value))
    if isinstance(moment, datetime):
        moment = moment.astimezone(renderer.zone)
    return moment.strftime("%Y-%m-%d %H:%M" if asked.kind == "time" else "%Y-%m-%d")
