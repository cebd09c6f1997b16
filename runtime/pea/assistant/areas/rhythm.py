from pea.assistant import wake
from pea.assistant.area import Area, Job
from pea.store.desk import Desk


def _changes(desk: Desk) -> list[int]:
    return [desk.db.value("SELECT max(rowid) FROM batches"), *wake.settings_stamp(desk)]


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


AREA = Area(
    operations={
        "dnd on": "pea.communications.dnd:DndOn",
        "dnd off": "pea.communications.dnd:DndOff",
        "notices": "pea.assistant.notices:ListNotices",
        "notices show": "pea.assistant.notices:ShowNotices",
        "guard": "pea.assistant.notices:Guard",
        "brief": "pea.assistant.briefs:ShowBrief",
        "review": "pea.assistant.briefs:ShowReview",
        "nightly": "pea.assistant.nightly:Nightly",
        "backup": "pea.assistant.backup_commands:Backup",
        "backup list": "pea.assistant.backup_commands:ListBackups",
        "restore": "pea.assistant.restore:Restore",
    },
    sections={"notifications": "pea.communications.notification_rules:NotificationRules"},
    jobs=[
        Job(
            "finish_restore",
            "pea.assistant.restore:finish",
            lambda desk: bool(desk.db.state("restore_unfinished")),
            order=0,
        ),
        Job("gate", f"{__name__}:reconsider", _holds_may_have_ended, order=85),
        # Late, so that a brief can take in what the other jobs have just queued.
        Job(
            "briefs",
            "pea.assistant.brief_job:send_due",
            lambda desk: wake.is_time(desk, "briefs"),
            order=80,
        ),
        Job(
            "nightly",
            "pea.assistant.nightly:run_if_due",
            lambda desk: wake.is_time(desk, "nightly"),
            order=90,
            slow=True,
        ),
        Job(
            "metrics",
            "pea.review.metrics:write",
            _figures_have_changed,
            order=99,
            is_tally=True,
            slow=True,
        ),
    ],
)
