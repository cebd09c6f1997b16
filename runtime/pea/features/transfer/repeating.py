"""Another app's repeat, as a task's fields."""

import re
from typing import Any

from pea.core.clock import day_of
from pea.core.errors import PeaError
from pea.core.repeats import explicit
from pea.language import resolve
from pea.store.desk import Desk

# Stands in a row's values until its id is made, since a repeat's next day changes with time.
REPEAT = "repeat"
UNREAD_REPEAT = "🔁 "

_AFTER_COMPLETION = re.compile(r"(?<=every)!| when done$", re.IGNORECASE)
_DAYS = {"DAILY": 1, "WEEKLY": 7, "MONTHLY": 30, "YEARLY": 365}


def with_repeat(desk: Desk, values: dict[str, Any]) -> dict[str, Any]:
    """A repeat that cannot be read goes into the note. What is finished repeats no more."""
    values = dict(values)
    words = values.pop(REPEAT, None)
    if not words or values.get("status") in ("done", "dropped"):
        return values
    try:
        repeat = resolve.repeat(
            _AFTER_COMPLETION.sub("", words), desk.local_now, desk.settings.workdays
        )
    except (PeaError, ValueError):
        note = "\n".join(filter(None, [values.get("note"), UNREAD_REPEAT + words]))
        return values | {"note": note}
    due = values.get("due") or repeat.first
    values |= {"due": due, "zone": desk.zone.key}
    if not repeat.rrule:
        return values | {"repeat_after_days": repeat.after_days}
    parts = dict(part.split("=") for part in repeat.rrule.split(";"))
    if _AFTER_COMPLETION.search(words) and parts["FREQ"] in _DAYS:
        return values | {"repeat_after_days": _DAYS[parts["FREQ"]] * int(parts.get("INTERVAL", 1))}
    rule = repeat.rrule
    if not _names_its_days(words):
        # "Every week" goes by the task's own day, and not by the day of the import.
        rule = ";".join(f"{name}={value}" for name, value in parts.items() if name[:2] != "BY")
    rule = explicit(rule, day_of(due, desk.zone))
    return values | {"rrule": rule, "repeat_on_workdays": repeat.on_workdays}


def _names_its_days(words: str) -> bool:
    bare = (
        r"(?:every!? (?:other |\d+ )?(?:week|month|year)s?|weekly|monthly|yearly|每[周月年]"
        r"|(?:rrule:)?freq=\w+(?:;(?:interval|count|until|wkst)=\w+)*)"
    )
    return not re.fullmatch(bare, words.strip(), re.IGNORECASE)
