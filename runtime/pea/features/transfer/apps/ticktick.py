"""A backup of TickTick or 滴答清单, which have the same columns."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pea.features.transfer.lines import NamedRow, Typed, reading_line, whole_number
from pea.features.transfer.repeating import REPEAT
from pea.store.desk import Desk

COLUMNS = {"list name", "title", "due date", "is all day"}

_STATUS = {0: "open", 1: "done", 2: "done", -1: "dropped"}
_PRIORITY = {5: "P1", 1: "P3"}
_OFFSET = re.compile(r"(-?)P(?:(\d{1,3})D)?(?:T(?:(\d{1,3})H)?(?:(\d{1,5})M)?(?:\d+S)?)?")
_OWN_PARTS = re.compile(r";TT_\w+=[^;]*")


def tasks(desk: Desk, rows: Iterable[NamedRow]) -> Iterator[Typed]:
    for line, row in rows:
        with reading_line(line):
            yield line, _task(desk, row)


def _task(desk: Desk, row: dict[str, str]) -> dict[str, Any]:
    content = row["content"].replace("\r", "\n")
    if row["kind"].upper() == "NOTE":
        return {"text": f"{row['title']}\n{content}".strip()}
    start, due = (_moment(desk, row, name) for name in ("start date", "due date"))
    filed = " / ".join(filter(None, [row["folder name"], row["list name"], row["tags"]]))
    values = {
        "title": row["title"] or content.partition("\n")[0],
        "status": _STATUS[whole_number(row["status"])],
        "priority": _PRIORITY.get(whole_number(row["priority"]), "P2"),
        "due": due or start,
        "not_before": start if due and start != due else None,
        "note": "\n".join(filter(None, [content, filed if filed != "Inbox" else ""])),
        "created_at": row["created time"] and datetime.fromisoformat(row["created time"]),
        REPEAT: _OWN_PARTS.sub("", row["repeat"]),
    }
    if values["status"] == "open":
        values["remind_at"] = _reminder(desk, row["reminder"], start or due)
    elif row["completed time"]:
        values["closed_at"] = datetime.fromisoformat(row["completed time"])
    return {name: value for name, value in values.items() if value}


def _moment(desk: Desk, row: dict[str, str], name: str) -> date | datetime | None:
    """A whole day is stored as the instant at which it begins in the task's zone."""
    if not row[name]:
        return None
    zone = ZoneInfo(row["timezone"]) if row["timezone"] else desk.zone
    moment = datetime.fromisoformat(row[name]).astimezone(zone)
    if row["is all day"].lower() == "true":
        return moment.date()
    return moment.replace(tzinfo=desk.zone) if row["is floating"].lower() == "true" else moment


def _reminder(desk: Desk, offsets: str, at: date | datetime | None) -> datetime | None:
    """The first that is still to come."""
    if at is None:
        return None
    start = at if isinstance(at, datetime) else datetime.combine(at, time(), desk.zone)
    times = [
        start + timedelta(int(days or 0), 60 * (60 * int(hours or 0) + int(minutes or 0))) * way
        for sign, days, hours, minutes in _OFFSET.findall(offsets)
        for way in [-1 if sign else 1]
    ]
    return min((each for each in times if each > desk.now), default=None)
