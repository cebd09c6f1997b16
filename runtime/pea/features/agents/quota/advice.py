"""The quota steward's decisions, from readings of each tool's allowance. Pure."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import Field

from pea.core.config import Listed, Section
from pea.core.messages import Message, message
from pea.core.types import Instant, Percent, Schema
from pea.features.agents.runs.workflows import Tool

_WEEK = timedelta(days=7)

Kind = Literal["behind", "ending", "expiring", "spent", "weekly", "five_hour"]
PRESSING: tuple[Kind, ...] = ("spent", "weekly", "five_hour")


class SpareReset(Schema):
    tool: Tool
    expires: date


class QuotaRules(Section):
    section = "quota"

    enabled: bool
    behind_days: float = Field(gt=0, le=7)
    ending_days: float = Field(gt=0, le=7)
    unused_percent: Percent
    large_task_minutes: int = Field(ge=0)
    agent_work: Listed[str]
    in_person: Listed[str]
    expiring_days: int = Field(ge=0)
    weekly_percent: Percent
    five_hour_percent: Percent
    resets: list[SpareReset]

    def in_hand(self, tool: Tool, today: date) -> list[date]:
        return sorted(
            each.expires for each in self.resets if each.tool == tool and each.expires >= today
        )

    def is_silenced_by(self, key: str, now: datetime) -> bool:
        return key == "enabled" and not self.enabled


class Window(Schema):
    used_percent: float = Field(ge=0, allow_inf_nan=False)
    resets_at: Instant
    read_at: Instant


class Usage(Schema):
    """A window that is None is unknown."""

    five_hour: Window | None = None
    weekly: Window | None = None

    def current(self, now: datetime, spare_used_at: datetime | None = None) -> "Usage":
        """A reading from before a reset, regular or spare, says nothing about use now."""
        return Usage(
            **{
                name: window
                for name, window in vars(self).items()
                if window and window.resets_at > now
                if spare_used_at is None or window.read_at > spare_used_at
            }
        )


Usages = dict[Tool, Usage]


@dataclass(frozen=True)
class Advice:
    kind: Kind
    tool: Tool
    message: Message


def _reached(window: Window | None, percent: float) -> bool:
    return window is not None and window.used_percent >= percent


def is_short(tool: Tool, usages: Usages, rules: QuotaRules, today: date) -> bool:
    """Whether a new run is better given to another tool. Unknown use is not short."""
    usage = usages.get(tool, Usage())
    week_is_short = _reached(usage.weekly, rules.weekly_percent) and not rules.in_hand(tool, today)
    return week_is_short or _reached(usage.five_hour, rules.five_hour_percent)


def _with_room(usages: Usages, rules: QuotaRules) -> list[Tool]:
    return [
        tool
        for tool, usage in usages.items()
        if usage.weekly
        and not _reached(usage.weekly, rules.weekly_percent)
        and not _reached(usage.five_hour, rules.five_hour_percent)
    ]


def _slack(week: Window, rules: QuotaRules, now: datetime) -> Kind | None:
    left = week.resets_at - now
    if left <= timedelta(rules.ending_days) and 100 - week.used_percent >= rules.unused_percent:
        return "ending"
    behind = (_WEEK - left) - _WEEK * week.used_percent / 100
    return "behind" if behind > timedelta(rules.behind_days) else None


def advise(
    usages: Usages, rules: QuotaRules, local_now: datetime, large_tasks: list[str]
) -> list[Advice]:
    advice = []
    today = local_now.date()
    shared = {"tasks": large_tasks[:3], "room": _with_room(usages, rules)}
    for tool in dict.fromkeys([*usages, *(each.tool for each in rules.resets)]):
        usage, resets = usages.get(tool, Usage()), rules.in_hand(tool, today)
        week, hours = usage.weekly, usage.five_hour
        spent = next((window for window in (week, hours) if _reached(window, 100)), None)
        found: dict[Kind, Window | None] = {}
        if week and (slack := _slack(week, rules, local_now)):
            found[slack] = week
        if resets and (resets[0] - today).days <= rules.expiring_days:
            found["expiring"] = None
        if spent and resets:
            found["spent"] = spent
        if _reached(week, rules.weekly_percent) and not resets:
            found["weekly"] = week
        if _reached(hours, rules.five_hour_percent):
            found["five_hour"] = hours
        for kind, window in found.items():
            values = {"tool": tool, "window": window, "expires": min(resets, default=None)}
            advice.append(Advice(kind, tool, message(f"quota.advice.{kind}", **values, **shared)))
    return advice
