"""When a repeat first comes round."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from pea.core.repeats import (
    CLOCK_PARTS,
    Series,
    checked_rule,
    clock_times,
    explicit,
    parts_of,
    rule_of,
    step_minutes,
)
from pea.core.workdays import Workdays
from pea.language.when.phrase import Repeat

# Every pattern of the calendar comes round within 28 years. dateutil looks for a day that never
# comes (30 February) until the year 9999, so the search is moved to the same calendar near there.
_CYCLE_YEARS = 28


def first_occurrence(
    rule: str,
    now: datetime,
    workdays: Workdays,
    *,
    clock: time | None = None,
    since: date | None = None,
    on_workdays: bool = False,
) -> Repeat:
    """The rule with its days made explicit, and its start. ValueError if it never occurs."""
    parts = parts_of(checked_rule(rule.strip(";")))
    times = clock_times(parts) or ([clock] if clock else [])
    if len(clock_times(parts)) == 1:
        parts = {name: value for name, value in parts.items() if name not in CLOCK_PARTS}
    day = max(since or now.date(), now.date())
    if times and datetime.combine(day, times[-1], now.tzinfo) <= now:
        day += timedelta(days=1)
    day = _first_day(parts, day, workdays if on_workdays else None)
    that_day = (datetime.combine(day, each, now.tzinfo) for each in times)
    first: date | datetime = next((each for each in that_day if each > now), day)
    if step_minutes(parts) and not times:
        first = (now + timedelta(minutes=step_minutes(parts))).replace(second=0, microsecond=0)
    return Repeat(explicit(rule_of(parts), day), first, on_workdays)


def _first_day(parts: dict[str, str], since: date, workdays: Workdays | None) -> date:
    from dateutil.rrule import rrulestr

    # "Every other Friday" starts on the coming one, so the interval plays no part here.
    pattern = {
        key: value
        for key, value in parts.items()
        if key.startswith(("BY", "RSCALE")) and key not in CLOCK_PARTS
    }
    if step_minutes(parts) or not (pattern or workdays):
        return since
    rule = rule_of({"FREQ": parts["FREQ"]} | pattern)
    if workdays or "RSCALE" in parts:
        for found in Series(rule, datetime.combine(since, time(), UTC), ZoneInfo("UTC"), workdays):
            return found.date()
        raise ValueError(rule)
    shift = _years_to_same_calendar(since.year)
    start = datetime.combine(since.replace(year=since.year + shift), time())
    for found in islice(rrulestr(rule, dtstart=start), 1):
        return date(found.year - shift, found.month, found.day)
    raise ValueError(rule)


def _years_to_same_calendar(year: int) -> int:
    def shape(of: int) -> tuple[int, int]:
        return date(of, 1, 1).weekday(), date(of, 3, 1).weekday()

    return (
        next(late for late in range(9999 - _CYCLE_YEARS, 0, -1) if shape(late) == shape(year))
        - year
    )
