"""The times when the owner is not to be spoken to."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pea.core.hours import span_around
from pea.core.records import Block
from pea.features.notices.notification_rules import NotificationRules
from pea.store.desk import Desk

# Do-not-disturb with no end is looked at again this often, and whenever a setting changes.
_OPEN_ENDED = timedelta(days=1)
_ALL_DAY = timedelta(hours=23)
_REASONS = {"EVENT": "meeting", "FOCUS": "focus", "PERSONAL": "personal"}


@dataclass(frozen=True)
class Quiet:
    # dnd, asleep, meeting, focus or personal
    reason: str
    until: datetime


def do_not_disturb(desk: Desk) -> Quiet | None:
    until = desk.config.get(NotificationRules).dnd_until
    if isinstance(until, str):
        return Quiet("dnd", desk.now + _OPEN_ENDED)
    return Quiet("dnd", until) if until and until > desk.now else None


def asleep(desk: Desk) -> Quiet | None:
    span = span_around(desk.settings.sleep_hours, desk.now, desk.zone)
    return Quiet("asleep", span[1]) if span else None


def is_all_day(block: Block) -> bool:
    """A trip or a conference marks the day. It is not a meeting to sit out in silence."""
    return block.block_type == "EVENT" and block.end - block.start >= _ALL_DAY


def occupied(desk: Desk) -> Quiet | None:
    from pea.features.planning.agenda import blocks_between  # The guard needs none of the planning.

    now = desk.now
    for block in blocks_between(desk, now, now + timedelta(seconds=1)):
        is_running = block.status == "planned" and block.start <= now < block.end
        if is_running and block.block_type in _REASONS and not is_all_day(block):
            return Quiet(_REASONS[block.block_type], block.end)
    return None


def not_idle(desk: Desk) -> Quiet | None:
    return do_not_disturb(desk) or asleep(desk) or occupied(desk)
