"""Card JSON 2.0, in which an unknown property is an error."""

import re

from testkit.standins.feishu.wire import Refusal

_CONTROL = {"name", "required", "disabled", "placeholder", "width", "behaviors", "confirm"}
_PROPERTIES = {
    "plain_text": {"content", "text_size", "text_color", "text_align", "lines"},
    "markdown": {"content", "text_size", "text_align", "icon"},
    "div": {"text", "icon", "width"},
    "hr": set(),
    "button": _CONTROL - {"placeholder"} | {"type", "size", "text", "form_action_type"},
    "column_set": {"columns", "flex_mode", "horizontal_spacing", "horizontal_align"},
    "column": {"elements", "width", "weight", "vertical_align", "padding"},
    "collapsible_panel": {"elements", "expanded", "header", "border", "padding"},
    "form": {"elements", "name"},
    "input": _CONTROL | {"default_value", "label", "label_position", "max_length", "input_type"},
    "select_static": _CONTROL | {"options", "initial_option", "initial_index", "type"},
    "picker_time": _CONTROL | {"initial_time"},
    "date_picker": _CONTROL | {"initial_date"},
    "picker_datetime": _CONTROL | {"initial_datetime"},
    "checker": {"name", "checked", "text", "checked_style", "behaviors", "disabled"},
    "chart": {"chart_spec", "aspect_ratio", "color_theme", "preview", "height"},
}
_INITIAL = {
    "initial_time": r"\d\d:\d\d",
    "initial_date": r"\d{4}-\d\d-\d\d",
    "initial_datetime": r"\d{4}-\d\d-\d\d \d\d:\d\d",
}
FIELDS = ("input", "select_static", "picker_time", "date_picker", "picker_datetime", "checker")
_CONTAINERS = {"column_set", "collapsible_panel", "form"}


def _refuse(sub_code, why):
    raise Refusal(230099, f"Failed to create card content, ext=ErrCode: {sub_code}; ErrMsg: {why}")


def _only(node, allowed):
    if unknown := node.keys() - allowed:
        _refuse(200621, f"unknown property {sorted(unknown)}")


def nodes(value, depth=0):
    """Each tagged node, with how many containers it is in."""
    if isinstance(value, list):
        for item in value:
            yield from nodes(item, depth)
    elif isinstance(value, dict):
        if "tag" in value:
            yield value, depth
        for key, item in value.items():
            if key not in ("chart_spec", "behaviors"):
                yield from nodes(item, depth + (value.get("tag") in _CONTAINERS))


def tagged(card, *tags):
    return [node for node, _ in nodes(card) if node["tag"] in tags]


def words(card):
    """All that the owner can read on it."""
    return "\n".join(node["content"] for node in tagged(card, "plain_text", "markdown"))


def validate(card):
    if not isinstance(card, dict) or card.get("schema") != "2.0":
        _refuse(200621, "not a 2.0 card")
    _only(card, {"schema", "config", "header", "body", "card_link"})
    _only(card.get("config", {}), {"update_multi", "summary", "width_mode", "enable_forward"})
    _only(card.get("header", {}), {"template", "title", "subtitle", "padding"})
    _only(card.get("body", {}), {"elements", "direction", "padding", "vertical_spacing"})
    found = list(nodes(card))
    if len(found) > 200 or any(depth > 5 for _, depth in found):
        _refuse(11310, "element exceeds the limit")
    for key in ("element_id", "name"):
        names = [node[key] for node, _ in found if key in node]
        if len(set(names)) < len(names):
            _refuse(200621, f"duplicate {key}")
    for node, depth in found:
        _validate_node(node, depth)


def _validate_node(node, depth):
    tag = node["tag"]
    if tag not in _PROPERTIES:
        _refuse(200861, f"unsupported tag {tag}")
    _only(node, _PROPERTIES[tag] | {"tag", "element_id", "margin"})
    if not re.fullmatch(r"[A-Za-z]\w{0,19}", node.get("element_id", "a"), re.ASCII):
        _refuse(200621, "bad element_id")
    if tag in ("plain_text", "markdown") and not isinstance(node.get("content"), str):
        _refuse(200621, "content is not a string")
    if tag == "markdown" and re.search(r"<(at|person) id=(?!all|ou_)|!\[.*\]\(", node["content"]):
        _refuse(100290, "invalid user or image")
    if tag == "chart" and not {"type", "data"} <= node.get("chart_spec", {}).keys():
        _refuse(200550, "bad chart")
    for name, shape in _INITIAL.items():
        if name in node and not re.fullmatch(shape, node[name]):
            _refuse(200621, f"bad {name}")
    if tag == "form":
        controls = tagged(node, "button", *FIELDS)
        submits = any(each.get("form_action_type") == "submit" for each in controls)
        if depth or not submits or not all("name" in each for each in controls):
            _refuse(200621, "bad form")
    for behavior in node.get("behaviors", ()):
        _only(behavior, {"type", "value", "default_url"})
        if behavior["type"] == "callback" and not isinstance(behavior.get("value"), dict):
            _refuse(200621, "a callback value is an object")
