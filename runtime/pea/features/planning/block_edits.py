"""Changing blocks: moving, pinning, cancelling and skipping."""

from datetime import datetime, timedelta
from typing import Any, ClassVar

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.errors import PeaError
from pea.core.hours import spans_on
from pea.core.messages import message
from pea.core.records import Block, Task, Topic, new_id
from pea.core.repeats import CLOCK_PARTS, has_several_times
from pea.features.planning import rounds, time_fields
from pea.features.planning.agenda import days_of, next_occurrence
from pea.features.planning.blocks import (
    as_repeat,
    block_line,
    collisions,
    read_end,
    read_span,
    repeating,
    tell_block,
)
from pea.features.planning.meeting_details import MeetingDetails
from pea.features.planning.real_calendar import Wish, is_mirrored, pass_on, tell_whether_changed
from pea.features.planning.receipts import tell_task
from pea.features.planning.repeats import occurrences, rolled, series_of, zone_of
from pea.features.planning.timeline import named_days
from pea.language import resolve
from pea.language.when import read_whole
from pea.store.desk import Desk
from pea.store.lookup import find_block
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class _OnBlock(Command):
    skill = "planning"
    positional: ClassVar[tuple[str, ...]] = ("block",)

    block: str = Field(description="Its id, or words of its title.")

    def names_series(self, block: Block) -> bool:
        """A calendar's series has no row of its own, and goes by its UID."""
        return self.block == block.uid and block.occurrence is not None


def _mirrored_series(work: UnitOfWork, block: Block) -> list[Block]:
    """A calendar's series has a row for each meeting."""
    same = "source = ? AND status = 'planned' AND \"end\" > ? AND (uid = ? OR title = ?)"
    title = None if block.uid else block.title
    return work.db.select(Block, same, block.source, work.now, block.uid, title, order="start")


def _mirrored_on(work: UnitOfWork, block: Block, days: str | None) -> list[Block]:
    if not days:
        return [block]
    first, last = named_days(work, days)
    found = [
        b for b in _mirrored_series(work, block) if first <= day_of(b.start, work.zone) <= last
    ]
    if not found:
        raise PeaError("blocks.no_occurrence", title=block.title)
    return found


def _cancel_there(work: UnitOfWork, block: Block, whole_series: bool = False) -> Any:
    return pass_on(work, Wish("cancel", block, block.start, block.end, block.title, whole_series))


def _occurrences(work: UnitOfWork, block: Block, days: str | None) -> list[Block]:
    """Those on the days named, of which only a single day may be past. Or else the next one."""
    if not block.rrule:
        raise PeaError("tasks.not_repeating", title=block.title)
    if days:
        first, last = named_days(work, days)
        first = first if first == last else max(first, work.today)
        since = start_of(first, work.zone)
        within = occurrences(work, block, since, end_of(last, work.zone))
        found = [each for each in within if each.start >= since]
    else:
        found = list(filter(None, [next_occurrence(work, block)]))
    if not found:
        raise PeaError("blocks.no_occurrence", title=block.title)
    return found


def _leave_out(work: UnitOfWork, block: Block, occurrence: Block) -> None:
    work.put(rolled(work, block.changed(skipped=(*block.skipped, occurrence.start))))


def _taken_out(work: UnitOfWork, series: Block, occurrence: Block) -> Block:
    """One occurrence as a block of its own, with the things that were to be raised in it."""
    earlier = occurrences(work, series, work.now, occurrence.start)
    own = tuple(
        topic
        for topic in series.topics
        if all(each.end <= (topic.since or work.now) for each in earlier)
        and (topic.since or work.now) < occurrence.end
    )
    left = tuple(topic for topic in series.topics if topic not in own)
    _leave_out(work, series.changed(topics=left), occurrence)
    return occurrence.changed(
        id=new_id(),
        rrule=None,
        zone=None,
        skipped=(),
        repeat_on_workdays=False,
        occurrence=occurrence.start,
        topics=own,
    )


