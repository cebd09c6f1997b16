from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store import batches, outbox
from pea.store.desk import Desk


def hold_stamp(desk: Desk) -> object:
    """A cancelled meeting, a finished task or the end of do-not-disturb ends a hold early."""
    return [batches.count(desk), next_check.settings_stamp(desk)]


def _holds_may_have_ended(desk: Desk) -> bool:
    return outbox.exists(desk, "state = 'held'") and next_check.is_due(
        desk, "gate", hold_stamp(desk)
    )


FEATURE = Feature(
    message_rules=["message_rules"],
    operations={
        "dnd on": "dnd:DndOn",
        "dnd off": "dnd:DndOff",
        "notices": "commands:ListNotices",
        "notices show": "commands:ShowNotices",
        "guard": "commands:Guard",
    },
    sections={"notifications": "notification_rules:NotificationRules"},
    jobs=[Job("gate", "holds:reconsider", _holds_may_have_ended, order=85)],
    channels={"terminal": "channels:Terminal"},
    guarded_settings=["channel"],
    deliver="delivery:deliver",
    after_clock_jump="holds:end_waits",
)
