"""Copies of the store: each is one SQLite file, with the settings in it and no secrets."""

import os
import re
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from pea.core.errors import PeaError
from pea.core.jsonable import to_json
from pea.core.records import TABLES, AuditRow, Note, Review
from pea.store import outbox
from pea.store.database import Database, open_to_read
from pea.store.desk import Desk
from pea.store.migrate import LATEST
from pea.store.state import LAST_NOTICE, MomentKey, StateKey

Occasion = Literal["nightly", "manual", "before-restore"]

# In a backup: when it was made, and the settings.
ABOUT = StateKey[dict[str, Any]]("backup", {})
# No brief is sent for a time before this.
RESTORED_AT = MomentKey("restored_at")

_NAME = re.compile(r"(nightly|manual|before-restore)-(\d{8}T\d{6}[+-]\d{4})(?:-\d+)?\.db")
_STAMP = "%Y%m%dT%H%M%S%z"
# Of each occasion but the nightly one, which the rules rotate.
_KEPT = 10
_CLOCK_SKEW = timedelta(minutes=5)


@dataclass(frozen=True)
class Saved:
    path: Path
    occasion: str
    made_at: datetime


def listed(home: Path, now: datetime) -> list[Saved]:
    """The backups in a home, the latest first. One that a wrong clock dated ahead comes last."""
    found = [
        Saved(path, match[1], datetime.strptime(match[2], "%Y%m%dT%H%M%S%z"))
        for path in (home / "backups").glob("*.db")
        if (match := _NAME.fullmatch(path.name))
    ]
    found.sort(key=lambda each: (each.made_at, each.path.stat().st_mtime), reverse=True)
    return sorted(found, key=lambda each: each.made_at > now + _CLOCK_SKEW)


def make(desk: Desk, occasion: Occasion, folder: Path | None = None) -> Path:
    """The file gets its name only once it has been read back and found sound."""
    folder = folder or desk.home / "backups"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = f"{occasion}-{desk.local_now:{_STAMP}}"
    path, twins = folder / f"{stem}.db", 1
    while path.exists():
        twins += 1
        path = folder / f"{stem}-{twins}.db"
    draft = folder / f".draft-{os.urandom(6).hex()}"
    try:
        draft.touch(mode=0o600)
        desk.db.run("VACUUM INTO ?", draft)
        with closing(sqlite3.connect(draft)) as copy, copy:
            copy.execute("PRAGMA secure_delete = ON")
            copy.execute("DELETE FROM outbox WHERE private")
            about = {"made_at": desk.now, "settings": desk.config.overrides}
            copy.execute("INSERT OR REPLACE INTO state VALUES ('backup', ?)", [to_json(about)])
        verify(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return path


def _tables_in(copy: sqlite3.Connection) -> set[str]:
    return {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}


def holds_records(path: Path) -> bool:
    """Any of the owner's own. A store that was only ticked has reviews and an audit too."""
    tables = TABLES.keys() - {Review.table, AuditRow.table}
    with suppress(sqlite3.DatabaseError), closing(open_to_read(path)) as copy:
        tables &= _tables_in(copy)
        return any(copy.execute(f"SELECT 1 FROM {table}").fetchone() for table in tables)
    return False


def remove_drafts(home: Path, older_than: float) -> None:
    """What a backup that was killed has left. `older_than` is in seconds since the epoch."""
    for draft in (home / "backups").glob(".draft-*"):
        if draft.stat().st_mtime < older_than:
            draft.unlink(missing_ok=True)


def void_what_was_under_way(staged: Database) -> None:
    """In a backup that is being restored, so that nothing goes out twice."""
    staged.run("DELETE FROM outbox WHERE private")
    staged.run(f"UPDATE outbox SET state = 'dropped', reason = 'restored' WHERE {outbox.WAITING}")
    staged.run("DELETE FROM claims")
    staged.run("UPDATE batches SET undoable = 0")
    for key in (ABOUT, LAST_NOTICE):
        key.set(staged, None)


def keep_what_happened(staged: Database, replaced: Path) -> str | None:
    """Notices sent and calls made since the backup are facts that no restore takes back.

    Returns the time up to which every reminder has gone.
    """
    staged.run("ATTACH ? AS replaced", replaced)
    staged.run("INSERT OR REPLACE INTO outbox SELECT * FROM replaced.outbox WHERE state = 'sent'")
    staged.run("INSERT OR REPLACE INTO counters SELECT * FROM replaced.counters")
    reminders = "FROM replaced.outbox WHERE kind = 'reminder'"
    unsent_from = staged.value(f"SELECT min(created_at) {reminders} AND {outbox.WAITING}")
    sent = f"SELECT max(created_at) {reminders} AND state = 'sent' AND created_at < ?"
    reminded_until: str | None = staged.value(sent, unsent_from or "9")
    staged.run("DETACH replaced")
    return reminded_until


def verify(path: Path) -> None:
    if not path.is_file():
        raise PeaError("upkeep.no_such_backup", path=path)
    try:
        with closing(open_to_read(path)) as copy:
            (version,) = copy.execute("PRAGMA user_version").fetchone()
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            tables = _tables_in(copy)
    except sqlite3.DatabaseError:
        raise PeaError("upkeep.bad_backup", path=path) from None
    # An older backup gets its table of notes when it is opened.
    if verdict != "ok" or not tables >= {*TABLES, "outbox", "state"} - {Note.table}:
        raise PeaError("upkeep.bad_backup", path=path)
    if version > LATEST:
        raise PeaError("errors.newer_store", found=version, known=LATEST)


def rotate(desk: Desk, days: int, weeks: int) -> None:
    saved = listed(desk.home, desk.now)
    nightly = [each for each in saved if each.occasion == "nightly"]
    kept = _latest_of_each(nightly, lambda moment: moment.date())[:days]
    kept += _latest_of_each(nightly, lambda moment: moment.isocalendar()[:2])[:weeks]
    for occasion in ("manual", "before-restore"):
        kept += [each for each in saved if each.occasion == occasion][:_KEPT]
    kept += islice((each for each in saved if holds_records(each.path)), 1)
    for each in saved:
        if each not in kept:
            each.path.unlink(missing_ok=True)


def _latest_of_each(saved: list[Saved], period: Callable[[datetime], Hashable]) -> list[Saved]:
    latest: dict[Hashable, Saved] = {}
    for each in saved:
        latest.setdefault(period(each.made_at), each)
    return list(latest.values())
