"""`pea doctor`."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from pea.adapters.feishu.budget import Budget
from pea.adapters.feishu.client import Feishu
from pea.adapters.feishu.errors import FeishuError
from pea.assistant.configure import ShowConfig
from pea.assistant.feishu.probes import PROBES
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.render.text import voice
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_TICK_IS_LATE = timedelta(minutes=15)


def _store(desk: Desk) -> None:
    if (verdict := desk.db.value("PRAGMA quick_check")) != "ok":
        raise PeaError("errors.store_failed", problem=verdict)


def _secrets(desk: Desk) -> None:
    desk.secrets.get("any")
    if desk.secrets.path.exists() and desk.secrets.path.stat().st_mode & 0o077:
        raise PeaError("doctor.secrets_readable", path=desk.secrets.path)


def _tick(desk: Desk) -> None:
    last = desk.db.state("last_tick")
    if not last or desk.now - datetime.fromisoformat(last) > _TICK_IS_LATE:
        raise PeaError("doctor.no_tick", last=last)


def _unfinished(desk: Desk) -> None:
    sql = "SELECT DISTINCT action FROM assistant_actions WHERE failure_state NOT IN ('', 'failed')"
    if actions := [row[0] for row in desk.db.run(sql)]:
        raise PeaError("doctor.unfinished", actions=actions)


def _budget(desk: Desk) -> None:
    if not (budget := Budget.of(desk)).spare:
        raise FeishuError("budget_kept", used=budget.used, limit=budget.limit)


def _sync(desk: Desk) -> None:
    if (health := desk.db.state("sync_health", "ok")) != "ok":
        raise PeaError("doctor.sync_failed", problem=health)


def _check(desk: Desk, name: str, probe: Callable[[], object]) -> dict[str, Any]:
    try:
        probe()
    except PeaError as error:
        problem, hint = voice(desk).body(error.message), voice(desk).hint(error)
        return {"name": name, "ok": False, "problem": problem, "hint": hint}
    return {"name": name, "ok": True, "problem": None, "hint": None}


class Doctor(Procedure):
    """Check the settings, the store, the tick and each Feishu capability. Name what is missing.

    Example: pea doctor
    """

    def run(self, desk: Desk) -> Answer:
        local = {
            "settings": ShowConfig().run,
            "store": _store,
            "secrets": _secrets,
            "tick": _tick,
            "unfinished": _unfinished,
        }
        checks = [_check(desk, name, partial(probe, desk)) for name, probe in local.items()]
        uses_feishu = bool(desk.config.override("feishu.app_id"))
        if uses_feishu or desk.config.override("channel") == "feishu":
            checks.append(_check(desk, "credentials", lambda: Feishu(desk).token()))
            if checks[-1]["ok"]:
                feishu = Feishu(desk, essential=True)
                checks += [_check(desk, name, partial(at, feishu)) for name, at in PROBES.items()]
                checks.append(_check(desk, "budget", partial(_budget, desk)))
                checks.append(_check(desk, "sync", partial(_sync, desk)))
        lines = [each | {"label": message(f"doctor.names.{each['name']}")} for each in checks]
        told = message("doctor.report", checks=lines, uses_feishu=uses_feishu)
        return Answer({"healthy": all(each["ok"] for each in checks), "checks": checks}, told)