class EditBlock(MeetingDetails, _OnBlock):
    """Move, resize or rename a block, or give a meeting its place, people or travel time.

    Work that you move is pinned, and the planner leaves it.

    Example: pea block edit dentist --place "12 High Street" --travel 25
    Example: pea block edit dentist --start "Friday 4pm"
    Example: pea block edit budget --pinned
    Example: pea block edit standup --on Thursday --start "Thursday 11:00"
    """

    title: str | None = Field(None, description="A new title.")
    start: str | None = Field(None, description="A new time or range. A day keeps the clock time.")
    end: str | None = Field(None, description="A new end.")
    minutes: int | str | None = Field(None, description="A new length.")
    repeat: str | None = Field(None, description="A new repeat, or none.")
    on: str | None = Field(None, description="Of a repeat, change only the one on this day.")
    pinned: bool | None = Field(None, description="Whether work stays where it is.")
    series: bool = Field(False, description="In an outside calendar, move the whole series.")
    later_by: int | str | None = Field(None, description="Move it by a length. -30m is earlier.")

    def handle(self, work: UnitOfWork) -> Any:
        old = find_block(work, self.block)
        if is_mirrored(old):
            return self._edit_mirrored(work, _mirrored_on(work, old, self.on)[0])
        if old.is_trip:
            return tell_block(work, "blocks.edited", work.put(self._edited_trip(work, old)))
        if self.on:
            old = _taken_out(work, old, _occurrences(work, old, self.on)[0])
        title = (self.title or "").strip() or old.title
        block = self._moved(work, old).changed(title=title, **self.details())
        is_moved = (block.start, block.end) != (old.start, old.end)
        if is_moved:
            block = block.changed(topics=_following(block, old))
        if time_fields.is_cleared(self.repeat):
            block = block.changed(rrule=None, skipped=(), repeat_on_workdays=False)
        elif self.repeat and block.block_type == "WORK":
            raise PeaError("blocks.needs_fixed_repeat")
        elif self.repeat or (block.rrule and is_moved):
            # A series that goes by another zone's clock changes still does after a move.
            zone = time_fields.zone_in(work, self.start) or (None if self.repeat else old.zone)
            block = _repeated(time_fields.in_zone(work, zone), block, old, self.repeat)
        if block.block_type != "WORK":
            return tell_block(work, "blocks.edited", work.put(block))
        block = block.changed(pinned=is_moved or old.pinned if self.pinned is None else self.pinned)
        if is_moved:
            _refuse_protected(work, block)
        return tell_block(
            work, f"blocks.{'pinned' if block.pinned else 'unpinned'}", work.put(block)
        )

    def _edited_trip(self, work: UnitOfWork, old: Block) -> Block:
        """The days are named by the owner's clock, and stored by the trip's."""
        first, last = days_of(work, old)
        here = {"start": start_of(first, work.zone), "end": end_of(last, work.zone), "zone": None}
        first, last = days_of(work, self._moved(work, old.changed(**here)).changed(zone=None))
        zone, title = zone_of(work, old), (self.title or "").strip() or old.title
        days = {"start": start_of(first, zone), "end": end_of(last, zone)}
        return old.changed(title=title, **days, **self.details())

    def _edit_mirrored(self, work: UnitOfWork, old: Block) -> Any:
        """Its place, people and travel are kept here. All else is the calendar's to change."""
        if self.repeat:
            raise PeaError("blocks.from_calendar", title=old.title)
        if details := self.details():
            for each in [old] if self.on or not old.uid else _mirrored_series(work, old):
                work.put(each.changed(**details))
            old = work.put(work.db.get(Block, old.id).changed(**details))
        new, title = self._moved(work, old), (self.title or "").strip() or old.title
        if (new.start, new.end, title) == (old.start, old.end, old.title):
            return tell_block(work, "blocks.edited" if details else "blocks.already_there", old)
        is_whole = self.series or (self.names_series(old) and not self.on)
        return pass_on(work, Wish("move", old, new.start, new.end, title, is_whole))

    def _moved(self, work: UnitOfWork, block: Block) -> Block:
        if self.repeat and not self.start and not time_fields.is_cleared(self.repeat):
            # A new rule brings its own time of day.
            first = resolve.repeat(self.repeat, work.local_now, work.settings.workdays).first
            if isinstance(first, datetime):
                return self.model_copy(update={"start": first.isoformat()})._moved(work, block)
        if not (self.start or self.end or self.later_by or self.minutes is not None):
            return block
        current = next_occurrence(work, block) or block
        start, end = current.start, current.end
        if self.later_by:
            shift = resolve.shift(self.later_by)
            start, end = start + shift, end + shift
        if self.start:
            text = _on_the_day(work, self.start, start) if self.on else self.start
            if _is_one_day(work, text):
                text = time_fields.due_on(start, time_fields.day(work, text), work).isoformat()
            start, end = read_span(work, text, self.end, self.minutes, end - start)
        elif self.end:
            end = read_end(work, self.end, start)
        elif self.minutes is not None:
            end = start + timedelta(minutes=resolve.minutes(self.minutes))
        return block.changed(start=start, end=end)


def _following(block: Block, old: Block) -> list[Topic]:
    """A thing to raise in one occurrence follows it when the series moves to an earlier time."""
    shift = min(block.start - old.start, timedelta())
    return [
        topic.model_copy(update={"since": topic.since and topic.since + shift})
        for topic in block.topics
    ]


def _on_the_day(work: UnitOfWork, text: str, usual: datetime) -> str:
    """A bare clock time for one occurrence is on that occurrence's day."""
    phrase = read_whole(text, work.local_now, work.settings.workdays)
    if phrase is None or phrase.names_day or not isinstance(phrase.value, datetime):
        return text
    start = datetime.fromisoformat(rounds.on_its_day(work, text, usual))
    if isinstance(phrase.until, datetime):
        return f"{start.isoformat()}/{(start + (phrase.until - phrase.value)).isoformat()}"
    return start.isoformat()


