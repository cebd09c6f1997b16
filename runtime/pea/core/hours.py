"""Stretches of the day, such as `09:00-12:00,13:00-18:00`. One may cross midnight."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated

from pydantic import AfterValidator

_STRETCH = re.compile(r"(\d{1,2})(?::([0-5]\d))?[-~–—到至](\d{1,2})(?::([0-5]\d))?")


def stretches(hours: str) -> list[tuple[time, time]]:
    found = []
    compact = "".join(unicodedata.normalize("NFKC", hours).split())
    for part in filter(None, re.split("[,;、]", compact)):
        match = _STRETCH.fullmatch(part)
        numbers = [int(number) for number in match.groups("0")] if match else []
        if not numbers or max(numbers[::2]) > 24 or numbers[:2] == numbers[2:]:
            raise ValueError(f"{part!r} is not a stretch such as 09:00-12:00")
        found.append((time(numbers[0] % 24, numbers[1]), time(numbers[2] % 24, numbers[3])))
    return found


def _tidy(hours: str) -> str:
    return ",".join(f"{start:%H:%M}-{end:%H:%M}" for start, end in stretches(hours))


Hours = Annotated[str, AfterValidator(_tidy)]


def spans_on(hours: str, day: date, zone: tzinfo) -> Iterator[tuple[datetime, datetime]]:
    """The stretches that begin on `day`, in UTC."""
    for start, end in stretches(hours):
        last_day = day + timedelta(days=end <= start)
        yield (
            datetime.combine(day, start, zone).astimezone(UTC),
            datetime.combine(last_day, end, zone).astimezone(UTC),
        )


def within(hours: str, local: datetime) -> bool:
    clock = local.time()
    return any(
        start <= clock < end if start < end else clock >= start or clock < end
        for start, end in stretches(hours)
    )


def span_around(hours: str, moment: datetime, zone: tzinfo) -> tuple[datetime, datetime] | None:
    """The stretch in which `moment` lies."""
    day = moment.astimezone(zone).date()
    spans = [*spans_on(hours, day - timedelta(days=1), zone), *spans_on(hours, day, zone)]
    return next((span for span in spans if span[0] <= moment < span[1]), None)
