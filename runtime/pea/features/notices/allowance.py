"""How many more messages a day may bring while its owner says nothing."""

from datetime import datetime, timedelta

from pea.core.clock import start_of
from pea.features.notices.notification_rules import NotificationRules, slot_time
from pea.store import batches, inbox, outbox
from pea.store.desk import Desk

# The others come only when they have found something.
REGULAR_BRIEFS = ("morning", "evening", "weekly")
_IS_BRIEF = "kind IN ('morning', 'midday', 'evening', 'weekly', 'project')"


def spare_messages(desk: Desk) -> int:
    """What is left once the day's regular briefs have their places."""
    rules = desk.config.get(NotificationRules)
    heard = (batches.last_asked_at(desk), inbox.OWNER_SPOKE_AT.get(desk.db))
    since = max(filter(None, (start_of(desk.today, desk.zone), *heard)))
    # A message whose outcome is unknown keeps its place: it may have arrived.
    tried = f"(capped OR {_IS_BRIEF}) AND coalesce(sent_at, first_tried_at) >= ?"
    used = outbox.value(desk, "count(DISTINCT send_id)", f"{tried} AND state != 'failed'", since)
    leaving = f"{_IS_BRIEF} AND state IN ('new', 'held') AND send_id IS NULL"
    coming = sum(_is_to_come(desk, rules, kind) for kind in REGULAR_BRIEFS)
    return int(rules.ignored_cap - used - outbox.value(desk, "count(*)", leaving) - coming)


def _is_to_come(desk: Desk, rules: NotificationRules, kind: str) -> bool:
    clock = slot_time(getattr(rules.briefs, kind), desk.today.weekday())
    if clock is None or batches.under(desk, f"{kind}:{desk.today}"):
        return False
    late = timedelta(minutes=rules.briefs.late_minutes)
    is_its_day = kind == "weekly" or desk.settings.workdays.is_working_day(desk.today)
    return is_its_day and desk.now <= datetime.combine(desk.today, clock, desk.zone) + late
