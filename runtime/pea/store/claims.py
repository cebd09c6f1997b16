"""Leases on slow once-only jobs."""

from datetime import datetime, timedelta

from pea.store import batches
from pea.store.desk import Desk


def claim(desk: Desk, key: str, lease: timedelta) -> bool:
    """Take a slow job, unless it is done or another process holds a lease that has not expired."""
    with desk.db.transaction():
        desk.db.run("DELETE FROM claims WHERE expires_at <= ?", desk.now)
        if batches.under(desk, key):
            return False
        sql = "INSERT OR IGNORE INTO claims VALUES (?, ?)"
        return desk.db.run(sql, key, desk.now + lease).rowcount == 1


def release(desk: Desk, key: str) -> None:
    desk.db.run("DELETE FROM claims WHERE key = ?", key)


def end_leases_by(desk: Desk, latest: datetime) -> None:
    desk.db.run("UPDATE claims SET expires_at = ?1 WHERE expires_at > ?1", latest)
