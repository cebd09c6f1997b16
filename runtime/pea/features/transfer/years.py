"""A date that a file gives with no year."""

import re
from contextlib import suppress
from datetime import date
from typing import TypeVar

Day = TypeVar("Day", bound=date)

_NAMES_A_MONTH = re.compile(
    r"[\d一二三四五六七八九十]\s?月|\d[/.-]\d"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)",
    re.IGNORECASE,
)
_NAMES_A_YEAR = re.compile(r"\d{4}|年|year|\d[/.-]\d+[/.-]\d|农历", re.IGNORECASE)


def in_nearest_year(moment: Day, words: str, today: date) -> Day:
    """In a message such a date is the next one. In a file it may as well be overdue."""
    if _NAMES_A_YEAR.search(words) or not _NAMES_A_MONTH.search(words):
        return moment
    choices = [moment]
    for year in range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            choices.append(moment.replace(year=year))
    return min(choices, key=lambda each: abs(each.toordinal() - today.toordinal()))
