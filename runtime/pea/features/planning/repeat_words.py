"""A repeat's rule, as the owner would say it."""

from datetime import time
from itertools import pairwise

from pea.core.messages import Message, message
from pea.core.records import Block, Task
from pea.core.repeats import CLOCK_PARTS, WEEKDAYS, clock_times, numbers, parts_of

_PLAIN_PARTS = {"FREQ", "INTERVAL", "BYDAY", "BYMONTHDAY", "BYMONTH", "BYSETPOS", "WKST"}
_PLAIN_PARTS |= {*CLOCK_PARTS, "BYSECOND", "COUNT", "UNTIL", "RSCALE"}
_LISTED_TIMES = 4


def repeat_words(record: Task | Block) -> Message | None:
    if isinstance(record, Task) and record.repeat_after_days:
        return message("tasks.repeat.after", days=record.repeat_after_days)
    return rule_words(record.rrule, record.repeat_on_workdays) if record.rrule else None


def rule_words(rrule: str, follows_workdays: bool) -> Message:
    parts = parts_of(rrule)
    days = _days(parts, follows_workdays)
    if days is None:
        return message("common.verbatim", text=rrule)
    until, times = parts.get("UNTIL", ""), clock_times(parts)
    stops = until[9:13] not in ("", "2359") and not until.endswith("Z")
    return message(
        "repeats.rule",
        days=days,
        times=[f"{each:%H:%M}" for each in times] if len(times) > 1 else [],
        step=_step(times),
        count=parts.get("COUNT"),
        until=until and f"{until[:4]}-{until[4:6]}-{until[6:8]}",
        stops=f"{until[9:11]}:{until[11:13]}" if stops else None,
    )


def _days(parts: dict[str, str], follows_workdays: bool) -> Message | None:
    days = list(filter(None, parts.get("BYDAY", "").split(",")))
    position = parts.get("BYSETPOS") or (days[0][:-2] if days else "")
    if parts.keys() - _PLAIN_PARTS or "," in position or len({day[:-2] for day in days}) > 1:
        return None
    weekdays = [WEEKDAYS.index(day[-2:]) for day in days if day[-2:] in WEEKDAYS]
    on_workdays = follows_workdays and sorted(weekdays) in ([], [0, 1, 2, 3, 4])
    interval, monthdays = int(parts.get("INTERVAL", 1)), numbers(parts, "BYMONTHDAY")
    if "RSCALE" in parts:
        return message("repeats.lunar", months=numbers(parts, "BYMONTH"), days=monthdays)
    if parts["FREQ"] == "MINUTELY":
        return message(
            "repeats.minutely", minutes=interval, weekdays=weekdays, on_workdays=on_workdays
        )
    return message(
        "tasks.repeat.rule",
        freq=parts["FREQ"],
        interval=interval,
        on_workdays=on_workdays and not monthdays,
        weekdays=weekdays,
        position=int(position or 0),
        months=parts.get("BYMONTH"),
        monthdays=monthdays,
        count=None,
        until=None,
    )


def _step(times: list[time]) -> int | None:
    """The gap between times that are too many to list and evenly spread."""
    gaps = {(b.hour - a.hour) * 60 + b.minute - a.minute for a, b in pairwise(times)}
    return gaps.pop() if len(times) > _LISTED_TIMES and len(gaps) == 1 else None
