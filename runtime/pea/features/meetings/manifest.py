from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def stamp(desk: Desk) -> object:
    last_change = desk.db.value("SELECT max(rowid) FROM assistant_actions")
    return [last_change, next_check.settings_stamp(desk)]


def _is_due(desk: Desk) -> bool:
    return next_check.is_due(desk, "meetings", stamp(desk))


FEATURE = Feature(
    operations={
        "free": "free:Free",
        "meeting show": "commands:ShowMeeting",
        "meeting raise": "commands:Raise",
        "meeting wrap": "commands:WrapUp",
    },
    jobs=[Job("meetings", "announcing:announce", _is_due, order=13)],
    notices={
        **dict.fromkeys(("meeting", "journey"), "announcing:void_reason"),
        "raised": "announcing:raised_void_reason",
    },
    message_rules=["topic_rules", "detail_rules", "free_rules"],
    referents="referents:referents",
    after_batch="linking:link_new_notes",
)
