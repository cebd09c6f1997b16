from datetime import timedelta
from typing import Any

from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk
from pea.store.state import MomentKey, StateKey

# For `pea doctor`, and to notice a clock that is set back. Written seldom, to spare the disk.
LAST_TICK = MomentKey("last_tick")
# What a restore that was cut off knew of the store that it replaced.
UNFINISHED_RESTORE = StateKey[dict[str, Any]]("restore_unfinished", {})


def _last_tick_is_stale(desk: Desk) -> bool:
    last = LAST_TICK.get(desk.db)
    return not last or abs(desk.now - last) >= timedelta(minutes=5)


def _restore_is_unfinished(desk: Desk) -> bool:
    return bool(UNFINISHED_RESTORE.get(desk.db))


def note_tick(desk: Desk) -> bool:
    if (last := LAST_TICK.get(desk.db)) and last > desk.now:
        from pea.features.maintenance.clock_jumps import recover

        recover(desk, last)
    LAST_TICK.set(desk.db, desk.now)
    return False


FEATURE = Feature(
    operations={
        "setup": "guided_setup:GuidedSetup",
        "doctor": "doctor:Doctor",
        "nightly": "nightly:Nightly",
        "backup": "backup_commands:Backup",
        "backup list": "backup_commands:ListBackups",
        "restore": "restore:Restore",
    },
    jobs=[
        Job("finish_restore", "restore:finish", _restore_is_unfinished, order=0),
        Job("last_tick", "manifest:note_tick", _last_tick_is_stale, order=5),
        Job("nightly", "nightly:run_if_due", next_check.by_the_settings("nightly"), 90, slow=True),
    ],
    nightly={
        "unfinished": "nightly_chores:see_to_unfinished",
        "prune": "nightly_chores:prune",
        "backup": "nightly:back_up",
    },
    health="doctor:checks",
)
