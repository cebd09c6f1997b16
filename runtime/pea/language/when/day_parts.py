"""Parts of the day: the hours that each covers, and what it makes of a clock hour."""

from datetime import date, datetime, time, timedelta, tzinfo

from pea.language.when.phrase import DayPart

HOURS: dict[DayPart, tuple[int, int]] = {
    "dawn": (0, 6),
    "morning": (8, 12),
    "noon": (12, 14),
    "afternoon": (13, 18),
    "evening": (18, 23),
    "night": (18, 23),
    "all_day": (0, 24),
}


def hours_of(part: DayPart, day: date, zone: tzinfo | None) -> tuple[datetime, datetime]:
    midnight = datetime.combine(day, time(), zone)
    first, last = HOURS[part]
    return midnight + timedelta(hours=first), midnight + timedelta(hours=last)


def hour_in(part: DayPart, hour: int) -> int | None:
    """Hours from that day's start: 今晚12点 is 24, and 今晚1点 is 25. None for 上午15点."""
    match part:
        case "dawn":
            return hour % 12 if hour <= 8 or hour == 12 else None
        case "morning":
            return hour if hour <= 12 else None
        case "noon":
            return hour + 12 if 1 <= hour <= 3 else hour if 10 <= hour <= 15 else None
        case "afternoon":
            return hour + 12 if 1 <= hour < 12 else hour if hour >= 12 else None
        case "evening" | "night":
            if hour <= 4 or hour == 12:
                return hour % 12 + 24
            return hour + 12 if hour < 12 else hour if hour >= 16 else None
    return hour
