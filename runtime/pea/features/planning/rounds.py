"""Single rounds of a repeating task or reminder: finding them, leaving them out, moving them."""

from datetime import UTC, date, datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.errors import PeaError
from pea.core.records import Task, new_id
from pea.core.repeats import has_several_times
from pea.features.planning import effort, time_fields
from pea.features.planning.repeating_tasks import anchored, due_for, next_round
from pea.features.planning.repeats import is_repeating, series_of, zone_of
from pea.language import resolve
from pea.language.when import read_whole
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

NO_REPEAT = {
    "rrule": None,
    "repeat_after_days": None,
    "repeat_on_workdays": False,
    "repeat_anchor": None,
    "zone": None,
    "skipped": (),
}
_MINUTE = timedelta(minutes=1)


def _current(desk: Desk, task: Task) -> datetime | None:
    """The round that the row stands at. Work may still be owed after its reminder has fired."""
    if task.kind == "reminder" or task.due is None:
        return task.remind_at
    if not task.rrule:
        return task.remind_at or time_fields.at_hour(desk, task.due)
    series, zone = series_of(desk, task), zone_of(desk, task)
    rounds = series.between(
        start_of(day_of(task.due, zone), zone), end_of(task.due, zone) + _MINUTE
    )
    return rounds[-1] if rounds else task.remind_at


def rounds_on(desk: Desk, task: Task, when: str) -> list[datetime]:
    """The coming rounds on a day, in a stretch or at a time."""
    if not is_repeating(task):
        raise PeaError("tasks.not_repeating", title=task.title)
    try:
        first, last = resolve.stretch(when, desk.local_now, desk.settings.workdays)
        start, end = start_of(first, desk.zone), end_of(last, desk.zone)
    except PeaError:
        start = start_of(time_fields.moment(desk, when), desk.zone)
        end = start + _MINUTE
    current = _current(desk, task)
    found = {current} if current and start <= current < end else set()
    if task.rrule and current:
        found.update(series_of(desk, anchored(desk, task)).between(max(start, current), end))
    if not found:
        raise PeaError("repeats.no_round", title=task.title, when=when)
    return sorted(found)


def leave_out(work: UnitOfWork, task: Task, rounds: list[datetime]) -> Task | None:
    """The task without those rounds, or None if it has no other."""
    current = _current(work, task)
    kept = [each for each in task.skipped if each > work.now - timedelta(days=1)]
    later = [each for each in rounds if each != current]
    task = anchored(work, task).changed(skipped=tuple(sorted({*kept, *later})))
    if current not in rounds:
        if task.remind_at in later:
            return task.changed(remind_at=series_of(work, task).after(task.remind_at))
        return task
    effort.settle_blocks(work, task.id, "cancelled")
    effort.release_blocks(work, task.id)
    return next_round(work, task)


def split_off(work: UnitOfWork, task: Task, when: str) -> Task:
    """One round as a task of its own, not yet stored. The repeat goes on without it."""
    rounds = rounds_on(work, task, when)
    if len(rounds) > 1:
        raise PeaError("repeats.several_rounds", title=task.title, rounds=rounds[:6])
    rest = leave_out(work, task, rounds)
    work.put(rest or task.changed(status="done", closed_at=work.now, remind_at=None))
    day = day_of(rounds[0], work.zone)
    return due_for(work, task, rounds[0]).changed(
        **NO_REPEAT,
        id=new_id(),
        remind_at=rounds[0] if rounds[0] > work.now else None,
        snoozed_until=None,
        not_before=day if task.not_before else None,
    )


def restarted(desk: Desk, task: Task) -> Task:
    """A repeat whose every round now comes at the clock time of its `remind_at`."""
    if has_several_times(task.rrule):
        raise PeaError("repeats.several_times", title=task.title)
    assert task.remind_at
    skipped = tuple(time_fields.due_on(task.remind_at, each, desk) for each in task.skipped)
    return task.changed(repeat_anchor=task.remind_at, zone=desk.zone.key, skipped=skipped)


def on_its_day(desk: Desk, text: str, usual: date | datetime) -> str:
    """Where a round goes: a bare clock time stays on its day, and a bare day keeps its time."""
    dawn = start_of(day_of(usual, desk.zone), desk.zone).astimezone(desk.zone)
    phrase = read_whole(text, dawn + timedelta(hours=6), desk.settings.workdays)
    if phrase and isinstance(phrase.value, datetime) and not phrase.names_day:
        readings = [each for each in (phrase.value, phrase.other_half) if each]
        on_the_day = [datetime.combine(dawn, each.timetz()) for each in readings]
        near = time_fields.at_hour(desk, usual)
        return min(on_the_day, key=lambda each: abs(each - near)).isoformat()
    moment = time_fields.moment(desk, text)
    is_timed = isinstance(moment, datetime)
    return (moment if is_timed else time_fields.due_on(usual, moment, desk)).isoformat()


def shifted(desk: Desk, task: Task, length: str | int) -> Task:
    """With its reminder and its deadline later, or earlier for a negative length."""
    shift = resolve.shift(length)
    is_due_timed = isinstance(task.due, datetime) or not shift % timedelta(days=1)
    due: date | None = task.due + shift if task.due and is_due_timed else task.due
    remind_at = task.remind_at and (task.remind_at + shift).astimezone(UTC)
    if (due, remind_at) == (task.due, task.remind_at):
        raise PeaError("repeats.nothing_to_shift", title=task.title)
    if remind_at:
        time_fields.reminder_time(desk, remind_at)
    task = task.changed(due=due, remind_at=remind_at)
    return restarted(desk, task) if remind_at and is_repeating(task) else task
