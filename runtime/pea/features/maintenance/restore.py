"""`pea restore`. It never needs the present store, which may be the very thing that is broken."""

import json
import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import Field

from pea.core.autonomy import under_agent_host
from pea.core.clock import Clock
from pea.core.config import Config
from pea.core.errors import PeaError
from pea.core.messages import message, pack
from pea.core.settings import system_language
from pea.engine import catalogue, next_check
from pea.engine.execute import execute
from pea.features.maintenance.manifest import UNFINISHED_RESTORE
from pea.features.nudges.jobs import fire_reminders
from pea.render.progress import showing
from pea.store import backups, outbox
from pea.store.database import Database
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure
from pea.store.unit_of_work import UnitOfWork

_SECONDS_FOR_A_BACKUP = 60


class Restore(Procedure):
    """Bring back a backup, even if the store is damaged. What it replaces is kept.

    Approvals and unsent notices in the backup are voided, so that nothing goes out twice.

    Example: pea restore
    Example: pea restore /media/usb/pea/manual-20270112T100000+0800.db --settings
    """

    positional = ("file",)

    file: Path | None = Field(None, description="A backup; else the latest that is sound.")
    settings: bool = Field(False, description="Bring back its settings too.")

    def run(self, desk: Desk) -> Answer:
        return self.run_unopened(desk.home, desk.clock)

    def run_unopened(self, home: Path, clock: Clock) -> Answer:
        if self.settings and under_agent_host():
            raise PeaError("errors.needs_owner", name="restore --settings")
        # The owner's own language is in the settings, which may be lost too.
        with showing("restoring", system_language()):
            return self._restore(home, clock)

    def _restore(self, home: Path, clock: Clock) -> Answer:
        source, unsound = _choose(home, self.file, clock.now())
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home / "delivery.lock"):
            backups.remove_drafts(home, clock.real_now().timestamp() - _SECONDS_FOR_A_BACKUP)
            # In memory, so that a restore that is killed leaves no copy behind.
            staged = Database(source, in_memory=True)
            with closing(staged.connection):
                about = backups.ABOUT.get(staged)
                with_settings = _restore_settings(home, about, wanted=self.settings)
                kept, is_damaged = _replace_store(home, clock, staged)
            with Desk(home, clock) as desk:
                finish(desk)
        data = {
            "path": source,
            "made_at": about.get("made_at"),
            "previous": kept,
            "was_damaged": is_damaged,
            "settings": with_settings,
            "unsound": unsound,
        }
        return Answer(data, message("upkeep.restored", **data))


def _choose(home: Path, file: Path | None, now: datetime) -> tuple[Path, list[Path]]:
    if file:
        named = file.expanduser()
        if not named.exists() and (home / "backups" / named).exists():
            named = home / "backups" / named
        backups.verify(named)
        return named.absolute(), []
    unsound: list[Path] = []
    empty: list[Path] = []
    for saved in backups.listed(home, now):
        if saved.occasion == "before-restore":
            continue
        if not _is_sound(saved.path):
            unsound.append(saved.path)
        elif backups.holds_records(saved.path):
            return saved.path, unsound
        else:
            empty.append(saved.path)
    if not empty:
        raise PeaError("upkeep.no_backup", folder=home / "backups")
    return empty[0], unsound


def _restore_settings(home: Path, about: dict[str, Any], *, wanted: bool) -> bool:
    path = home / "settings.yaml"
    if "settings" not in about or (path.exists() and not wanted):
        if path.exists():
            Config(path)  # Unreadable settings stop the restore before it has changed anything.
        return False
    if path.exists():
        path.replace(path.with_name("settings.before-restore.yaml"))
    Config(path, about["settings"]).save()
    return True


def _replace_store(home: Path, clock: Clock, staged: Database) -> tuple[Path | None, bool]:
    """Returns where the replaced store is kept, and whether it was damaged."""
    live = home / "pea.db"
    is_sound = _is_sound(live)
    backups.void_what_was_under_way(staged)
    next_check.end_every_rest(staged)
    backups.RESTORED_AT.set(staged, clock.now())
    UNFINISHED_RESTORE.set(staged, {"is_blind": True, "reminded_until": None})
    if is_sound:
        with Desk(home, clock) as desk:
            kept = backups.make(desk, "before-restore")
            reminded_until = backups.keep_what_happened(staged, kept)
            UNFINISHED_RESTORE.set(staged, {"is_blind": False, "reminded_until": reminded_until})
            # Through SQLite, so that a process that has the store open sees one whole change.
            staged.connection.backup(desk.db.connection)
        return kept, False
    aside = None
    if any(part.stat().st_size for part in home.glob("pea.db*")):
        aside = home / "backups" / f"damaged-{clock.now():%Y%m%dT%H%M%S}-{os.urandom(2).hex()}"
        aside.mkdir(mode=0o700, parents=True)
    for part in list(home.glob("pea.db*")):
        part.replace(aside / part.name) if aside else part.unlink()
    live.touch(mode=0o600)
    # One transaction: killed in it, the store is still empty, and known to be lost.
    with closing(sqlite3.connect(live)) as store:
        staged.connection.backup(store)
    return aside, aside is not None


def _is_sound(store: Path) -> bool:
    try:
        backups.verify(store)
    except PeaError:
        return False
    return True


class NoteRestore(Command):
    def handle(self, work: UnitOfWork) -> None:
        work.audit("store:restored")
        work.needs_replan = True


def finish(desk: Desk) -> bool:
    """Let each feature void what it had under way. A tick takes this up if it was cut off."""
    for hook in catalogue.hooks(lambda feature: feature.after_restore):
        hook(desk)
    known = UNFINISHED_RESTORE.get(desk.db)
    if known.get("is_blind"):
        _mark_possible_repeats(desk)
    elif known.get("reminded_until"):
        _pass_over_sent_reminders(desk, datetime.fromisoformat(known["reminded_until"]))
    execute(desk, [NoteRestore()], actor="tick", reason=message("upkeep.restore_reason"))
    UNFINISHED_RESTORE.set(desk.db, None)
    return True


def _fire_reminders(desk: Desk) -> list[outbox.Queued]:
    fire_reminders(desk)
    return outbox.select(desk, "state = 'new' AND kind = 'reminder'")


def _pass_over_sent_reminders(desk: Desk, until: datetime) -> None:
    with Desk(desk.home, Clock(until)) as then, then.db.transaction():
        for queued in _fire_reminders(then):
            outbox.close(then, queued, "dropped", "duplicate")


def _mark_possible_repeats(desk: Desk) -> None:
    """Reminders that fell due after the backup may or may not have gone. Losing one is worse."""
    with desk.db.transaction():
        for queued in _fire_reminders(desk):
            told = queued.notice.message
            marked = message("common.possible_repeat", notice=told).offering(*told.buttons)
            outbox.update(desk, queued.id, message=json.dumps(pack(marked)))
