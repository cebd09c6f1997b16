from datetime import datetime, timedelta

from pea.engine.feature import Feature, Job
from pea.store.desk import Desk

_BASE = "pea.features.feishu.base_sync"


def _sync_is_due(desk: Desk) -> bool:
    due, now = desk.db.state("base_due"), desk.now.isoformat()
    if due is None or due.get("retry", "") > now:
        return False
    waiting = {
        "all": "SELECT 1",
        "tasks": """SELECT 1 FROM base_pending WHERE "table" = 'tasks'""",
        "hints": "SELECT 1 FROM base_hints",
    }
    return any(due.get(kind, "") <= now and desk.db.value(sql) for kind, sql in waiting.items())


def _last_tick_is_stale(desk: Desk) -> bool:
    last = desk.db.state("last_tick")
    return not last or abs(desk.now - datetime.fromisoformat(last)) >= timedelta(minutes=5)


def note_tick(desk: Desk) -> bool:
    """For `pea doctor`, and to notice a clock that is set back. Seldom, so as seldom to write."""
    if (last := desk.db.state("last_tick", "")) > desk.now.isoformat():
        from pea.features.maintenance.clock_jumps import recover

        recover(desk, datetime.fromisoformat(last))
    desk.db.set_state("last_tick", desk.now)
    return False


def read_base_again(desk: Desk) -> bool:
    """A restored backup knows less than Base does."""
    if desk.db.state("base_due") is not None:
        desk.db.set_state("base_due", {})
    return False


FEATURE = Feature(
    operations={
        "setup feishu": "pea.features.feishu.setup:SetUpFeishu",
        "doctor": "pea.features.maintenance.doctor:Doctor",
        "base setup": f"{_BASE}.commands:SetUpBase",
        "base sync": f"{_BASE}.commands:SyncBase",
        "base restore": f"{_BASE}.commands:RestoreBase",
        "base activate": f"{_BASE}.commands:ActivateHome",
        "base accept": f"{_BASE}.edits:AcceptEdits",
        "base reject": f"{_BASE}.edits:RejectEdits",
    },
    sections={"feishu": "pea.features.feishu.api.settings:FeishuSettings"},
    jobs=[
        Job("last_tick", f"{__name__}:note_tick", _last_tick_is_stale, order=5),
        Job("base_sync", f"{_BASE}.sync:run_due", _sync_is_due, order=70, slow=True),
        Job("restored_base", f"{__name__}:read_base_again", lambda _: False),
    ],
    health=["pea.features.feishu.health:checks"],
    channels={"feishu": "pea.features.feishu.channel.sending:FeishuChannel"},
)
