"""Nightly maintenance. Each step is done once a night, and one that fails holds up no other."""

import logging
from datetime import date, datetime, time, timedelta
from typing import Any

from filelock import FileLock

from pea.core.messages import message
from pea.engine import catalogue, next_check
from pea.features.notices.notification_rules import NotificationRules
from pea.store import backups, batches
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure
from pea.store.state import StateKey

# The date on which the last night began, and the steps that it has done.
_LAST_NIGHT = StateKey[dict[str, Any]]("nightly", {})
_LONGEST_GAP = timedelta(days=30)


def _steps() -> dict[str, str]:
    return catalogue.targets(lambda feature: feature.nightly)


def back_up(desk: Desk) -> None:
    rules = desk.config.get(NotificationRules).nightly
    backups.make(desk, "nightly")
    backups.rotate(desk, rules.daily_backups, rules.weekly_backups)


def _night_began(desk: Desk) -> datetime:
    at = time.fromisoformat(desk.config.get(NotificationRules).nightly.at)
    days_back = timedelta(days=desk.local_now.time() < at)
    return datetime.combine(desk.today - days_back, at, desk.zone)


def run_if_due(desk: Desk) -> bool:
    began = _night_began(desk)
    # Resting first makes a step that fails wait an hour, and not come round on every tick.
    next_check.rest_by_the_settings(desk, "nightly", began + timedelta(days=1))
    first_use = batches.first_at(desk)
    if not first_use or first_use >= began:
        return False
    last = _LAST_NIGHT.get(desk.db)
    done = last["done"] if last.get("night") == began.date().isoformat() else []
    last_night = date.fromisoformat(last["night"]) if last else first_use.date()
    if began.date() - last_night > _LONGEST_GAP:
        # The clock may be wrong, and what is pruned by it is gone. That can wait for one night.
        done = [name for name in _steps() if name != "backup"]
    return bool(_maintain(desk, done))


def _maintain(desk: Desk, done: list[str]) -> list[str]:
    ran: list[str] = []
    failures = []
    night = _night_began(desk).date()
    for name, target in _steps().items():
        if name in done:
            continue
        try:
            catalogue.load(target)(desk)
        except Exception as error:
            logging.getLogger("pea").error("nightly step %s failed: %r", name, error)
            failures.append(error)
        else:
            ran.append(name)
            _LAST_NIGHT.set(desk.db, {"night": night, "done": done + ran})
    if failures:
        raise failures[0]
    return ran


class Nightly(Procedure):
    """Do the night's maintenance now: memory, the plan, unfinished actions, pruning, a backup.

    Example: pea nightly
    """

    def run(self, desk: Desk) -> Answer:
        with FileLock(desk.home / "nightly.lock"):
            steps = _maintain(desk, [])
        saved = backups.listed(desk.home, desk.now)
        path = next(each.path for each in saved if each.occasion == "nightly")
        return Answer({"steps": steps, "backup": path}, message("upkeep.maintained", path=path))
