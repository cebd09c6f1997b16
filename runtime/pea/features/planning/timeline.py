"""A day or a week, drawn as a timeline."""

from datetime import date, datetime, timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.messages import Message, joined, message
from pea.core.records import Block, Task
from pea.core.speaker import is_in_chat
from pea.features.planning.agenda import marks_between, next_occurrence
from pea.features.planning.blocks import block_line, details_line
from pea.features.planning.capacity import free_minutes
from pea.features.planning.past_days import blocks_with_past
from pea.features.planning.repeats import series_of
from pea.language import resolve
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import find_block
from pea.store.operations import Answer, Query

_LONGEST_DAYS = 31
_WEEK_DAYS = 7


def reminder_times(desk: Desk, task: Task, start: datetime, end: datetime) -> list[datetime]:
    times = {task.remind_at, task.snoozed_until}
    if task.rrule and task.remind_at:
        times.update(series_of(desk, task).between(max(start, task.remind_at), end))
    return sorted(at for at in times if at and start <= at < end)


def _day(desk: Desk, day: date, tasks: list[Task]) -> dict[str, Any]:
    start, end = start_of(day, desk.zone), end_of(day, desk.zone)
    blocks = marks_between(desk, day, day) + blocks_with_past(desk, start, end)
    due = [task for task in tasks if task.due and day_of(task.due, desk.zone) == day]
    overdue = [task for task in tasks if task.due and day_of(task.due, desk.zone) < day]
    begin = max(start, desk.now)
    booked = sum(
        max(timedelta(), block.end - max(block.start, begin)) // timedelta(minutes=1)
        for block in blocks
        if block.block_type == "WORK" and block.status == "planned"
    )
    return {
        "date": day,
        "is_working_day": desk.settings.workdays.is_working_day(day),
        "place": next((block.place for block in blocks if block.is_trip), None),
        "blocks": blocks,
        "reminders": [
            {"id": task.id, "title": task.title, "at": at}
            for task in tasks
            for at in reminder_times(desk, task, start, end)
        ],
        "due": due,
        "overdue": overdue if day == desk.today else [],
        "booked_minutes": booked,
        "free_minutes": max(0, free_minutes(desk, begin, end) - booked),
    }


def _drawn(desk: Desk, view: dict[str, Any]) -> Message:
    start, end = start_of(view["date"], desk.zone), end_of(view["date"], desk.zone)
    rows = [
        (
            block.start,
            message(
                "views.block",
                block=block,
                start=max(block.start, start),
                end=block.end if block.end < end else None,
                all_day=block.start <= start and block.end >= end,
                details=details_line(desk, block),
                is_running=block.start <= desk.now < block.end
                and block.status == "planned"
                and block.takes_time,
                is_over=block.end <= desk.now,
            ),
        )
        for block in view["blocks"]
    ]
    rows += [(each["at"], message("views.reminder", **each)) for each in view["reminders"]]
    rows += [
        (
            end_of(task.due, desk.zone),
            message("views.due", task=task, timed=isinstance(task.due, datetime)),
        )
        for task in view["due"]
    ]
    return message(
        "views.day",
        day=view["date"],
        rest=not view["is_working_day"],
        booked=view["booked_minutes"],
        free=view["free_minutes"],
        rows=[row for _, row in sorted(rows, key=lambda row: row[0])],
        overdue=[task.title for task in view["overdue"]],
    )


def _drawn_part(desk: Desk, view: dict[str, Any], start: datetime, end: datetime) -> Message:
    part = {
        "blocks": [each for each in view["blocks"] if each.start < end and each.end > start],
        "reminders": [each for each in view["reminders"] if start <= each["at"] < end],
        "due": [each for each in view["due"] if start < end_of(each.due, desk.zone) <= end],
    }
    rows = _drawn(desk, view | part).values["rows"]
    return message("views.part_of_day", span={"start": start, "end": end}, rows=rows)


def _days(desk: Desk, first: date, last: date) -> Answer:
    tasks = desk.db.select(Task, f"{OPEN} AND coalesce(due, remind_at, snoozed_until) NOT NULL")
    count = min((last - first).days + 1, _LONGEST_DAYS)
    views = [_day(desk, first + timedelta(days=offset), tasks) for offset in range(count)]
    drawn = [_drawn(desk, view) for view in views]
    if count <= (last - first).days:
        drawn.append(message("views.cut_short", days=count))
    return Answer({"days": views}, joined(drawn))


def named_days(desk: Desk, text: str) -> tuple[date, date]:
    first, last = resolve.stretch(text, desk.local_now, desk.settings.workdays)
    last_instant = end_of(last, desk.zone) - timedelta(seconds=1)
    return day_of(first, desk.zone), day_of(last_instant, desk.zone)


class Today(Query):
    """Show today as a timeline.

    Example: pea today
    """

    skill = "planning"

    def run(self, desk: Desk) -> Answer:
        return _days(desk, desk.today, desk.today)


class Week(Query):
    """Show seven days as a timeline.

    Example: pea week
    Example: pea week "next week"
    """

    skill = "planning"
    positional = ("start",)

    start: str | None = Field(None, description="The first day, if not today.")

    def run(self, desk: Desk) -> Answer:
        first = named_days(desk, self.start)[0] if self.start else desk.today
        return _days(desk, first, first + timedelta(days=_WEEK_DAYS - 1))


class Agenda(Query):
    """Show a day, a part of one, or several, as a timeline.

    Example: pea agenda Friday
    Example: pea agenda "Thursday afternoon"
    """

    skill = "planning"
    positional = ("day",)

    day: str | None = Field(None, description="A day or a period. Today if none.")

    def run(self, desk: Desk) -> Answer:
        text = self.day or desk.today.isoformat()
        first, last = named_days(desk, text)
        whole = _days(desk, first, last)
        start, end = resolve.stretch(text, desk.local_now, desk.settings.workdays)
        if first == last and isinstance(start, datetime) and isinstance(end, datetime):
            return Answer(whole.data, _drawn_part(desk, whole.data["days"][0], start, end))
        return whole


class ListBlocks(Query):
    """List appointments, protected time and booked work, with their ids.

    Example: pea block list tomorrow
    """

    skill = "planning"
    positional = ("day",)

    day: str | None = Field(None, description="A day or a period. The next two weeks if none.")
    block: str | None = Field(None, description="Only when this one is: its id, or its title.")

    def run(self, desk: Desk) -> Answer:
        if self.block:
            return self._times_of(desk, find_block(desk, self.block))
        first, last = desk.today, desk.today + timedelta(days=2 * _WEEK_DAYS - 1)
        if self.day:
            first, last = named_days(desk, self.day)
        blocks = blocks_with_past(desk, start_of(first, desk.zone), end_of(last, desk.zone))
        blocks = sorted(marks_between(desk, first, last) + blocks, key=lambda block: block.start)
        lines = [block_line(desk, block) for block in blocks]
        ids = [] if is_in_chat() else [block.id for block in blocks]
        told = message("blocks.list", lines=lines, ids=ids)
        return Answer({"blocks": blocks}, told)

    def _times_of(self, desk: Desk, block: Block) -> Answer:
        found = [next_occurrence(desk, block) or block]
        if self.day:
            first, last = named_days(desk, self.day)
            within = blocks_with_past(desk, start_of(first, desk.zone), end_of(last, desk.zone))
            found = [
                each
                for each in within
                if each.id == block.id or (block.uid and each.uid == block.uid)
            ]
        lines = [block_line(desk, each) for each in found]
        return Answer({"blocks": found}, message("views.times_of", title=block.title, lines=lines))
