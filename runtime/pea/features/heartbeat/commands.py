"""The commands that change when the heartbeat comes and what it reports."""

import re
import unicodedata
from datetime import datetime, time
from typing import Any, Literal

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Button, Message, button, message
from pea.features.heartbeat.settings import (
    LONGEST_INTERVAL,
    SHORTEST_INTERVAL,
    HeartbeatSettings,
    Item,
    Report,
    report_mode,
)
from pea.language import resolve
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

# A time picker adds its own offset. The beat keeps to the owner's zone.
_CLOCK_TIME = re.compile(r"([01]?\d|2[0-3])[:.]([0-5]\d)(?::00)?(?: ?[+-]\d{4})?")
_MENU_MINUTES = (15, 30, 60, 120, 240, 480, 1440)


def schedule_of(desk: Desk) -> dict[str, Any]:
    settings = desk.config.get(HeartbeatSettings)
    names = ("enabled", "interval_minutes", "on_the_hour", "daily")
    return {name: getattr(settings, name) for name in names} | {"report": report_mode(desk.config)}


def _switch(turn_on: bool) -> Button:
    word = "on" if turn_on else "off"
    return button(message(f"heartbeat.turn_{word}"), f"heartbeat {word}")


def _change(work: UnitOfWork, key: str, value: Any) -> dict[str, Any]:
    work.configure(f"heartbeat.{key}", value, HeartbeatSettings)
    values = schedule_of(work)
    told = message("heartbeat.schedule", **values)
    work.tell(told if values["enabled"] or key == "enabled" else told.offering(_switch(True)))
    return values


def _switch_on_unless_declined(work: UnitOfWork) -> None:
    """Whoever sets a time wants the beat, unless they have switched it off themselves."""
    if work.config.override("heartbeat.enabled") is None:
        work.configure("heartbeat.enabled", True)


class SwitchOn(Command):
    """Switch the heartbeat on.

    Example: pea heartbeat on
    """

    skill = "review"

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _change(work, "enabled", True)


class SwitchOff(Command):
    """Switch the heartbeat off, the daily beat included.

    Example: pea heartbeat off
    """

    skill = "review"

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _change(work, "enabled", False)


class SetInterval(Command):
    """Set how long everything must be idle before a beat, or beat on the hour, busy or idle.

    Example: pea heartbeat set 30m
    Example: pea heartbeat set hourly
    """

    positional = ("interval",)
    skill = "review"

    interval: str = Field(coerce_numbers_to_str=True, description="From 5m to 24h, or hourly.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        if self.interval.strip().lower() in ("hourly", "整点"):
            _switch_on_unless_declined(work)
            return _change(work, "on_the_hour", True)
        minutes = resolve.minutes(self.interval)
        if not SHORTEST_INTERVAL <= minutes <= LONGEST_INTERVAL:
            raise PeaError("heartbeat.bad_interval", text=self.interval)
        _switch_on_unless_declined(work)
        if work.config.override("heartbeat.on_the_hour"):
            work.configure("heartbeat.on_the_hour", None)
        return _change(work, "interval_minutes", minutes)


class SetDaily(Command):
    """Add a fixed beat each day, or remove it.

    Example: pea heartbeat daily 07:30
    Example: pea heartbeat daily off
    """

    positional = ("time",)
    skill = "review"

    time: str = Field(description="A clock time such as 07:30, or off.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        text = unicodedata.normalize("NFKC", self.time).strip().lower()
        if text in ("off", "关", "关闭"):
            return _change(work, "daily", None)
        _switch_on_unless_declined(work)
        return _change(work, "daily", _clock_time(work, text))


def _clock_time(desk: Desk, text: str) -> time:
    if match := _CLOCK_TIME.fullmatch(text):
        return time(int(match[1]), int(match[2]))
    try:
        # Read from midnight, so that the hour of asking does not turn 7点 into the evening.
        midnight = desk.local_now.replace(hour=0, minute=0, second=0)
        moment = resolve.moment(text, midnight, desk.settings.workdays)
    except PeaError:
        moment = None
    if not isinstance(moment, datetime):
        raise PeaError("heartbeat.bad_time", text=text)
    return moment.time()


class SetReport(Command):
    """Choose between a card only for new findings and the full status card on each beat.

    Example: pea heartbeat report always
    """

    positional = ("mode",)
    skill = "review"

    mode: Report

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _change(work, "report", self.mode)


class SwitchCheck(Command):
    """Switch one of the heartbeat's checks.

    Example: pea heartbeat check gpu off
    """

    positional = ("item", "switch")
    skill = "review"

    item: Item
    switch: Literal["on", "off"]

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        is_on = self.switch == "on"
        work.configure(f"heartbeat.report_items.{self.item}", is_on, HeartbeatSettings)
        name = message(f"checks.names.{self.item}")
        work.tell(message("heartbeat.check_switched", name=name, enabled=is_on))
        return {"item": self.item, "enabled": is_on}


class ShowSettings(Query):
    """Show the heartbeat's settings card.

    Example: pea heartbeat settings
    """

    def run(self, desk: Desk) -> Answer:
        values = schedule_of(desk)
        schedule = message("heartbeat.schedule", **values)
        other = "always" if values["report"] == "findings" else "findings"
        card = message(
            "heartbeat.settings", schedule=schedule, controls=_controls(values)
        ).offering(
            _switch(not values["enabled"]),
            button(message(f"heartbeat.report_{other}"), "heartbeat report", mode=other),
        )
        if values["daily"]:
            card = card.offering(
                button(message("heartbeat.no_daily"), "heartbeat daily", time="off")
            )
        return Answer(values, card)


def _controls(values: dict[str, Any]) -> list[dict[str, Any]]:
    def length(minutes: int) -> Message:
        return message("heartbeat.length", minutes=minutes)

    interval = {"command": "heartbeat set", "field": "interval"}
    current = values["interval_minutes"]
    options = [
        {"label": length(minutes), "value": f"{minutes}m"}
        for minutes in sorted({*_MENU_MINUTES, current})
    ]
    options.append({"label": message("heartbeat.on_the_hour"), "value": "hourly"})
    return [
        interval
        | {
            "kind": "menu",
            "label": message("heartbeat.interval_label"),
            "value": "hourly" if values["on_the_hour"] else f"{current}m",
            "options": options,
        },
        interval | {"kind": "input", "label": message("heartbeat.custom_label"), "value": None},
        {
            "kind": "time",
            "label": message("heartbeat.daily_label"),
            "command": "heartbeat daily",
            "field": "time",
            "value": values["daily"],
        },
    ]
