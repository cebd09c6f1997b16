"""What an assistant offers when work does not fit. Nothing here is taken unasked."""

from datetime import date, datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.hours import spans_on
from pea.core.messages import Button, Call, Input, button, message
from pea.core.records import Task
from pea.features.memory.effects import effects
from pea.features.planning.agenda import blocks_between
from pea.features.planning.capacity import Shortfall, remaining_minutes
from pea.features.planning.effort import booked_ahead
from pea.features.planning.grid import SLOT, SLOT_MINUTES
from pea.features.planning.scheduling_rules import SchedulingRules
from pea.store.desk import Desk

_MOST_EVENINGS = 2


def finished_on(desk: Desk, task: Task) -> date | None:
    """The day on which the booked work ends, if all of it is booked."""
    blocks = booked_ahead(desk, task.id)
    is_booked = sum(block.minutes for block in blocks) >= remaining_minutes(desk, [task])[task.id]
    return day_of(blocks[-1].end, desk.zone) if blocks and is_booked else None


def ways_out(desk: Desk, short: Shortfall) -> list[Button]:
    task, choices = short.task, []
    if day := finished_on(desk, task):
        choices.append(_more_time(task, day))
    fitting = (task.minutes or 0) - short.lacking
    can_shrink = fitting > 0 and short.lacking < remaining_minutes(desk, [task])[task.id]
    if can_shrink:
        label = message("planner.shrink", minutes=fitting)
        choices.append(button(label, "task edit", task=task.id, minutes=str(fitting)))
    if task.whole and short.needed <= short.free:
        choices.append(button(message("planner.split"), "task edit", task=task.id, whole=False))
    if evenings := _evenings(desk, task, short.lacking):
        label = message("planner.evenings", spans=[{"start": a, "end": b} for a, b in evenings])
        bookings = (
            {"task": task.id, "start": start.isoformat(), "end": end.isoformat()}
            for start, end in evenings
        )
        choices.append(Button(label, tuple(Call("task book", each) for each in bookings)))
    choices.append(_hand_over(desk, task))
    if not can_shrink:
        choices.append(button(message("planner.drop"), "task drop", task=task.id))
    return choices


def _more_time(task: Task, day: date) -> Button:
    label = message("planner.move_deadline", day=day)
    return button(label, "task edit", task=task.id, due=day.isoformat())


def _hand_over(desk: Desk, task: Task) -> Button:
    """To whoever last took work of the same project, or else to a name that the owner gives."""
    helper = task.project_id and desk.db.value(
        "SELECT person FROM tasks WHERE kind = 'waiting' AND project_id = ? "
        "AND person != coalesce(?, '') ORDER BY rowid DESC",
        task.project_id,
        task.person,
    )
    label = message("planner.hand_over", person=helper)
    if helper:
        return button(label, "delegate", task=task.id, person=helper)
    who = Input("person", message("inputs.names.person"))
    return button(label, "delegate", task=task.id).asking(who)


def _evenings(desk: Desk, task: Task, minutes: int) -> list[tuple[datetime, datetime]]:
    """The first free evenings before the deadline that make up what is lacking, if any do."""
    assert task.due is not None
    lacking, due = SLOT * -(-minutes // SLOT_MINUTES), end_of(task.due, desk.zone)
    since = max(desk.now, start_of(task.not_before or desk.today, desk.zone))
    hours, found = desk.config.get(SchedulingRules).evening_hours, []
    for offset in range((day_of(task.due, desk.zone) - desk.today).days + 1):
        for start, end in spans_on(hours, desk.today + timedelta(days=offset), desk.zone):
            start += SLOT * max(-((start - since) // SLOT), 0)
            end = min(end, due, start + lacking)
            if start < end and _is_free(desk, start, end):
                found.append((start, end))
                lacking -= end - start
    is_enough = not lacking and len(found) <= (1 if task.whole else _MOST_EVENINGS)
    return found if is_enough else []


def _is_free(desk: Desk, start: datetime, end: datetime) -> bool:
    remembered, day = effects(desk), day_of(start, desk.zone)
    barred = [hours for weekdays, hours in remembered.no_work if day.weekday() in weekdays]
    spans = (
        span
        for hours in (desk.settings.sleep_hours, *barred)
        for span in spans_on(hours, day, desk.zone)
    )
    return not (
        day in remembered.days_off | remembered.light_days
        or not desk.settings.workdays.is_working_day(day)
        or any(begins < end and start < ends for begins, ends in spans)
        or blocks_between(desk, start, end)
    )
