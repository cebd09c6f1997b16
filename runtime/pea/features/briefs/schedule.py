"""The tick job that works out which brief is due. It imports the briefs only to send one."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import get_args

from pea.core.hours import span_around
from pea.core.messages import Notice, message
from pea.engine import next_check
from pea.features.notices import job_guard, quiet
from pea.features.notices.notification_rules import BriefKind, NotificationRules, slot_time
from pea.store import backups, batches, outbox
from pea.store.desk import Desk

_BEFORE_SLEEP = timedelta(minutes=30)
# A meeting may end early, so a brief that waits for one looks again this often.
_LOOK_AGAIN = timedelta(minutes=5)


def send_due(desk: Desk) -> bool:
    has_sent, wake_times = False, []
    # If a brief cannot be written, the next try is soon, but not on every tick.
    next_check.rest_by_the_settings(desk, "briefs", desk.now + _LOOK_AGAIN)
    for kind, day, due_at in sorted(_slots(desk), key=lambda slot: slot[2]):
        key = f"{kind}:{day}"
        if due_at > desk.now:
            wake_times.append(due_at)
            continue
        verdict = job_guard.check(desk, kind, key=key, due_at=due_at)
        if verdict.reason == "duplicate" or not _is_wanted(desk, kind, day, due_at):
            continue
        if verdict.reason == "stale":
            _note_skipped(desk, kind, key, due_at)
        elif silence := quiet.not_idle(desk):
            wake_times.append(min(silence.until, desk.now + _LOOK_AGAIN))
        else:
            from pea.features.briefs.sending import send

            has_sent |= send(desk, kind, day, due_at)
    next_check.rest_by_the_settings(desk, "briefs", min(wake_times, default=None))
    return has_sent


def _slots(desk: Desk) -> Iterator[tuple[BriefKind, date, datetime]]:
    rules = desk.config.get(NotificationRules).briefs
    for day in (desk.today + timedelta(days=offset) for offset in (-1, 0, 1)):
        for kind in get_args(BriefKind):
            if clock := slot_time(getattr(rules, kind), day.weekday()):
                at = datetime.combine(day, clock, desk.zone).astimezone(UTC)
                if sleep := span_around(desk.settings.sleep_hours, at, desk.zone):
                    at = sleep[0] - _BEFORE_SLEEP if kind in ("evening", "weekly") else sleep[1]
                yield kind, day, at


def _is_wanted(desk: Desk, kind: str, day: date, due_at: datetime) -> bool:
    since = batches.first_at(desk) or desk.now
    late = timedelta(minutes=desk.config.get(NotificationRules).briefs.late_minutes)
    if since >= due_at + late:
        return False
    # After a restore of a damaged store, nothing shows whether this one has gone already.
    restored_at = backups.RESTORED_AT.get(desk.db)
    if restored_at and restored_at >= due_at:
        return False
    if kind == "weekly":
        return True
    from pea.features.memory.effects import effects

    return desk.settings.workdays.is_working_day(day) and day not in effects(desk).days_off


def _note_skipped(desk: Desk, kind: str, key: str, due_at: datetime) -> None:
    """So that `pea notices` can say why no brief came."""
    if kind in ("midday", "project"):
        return
    with desk.db.transaction():
        outbox.queue(desk, Notice(key, kind, message("briefs.skipped", kind=kind, at=due_at)))
        for queued in outbox.select(desk, "key = ? AND state = 'new'", key):
            outbox.drop(desk, queued, "stale")
