"""How what is remembered changes behaviour.

An entry's `effect` has any of these keys:
    light_days, days_off    ISO dates with less work, or none
    light_weekdays          weekdays with less work; Monday is 0
    lift                    the id of a task that goes one priority up
    bias                    [category, factor] by which estimates are padded
    no_work                 [weekdays, hours] in which no work is booked
    deep_hours              the hours in which deep work is preferred
"""

from dataclasses import dataclass, field
from datetime import date, timedelta

from pea.core.records import MemoryEntry
from pea.store.desk import Desk

_LIVE = "coalesce(expires_at, '9') > ?"
_WEEKS_AHEAD = 9


@dataclass
class Effects:
    light_days: set[date] = field(default_factory=set)
    days_off: set[date] = field(default_factory=set)
    lifted: set[str] = field(default_factory=set)
    bias: dict[str, float] = field(default_factory=dict)
    no_work: list[tuple[list[int], str]] = field(default_factory=list)
    deep_hours: str | None = None


def live_entries(desk: Desk) -> list[MemoryEntry]:
    """An expired entry stops counting at once, whether or not the night has removed it."""
    if not desk.db.value(f"SELECT 1 FROM memory WHERE {_LIVE}", desk.now):
        return []
    return desk.db.select(MemoryEntry, _LIVE, desk.now)


def effects(desk: Desk) -> Effects:
    found = Effects()
    for effect in (entry.effect for entry in live_entries(desk)):
        found.light_days.update(map(date.fromisoformat, effect.get("light_days", ())))
        found.days_off.update(map(date.fromisoformat, effect.get("days_off", ())))
        for weekday in effect.get("light_weekdays", ()):
            first = desk.today + timedelta(days=(weekday - desk.today.weekday()) % 7)
            found.light_days.update(first + timedelta(weeks=n) for n in range(_WEEKS_AHEAD))
        if "lift" in effect:
            found.lifted.add(effect["lift"])
        if "bias" in effect:
            category, found.bias[category] = effect["bias"]
        if "no_work" in effect:
            found.no_work.append(tuple(effect["no_work"]))
        found.deep_hours = effect.get("deep_hours", found.deep_hours)
    return found
