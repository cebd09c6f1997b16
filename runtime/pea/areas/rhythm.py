from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def _changes(desk: Desk) -> list[int]:
    return [desk.db.value("SELECT max(rowid) FROM batches"), *next_check.settings_stamp(desk)]


def _holds_may_have_ended(desk: Desk) -> bool:
    is_holding = desk.db.value("SELECT 1 FROM outbox WHERE state = 'held'")
    return bool(is_holding) and desk.db.state("gate_saw") != _changes(desk)


def reconsider(desk: Desk) -> bool:
    """A cancelled meeting, a finished task or the end of do-not-disturb ends a hold early."""
    with desk.db.transaction():
        desk.db.run("UPDATE outbox SET retry_at = NULL WHERE state = 'held'")
        desk.db.set_state("gate_saw", _changes(desk))
    return False


def _figures_have_changed(desk: Desk) -> bool:
    total = desk.db.value("SELECT total(count) FROM counters")
    return bool(total != desk.db.state("metrics_total"))


FEATURE = Feature(
    operations={
        "dnd on": "pea.features.notices.dnd:DndOn",
        "dnd off": "pea.features.notices.dnd:DndOff",
        "notices": "pea.features.notices.commands:ListNotices",
        "notices show": "pea.features.notices.commands:ShowNotices",
        "guard": "pea.features.notices.commands:Guard",
        "brief": "pea.features.briefs.composing:ShowBrief",
        "review": "pea.features.briefs.composing:ShowReview",
        "nightly": "pea.features.maintenance.nightly:Nightly",
        "backup": "pea.features.maintenance.backup_commands:Backup",
        "backup list": "pea.features.maintenance.backup_commands:ListBackups",
        "restore": "pea.features.maintenance.restore:Restore",
    },
    sections={"notifications": "pea.features.notices.notification_rules:NotificationRules"},
    jobs=[
        Job(
            "finish_restore",
            "pea.features.maintenance.restore:finish",
            lambda desk: bool(desk.db.state("restore_unfinished")),
            order=0,
        ),
        Job("gate", f"{__name__}:reconsider", _holds_may_have_ended, order=85),
        # Late, so that a brief can take in what the other jobs have just queued.
        Job(
            "briefs",
            "pea.features.briefs.schedule:send_due",
            lambda desk: next_check.is_time(desk, "briefs"),
            order=80,
        ),
        Job(
            "nightly",
            "pea.features.maintenance.nightly:run_if_due",
            lambda desk: next_check.is_time(desk, "nightly"),
            order=90,
            slow=True,
        ),
        Job(
            "metrics",
            "pea.features.briefs.metrics:write",
            _figures_have_changed,
            order=99,
            is_tally=True,
            slow=True,
        ),
    ],
)
