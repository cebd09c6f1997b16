"""When to read what Feishu announces by events: soon after one, and seldom while they come."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pea.core.hours import within
from pea.core.jsonable import plain
from pea.engine import next_check
from pea.features.feishu.api.budget import Budget
from pea.features.feishu.api.errors import PASSING, FeishuError
from pea.features.feishu.base_sync.home import is_active
from pea.features.feishu.due import listening_stamp
from pea.store.desk import Desk
from pea.store.state import MomentKey, StateKey

# By job. The ids that events have named since the last reading, and whether events can be trusted.
_HINTS = StateKey[list[str]]("feishu_hints", [])
_IS_ANNOUNCED = StateKey("feishu_is_announced", False)
_TIMES = StateKey[dict[str, Any]]("feishu_read_at", {})
# The times of our own writes whose events have not come yet.
_ECHOES = StateKey[list[str]]("feishu_echoes", [])
_SUBSCRIBED_AT = MomentKey("feishu_subscribed_at")

_SOONEST, _LOOK_AGAIN = timedelta(minutes=1), timedelta(minutes=5)
# How long a subscription lasts is not documented.
_SUBSCRIBE_EVERY = timedelta(days=7)


@dataclass(frozen=True)
class Found:
    has_changed: bool
    # Everything was read, and not only what the events named.
    is_whole: bool = True
    # Some of it raises no events, as a linked calendar does not.
    is_partly_silent: bool = False


def may_work(desk: Desk, job: str, stamp: object = None) -> bool:
    if is_active(desk) and not within(desk.settings.sleep_hours, desk.local_now):
        return True
    next_check.rest(desk, job, desk.now + _LOOK_AGAIN, stamp)
    return False


def after(desk: Desk, start: datetime, every: timedelta) -> datetime:
    """On the minute, or a tick that starts a second earlier than the last would miss its turn."""
    return (start + max(_SOONEST, every * Budget.of(desk).stretch)).replace(second=0)


@dataclass(frozen=True)
class Watch:
    job: str
    # Between two readings: with no events, with events, and however many events come.
    polling: timedelta
    listening: timedelta
    least: timedelta

    def hint(self, desk: Desk, named: str = "") -> None:
        """It makes no call."""
        with desk.db.transaction():
            hints = _HINTS.of(self.job)
            hints.set(desk.db, sorted({*hints.get(desk.db), named}))
            _IS_ANNOUNCED.of(self.job).set(desk.db, True)
            self._rest_until(desk, min(self._time(desk, "any"), desk.now) + self.least)

    def expect_echo(self, desk: Desk) -> None:
        """A write of ours raises an event too, which tells nothing new."""
        with desk.db.transaction():
            _ECHOES.of(self.job).set(desk.db, [*self._echoes(desk), plain(desk.now)])

    def is_echo(self, desk: Desk) -> bool:
        """For an event that names nothing. Each write accounts for one, within a minute."""
        with desk.db.transaction():
            awaited = self._echoes(desk)
            _ECHOES.of(self.job).set(desk.db, awaited[1:])
        return bool(awaited)

    def _echoes(self, desk: Desk) -> list[str]:
        since, now = plain(desk.now - _SOONEST), plain(desk.now)
        return [each for each in _ECHOES.of(self.job).get(desk.db) if since <= each <= now]

    def start_over(self, desk: Desk) -> None:
        for key in (_TIMES, _SUBSCRIBED_AT):
            key.of(self.job).set(desk.db, None)
        self._rest_until(desk, desk.now)

    def subscribe(self, desk: Desk, call: Callable[[], None]) -> None:
        """Where that is refused, polling goes on."""
        key = _SUBSCRIBED_AT.of(self.job)
        since = key.get(desk.db)
        if listening_stamp(desk) and not (since and abs(desk.now - since) < _SUBSCRIBE_EVERY):
            try:
                call()
            except FeishuError as error:
                if error.code in PASSING:
                    raise
            key.set(desk.db, desk.now)

    def run(self, desk: Desk, read: Callable[[Desk, list[str], bool], Found]) -> bool:
        """`read` takes the hints, and whether it is time to read everything."""
        if not may_work(desk, self.job, listening_stamp(desk)):
            return False
        hints_key, times_key = _HINTS.of(self.job), _TIMES.of(self.job)
        with desk.db.transaction():
            hints, times = hints_key.get(desk.db), times_key.get(desk.db)
            hints_key.set(desk.db, None)
            times_key.set(desk.db, times | {"any": desk.now, "next": None})
            self._rest_until(desk, after(desk, desk.now, self.polling))
        # A time further off than any wait means that the clock has been set back.
        ahead = plain(desk.now), plain(after(desk, desk.now, self.listening))
        is_time = not (hints and ahead[0] < (times.get("next") or "") <= ahead[1])
        try:
            found = read(desk, hints, is_time)
        except FeishuError as error:
            if error.code not in PASSING:
                raise
            desk.count("errors")
            return False
        with desk.db.transaction():
            if found.has_changed and not hints:
                _IS_ANNOUNCED.of(self.job).set(desk.db, False)
            following = self._next(desk, found) if found.is_whole else times["next"]
            times_key.set(desk.db, {"any": desk.now, "next": following})
            if not hints_key.get(desk.db):
                self._rest_until(desk, self._time(desk, "next"))
        return True

    def _next(self, desk: Desk, found: Found) -> datetime:
        is_told = listening_stamp(desk) and _IS_ANNOUNCED.of(self.job).get(desk.db)
        every = self.listening if is_told and not found.is_partly_silent else self.polling
        return after(desk, desk.now, every)

    def _time(self, desk: Desk, name: str) -> datetime:
        stored = _TIMES.of(self.job).get(desk.db).get(name)
        return datetime.fromisoformat(stored) if stored else desk.now - self.least

    def _rest_until(self, desk: Desk, until: datetime) -> None:
        next_check.rest(desk, self.job, until, listening_stamp(desk))


CALENDAR = Watch("feishu_busy", timedelta(minutes=30), timedelta(hours=4), timedelta(minutes=20))
TASKS = Watch("feishu_tasks", timedelta(hours=3), timedelta(hours=12), timedelta(minutes=1))
