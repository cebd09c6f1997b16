"""The assistant's own figures, per day. `Desk.count` adds to them."""

from datetime import date, timedelta

from pea.store.desk import Desk

KEPT = timedelta(days=400)


def between(desk: Desk, first: date, last: date) -> list[tuple[str, str, int]]:
    """Each day, name and count."""
    sql = "SELECT day, name, count FROM counters WHERE day BETWEEN ? AND ? ORDER BY day"
    return desk.db.run(sql, first, last).fetchall()


def total(desk: Desk) -> float:
    return float(desk.db.value("SELECT total(count) FROM counters"))


def prune(desk: Desk) -> None:
    desk.db.run("DELETE FROM counters WHERE day < ?", desk.today - KEPT)
