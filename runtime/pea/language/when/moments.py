"""From a parse to a day, a time or a range, with any doubt about it."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from pea.language.when import days, lengths
from pea.language.when.clocks import clock_readings, named_zone, range_readings, zone_key
from pea.language.when.day_parts import hours_of
from pea.language.when.parser import Fields
from pea.language.when.phrase import Doubt, DoubtReason, Phrase
from pea.language.when.reading import SMALL_HOURS_END, Reading, UnsureError

_MONTH_FIRST_REGIONS = ("CN", "US", "TW", "JP", "KR")
# One that runs on for longer is more likely the next of its kind than the one under way.
_LONGEST_SPAN = timedelta(hours=14)


def read_moment(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    phrase = _read(blank, fields, reading)
    if not (rival := _rival(fields, phrase, reading)):
        return phrase
    reason, other_fields = rival
    try:
        other = _read(blank, other_fields, reading)
    except ValueError:
        return phrase
    assert isinstance(phrase.value, date) and isinstance(other.value, date)
    if isinstance(other.value, datetime) and other.value < reading.now:
        return phrase
    if reason == "small_hours":
        return replace(other, doubt=Doubt(reason, (other.value, phrase.value)))
    return replace(phrase, doubt=Doubt(reason, (phrase.value, other.value)))


def _rival(fields: Fields, phrase: Phrase, reading: Reading) -> tuple[DoubtReason, Fields] | None:
    """Another reading that the owner may as well have meant."""
    today = reading.today
    if fields.get("days_on", 0) > 0 and reading.now.hour < SMALL_HOURS_END:
        return "small_hours", fields | {"days_on": fields["days_on"] - 1}
    if "said_next" in fields and "day" not in fields and fields["weekday"] > today.weekday() + 1:
        return "which_week", fields | {"weeks_on": 0}
    is_open = phrase.role == "at" and not fields.keys() & {"coming", "part", "last"}
    if days.is_bare_weekday(fields) and phrase.value == today and is_open:
        return "which_week", fields | {"weeks_on": 1}
    month_first = reading.is_chinese or reading.workdays.region.startswith(_MONTH_FIRST_REGIONS)
    if fields.get("swappable") and not month_first:
        return "day_or_month", fields | {"month": fields["day"], "day": fields["month"]}
    return None


def _read(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    blank = replace(blank, role=fields.get("role", "at"))
    if "period" in fields:
        return _period(blank, fields, reading)
    length = lengths.amounts(fields)
    if not lengths.is_whole_days(length):
        step = timedelta(minutes=lengths.in_minutes(length)) * fields.get("direction", 1)
        # In UTC, so that a clock change does not stretch the hours.
        later = (reading.now.astimezone(UTC) + step).astimezone(reading.now.tzinfo)
        return replace(blank, kind="datetime", value=later)
    if "same_time" in fields:
        fields = fields | {"hour": reading.now.hour, "minute": reading.now.minute, "padded": True}
    if fields.get("part") == "noon" and not fields.keys() & {"hour", "last"}:
        fields, blank = fields | {"hour": 12}, replace(blank, part="noon")
    blank = replace(blank, names_day=days.names_day(fields))
    return (_time if "hour" in fields else _day)(blank, fields, reading)


def _period(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    first, last = days.period(fields, reading)
    if first < reading.today <= last and fields["period"] == "weekend":
        first = reading.today
    value = last if blank.role in ("deadline", "until") else first
    if "before" in fields and first > reading.today:
        # 下周前 does not leave all of next week.
        value = last = first
    return replace(
        blank, kind="date", value=value, first_day=first, until=last, period=fields["period"]
    )


def _day(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    part = fields.get("part")
    if blank.names_day:
        day = days.named_day(fields, reading)
    else:
        is_over = part and hours_of(part, reading.today, reading.now.tzinfo)[1] <= reading.now
        day = reading.today + timedelta(1 if is_over and part not in ("evening", "night") else 0)
    until = _range_end(fields["last"], day, reading) if "last" in fields else None
    return replace(blank, kind="date", value=day, until=until, part=part)


def _time(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    home = reading.now.tzinfo
    zone = named_zone(fields) or home
    last = fields.get("last")
    is_hours = last is not None and not days.names_day(last)
    clocks, length = range_readings(fields) if is_hours else (clock_readings(fields), None)
    day, clock = _next_time(fields, clocks, length, reading, zone)
    start = _at(day, clock, zone)
    until = start + length if length else _range_end(last, day, reading, zone) if last else None
    if isinstance(until, datetime):
        if until <= start:
            raise UnsureError
        until = until.astimezone(home)
    other = next((_at(day, each, zone).astimezone(home) for each in clocks if each != clock), None)
    return replace(
        blank,
        kind="datetime",
        value=start.astimezone(home),
        until=until,
        other_half=other,
        zone=zone_key(fields),
    )


def _next_time(
    fields: Fields,
    clocks: list[timedelta],
    length: timedelta | None,
    reading: Reading,
    zone: tzinfo | None,
) -> tuple[date, timedelta]:
    """The day and the clock reading that come next, or the likeliest if all have passed.

    A span that has begun has not passed.
    """
    if not days.names_day(fields):
        today = reading.now.astimezone(zone).date()
        candidates = [today + timedelta(count) for count in (-1, 0, 1)]
        if len(clocks) > 1:
            # Nobody means a bare 三点 to be at night.
            clocks = sorted(each for each in clocks if each >= timedelta(hours=6))
    else:
        candidates = [days.named_day(fields, reading)]
        if days.is_bare_weekday(fields):
            candidates.append(candidates[0] + timedelta(7))
            clocks = clocks[:1]
        elif fields.get("days_on") == 0 and reading.now.hour < SMALL_HOURS_END:
            # 今晚1点, said at 00:30, is in half an hour.
            candidates.insert(0, candidates[0] - timedelta(1))
    future = (
        (day, clock)
        for day in candidates
        for clock in clocks
        if _at(day, clock, zone) >= reading.now
        or (length and length <= _LONGEST_SPAN and _at(day, clock, zone) + length > reading.now)
    )
    return next(future, (candidates[-1], clocks[0]))


def _range_end(
    last: Fields, first_day: date, reading: Reading, zone: tzinfo | None = None
) -> date | datetime:
    day = days.named_day(last, reading, since=first_day)
    if day < first_day:
        raise UnsureError
    if "hour" in last:
        return _at(day, clock_readings(last)[0], zone or reading.now.tzinfo)
    return day


def _at(day: date, clock: timedelta, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone) + clock
