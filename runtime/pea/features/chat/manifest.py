from pea.engine.feature import Feature, Job
from pea.store import inbox

FEATURE = Feature(
    message_rules=["message_rules"],
    operations={
        "say": "say:Say",
        "chat": "terminal:Chat",
        "inbox": "unanswered:ShowInbox",
        "inbox retry": "unanswered:RetryMessage",
        "inbox keep": "unanswered:KeepMessage",
        "inbox dismiss": "unanswered:DismissMessage",
        "setup model": "model_setup:SetupModel",
        "context": "model_context:Context",
    },
    jobs=[
        # Slow, because the message may need the model.
        Job("inbox", "unanswered:pick_up", lambda desk: bool(inbox.abandoned(desk)), 20, slow=True)
    ],
    health="model_setup:checks",
)
