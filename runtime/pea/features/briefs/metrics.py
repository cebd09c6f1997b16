"""`metrics.json`: the assistant's own figures, per day."""

import json
from datetime import date

from pea.core.files import write_private
from pea.engine import next_check
from pea.store import counters
from pea.store.desk import Desk

FIGURES = (
    "notices_sent",
    "notices_held",
    "notices_dropped",
    "mails_fetched",
    "errors",
    "feishu_calls",
    "model_calls",
    "model_tokens",
)


def by_day(desk: Desk, first: date, last: date) -> dict[str, dict[str, int]]:
    days: dict[str, dict[str, int]] = {}
    for day, name, count in counters.between(desk, first, last):
        days.setdefault(day, dict.fromkeys(FIGURES, 0))[name] = count
    return days


def totals(desk: Desk, first: date, last: date) -> dict[str, int]:
    days = by_day(desk, first, last).values()
    return {name: sum(day[name] for day in days) for name in FIGURES}


def write(desk: Desk) -> bool:
    """A tick job. It is bookkeeping, and so never listed as having run."""
    total = counters.total(desk)
    days = by_day(desk, desk.today - counters.KEPT, desk.today)
    days.setdefault(desk.today.isoformat(), dict.fromkeys(FIGURES, 0))
    document = {"format": 1, "days": days}
    write_private(desk.home / "metrics.json", json.dumps(document, indent=1) + "\n")
    next_check.rest(desk, "metrics", None, total)
    return False
