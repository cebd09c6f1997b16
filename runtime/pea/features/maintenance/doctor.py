"""`pea doctor`."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from pea.core.errors import PeaError, Unseen
from pea.core.messages import message
from pea.engine import catalogue
from pea.engine.feature import HealthCheck
from pea.features.maintenance.manifest import LAST_TICK
from pea.features.settings.commands import ShowConfig
from pea.render.text import renderer
from pea.store import backups, batches
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_TICK_IS_LATE = timedelta(minutes=15)
_BACKUP_IS_LATE = timedelta(days=2)


def _store(desk: Desk) -> None:
    if (verdict := desk.db.value("PRAGMA quick_check")) != "ok":
        raise PeaError("errors.store_failed", problem=verdict)
    if desk.db.in_memory:
        raise PeaError("doctor.cannot_write", home=desk.home)
    # A write that changes nothing. If it fails, the doctor is run again on a copy.
    desk.db.run(f"PRAGMA user_version = {desk.db.value('PRAGMA user_version')}")


def _secrets(desk: Desk) -> None:
    desk.secrets.get("any")
    if desk.secrets.path.exists() and desk.secrets.path.stat().st_mode & 0o077:
        raise PeaError("doctor.secrets_readable", path=desk.secrets.path)


def _tick(desk: Desk) -> None:
    last = LAST_TICK.get(desk.db)
    if not last or abs(desk.now - last) > _TICK_IS_LATE:
        raise PeaError("doctor.no_tick", last=last)


def _unfinished(desk: Desk) -> None:
    sql = "SELECT DISTINCT action FROM assistant_actions WHERE failure_state NOT IN ('', 'failed')"
    if actions := [row[0] for row in desk.db.run(sql)]:
        raise PeaError("doctor.unfinished", actions=actions)


def _backup(desk: Desk) -> None:
    if saved := backups.listed(desk.home, desk.now):
        backups.verify(saved[0].path)
        if abs(desk.now - saved[0].made_at) > _BACKUP_IS_LATE:
            raise PeaError("doctor.old_backup", made_at=saved[0].made_at)
    elif desk.now - (batches.first_at(desk) or desk.now) > _BACKUP_IS_LATE:
        raise PeaError("doctor.old_backup", made_at=None)
    else:
        raise Unseen("doctor.old_backup", made_at=None)


def checks(desk: Desk) -> Iterator[HealthCheck]:
    own = {
        "settings": ShowConfig().run,
        "store": _store,
        "secrets": _secrets,
        "tick": _tick,
        "unfinished": _unfinished,
        "backup": _backup,
    }
    yield from (HealthCheck(name, partial(probe, desk)) for name, probe in own.items())


def _every_check(desk: Desk) -> Iterator[HealthCheck]:
    for hook in reversed(catalogue.hooks(lambda feature: feature.health)):
        # Settings or secrets that cannot be read have had their own line.
        with suppress(PeaError):
            yield from hook(desk)


def _result(desk: Desk, check: HealthCheck) -> dict[str, Any]:
    label = renderer(desk).body(check.label or message(f"doctor.names.{check.name}"))
    found = {"name": check.name, "label": label, "subject": check.subject}
    try:
        check.probe()
    except PeaError as error:
        problem, hint = renderer(desk).body(error.message), renderer(desk).hint(error)
        is_ok = None if isinstance(error, Unseen) else False
        return found | {"ok": is_ok, "problem": problem, "hint": hint}
    return found | {"ok": True, "problem": None, "hint": None}


def _lines(results: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A remedy of several lines, such as the list of scopes, is given only once."""
    given: set[str] = set()
    for each in results:
        first, *rest = (each["hint"] or "").split("\n")
        hint = "\n".join([first, *(line for line in rest if line not in given)])
        given.update(rest)
        yield each | {"hint": hint}


class Doctor(Procedure):
    """Check the settings, store, clock, backups and each connection, and give the remedies.

    Example: pea doctor
    """

    only_reads = True

    def run(self, desk: Desk) -> Answer:
        results = [_result(desk, check) for check in _every_check(desk)]
        uses_feishu = bool(desk.config.override("feishu.app_id"))
        data = {
            "healthy": not any(each["ok"] is False for each in results),
            "unseen": [each["name"] for each in results if each["ok"] is None],
            "checks": results,
        }
        told = message("doctor.report", checks=list(_lines(results)), uses_feishu=uses_feishu)
        return Answer(data, told)
