"""Messages as Feishu cards. Words go only into `plain_text`, where no markup acts."""

import re
from collections.abc import Iterator
from typing import Any

from pea.core.messages import Button, Call, Message, message
from pea.core.widths import width
from pea.features.chat.typed_inputs import is_picker
from pea.features.feishu.channel import inputs
from pea.features.feishu.channel.nodes import Node, callback, paragraph, text
from pea.render.text import Renderer

# A phone shows about this many half-width characters a line, and this many lines above buttons.
_LINE_WIDTH = 40
_SCREEN_LINES = 14
_BUTTONS_IN_A_ROW = 3
_COLOURS = {"alert": "red", "reminder": "orange", "mail": "orange", "reply": "grey"}


def card(
    renderer: Renderer, told: Message, card_id: str, kind: str = "reply", opened: int | None = None
) -> Node:
    """`card_id` comes back in each click's value. `opened` is the button whose form is shown."""
    title, lines = _title_and_lines(renderer, told)
    buttons, fields = [], []
    for index, each in enumerate(told.buttons):
        value = {"card": card_id, "button": index}
        if is_picker(each):
            fields += inputs.picker(renderer, each, value)
        elif index == opened:
            fields.append(inputs.form(renderer, each, value))
        elif each.ticked is None:
            buttons.append(_button(renderer, each, card_id, index))
    # What is to be approved is never folded out of sight.
    shown = len(lines) if _asks_approval(told) else _fitting(lines)
    ahead = len(buttons) if len(buttons) <= _BUTTONS_IN_A_ROW + 1 else _BUTTONS_IN_A_ROW
    elements = [
        *paragraph(lines[:shown]),
        *inputs.ticks(renderer, told, card_id),
        *_rows(buttons[:ahead]),
        *fields,
        *(
            node
            for index, control in enumerate(controls(told))
            for node in _control(renderer, control, {"card": card_id, "control": index})
        ),
        *(_chart(renderer, chart) for chart in _found(told, "chart")),
    ]
    if rest := paragraph(lines[shown:]) + _rows(buttons[ahead:]):
        header = {"title": text(renderer.body(message("feishu.card.more")))}
        elements.append(
            {"tag": "collapsible_panel", "expanded": False, "header": header, "elements": rest}
        )
    preview = inert(renderer.body(told).partition("\n")[0])[:100]
    return {
        "schema": "2.0",
        "config": {"update_multi": True, "summary": {"content": preview}},
        "header": {"template": _COLOURS.get(kind, "blue"), "title": text(title)},
        "body": {"elements": elements},
    }


def title_of(renderer: Renderer, told: Message) -> str:
    return _title_and_lines(renderer, told)[0]


def inert(words: str) -> str:
    """For a plain message, which acts on tags and on links in markdown form."""
    return re.sub(r"<(?=\s*/?[A-Za-z])", "＜", words).replace("](", "]（")


def controls(told: Message) -> list[Node]:
    return [control for listed in _found(told, "controls") for control in listed]


def form_to_open(told: Message, action: Node) -> int | None:
    """A form is a plain button until it is wanted, so that a receipt stays short."""
    match action:
        case {"tag": "button", "value": {"button": int(index)}} if not action.get("form_value"):
            return index if 0 <= index < len(told.buttons) and told.buttons[index].inputs else None
    return None


def chosen(renderer: Renderer, told: Message, action: Node) -> Button | None:
    """What a click's `action` asks for, or None if this message offers no such thing."""
    match action.get("value"):
        case {"ticks": True}:
            return inputs.ticked(told, action)
        case {"button": int(index)} if 0 <= index < len(told.buttons):
            offered = told.buttons[index]
            return inputs.filled(renderer, offered, action) if offered.inputs else offered
        case {"control": int(index)} if 0 <= index < len(controls(told)):
            control = controls(told)[index]
            value = str(action.get("input_value") or action.get("option") or "").strip()
            if control["kind"] == "time":
                value = value.partition(" ")[0]
            call = Call(control["command"], {control["field"]: value})
            return Button(control["label"], (call,)) if value else None
    return None


def _asks_approval(told: Message) -> bool:
    return any(call.command == "approve" for each in told.buttons for call in each.calls)


def _found(value: Any, name: str) -> Iterator[Any]:
    """The values called `name` in a message and in the messages inside it."""
    if isinstance(value, Message):
        if value.values.get(name):
            yield value.values[name]
        value = value.values
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _found(item, name)


def _height(line: str) -> int:
    return max(1, -(-width(line) // _LINE_WIDTH))


def _title_and_lines(renderer: Renderer, told: Message) -> tuple[str, list[str]]:
    first, *rest = renderer.body(told).split("\n")
    if first.strip() and _height(first) <= 2:
        return first, rest
    return renderer.body(message("feishu.card.title")), [first, *rest]


def _fitting(lines: list[str]) -> int:
    used = 0
    for count, line in enumerate(lines):
        used += _height(line)
        if used > _SCREEN_LINES and count:
            return count
    return len(lines)


def _words(renderer: Renderer, label: Message | str) -> str:
    return renderer.body(label) if isinstance(label, Message) else str(label)


def _button(renderer: Renderer, offered: Button, card_id: str, index: int) -> Node:
    return {
        "tag": "button",
        "type": "default" if index else "primary",
        "text": text(renderer.body(offered.label)),
        "behaviors": callback({"card": card_id, "button": index}),
    }


def _rows(buttons: list[Node]) -> list[Node]:
    columns = [{"tag": "column", "width": "auto", "elements": [each]} for each in buttons]
    return [{"tag": "column_set", "flex_mode": "flow", "columns": columns}] if columns else []


def _control(renderer: Renderer, control: Node, value: Node) -> list[Node]:
    label, initial = _words(renderer, control["label"]), control.get("value")
    tag, initial_name = {
        "menu": ("select_static", "initial_option"),
        "input": ("input", "default_value"),
        "time": ("picker_time", "initial_time"),
    }[control["kind"]]
    node: Node = {"tag": tag, "placeholder": text(label), "behaviors": callback(value)}
    if initial:
        node[initial_name] = initial.strftime("%H:%M") if hasattr(initial, "hour") else initial
    if control["kind"] == "menu":
        node["options"] = [
            {"text": text(_words(renderer, option["label"])), "value": option["value"]}
            for option in control["options"]
        ]
    return [*paragraph([label]), node]


def _chart(renderer: Renderer, chart: Node) -> Node:
    values = [
        {
            "label": _words(renderer, point["label"]),
            "series": _words(renderer, point.get("series", "")),
            "value": point["value"],
        }
        for point in chart["points"]
    ]
    spec: Node = {"type": chart.get("type", "bar"), "data": {"values": values}}
    if spec["type"] == "pie":
        spec |= {"categoryField": "label", "valueField": "value", "legends": {"visible": True}}
    elif any(point["series"] for point in values):
        # Two fields on the axis put bars side by side instead of on top of each other.
        across = ["label", "series"] if spec["type"] == "bar" else "label"
        spec |= {"xField": across, "yField": "value", "seriesField": "series"}
        spec["legends"] = {"visible": True}
    else:
        spec |= {"xField": "label", "yField": "value"}
    if chart.get("title"):
        spec["title"] = {"text": _words(renderer, chart["title"])}
    return {"tag": "chart", "aspect_ratio": "16:9", "chart_spec": spec}
