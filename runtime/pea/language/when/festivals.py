"""The dates of named days, and of the lunar calendar."""

import calendar
from datetime import date, timedelta

from pea.language.when.reading import UnsureError

FIXED = {
    "new_year": (1, 1),
    "valentine": (2, 14),
    "women": (3, 8),
    "arbor": (3, 12),
    "st_patrick": (3, 17),
    "april_fools": (4, 1),
    "may_day": (5, 1),
    "youth": (5, 4),
    "children": (6, 1),
    "party": (7, 1),
    "army": (8, 1),
    "teachers": (9, 10),
    "national": (10, 1),
    "halloween": (10, 31),
    "singles": (11, 11),
    "christmas_eve": (12, 24),
    "christmas": (12, 25),
    "boxing": (12, 26),
    "new_year_eve": (12, 31),
}
LUNAR = {
    "spring_festival": (1, 1),
    "lantern": (1, 15),
    "dragon_boat": (5, 5),
    "qixi": (7, 7),
    "ghost": (7, 15),
    "mid_autumn": (8, 15),
    "double_ninth": (9, 9),
    "laba": (12, 8),
}
# Month, weekday, and its position in the month.
_BY_WEEKDAY = {
    "king": (1, 0, 3),
    "mothers": (5, 6, 2),
    "memorial": (5, 0, -1),
    "fathers": (6, 6, 3),
    "labor": (9, 0, 1),
    "thanksgiving": (11, 3, 4),
}
_BESIDE = {
    "spring_festival_eve": ("spring_festival", -1),
    "black_friday": ("thanksgiving", 1),
    "good_friday": ("easter", -2),
    "easter_monday": ("easter", 1),
}
# Month, and the constant of the usual approximation for solar terms in this century.
_SOLAR_TERMS = {"qingming": (4, 4.81), "winter_solstice": (12, 21.94)}


def festival(name: str, year: int) -> date:
    if name in FIXED:
        return date(year, *FIXED[name])
    if name in LUNAR:
        return lunar(year, *LUNAR[name])
    if name in _BY_WEEKDAY:
        return weekday_in_month(year, *_BY_WEEKDAY[name])
    if name in _BESIDE:
        other, days = _BESIDE[name]
        return festival(other, year) + timedelta(days)
    if name in _SOLAR_TERMS:
        if not 2000 <= year < 2100:
            raise UnsureError
        month, constant = _SOLAR_TERMS[name]
        return date(year, month, int(year % 100 * 0.2422 + constant) - year % 100 // 4)
    from dateutil.easter import easter

    return easter(year)


def lunar(year: int, month: int, day: int, leap: bool = False) -> date:
    from lunardate import LunarDate

    if not 1900 <= year < 2100:
        raise UnsureError
    found: date = LunarDate(year, month, day, leap).to_solar_date()
    return found


def weekday_in_month(year: int, month: int, weekday: int, position: int) -> date:
    first_weekday, length = calendar.monthrange(year, month)
    days = range(1 + (weekday - first_weekday) % 7, length + 1, 7)
    if position > len(days):
        raise ValueError("the month has fewer such weekdays")
    return date(year, month, days[position - 1 if position > 0 else position])
