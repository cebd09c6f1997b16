from pea.engine.feature import Feature, Job
from pea.store.desk import Desk

BUSY_DUE, BLOCKS_DUE, BLOCKS_SAW = "feishu_busy_due", "feishu_blocks_due", "feishu_blocks_saw"

_ROUNDS = "pea.features.feishu.calendar.sync_jobs"


def plan_stamp(desk: Desk) -> list[int | str | None]:
    return [desk.db.value("SELECT max(rowid) FROM batches"), desk.today.isoformat()]


def _is_time(desk: Desk, due: str) -> bool:
    """The calendar starts once set-up has finished, or with the first `pea calendar sync`."""
    if not desk.config.override("feishu.owner"):
        return False
    has_begun = desk.db.state(BUSY_DUE) or desk.db.state("feishu_history_from")
    return bool(has_begun and desk.db.state(due, "") <= desk.now.isoformat())


def _blocks_are_due(desk: Desk) -> bool:
    return _is_time(desk, BLOCKS_DUE) and desk.db.state(BLOCKS_SAW) != plan_stamp(desk)


FEATURE = Feature(
    operations={
        "serve": "pea.features.feishu.bot.command:Serve",
        "service install": "pea.features.feishu.bot.service:InstallService",
        "service uninstall": "pea.features.feishu.bot.service:UninstallService",
        "calendar sync": f"{_ROUNDS}:SyncCalendar",
        "calendar authorize": f"{_ROUNDS}:AuthorizeCalendar",
    },
    sections={"feishu-calendar": "pea.features.feishu.calendar.settings:FeishuCalendarSettings"},
    jobs=[
        Job("feishu_busy", f"{_ROUNDS}:read", lambda desk: _is_time(desk, BUSY_DUE), 40, slow=True),
        Job("feishu_blocks", f"{_ROUNDS}:publish", _blocks_are_due, 70, slow=True),
        Job("restored_feishu_chat", f"{_ROUNDS}:after_restore", lambda _: False),
    ],
)
