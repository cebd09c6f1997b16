from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def _has_abandoned_message(desk: Desk) -> bool:
    sql = "SELECT 1 FROM inbox WHERE state IN ('new', 'reading') AND leased_until <= ?"
    return desk.db.value(sql, desk.now) is not None


FEATURE = Feature(
    operations={
        "say": "pea.features.chat.say:Say",
        "chat": "pea.features.chat.terminal:Chat",
        "inbox": "pea.features.chat.unanswered:ShowInbox",
        "inbox retry": "pea.features.chat.unanswered:RetryMessage",
        "inbox keep": "pea.features.chat.unanswered:KeepMessage",
        "inbox dismiss": "pea.features.chat.unanswered:DismissMessage",
    },
    jobs=[
        # Slow, because the message may need the model.
        Job("inbox", "pea.features.chat.unanswered:pick_up", _has_abandoned_message, 20, slow=True)
    ],
)
