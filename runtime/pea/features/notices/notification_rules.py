"""`rules/notifications.yaml`."""

import re
import unicodedata
from datetime import datetime, time, timedelta
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from pea.core.config import Section
from pea.core.types import Instant, Schema

NoticeClass = Literal["reply", "reminder", "brief", "requested", "ordinary"]
BriefKind = Literal["morning", "midday", "evening", "weekly", "project"]

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_CHINESE_WEEKDAYS = dict(zip("一二三四五六日天", (*_WEEKDAYS, "Sun"), strict=True))
_SLOT = re.compile(
    r"(?:(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:周|星期)([一二三四五六日天]))?\s*"
    r"([01]?\d|2[0-3]):([0-5]\d)"
)


def _tidy_slot(value: Any) -> str:
    # Unquoted, YAML reads off as false and 21:00 as the number of minutes.
    if value is False:
        return "off"
    if type(value) is int and value >= 60:
        value = f"{value // 60}:{value % 60:02}"
    text = unicodedata.normalize("NFKC", str(value)).strip().lower()
    if text == "off":
        return text
    match = _SLOT.fullmatch(text)
    if not match:
        raise ValueError(f"{value!r} is not a time such as 08:00 or Sun 20:00, or off")
    weekday = _CHINESE_WEEKDAYS.get(match[2]) or (match[1] or "").title()
    return f"{weekday} {int(match[3]):02}:{match[4]}".strip()


def _daily_slot(value: Any) -> str:
    slot = _tidy_slot(value)
    if not slot[0].isdigit():
        raise ValueError(f"{value!r} is not a clock time such as 03:00")
    return slot


def _weekly_slot(value: Any) -> str:
    slot = _tidy_slot(value)
    if slot[0].isdigit():
        raise ValueError(f"{value!r} needs a weekday, as in Sun 20:00")
    return slot


Slot = Annotated[str, BeforeValidator(_tidy_slot)]
WeeklySlot = Annotated[str, BeforeValidator(_weekly_slot)]


def slot_time(slot: str, weekday: int) -> time | None:
    """The clock time that a slot gives on that weekday, if any."""
    day, _, clock = slot.rpartition(" ")
    if slot == "off" or day not in ("", _WEEKDAYS[weekday]):
        return None
    return time.fromisoformat(clock)


class KindRule(Schema):
    treat_as: NoticeClass = "ordinary"
    stale_minutes: int | None = Field(None, ge=1, le=525_600)
    newest_only: bool = False
    repeat_hours: int | None = Field(None, ge=1, le=8760)
    keep_free: int = Field(0, ge=0)
    morning_only: bool = False
    brief_lines: int | None = Field(None, ge=1)


class BriefRules(Schema):
    morning: Slot
    midday: Slot
    evening: Slot
    weekly: WeeklySlot
    project: WeeklySlot
    late_minutes: int = Field(ge=1, le=720)
    drift_minutes: int = Field(ge=1)
    slipping_deferrals: int = Field(ge=1)
    stalled_days: int = Field(ge=1, le=365)


class NightlyRules(Schema):
    at: Annotated[str, BeforeValidator(_daily_slot)]
    daily_backups: int = Field(ge=1)
    weekly_backups: int = Field(ge=0)
    keep_days: int = Field(ge=35, le=36_500)


class NotificationRules(Section):
    section = "notifications"

    daily_cap: int = Field(ge=0)
    ignored_cap: int = Field(ge=0)
    times_asked: int = Field(ge=1)
    ask_after_blocks: bool
    p0_in_sleep: bool
    p0_in_dnd: bool
    dnd_until: Literal["open"] | Instant | None
    unasked_silence_hours: int = Field(ge=0, le=24)
    notices_per_message: int = Field(ge=1, le=20)
    listed_per_message: int = Field(ge=2, le=30)
    notices_per_brief: int = Field(ge=1, le=20)
    kinds: dict[str, KindRule]
    briefs: BriefRules
    nightly: NightlyRules

    def is_silenced_by(self, key: str, now: datetime) -> bool:
        if key != "dnd_until":
            return key.startswith("briefs.") and getattr(self.briefs, key[7:]) == "off"
        if isinstance(self.dnd_until, datetime):
            return self.dnd_until - now > timedelta(hours=self.unasked_silence_hours)
        return self.dnd_until == "open"

    def of(self, kind: str) -> KindRule:
        return self.kinds.get(kind) or self.kinds.get(kind.partition(".")[0]) or KindRule()
