"""When a repeat first comes round."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from pea.core.repeats import Series, checked_rule, explicit, parts_of, rule_of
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
    if "BYHOUR" in parts and parts["FREQ"] != "HOURLY":
        clock = time(int(parts.pop("BYHOUR")), int(parts.pop("BYMINUTE", 0)))
    day = max(since or now.date(), now.date())
    if clock and datetime.combine(day, clock, now.tzinfo) <= now:
        day += timedelta(days=1)
    day = _first_day(parts, day, workdays if on_workdays else None)
    first: date | datetime = datetime.combine(day, clock, now.tzinfo) if clock else day
    if parts["FREQ"] == "HOURLY" and not clock:
        first = (now + timedelta(hours=int(parts.get("INTERVAL", 1)))).replace(second=0)
    return Repeat(explicit(rule_of(parts), day), first, on_workdays)


def _first_day(parts: dict[str, str], since: date, workdays: Workdays | None) -> date:
    from dateutil.rrule import rrulestr

    # "Every other Friday" starts on the coming one, so the interval plays no part here.
    pattern = {key: value for key, value in parts.items() if key.startswith("BY")}
    if parts["FREQ"] == "HOURLY" or not (pattern or workdays):
        return since
    rule = rule_of({"FREQ": parts["FREQ"]} | pattern)
    if workdays:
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