def _is_one_day(work: UnitOfWork, text: str) -> bool:
    try:
        first, last = resolve.stretch(text, work.local_now, work.settings.workdays)
    except PeaError:
        return False
    return not isinstance(first, datetime) and first == last


def _repeated(work: Desk, block: Block, old: Block, repeat: str | None) -> Block:
    """A repeat with a new rule or time. One that fell on a single day follows its start there."""
    if repeat:
        return repeating(work, block, repeat)
    assert block.rrule
    parts = block.rrule.split(";")
    if any(part.startswith("COUNT=") for part in parts):
        # The occurrences that have passed are not owed again.
        left = sum(
            each >= (next_occurrence(work, old) or old).start for each in series_of(work, old)
        )
        parts = [f"COUNT={left}" if part.startswith("COUNT=") else part for part in parts]
    days = [part for part in parts if part.startswith(("BYDAY=", "BYMONTHDAY="))]
    is_plain = len(days) == 1 and "," not in days[0] and "BYSETPOS" not in block.rrule
    if is_plain and ("FREQ=WEEKLY" in parts or days[0].startswith("BYMONTHDAY")):
        was = (next_occurrence(work, old) or old).start
        if day_of(was, work.zone) != day_of(block.start, work.zone):
            parts = [part for part in parts if not part.startswith(("BYDAY", "BYMONTH"))]
    keeps_times = has_several_times(block.rrule)
    if keeps_times and block.start != (next_occurrence(work, old) or old).start:
        raise PeaError("repeats.several_times", title=block.title)
    rule = ";".join(part for part in parts if keeps_times or not part.startswith(CLOCK_PARTS))
    moved = as_repeat(work, block, rule, block.repeat_on_workdays)
    skipped = (time_fields.due_on(moved.start, each, work) for each in block.skipped)
    return moved.changed(skipped=tuple(skipped))


def _refuse_protected(work: UnitOfWork, block: Block) -> None:
    if block.end <= work.now:
        raise PeaError("tasks.in_the_past", when=block.start)
    task = work.db.find(Task, block.task_id)
    for other in collisions(work, block):
        if other.block_type == "PERSONAL" or (
            other.block_type == "FOCUS" and not (task and task.deep)
        ):
            raise PeaError("blocks.over_protected", line=block_line(work, other))
    first = day_of(block.start, work.zone) - timedelta(days=1)
    for offset in range((block.end - block.start).days + 3):
        day = first + timedelta(days=offset)
        for start, end in spans_on(work.settings.sleep_hours, day, work.zone):
            if start < block.end and block.start < end:
                raise PeaError("blocks.over_sleep")


class CancelBlock(_OnBlock):
    """Cancel an appointment or protected time, with all its repeats. Work is booked later.

    Example: pea block cancel dentist
    """

    series: bool = Field(False, description="In an outside calendar, cancel the whole series.")

    def handle(self, work: UnitOfWork) -> Any:
        block = find_block(work, self.block)
        if is_mirrored(block):
            return _cancel_there(work, block, self.series or self.names_series(block))
        cancelled = work.put(block.changed(status="cancelled", pinned=False))
        if block.rrule and block.uid:
            moved = "uid = ? AND source IS NULL AND status = 'planned' AND \"end\" > ?"
            for each in work.db.select(Block, moved, block.uid, work.now):
                work.put(each.changed(status="cancelled"))
        task = work.db.find(Task, block.task_id)
        if block.block_type == "WORK" and task and task.is_open:
            if block.end > work.now:
                # Or the planner would book the same time again.
                task = work.put(task.changed(not_before=block.end))
            tell_task(work, "blocks.rebooked", task, block=block)
        else:
            shown = next_occurrence(work, block) or block
            work.tell(message("blocks.cancelled", line=block_line(work, shown)))
            tell_whether_changed(work, cancelled)
        return vars(cancelled)


class SkipBlock(_OnBlock):
    """Leave out one occurrence of a repeating block, or those of several days.

    Example: pea block skip standup Thursday
    """

    positional = ("block", "day")

    day: str | None = Field(None, description="Which day or days. The next occurrence if none.")

    def handle(self, work: UnitOfWork) -> Any:
        block = find_block(work, self.block)
        if is_mirrored(block):
            return [_cancel_there(work, each) for each in _mirrored_on(work, block, self.day)][-1]
        for occurrence in _occurrences(work, block, self.day):
            _leave_out(work, work.db.get(Block, block.id), occurrence)
            work.tell(message("blocks.skipped", line=block_line(work, occurrence)))
        tell_whether_changed(work, work.db.get(Block, block.id))
        return vars(work.db.get(Block, block.id))


class RollRepeats(Command):
    """Keep each repeating block's `start` at its next occurrence."""

    def handle(self, work: UnitOfWork) -> None:
        passed = "rrule NOT NULL AND status = 'planned' AND \"end\" <= ?"
        for block in work.db.select(Block, passed, start_of(work.today, work.zone)):
            work.put(rolled(work, block))
        work.needs_replan = False
