"""Quota readings from Claude Code's status-line data and from Codex's session files."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from pea.features.agents.quota.advice import Usage, Window
from pea.features.agents.tools.files import conversations, json_objects

_WINDOW_MINUTES = {"five_hour": 300, "weekly": 10_080}
_FILES_READ = 20
_TAIL_BYTES = 2_000_000
_UNREADABLE = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


def from_status_line(status: dict[str, Any], now: datetime) -> dict[str, Window]:
    windows = {}
    for name, theirs in (("five_hour", "five_hour"), ("weekly", "seven_day")):
        with suppress(*_UNREADABLE):
            given = status["rate_limits"][theirs]
            windows[name] = Window(
                used_percent=given["used_percentage"], resets_at=given["resets_at"], read_at=now
            )
    return windows


def from_codex(now: datetime) -> Usage:
    """The latest reading in its recent sessions."""
    readings = []
    for _, path in conversations("codex")[:_FILES_READ]:
        with suppress(OSError):
            readings += [next((each for each in _readings(path) if each[0] <= now), None)]
    latest = max(filter(None, readings), key=lambda reading: reading[0], default=None)
    return latest[1] if latest else Usage()


def _readings(path: Path) -> Iterator[tuple[datetime, Usage]]:
    """Newest first."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        lines = [line for line in file if b'"rate_limits"' in line]
    for event in json_objects(reversed(lines)):
        try:
            read_at = datetime.fromisoformat(event["timestamp"])
            limits = event["payload"]["rate_limits"]
            # Any other id is one model's own allowance.
            windows = _windows(limits, read_at) if limits.get("limit_id") in (None, "codex") else {}
        except _UNREADABLE:
            continue
        if windows:
            yield read_at, Usage(**windows)


def _windows(limits: dict[str, Any], read_at: datetime) -> dict[str, Window]:
    """Known by length and never by slot, since some plans put the week first."""
    windows = {}
    for slot in ("primary", "secondary"):
        with suppress(*_UNREADABLE):
            given = limits[slot]
            resets_at = given.get("resets_at") or read_at + timedelta(0, given["resets_in_seconds"])
            for name, minutes in _WINDOW_MINUTES.items():
                if abs(given["window_minutes"] - minutes) <= minutes / 20:
                    windows[name] = Window(
                        used_percent=given["used_percent"], resets_at=resets_at, read_at=read_at
                    )
    return windows
