"""The time fields of commands, read against the owner's clock."""

import copy
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from pea.core.clock import Clock, day_of, start_of
from pea.core.errors import PeaError
from pea.core.hours import spans_on
from pea.core.records import Task
from pea.core.repeats import Series, explicit
from pea.features.planning.priority import PriorityRules
from pea.language import resolve
from pea.store.desk import Desk

_DAWN = time(6)


def is_cleared(text: object) -> bool:
    return isinstance(text, str) and text.strip().lower() in ("", "none", "无")


def moment(desk: Desk, text: str) -> date | datetime:
    return resolve.moment(text, desk.local_now, desk.settings.workdays)


def deadline(desk: Desk, text: str) -> date | datetime:
    return resolve.deadline(text, desk.local_now, desk.settings.workdays)


def day(desk: Desk, text: str) -> date:
    return day_of(moment(desk, text), desk.zone)


def at_hour(desk: Desk, when: date | datetime, hour: int | None = None) -> datetime:
    """An instant as it is, and a day at the given hour or at the hour for reminders."""
    if not isinstance(when, datetime):
        default = desk.config.get(PriorityRules).reminders.default_hour
        when = datetime.combine(when, time(default if hour is None else hour), desk.zone)
    return when.astimezone(UTC)


def reminder_time(desk: Desk, when: date | datetime) -> datetime:
    at = at_hour(desk, when)
    if when == desk.today and at <= desk.now:
        raise PeaError("tasks.needs_clock_time")
    if at < desk.now - timedelta(minutes=1):
        raise PeaError("tasks.in_the_past", when=when)
    return at


def first_occurrence(
    desk: Desk, rule: str, on_workdays: bool, start: datetime, *, after: datetime
) -> tuple[str, datetime]:
    """The rule made explicit, and the first time that it falls from `start` on."""
    # The record checks the rule, and words the error.
    Task.checked({"title": "-", "rrule": rule})
    rule = explicit(rule, start.astimezone(desk.zone))
    workdays = desk.settings.workdays if on_workdays else None
    first = Series(rule, start, desk.zone, workdays).first_after(after)
    if first is None:
        raise PeaError("tasks.never_repeats", rule=rule)
    return rule, first


def at_dawn(desk: Desk) -> Desk:
    """For a repeat's time of day: 9:00 is the morning even once today's has passed."""
    early = copy.copy(desk)
    early.clock = Clock(min(desk.now, datetime.combine(desk.today, _DAWN, desk.zone)))
    return early


def zone_in(desk: Desk, *texts: str | None) -> str | None:
    zones = (resolve.zone(text, desk.local_now, desk.settings.workdays) for text in texts if text)
    return next(filter(None, zones), None)


def in_zone(desk: Desk, zone: str | None) -> Desk:
    """For a repeat that goes by another zone's days and clock changes."""
    if zone is None:
        return desk
    there = copy.copy(desk)
    there.config = desk.config.changed("timezone", zone)
    return there


def repeat_from(desk: Desk, text: str, start: date | datetime | None) -> resolve.Repeat:
    """Read from the first day on, so that "every week" falls on that day's weekday."""
    since = max(desk.now, start_of(day_of(start, desk.zone), desk.zone)) if start else desk.now
    return resolve.repeat(text, since.astimezone(desk.zone), desk.settings.workdays)


def task_repeat(desk: Desk, text: str, task: Task) -> dict[str, Any]:
    """The fields that make `task` repeat. Its own reminder or deadline gives the time of day."""
    desk = in_zone(desk, zone_in(desk, text))
    repeat = repeat_from(desk, text, task.remind_at or task.due)
    given = [task.remind_at, task.due, repeat.first]
    timed = [each for each in given if isinstance(each, datetime)]
    named = next(iter(timed), None) or task.due or repeat.first or desk.today
    first, rule = at_hour(desk, named), None
    if repeat.after_days is None:
        assert repeat.rrule
        rule, first = first_occurrence(
            desk, repeat.rrule, repeat.on_workdays, first, after=desk.now
        )
    fields: dict[str, Any] = {
        "rrule": rule,
        "repeat_after_days": repeat.after_days,
        "repeat_on_workdays": repeat.on_workdays,
        "repeat_anchor": first,
        "skipped": (),
        "zone": desk.zone.key,
        "remind_at": first if first > desk.now else None,
    }
    if task.kind == "task":
        fields["due"] = due_on(task.due or (first if timed else None), first, desk)
        # Daily work is done on its day, not the day before.
        is_daily = "FREQ=DAILY" in (rule or "") or "BYDAY=MO,TU,WE,TH,FR" in (rule or "")
        if task.minutes and is_daily and "BYSETPOS" not in (rule or "") and not task.not_before:
            day = fields["not_before"] = day_of(first, desk.zone)
            openings = (start for start, _ in spans_on(desk.settings.work_hours, day, desk.zone))
            latest_start = first - timedelta(minutes=task.minutes)
            if not task.due and all(opening > latest_start for opening in openings):
                # A time by which it cannot be done says when to begin.
                fields["due"] = day
    return fields


def due_on(due: date | datetime | None, when: date | datetime, desk: Desk) -> date | datetime:
    """A deadline moved to another day. It keeps its clock time if it has one."""
    new_day = day_of(when, desk.zone)
    if isinstance(due, datetime):
        return start_of(datetime.combine(new_day, due.astimezone(desk.zone).timetz()), UTC)
    return new_day


def names_a_clock_time(desk: Desk, repeat: str) -> bool:
    first = resolve.repeat(repeat, desk.local_now, desk.settings.workdays).first
    return isinstance(first, datetime)
