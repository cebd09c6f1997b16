"""When a job next needs to look, so that the ticks until then cost one query."""

from datetime import datetime, timedelta

from pea.store.desk import Desk

# An edited rules file or a new day off is noticed within this time.
_LONGEST_REST = timedelta(hours=1)


def settings_stamp(desk: Desk) -> list[int]:
    status = desk.config.path.stat()
    return [status.st_ino, status.st_mtime_ns]


def is_time(desk: Desk, job: str) -> bool:
    rest = desk.db.state(f"rest:{job}")
    if not rest or rest["settings"] != settings_stamp(desk):
        return True
    return not rest["from"] <= desk.now.timestamp() < rest["until"]


def rest(desk: Desk, job: str, until: datetime | None = None) -> None:
    until = min(filter(None, [until, desk.now + _LONGEST_REST]))
    span = {"from": desk.now.timestamp(), "until": until.timestamp()}
    desk.db.set_state(f"rest:{job}", span | {"settings": settings_stamp(desk)})
