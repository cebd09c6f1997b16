"""From a parse to a repeat."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from pea.core.repeats import WEEKDAYS
from pea.language.when import days, festivals, lengths
from pea.language.when.clocks import clock_readings, named_zone, range_readings
from pea.language.when.occurrences import first_occurrence
from pea.language.when.parser import Fields
from pea.language.when.phrase import Phrase, Repeat
from pea.language.when.reading import Reading, UnsureError


def read_repeat(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    if named_zone(fields):
        # It would have to follow that zone's clock changes, and a Repeat has no zone.
        raise UnsureError
    clock, length = _clock(fields)
    wall_clock = None if clock is None else (datetime.min + clock).time()  # noqa: DTZ901
    since = _edge(fields["since"], reading, 0) if "since" in fields else None
    on_workdays = "on_workdays" in fields or ("position" in fields and "weekday" not in fields)
    if clock and clock >= timedelta(days=1) and fields.get("freq") != "DAILY":
        # 每周五晚上12点 falls on a Saturday.
        if on_workdays or fields.get("freq") != "WEEKLY":
            raise UnsureError
        fields = {"weekdays": tuple((day + 1) % 7 for day in _weekdays(fields))} | {
            name: fields[name] for name in fields.keys() & {"freq", "interval", "ends"}
        }
    rule = "FREQ=DAILY" if "after_done" in fields else _rule(fields, reading)
    repeat = first_occurrence(
        rule, reading.now, reading.workdays, clock=wall_clock, since=since, on_workdays=on_workdays
    )
    if "after_done" in fields:
        gap = lengths.in_minutes(lengths.amounts(fields["after_done"])) // 1440
        if not gap:
            raise UnsureError
        repeat = Repeat(None, repeat.first, after_days=gap)
    if on_workdays:
        reading.rely_on_holidays(repeat.first)
    return replace(
        blank,
        kind="recurrence",
        value=repeat,
        until=repeat.first + length if length else None,
        part=fields.get("part") if clock is None else None,
    )


def _clock(fields: Fields) -> tuple[timedelta | None, timedelta | None]:
    """When in the day it starts, and how long it lasts."""
    if "last" in fields:
        starts, length = range_readings(fields)
        return starts[0], length
    if "hour" in fields:
        clock = clock_readings(fields)[0]
        return clock % timedelta(days=1) if clock < timedelta() else clock, None
    return None, None


def _edge(fields: Fields, reading: Reading, side: int) -> date:
    if "period" in fields:
        return days.period(fields, reading)[side]
    return days.named_day(fields, reading)


def _weekdays(fields: Fields) -> list[int]:
    if fields.keys() & {"on_workdays", "monday_to_friday"}:
        return list(range(5))
    if "weekend" in fields:
        return [5, 6]
    listed = fields.get("weekdays", ())
    if "through" in fields:
        count = (fields["through"] - listed[0]) % 7 + 1
        listed = [(listed[0] + step) % 7 for step in range(count)]
    return sorted(set(listed))


def _rule(fields: Fields, reading: Reading) -> str:
    parts: dict[str, object] = {"FREQ": fields["freq"]}
    if fields.get("interval", 1) != 1:
        parts["INTERVAL"] = fields["interval"]
    if "holiday" in fields:
        if fields["holiday"] not in festivals.FIXED:
            raise UnsureError
        month, day = festivals.FIXED[fields["holiday"]]
        fields = fields | {"month": month, "day": day}
    if "quarterly" in fields and fields.keys() & {"day", "days", "position"}:
        is_at_end = fields.get("day", fields.get("position")) == -1
        parts = {"FREQ": "MONTHLY", "BYMONTH": "3,6,9,12" if is_at_end else "1,4,7,10"}
    if "month" in fields:
        date(2000, fields["month"], 1)
        parts["BYMONTH"] = fields["month"]
    if month_days := fields.get("days") or ([fields["day"]] if "day" in fields else []):
        if not all(day == -1 or 1 <= day <= 31 for day in month_days):
            raise ValueError("no such day of the month")
        parts["BYMONTHDAY"] = ",".join(map(str, month_days))
    elif "position" in fields:
        if fields["position"] > (5 if "weekday" in fields else 23):
            raise ValueError("no month has that many")
        if "weekday" in fields:
            parts["BYDAY"] = f"{fields['position']}{WEEKDAYS[fields['weekday']]}"
        else:
            parts |= {"BYDAY": ",".join(WEEKDAYS[:5]), "BYSETPOS": fields["position"]}
    elif weekdays := _weekdays(fields):
        parts["BYDAY"] = ",".join(WEEKDAYS[day] for day in weekdays)
    if "ends" in fields:
        parts["UNTIL"] = f"{_edge(fields['ends'], reading, 1):%Y%m%d}T235959"
    return ";".join(f"{name}={value}" for name, value in parts.items())
