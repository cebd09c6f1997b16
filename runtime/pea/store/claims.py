"""Once-only jobs. A job is done when `execute` has run under its key."""

from datetime import timedelta

from pea.store.desk import Desk


def is_done(desk: Desk, key: str) -> bool:
    return desk.db.value("SELECT 1 FROM batches WHERE key = ?", key) is not None


def claim(desk: Desk, key: str, lease: timedelta) -> bool:
    """Take a slow job, unless it is done or another process holds a lease that has not expired."""
    with desk.db.transaction():
        desk.db.run("DELETE FROM claims WHERE expires_at <= ?", desk.now)
        if is_done(desk, key):
            return False
        sql = "INSERT OR IGNORE INTO claims VALUES (?, ?)"
        return desk.db.run(sql, key, desk.now + lease).rowcount == 1


def release(desk: Desk, key: str) -> None:
    desk.db.run("DELETE FROM claims WHERE key = ?", key)
