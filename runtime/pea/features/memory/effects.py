"""How what is remembered changes behaviour.

An entry's `effect` has any of these keys:
    light_days, days_off    ISO dates with less work, or none
    light_weekdays          weekdays with less work; Monday is 0
    lift                    the id of a task that goes one priority up
    held_back               ids of tasks that are not booked before the entry expires
    bias                    [category, factor] by which estimates are padded
    no_work                 [weekdays, hours] in which no work is booked
    no_meetings             [weekdays, hours] in which no meeting is offered, and one is warned of
    lunch                   the hours of lunch, in place of the working day's own midday break
    deep_hours              the hours in which deep work is preferred
    kind_hours              [category, hours] in which that kind of work is preferred
    more                    further effects of the same words
"""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any

from pea.core.clock import day_of
from pea.core.hours import spans_on, stretches
from pea.core.records import MemoryEntry
from pea.store.desk import Desk

_LIVE = "coalesce(expires_at, '9') > ?"
_WEEKS_AHEAD = 9
_MIDDAY = time(11), time(14, 30)


@dataclass
class Effects:
    light_days: set[date] = field(default_factory=set)
    days_off: set[date] = field(default_factory=set)
    lifted: set[str] = field(default_factory=set)
    held_back: dict[str, datetime] = field(default_factory=dict)
    bias: dict[str, float] = field(default_factory=dict)
    no_work: list[tuple[list[int], str]] = field(default_factory=list)
    no_meetings: list[tuple[list[int], str]] = field(default_factory=list)
    lunch: str | None = None
    deep_hours: str | None = None
    kind_hours: dict[str, str] = field(default_factory=dict)

    def work_hours(self, hours: str) -> str:
        """The setting, with its midday break closed if the owner has lunch at another time."""
        joined: list[tuple[time, time]] = []
        for start, end in stretches(hours):
            if self.lunch and joined and _MIDDAY[0] <= joined[-1][1] <= start <= _MIDDAY[1]:
                start = joined.pop()[0]
            joined.append((start, end))
        return ",".join(f"{start:%H:%M}-{end:%H:%M}" for start, end in joined)


def parts(effect: dict[str, Any]) -> list[dict[str, Any]]:
    return [effect, *effect.get("more", ())]


def _bars(effect: dict[str, Any], name: str) -> list[tuple[list[int], str]]:
    """The weekdays and hours of `no_work` or `no_meetings`. Lunch bars both."""
    named = [tuple(effect[name])] if name in effect else []
    return named + ([(list(range(7)), effect["lunch"])] if "lunch" in effect else [])


def live_entries(desk: Desk) -> list[MemoryEntry]:
    """An expired entry stops counting at once, whether or not the night has removed it."""
    if not desk.db.value(f"SELECT 1 FROM memory WHERE {_LIVE}", desk.now):
        return []
    return desk.db.select(MemoryEntry, _LIVE, desk.now)


def effects(desk: Desk) -> Effects:
    found = Effects()
    entries = live_entries(desk)
    for entry in entries:
        if entry.expires_at:
            found.held_back |= dict.fromkeys(entry.effect.get("held_back", ()), entry.expires_at)
    for effect in (each for entry in entries for each in parts(entry.effect)):
        found.light_days.update(map(date.fromisoformat, effect.get("light_days", ())))
        found.days_off.update(map(date.fromisoformat, effect.get("days_off", ())))
        for weekday in effect.get("light_weekdays", ()):
            first = desk.today + timedelta(days=(weekday - desk.today.weekday()) % 7)
            found.light_days.update(first + timedelta(weeks=n) for n in range(_WEEKS_AHEAD))
        if "lift" in effect:
            found.lifted.add(effect["lift"])
        if "bias" in effect:
            category, found.bias[category] = effect["bias"]
        if "kind_hours" in effect:
            category, found.kind_hours[category] = effect["kind_hours"]
        found.no_work += _bars(effect, "no_work")
        found.no_meetings += _bars(effect, "no_meetings")
        found.lunch = effect.get("lunch", found.lunch)
        found.deep_hours = effect.get("deep_hours", found.deep_hours)
    return found


@dataclass(frozen=True)
class MeetingBan:
    start: datetime
    end: datetime
    # The owner's own words.
    text: str


def meeting_bans(desk: Desk, start: datetime, end: datetime) -> list[MeetingBan]:
    """The stretches between two times in which the owner has said that they take no meeting."""
    first = day_of(start, desk.zone) - timedelta(days=1)
    days = [first + timedelta(n) for n in range((day_of(end, desk.zone) - first).days + 1)]
    return [
        MeetingBan(begins, ends, entry.text)
        for entry in live_entries(desk)
        for effect in parts(entry.effect)
        for weekdays, hours in _bars(effect, "no_meetings")
        for day in days
        if day.weekday() in weekdays
        for begins, ends in spans_on(hours, day, desk.zone)
        if begins < end and start < ends
    ]
