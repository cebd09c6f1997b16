"""When a beat is due. Pure: it is handed the time and what has happened."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from pea.core.hours import within
from pea.features.heartbeat.settings import HeartbeatSettings

Obstacle = Literal["stopped", "busy", "messages", "approval", "pause"]


@dataclass(frozen=True)
class History:
    switched_on_at: datetime
    daily_set_at: datetime
    last_beat_at: datetime | None = None
    last_active_at: datetime | None = None
    # The daily beat that was due and had to wait.
    postponed: datetime | None = None
    hourly_set_at: datetime | None = None


@dataclass(frozen=True)
class Beat:
    cause: Literal["idle", "hourly", "daily", "manual"]
    due_at: datetime


def next_idle(settings: HeartbeatSettings, history: History) -> Beat:
    # From the whole minute, or a cron that starts a second earlier each time would slip a minute.
    beat = history.last_beat_at and history.last_beat_at.replace(second=0)
    since = max(filter(None, [history.switched_on_at, history.last_active_at, beat]))
    return Beat("idle", since.astimezone(UTC) + timedelta(minutes=settings.interval_minutes))


def next_hourly(history: History, local_now: datetime) -> Beat:
    since = max(filter(None, [history.switched_on_at, history.hourly_set_at, history.last_beat_at]))
    # In the owner's zone, whose hours may not be UTC's.
    hour = since.astimezone(local_now.tzinfo).replace(minute=0, second=0, microsecond=0)
    return Beat("hourly", hour.astimezone(UTC) + timedelta(hours=1))


def next_daily(settings: HeartbeatSettings, history: History, local_now: datetime) -> Beat | None:
    if settings.daily is None:
        return None
    today, tomorrow = (
        datetime.combine(day, settings.daily, local_now.tzinfo).astimezone(UTC)
        for day in (local_now.date(), local_now.date() + timedelta(days=1))
    )
    close = timedelta(minutes=settings.daily_close_minutes)
    is_satisfied = history.last_beat_at is not None and history.last_beat_at >= today - close
    is_missed = local_now - today > timedelta(minutes=settings.daily_late_minutes)
    was_wanted = today >= max(history.switched_on_at, history.daily_set_at)
    if was_wanted and not is_satisfied and (not is_missed or history.postponed == today):
        return Beat("daily", today)
    return Beat("daily", tomorrow)


def next_beat(settings: HeartbeatSettings, history: History, local_now: datetime) -> Beat:
    """The daily beat if it is due, since only that one can be missed; else the earlier one."""
    usual = (
        next_hourly(history, local_now) if settings.on_the_hour else next_idle(settings, history)
    )
    daily = next_daily(settings, history, local_now)
    return daily if daily and daily.due_at <= max(local_now, usual.due_at) else usual


def obstacle(
    settings: HeartbeatSettings,
    local_now: datetime,
    *,
    stopped: bool,
    busy: bool,
    messages: bool,
    approval: bool,
) -> Obstacle | None:
    """What a due beat has to wait for."""
    if settings.on_the_hour:
        busy = messages = approval = False
    present: dict[Obstacle, bool] = {
        "stopped": stopped,
        "busy": busy,
        "messages": messages,
        "approval": approval,
        "pause": within(settings.pause_hours, local_now),
    }
    return next((name for name, holds in present.items() if holds), None)
