"""The one source of the current time, and the edges of a local day."""

import os
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from pea.core.errors import PeaError


@dataclass
class Clock:
    """The real clock, or one that stands at `fixed` for replays and tests."""

    fixed: datetime | None = None

    @classmethod
    def from_environment(cls) -> "Clock":
        text = os.environ.get("PEA_NOW")
        if not text:
            return cls()
        try:
            fixed = datetime.fromisoformat(text)
        except ValueError:
            raise PeaError("errors.bad_clock", text=text) from None
        if fixed.tzinfo is None:
            raise PeaError("errors.bad_clock", text=text)
        return cls(fixed)

    def now(self) -> datetime:
        return self.fixed.astimezone(UTC) if self.fixed else self.real_now()

    def real_now(self) -> datetime:
        """For what a replayed clock must not extend, such as an approval."""
        return datetime.now(UTC).replace(microsecond=0)


def start_of(moment: date | datetime, zone: tzinfo) -> datetime:
    """The first instant of a day, in UTC. An instant is itself."""
    if isinstance(moment, datetime):
        return moment.astimezone(UTC)
    return datetime.combine(moment, time(), zone).astimezone(UTC)


def end_of(moment: date | datetime, zone: tzinfo) -> datetime:
    """When a deadline passes, in UTC: a day lasts until the next one starts."""
    if isinstance(moment, datetime):
        return moment.astimezone(UTC)
    return start_of(moment + timedelta(days=1), zone)


def day_of(moment: date | datetime, zone: tzinfo) -> date:
    return moment.astimezone(zone).date() if isinstance(moment, datetime) else moment
