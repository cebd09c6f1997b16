from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store import batches, inbox
from pea.store.desk import Desk
from pea.store.state import StateKey

# What `presence` gave at the last tick.
PRESENCE = StateKey[dict[str, str]]("presence", {})


def _reminder_is_due(desk: Desk) -> bool:
    due = "status IN ('open', 'doing') AND (remind_at <= ?1 OR snoozed_until <= ?1)"
    return bool(desk.db.value(f"SELECT 1 FROM tasks WHERE {due}", desk.now))


def nudge_stamp(desk: Desk) -> object:
    """Changes whenever a record or a setting does, and with it the time of the next nudge."""
    last_change = desk.db.value("SELECT max(rowid) FROM assistant_actions")
    return [last_change, next_check.settings_stamp(desk)]


def _nudge_is_due(desk: Desk) -> bool:
    return next_check.is_due(desk, "nudges", nudge_stamp(desk))


def presence(desk: Desk) -> dict[str, str]:
    """Today, and the last day on which the owner said or changed anything."""
    times = filter(None, [batches.last_asked_at(desk), inbox.OWNER_SPOKE_AT.get(desk.db)])
    days = [at.astimezone(desk.zone).date().isoformat() for at in times]
    return {"ticked": desk.today.isoformat(), "active": max(days, default="")}


def _presence_has_changed(desk: Desk) -> bool:
    return PRESENCE.get(desk.db) != presence(desk)


FEATURE = Feature(
    jobs=[
        Job("reminders", "jobs:fire_reminders", _reminder_is_due, order=10),
        Job("catch_up", "jobs:welcome_back", _presence_has_changed, order=11),
        Job("nudges", "jobs:nudge", _nudge_is_due, order=12),
    ],
    notices={
        "block_end": "pending:block_void_reason",
        **dict.fromkeys(("follow_up", "promise", "deadline"), "pending:due_void_reason"),
    },
    nightly={"nightly_planning": "jobs:tidy"},
    time_driven=["Say"],
    after_clock_jump="jobs:after_clock_jump",
)
