"""What the reader finds in a text."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from pea.core.repeats import parts_of, step_minutes

# "unsure": time-like words that could not be read whole. "impossible": 2月30日, 25:00.
Kind = Literal["date", "datetime", "duration", "recurrence", "unsure", "impossible"]
# "deadline": 周五前, by Friday, 三天内. "start": 周五以后, from Friday. "until": 直到周五.
Role = Literal["at", "deadline", "start", "until"]
DoubtReason = Literal["small_hours", "which_week", "which_day", "day_or_month"]
DayPart = Literal["dawn", "morning", "noon", "afternoon", "evening", "night", "all_day"]


@dataclass(frozen=True)
class Repeat:
    # RFC 5545 text, with times of day only where there are several. None with `after_days`.
    rrule: str | None
    # The next occurrence: a time if the words gave one, else a day.
    first: date | datetime
    # It follows the working calendar, with its holidays and make-up days.
    on_workdays: bool = False
    # It comes again this many days after it was last done.
    after_days: int | None = None
    # The zone whose days and clock the rule goes by, if the words named one.
    zone: str | None = None

    @property
    def step_minutes(self) -> int | None:
        """The 30 of a bare "every 30 minutes", and the 120 of "every 2 hours"."""
        parts = parts_of(self.rrule or "")
        is_bare = parts and parts.keys() <= {"FREQ", "INTERVAL"}
        return (step_minutes(parts) or None) if is_bare else None


@dataclass(frozen=True)
class Doubt:
    """The words have several readings, so ask. The phrase's own value is the first."""

    reason: DoubtReason
    alternatives: tuple[date | datetime, ...]


@dataclass(frozen=True)
class Phrase:
    # Offsets into the text as given. They include words such as 前, 大概, "by" and "at".
    start: int
    end: int
    kind: Kind
    # A day, a time in the owner's zone, minutes or a Repeat. None if unsure or impossible.
    value: date | datetime | int | Repeat | None = None
    role: Role = "at"
    # A length as minutes of work, where a day is a working day.
    effort: int | None = None
    # The end of a range (三点到五点) or of a period (下周, this weekend). A day is included.
    until: date | datetime | None = None
    # The day on which a period begins, whatever its role.
    first_day: date | None = None
    # The words name a stretch and not a point in it. `value` is its first day, or its last in a
    # deadline.
    period: Literal["week", "weekend", "month", "quarter", "year"] | None = None
    # 明天下午, "tonight": a day with a part of it, and no clock time.
    part: DayPart | None = None
    # False where the day was inferred, as in a bare 三点 or "at 3pm".
    names_day: bool = True
    # The reading with am and pm swapped, where the words did not say which.
    other_half: datetime | None = None
    # The zone that the words named, as in "3pm Berlin time".
    zone: str | None = None
    doubt: Doubt | None = None
    # A year that the answer depends on, and whose holidays are not yet published.
    unannounced_year: int | None = None
