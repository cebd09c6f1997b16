from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def _is_due(desk: Desk) -> bool:
    return bool(desk.config.override("calendars.sources")) and next_check.is_due(desk, "calendars")


FEATURE = Feature(
    operations={
        "calendar add": "subscriptions:AddCalendar",
        "calendar list": "subscriptions:ListCalendars",
        "calendar remove": "subscriptions:RemoveCalendar",
    },
    sections={"calendars": "subscriptions:CalendarSettings"},
    jobs=[Job("calendars", "subscriptions:refresh", _is_due, slow=True)],
    health="subscriptions:checks",
)
