from pea.assistant.area import Area, Job
from pea.store.desk import Desk


def _has_abandoned_message(desk: Desk) -> bool:
    sql = "SELECT 1 FROM inbox WHERE state IN ('new', 'reading') AND leased_until <= ?"
    return desk.db.value(sql, desk.now) is not None


AREA = Area(
    operations={
        "say": "pea.assistant.chat.say:Say",
        "chat": "pea.assistant.chat.terminal:Chat",
        "inbox": "pea.assistant.chat.backlog:ShowInbox",
        "inbox retry": "pea.assistant.chat.backlog:RetryMessage",
        "inbox keep": "pea.assistant.chat.backlog:KeepMessage",
        "inbox dismiss": "pea.assistant.chat.backlog:DismissMessage",
    },
    jobs=[
        # Slow, because the message may need the model.
        Job("inbox", "pea.assistant.chat.backlog:pick_up", _has_abandoned_message, 20, slow=True)
    ],
)
