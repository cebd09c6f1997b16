"""When a job next needs to look, so that the ticks until then cost one query.

A rest ends at its time, when its `stamp` changes, and when the clock is set back.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from pea.store.database import Database
from pea.store.desk import Desk
from pea.store.state import StateKey

_REST = StateKey[dict[str, Any]]("rest", {})
# An edited rules file or a new day off is noticed within this time.
_LONGEST_BY_THE_SETTINGS = timedelta(hours=1)


def is_due(desk: Desk, job: str, stamp: object = None) -> bool:
    rest, now = _REST.of(job).get(desk.db), desk.now.timestamp()
    if not rest or rest.get("stamp") != stamp or now < rest["from"]:
        return True
    return rest["until"] is not None and rest["until"] <= now


def rest(desk: Desk, job: str, until: datetime | None, stamp: object = None) -> None:
    span = {"from": desk.now.timestamp(), "until": until and until.timestamp()}
    _REST.of(job).set(desk.db, span | {"stamp": stamp})


def has_rested(desk: Desk, job: str) -> bool:
    return bool(_REST.of(job).get(desk.db))


def end_every_rest(db: Database) -> None:
    _REST.clear_all(db)


def settings_stamp(desk: Desk) -> list[int]:
    status = desk.config.path.stat()
    return [status.st_ino, status.st_mtime_ns]


def by_the_settings(job: str) -> Callable[[Desk], bool]:
    """The test for a job whose times are settings, and which rests by the next function."""
    return lambda desk: is_due(desk, job, settings_stamp(desk))


def rest_by_the_settings(desk: Desk, job: str, until: datetime | None) -> None:
    latest = desk.now + _LONGEST_BY_THE_SETTINGS
    rest(desk, job, min(until or latest, latest), settings_stamp(desk))
