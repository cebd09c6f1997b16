from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store import counters
from pea.store.desk import Desk


def _figures_have_changed(desk: Desk) -> bool:
    return next_check.is_due(desk, "metrics", counters.total(desk))


FEATURE = Feature(
    message_rules=["message_rules"],
    operations={"brief": "composing:ShowBrief", "review": "composing:ShowReview"},
    jobs=[
        # Late, so that a brief can take in what the other jobs have just queued.
        Job("briefs", "schedule:send_due", next_check.by_the_settings("briefs"), order=80),
        Job("metrics", "metrics:write", _figures_have_changed, 99, slow=True, is_tally=True),
    ],
    time_driven=["SendBrief"],
)
