from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def stamp(desk: Desk) -> object:
    return desk.db.value("SELECT max(rowid) FROM assistant_actions")


def _is_due(desk: Desk) -> bool:
    ahead = "SELECT 1 FROM schedule_blocks WHERE status = 'planned' AND \"end\" > ? AND is_trip"
    is_travelling = desk.config.override("meetings.home_zone") or desk.db.value(ahead, desk.now)
    return bool(is_travelling) and next_check.is_due(desk, "trips", stamp(desk))


FEATURE = Feature(
    operations={"trip add": "adding:AddTrip"},
    message_rules=["rules", "journey_rules"],
    # Before the reminders, so that none rings by the clock that the owner has left behind.
    jobs=[Job("trips", "clock:follow", _is_due, order=5)],
)
