"""The clock time that a parse names, as time since the start of its day."""

from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from pea.language.when.day_parts import hour_in
from pea.language.when.parser import Fields

# With no am or pm, an hour below this is in the afternoon: 明天三点 is 15:00.
_FIRST_MORNING_HOUR = 7


def clock_readings(fields: Fields) -> list[timedelta]:
    """One reading, or two with the likelier first where the words give no am or pm."""
    hour, minute = fields["hour"], fields.get("minute", 0)
    if hour > 24 or minute > 59:
        raise ValueError("no such clock time")
    rest = timedelta(minutes=minute - fields.get("minutes_short", 0))
    return [timedelta(hours=each) + rest for each in _hours(hour, fields)]


def _hours(hour: int, fields: Fields) -> list[int]:
    half, part = fields.get("half"), fields.get("part")
    if half:
        if hour > 12 and half == "am":
            raise ValueError("no such hour of the morning")
        hour = hour % 12 + (12 if half == "pm" else 0)
        return [hour + 24 if part in ("evening", "night") and hour < 6 else hour]
    if part:
        if (found := hour_in(part, hour)) is None:
            raise ValueError("that hour is in another part of the day")
        return [found]
    if hour == 0 or hour >= 12 or fields.get("padded"):
        return [hour]
    return [hour + 12, hour] if hour < _FIRST_MORNING_HOUR else [hour, hour + 12]


def named_zone(fields: Fields) -> tzinfo | None:
    if "zone" in fields:
        return ZoneInfo(fields["zone"])
    if hours := fields.get("utc_offset", 0) - fields.get("utc_behind", 0):
        return timezone(timedelta(hours=hours))
    return None


def zone_key(fields: Fields) -> str | None:
    """The named zone as a record holds it. The Etc zones have their sign turned round."""
    hours = fields.get("utc_offset", 0) - fields.get("utc_behind", 0)
    return fields.get("zone") or (f"Etc/GMT{-hours:+d}" if hours and -12 <= hours <= 14 else None)


def range_readings(fields: Fields) -> tuple[list[timedelta], timedelta]:
    """The start of a range of hours, and its length. "2-4pm" and 下午2点到4点 say pm once."""
    starts, ends = clock_readings(fields), clock_readings(fields["last"])
    if fields["last"]["hour"] == 12 and not fields["last"].keys() & {"half", "part"}:
        ends.append(ends[0] + timedelta(hours=12))

    def length(start: timedelta) -> timedelta:
        day = timedelta(days=1)
        return min((end - start) % day or day for end in ends)

    if len(ends) == 1:
        starts = [min(starts, key=length)]
    return starts, length(starts[0])
