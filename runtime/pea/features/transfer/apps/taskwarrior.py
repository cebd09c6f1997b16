"""What `task export` writes: a list of objects, or one object a line."""

import hashlib
import json
import re
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Any

from pea.core.errors import PeaError
from pea.features.transfer.lines import Typed, reading_line
from pea.features.transfer.repeating import REPEAT
from pea.store.desk import Desk

_OPENING = re.compile(r'\s*\[?\s*\{\s*"(?:id|uuid|description|annotations|status|entry)"\s*:')
_STATUS = {
    "pending": "open",
    "waiting": "open",
    "recurring": "open",
    "completed": "done",
    "deleted": "dropped",
}
_PRIORITY = {"H": "P1", "L": "P3"}
_PERIODS = {
    "weekdays": "every weekday",
    "biweekly": "every 2 weeks",
    "fortnight": "every 2 weeks",
    "bimonthly": "every 2 months",
    "quarterly": "every 3 months",
    "semiannual": "every 6 months",
    "annual": "every year",
}
_UNITS = {"d": "days", "w": "weeks", "m": "months", "y": "years"}


def is_export(text: str) -> bool:
    return _OPENING.match(text) is not None and '"description"' in text


def tasks(desk: Desk, text: str) -> Iterator[Typed]:
    items = _items(text)
    with reading_line(1):
        known = {item.get("uuid") for item in items}
        # Of a repeat, the app keeps a pattern and a task for each time. The last one goes on.
        rounds = sorted((each for each in items if "parent" in each), key=lambda e: e["due"])
        last = {each["parent"]: each for each in rounds if _STATUS[each["status"]] == "open"}
    for number, item in enumerate(items, 1):
        with reading_line(number):
            if item.get("uuid") not in last:
                repeats = item.get("status") == "recurring" or last.get(item.get("parent")) is item
                yield number, _task(desk, item, known - last.keys(), repeats)


def _items(text: str) -> list[dict[str, Any]]:
    lines = (line.rstrip(", ") for line in text.strip().splitlines())
    try:
        items = json.loads(
            text if text.lstrip()[0] == "[" else f"[{','.join(filter(None, lines))}]"
        )
        json.dumps(items, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise PeaError("transfer.broken_json", line=getattr(error, "lineno", 1)) from None
    return list(items)


def _id(uuid: str) -> str:
    return "w" + hashlib.sha256(uuid.encode()).hexdigest()[:11]


def _task(desk: Desk, item: dict[str, Any], known: set[Any], repeats: bool) -> dict[str, Any]:
    status = _STATUS[item.get("status", "pending")]
    depends = item.get("depends", [])
    depends = depends.split(",") if isinstance(depends, str) else depends
    filed = " ".join([item.get("project", ""), *(f"#{tag}" for tag in item.get("tags", []))])
    remarks = [each["description"] for each in item.get("annotations", [])]
    values = {
        "id": "uuid" in item and _id(item["uuid"]),
        "source": "import",
        "title": item["description"],
        "status": "doing" if status == "open" and "start" in item else status,
        "priority": _PRIORITY.get(item.get("priority", ""), "P2"),
        "due": _moment(desk, item.get("due")),
        "not_before": _moment(desk, item.get("scheduled") or item.get("wait")),
        "depends_on": [_id(uuid) for uuid in depends if uuid in known],
        "note": "\n".join(filter(None, [*remarks, filed.strip()])),
        "created_at": "entry" in item and datetime.fromisoformat(item["entry"]),
        "closed_at": "end" in item and datetime.fromisoformat(item["end"]),
        REPEAT: repeats and _period(item.get("recur", "")),
    }
    if item.get("status") == "recurring":
        # Every time so far is finished, so its first day is no deadline.
        values["due"] = None if item.get("mask") else values["due"]
    return {name: value for name, value in values.items() if value}


def _moment(desk: Desk, stamp: str | None) -> date | datetime | None:
    """The app writes a bare day as its first or its last second."""
    if not stamp:
        return None
    moment = datetime.fromisoformat(stamp).astimezone(desk.zone)
    return moment.date() if moment.time() in (time(), time(23, 59, 59)) else moment


def _period(recur: str) -> str:
    if counted := re.fullmatch(r"p?(\d{1,3}) ?(d|w|m(?!in)|y)[a-z]*", recur.lower()):
        return f"every {counted[1]} {_UNITS[counted[2]]}"
    return _PERIODS.get(recur, recur)
