"""Adding appointments and protected time."""

from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import Field

from pea.core.clock import day_of, end_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.core.records import Block
from pea.features.memory.effects import meeting_bans
from pea.features.planning import time_fields
from pea.features.planning.agenda import blocks_between, days_of
from pea.features.planning.meeting_details import MeetingDetails
from pea.features.planning.openings import nearest_free_starts
from pea.features.planning.other_zone import in_other_zone
from pea.features.planning.priority import PriorityRules
from pea.features.planning.real_calendar import is_mirrored, tell_whether_changed
from pea.features.planning.repeat_words import repeat_words
from pea.features.planning.repeats import occurrences
from pea.features.planning.travel import REACH, away, journey_of, leave_at
from pea.language import resolve
from pea.store.desk import Desk
from pea.store.lookup import normalized
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

# How far a repeat is searched for collisions.
_COLLISION_REACH = timedelta(weeks=8)
_CLASHES_NAMED = 3


def read_span(
    desk: Desk, start: str, end: str | None, minutes: int | str | None, length: timedelta
) -> tuple[datetime, datetime]:
    """A start with an end or a length, a range such as "3-5pm", or a whole day."""
    if end is None and minutes is None:
        try:
            first, last = resolve.stretch(start, desk.local_now, desk.settings.workdays)
            return start_of(first, desk.zone), end_of(last, desk.zone)
        except PeaError:
            pass  # It is a single time, or `moment` says what is wrong with it.
    begins = time_fields.moment(desk, start)
    opening = start_of(begins, desk.zone)
    if end is not None:
        return opening, read_end(desk, end, opening)
    if minutes is not None:
        return opening, opening + timedelta(minutes=resolve.minutes(minutes))
    return opening, opening + length if isinstance(begins, datetime) else end_of(begins, desk.zone)


def read_end(desk: Desk, text: str, start: datetime) -> datetime:
    """A bare clock time is the next one after the start, and a named day counts from today."""
    ends = end_of(time_fields.moment(desk, text), desk.zone)
    if ends <= start:
        local_start = start.astimezone(desk.zone)
        ends = end_of(resolve.moment(text, local_start, desk.settings.workdays), desk.zone)
    return ends


def repeating(desk: Desk, block: Block, text: str) -> Block:
    """`block` as a repeat, moved to the first day that the rule names."""
    desk = time_fields.in_zone(desk, time_fields.zone_in(desk, text))
    repeat = time_fields.repeat_from(desk, text, block.start)
    if not repeat.rrule or repeat.after_days:
        raise PeaError("blocks.needs_fixed_repeat")
    return as_repeat(desk, block, repeat.rrule, repeat.on_workdays)


def as_repeat(desk: Desk, block: Block, rule: str, on_workdays: bool) -> Block:
    length = block.end - block.start
    rule, first = time_fields.first_occurrence(
        desk, rule, on_workdays, block.start, after=desk.now - length
    )
    return block.changed(
        start=first,
        end=first + length,
        rrule=rule,
        zone=desk.zone.key,
        repeat_on_workdays=on_workdays,
    )


def collisions(desk: Desk, block: Block) -> list[Block]:
    """The appointments, protected time and fixed work that `block` overlaps, each row once."""
    if not block.takes_time:
        return []
    own = [block]
    if block.rrule:
        start = max(block.start, desk.now)
        own = occurrences(desk, block, start, start + _COLLISION_REACH) or own
    found: dict[str, Block] = {}
    for other in blocks_between(desk, own[0].start - REACH, own[-1].end + REACH):
        is_fixed = other.block_type != "WORK" or other.pinned or other.start < desk.now
        is_rival = other.id != block.id and other.status == "planned" and is_fixed
        if is_rival and any(_overlap(desk, each, other) for each in own):
            found.setdefault(other.id, other)
    return list(found.values())


def _overlap(desk: Desk, one: Block, other: Block) -> bool:
    """The way counts unless both are in one place. The way back may be the way to the next."""
    if one.place and one.place == other.place:
        return one.start < other.end and other.start < one.end
    pairs = ((away(desk, one), other), (away(desk, other), one))
    return any(start < block.end and block.start < end for (start, end), block in pairs)


def tell_block(work: UnitOfWork, key: str, block: Block) -> dict[str, Any]:
    work.tell(message(key, line=block_line(work, block), type=block.block_type))
    clashes = collisions(work, block)
    if block.block_type == "WORK":
        clashes = [other for other in clashes if other.block_type != "FOCUS"]
    for other in clashes[:_CLASHES_NAMED]:
        is_by_travel = not block.rrule and (other.end <= block.start or block.end <= other.start)
        line = block_line(work, other)
        work.tell(message("blocks.collides", line=line, type=other.block_type, way=is_by_travel))
    if clashes[_CLASHES_NAMED:]:
        work.tell(message("blocks.collides_more", count=len(clashes) - _CLASHES_NAMED))
    if block.block_type == "EVENT" and block.takes_time and not journey_of(block):
        _offer_other_times(work, block, clashes)
    tell_whether_changed(work, block)
    return vars(block) | {"collides_with": [other.id for other in clashes]}


