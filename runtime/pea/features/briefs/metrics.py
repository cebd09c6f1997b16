"""`metrics.json`: the assistant's own figures, per day."""

import json
from datetime import date, timedelta

from pea.core.files import write_private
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
KEPT = timedelta(days=400)


def by_day(desk: Desk, first: date, last: date) -> dict[str, dict[str, int]]:
    days: dict[str, dict[str, int]] = {}
    sql = "SELECT day, name, count FROM counters WHERE day BETWEEN ? AND ? ORDER BY day"
    for day, name, count in desk.db.run(sql, first, last):
        days.setdefault(day, dict.fromkeys(FIGURES, 0))[name] = count
    return days


def totals(desk: Desk, first: date, last: date) -> dict[str, int]:
    days = by_day(desk, first, last).values()
    return {name: sum(day[name] for day in days) for name in FIGURES}


def write(desk: Desk) -> bool:
    """A tick job. It is bookkeeping, and so never listed as having run."""
    total = desk.db.value("SELECT total(count) FROM counters")
    days = by_day(desk, desk.today - KEPT, desk.today)
    days.setdefault(desk.today.isoformat(), dict.fromkeys(FIGURES, 0))
    document = {"format": 1, "days": days}
    write_private(desk.home / "metrics.json", json.dumps(document, indent=1) + "\n")
    desk.db.set_state("metrics_total", total)
    return False
