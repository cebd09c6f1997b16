"""When a repeat first comes round."""

from datetime import date, datetime, time, timedelta
from itertools import islice

from pea.core.workdays import Workdays
from pea.language.when.phrase import Repeat

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES = ("HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY")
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
    parts = dict(part.split("=") for part in rule.strip(";").split(";"))
    interval = int(parts.get("INTERVAL", 1))
    if parts.get("FREQ") not in _FREQUENCIES or interval < 1:
        raise ValueError(rule)
    if "BYHOUR" in parts and parts["FREQ"] != "HOURLY":
        clock = time(int(parts.pop("BYHOUR")), int(parts.pop("BYMINUTE", 0)))
    day = max(since or now.date(), now.date())
    if clock and datetime.combine(day, clock, now.tzinfo) <= now:
        day += timedelta(days=1)
    day = _first_day(parts, day, workdays if on_workdays else None)
    if not parts.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY"}:
        if parts["FREQ"] == "WEEKLY":
            parts["BYDAY"] = WEEKDAYS[day.weekday()]
        if parts["FREQ"] == "YEARLY":
            parts.setdefault("BYMONTH", str(day.month))
        if parts["FREQ"] in ("MONTHLY", "YEARLY"):
            parts["BYMONTHDAY"] = str(day.day)
    first: date | datetime = datetime.combine(day, clock, now.tzinfo) if clock else day
    if parts["FREQ"] == "HOURLY" and not clock:
        first = (now + timedelta(hours=interval)).replace(second=0)
    return Repeat(";".join(map("=".join, parts.items())), first, on_workdays)


def _first_day(parts: dict[str, str], since: date, workdays: Workdays | None) -> date:
    from dateutil.rrule import rrulestr

    rrulestr(";".join(map("=".join, parts.items())), ignoretz=True)
    # "Every other Friday" starts on the coming one, so the interval plays no part here.
    pattern = {key: value for key, value in parts.items() if key.startswith("BY")}
    if parts["FREQ"] == "HOURLY" or not (pattern or workdays):
        return since
    if workdays:
        return _first_working_day(int(pattern.get("BYSETPOS", 0)), since, workdays)
    rule = ";".join(map("=".join, ({"FREQ": parts["FREQ"]} | pattern).items()))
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


def _first_working_day(position: int, since: date, workdays: Workdays) -> date:
    """The next working day, or the next that has this position in its month."""
    if not position:
        return workdays.shift(since - timedelta(days=1), 1)
    month = since.replace(day=1)
    while True:
        following = (month + timedelta(days=31)).replace(day=1)
        day = workdays.shift(month - timedelta(days=1) if position > 0 else following, position)
        if day >= since:
            return day
        month = following
