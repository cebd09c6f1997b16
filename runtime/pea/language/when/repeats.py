"""From a parse to a repeat."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from pea.core.repeats import WEEKDAYS, parts_for_times, rule_of
from pea.language.when import days, festivals, lengths
from pea.language.when.clocks import clock_readings, named_zone, range_readings, zone_key
from pea.language.when.moments import read_moment
from pea.language.when.occurrences import first_occurrence
from pea.language.when.parser import Fields
from pea.language.when.phrase import Phrase, Repeat
from pea.language.when.reading import Reading, UnsureError
from pea.language.when.times_of_day import DAY, several_times, step_of


def read_repeat(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    zone = named_zone(fields)
    if zone is None:
        return _by_one_clock(blank, fields, reading)
    phrase = _by_one_clock(blank, fields, replace(reading, now=reading.now.astimezone(zone)))
    repeat, home, key = phrase.value, reading.now.tzinfo, zone_key(fields)
    if not (key and isinstance(repeat, Repeat) and isinstance(repeat.first, datetime)):
        raise UnsureError
    until = phrase.until.astimezone(home) if isinstance(phrase.until, datetime) else None
    repeat = replace(repeat, first=repeat.first.astimezone(home), zone=key)
    return replace(phrase, value=repeat, until=until, zone=key)


def _by_one_clock(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    if "only" in fields:
        fields = fields | {"since": fields["only"], "ends": fields["only"]}
    fields = {"freq": "DAILY"} | fields
    times = several_times(fields)
    clock, length = (None, None) if times else _clock(fields)
    wall_clock = None if clock is None else _wall(clock)
    since = _edge(fields["since"], reading, 0) if "since" in fields else None
    on_workdays = "on_workdays" in fields or ("position" in fields and "weekday" not in fields)
    if times and ("after_done" in fields or (max(times) >= DAY and fields["freq"] != "DAILY")):
        raise UnsureError
    if clock and clock >= DAY and fields["freq"] != "DAILY":
        # 每周五晚上12点 falls on a Saturday.
        if on_workdays or fields.get("freq") != "WEEKLY":
            raise UnsureError
        fields = {"weekdays": tuple((day + 1) % 7 for day in _weekdays(fields))} | {
            name: fields[name] for name in fields.keys() & {"freq", "interval", "ends", "lasting"}
        }
    parts = {"FREQ": "DAILY"} if "after_done" in fields else _parts(fields)
    if times:
        parts |= parts_for_times([_wall(each) for each in times])
    elif "step" in fields:
        parts = _counting_minutes(parts, step_of(fields), since, reading)
    repeat = first_occurrence(
        rule_of(parts),
        reading.now,
        reading.workdays,
        clock=wall_clock,
        since=since,
        on_workdays=on_workdays,
    )
    if last := _last_moment(fields, repeat.first, reading):
        repeat = replace(repeat, rrule=f"{repeat.rrule};UNTIL={last:%Y%m%dT%H%M%S}")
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
        part=fields.get("part") if clock is None and not times else None,
    )


def _wall(clock: timedelta) -> time:
    return time(*divmod(clock % DAY // timedelta(minutes=1), 60))


def _counting_minutes(
    parts: dict[str, str], step: timedelta, since: date | None, reading: Reading
) -> dict[str, str]:
    """A step with no span of the day counts from now."""
    is_by_weekday = parts["FREQ"] in ("DAILY", "WEEKLY") and parts.keys() <= {"FREQ", "BYDAY"}
    if not is_by_weekday or (since and since > reading.today):
        raise UnsureError
    hours, rest = divmod(minutes := step // timedelta(minutes=1), 60)
    counted = {"FREQ": "MINUTELY" if rest else "HOURLY"}
    if minutes != 60:
        counted["INTERVAL"] = str(minutes if rest else hours)
    return counted | {name: value for name, value in parts.items() if name != "FREQ"}


def _last_moment(fields: Fields, first: date, reading: Reading) -> datetime | None:
    if "stops" in fields:
        stops = read_moment(Phrase(0, 0, "unsure"), fields["stops"], reading).value
        assert isinstance(stops, datetime)
        return stops
    if "lasting" in fields:
        day = first.date() if isinstance(first, datetime) else first
        last = lengths.days_later(day, lengths.amounts(fields["lasting"]), 1, reading) - DAY
    elif "ends" in fields:
        last = _edge(fields["ends"], reading, 1)
    else:
        return None
    return datetime.combine(last, time(23, 59, 59))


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


def _parts(fields: Fields) -> dict[str, str]:
    parts: dict[str, object] = {"FREQ": fields["freq"]}
    if fields.get("interval", 1) != 1:
        parts["INTERVAL"] = fields["interval"]
    if "holiday" in fields:
        fields = fields | _yearly_holiday(fields["holiday"])
    if "lunar" in fields:
        if "leap" in fields or "interval" in fields:
            raise UnsureError
        parts = {"RSCALE": "CHINESE"} | parts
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
    return {name: str(value) for name, value in parts.items()}


def _yearly_holiday(name: str) -> Fields:
    lunar = festivals.LUNAR | {"spring_festival_eve": (12, -1)}
    if name not in festivals.FIXED | lunar:
        raise UnsureError
    month, day = (festivals.FIXED | lunar)[name]
    return {"month": month, "day": day} | ({"lunar": 1} if name in lunar else {})
