"""A note of Obsidian, with the marks of its Tasks or Dataview plugin. Only boxes are tasks."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from pea.core import limits
from pea.core.clock import start_of
from pea.features.transfer.lines import Typed, lines_of, reading_line
from pea.features.transfer.repeating import REPEAT
from pea.store.desk import Desk

BOX = re.compile(r"[\s>]*(?:[-*+]|\d{1,4}[.)]) +\[(.)\] +(\S.*)")

_DATES = {
    **dict.fromkeys(("📅", "📆", "🗓", "due"), "due"),
    **dict.fromkeys(("⏳", "⌛", "🛫", "scheduled", "start"), "not_before"),
    **dict.fromkeys(("✅", "❌", "completion", "cancelled"), "closed_at"),
    **dict.fromkeys(("➕", "created"), "created_at"),
}
_PRIORITY = {
    **dict.fromkeys(("🔺", "⏫", "highest", "high"), "P1"),
    **dict.fromkeys(("🔼", "medium"), "P2"),
    **dict.fromkeys(("🔽", "⏬", "low", "lowest"), "P3"),
}
_STATUS = {"x": "done", "X": "done", "-": "dropped", "/": "doing"}
_MARK = re.compile(
    r"(?P<dated>[📅📆🗓⏳⌛🛫✅❌➕]) ?(?P<day>\d{4}-\d\d-\d\d)|(?P<rank>[🔺⏫🔼🔽⏬])"
    r"|🔁 ?(?P<repeat>[A-Za-z0-9, !]{1,100})|(?P<other>[🆔⛔🏁] ?[\w,-]{1,200})"
    r"|[\[(](?P<key>\w{1,20}):: ?(?P<value>[^\[\]()]{0,100})[\])]| \^[\w-]{1,40}$"
)
_OWN_SIGNS = re.compile(r"\A---\n|^\s{0,20}[-*+] \[[-/]\] ", re.MULTILINE)
_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]]{1,200})\]\]")


def is_note(text: str) -> bool:
    if "] " not in text:
        return False
    lines = lines_of(text, limits.MESSAGE_CHARACTERS)
    boxes = [box[2] for line in lines if (box := BOX.match(line.replace("\ufe0f", "")))]
    return bool(boxes) and bool(_OWN_SIGNS.search(text) or any(map(_MARK.search, boxes)))


def tasks(desk: Desk, text: str) -> Iterator[Typed]:
    is_code = False
    for line, typed in enumerate(lines_of(text, limits.MESSAGE_CHARACTERS), 1):
        is_code ^= typed.lstrip().startswith("```")
        if not is_code and (box := BOX.match(typed.replace("\ufe0f", ""))):
            with reading_line(line):
                yield line, _task(desk, box[1], box[2].strip())


def _task(desk: Desk, tick: str, text: str) -> dict[str, Any]:
    values: dict[str, Any] = {"status": _STATUS.get(tick, "open")}
    others = []
    for mark in _MARK.finditer(text):
        name, value = mark["dated"] or mark["key"], (mark["day"] or mark["value"] or "").strip()
        if field := _DATES.get(name):
            day = date.fromisoformat(value)
            values[field] = start_of(day, desk.zone) if field.endswith("_at") else day
        elif mark["rank"] or name == "priority":
            values["priority"] = _PRIORITY.get(mark["rank"] or value, "P2")
        elif mark["repeat"] or name == "repeat":
            values[REPEAT] = (mark["repeat"] or value).strip()
        elif name or mark["other"]:
            others.append(mark[0])
    title = " ".join(_LINK.sub(r"\1", _MARK.sub(" ", text)).split())
    return values | {"title": title} | ({"note": " ".join(others)} if others else {})