def _offer_other_times(work: UnitOfWork, block: Block, clashes: list[Block]) -> None:
    """For a repeat, they are for the first of its meetings that clashes."""
    if block.rrule and clashes:
        near = occurrences(work, block, clashes[0].start - REACH, clashes[0].end + REACH)
        block = next((each for each in near if _overlap(work, each, clashes[0])), block)
    is_meeting = block.end > work.now and block.end - block.start < timedelta(days=1)
    bans = meeting_bans(work, block.start, block.end) if is_meeting else []
    if bans:
        work.tell(message("blocks.unwanted_hours", said=bans[0].text))
    if not (is_meeting and (clashes or (bans and not block.rrule))) or is_mirrored(block):
        return
    if starts := nearest_free_starts(work, block):
        on = day_of(block.start, work.zone).isoformat() if block.rrule else None
        label = "repeats.move_once_to" if on else "blocks.move_to"
        moves = (
            button(message(label, at=at), "block edit", block=block.id, start=at.isoformat(), on=on)
            for at in starts
        )
        work.tell(message("blocks.nearest_free", starts=starts).offering(*moves))


def block_line(desk: Desk, block: Block) -> Message:
    if not block.takes_time:
        first, last = days_of(desk, block)
        days = {"start": start_of(first, desk.zone), "end": end_of(last, desk.zone)}
        block = block.model_copy(update=days)
    is_whole_days = all(
        edge == start_of(day_of(edge, desk.zone), desk.zone) for edge in (block.start, block.end)
    )
    last_day = day_of(block.end - timedelta(seconds=1), desk.zone) if is_whole_days else None
    return message(
        "blocks.line",
        block=block,
        last_day=last_day,
        repeat=repeat_words(block),
        details=details_line(desk, block),
    )


def details_line(desk: Desk, block: Block) -> Message:
    """Its time in the other zone, the place and people that its title lacks, and when to leave."""
    has_way = block.travel_minutes and not block.is_trip
    is_timed = block.block_type == "EVENT" and block.end - block.start < timedelta(hours=23)
    return message(
        "blocks.details",
        also=in_other_zone(desk, block.start, block.zone) if is_timed else None,
        place=None if (block.place or "") in block.title else block.place,
        people=[name for name in block.people if name not in block.title],
        leave=leave_at(desk, block) if has_way else None,
    )


class _NewBlock(Command):
    skill = "planning"
    positional = ("title", "start")

    title: str = Field(description="What it is.")
    start: str | None = Field(None, description="A time, a range such as 'Friday 3-5pm', or a day.")
    end: str | None = Field(None, description="When it ends.")
    minutes: int | str | None = Field(None, description="How long it lasts, if no end is given.")
    repeat: str | None = Field(None, description="'every Monday', or RRULE text.")

    def add(self, work: UnitOfWork, block_type: str, **details: Any) -> dict[str, Any]:
        start = self.start or self._first_time(work)
        usual = timedelta(minutes=work.config.get(PriorityRules).event_minutes)
        desk = time_fields.at_dawn(work) if self.repeat else work
        begins, ends = read_span(desk, start, self.end, self.minutes, usual)
        if not self.title.strip():
            raise PeaError("blocks.needs_title")
        block = Block.checked(
            {"block_type": block_type, "title": self.title.strip(), "start": begins, "end": ends}
            | details
        )
        block = block.changed(zone=time_fields.zone_in(work, self.start))
        if self.repeat:
            block = repeating(time_fields.in_zone(work, block.zone), block, self.repeat)
        same = "status = 'planned' AND block_type = ? AND start = ? AND \"end\" = ? AND rrule IS ?"
        for twin in work.db.select(Block, same, block_type, block.start, block.end, block.rrule):
            if normalized(twin.title) == normalized(block.title):
                return tell_block(work, "blocks.already_there", work.put(twin.changed(**details)))
        data = tell_block(work, "blocks.added", work.put(block))
        if block.end <= work.now:
            work.tell(message("blocks.already_over"))
        return data

    def _first_time(self, work: UnitOfWork) -> str:
        workdays = work.settings.workdays
        first = self.repeat and resolve.repeat(self.repeat, work.local_now, workdays).first
        if not isinstance(first, datetime):
            raise PeaError("blocks.needs_start")
        return first.astimezone(UTC).isoformat()


class AddEvent(MeetingDetails, _NewBlock):
    """Add an appointment. Work moves out of its way, and a collision is flagged.

    Example: pea event add Dentist "Friday 3pm" --minutes 45
    Example: pea event add "Site visit" "Thursday 3pm" --place Qingpu --with Wei --travel 40
    Example: pea event add "Team meeting" "Monday 10:00-11:00" --repeat "every Monday"
    """

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return self.add(work, "EVENT", **self.details())


class Protect(_NewBlock):
    """Keep time free: personal time takes no work, and focus time only deep work.

    Example: pea protect Family "today 15:00-18:00"
    Example: pea protect "Deep work" "9:00-11:00" --kind focus --repeat "every working day"
    """

    kind: Literal["personal", "focus"] = Field("personal", description="What the time is for.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return self.add(work, self.kind.upper())
