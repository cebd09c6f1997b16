"""The notices around a meeting: the evening before a journey, getting ready, leaving, and after."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import partial

from pea.core.clock import day_of, start_of
from pea.core.hours import span_around
from pea.core.messages import Notice, button, message
from pea.core.records import Block
from pea.engine import next_check
from pea.features.meetings.finding import Meetings
from pea.features.meetings.manifest import stamp
from pea.features.meetings.preparing import Preparation, open_topics
from pea.features.planning.agenda import blocks_between
from pea.features.planning.blocks import block_line
from pea.features.planning.meeting_rules import MeetingRules
from pea.features.planning.travel import journey_of, leave_at
from pea.store import outbox
from pea.store.desk import Desk

_DAY = timedelta(days=1)
_ASKED_WITHIN = timedelta(hours=3)
_SECOND = timedelta(seconds=1)


@dataclass(frozen=True)
class _Occasion:
    since: datetime
    until: datetime
    # None if there is nothing to say.
    notice: Callable[[], Notice | None]


def announce(desk: Desk) -> bool:
    has_spoken, now, meetings = False, desk.now, Meetings(desk)
    with desk.db.transaction():
        times = [now + _DAY / 2]
        for block in blocks_between(desk, now - _ASKED_WITHIN, now + 3 * _DAY):
            for occasion in _occasions(meetings, block):
                if occasion.since > now:
                    times.append(occasion.since)
                elif now < occasion.until and (notice := occasion.notice()):
                    has_spoken |= not outbox.exists(desk, "key = ?", notice.key)
                    outbox.queue(desk, notice)
        next_check.rest(desk, "meetings", min(times), stamp(desk))
    return has_spoken


def _occasions(meetings: Meetings, block: Block) -> Iterator[_Occasion]:
    desk, rules = meetings.desk, meetings.desk.config.get(MeetingRules)
    if block.block_type == "WORK" or block.status != "planned":
        return
    leaves = leave_at(desk, block)
    lead = rules.prepare_minutes if leaves == block.start else rules.leave_notice_minutes
    at = leaves - timedelta(minutes=lead)
    night = span_around(desk.settings.sleep_hours, max(at, desk.now), desk.zone)
    # Only a way that the owner has timed is worth waking them for.
    if night and not block.travel_minutes:
        at = night[1]
    if block.block_type == "EVENT" or block.travel_minutes:
        yield _Occasion(at, block.start, partial(_before, meetings, block))
    if journey_of(block):
        day = day_of(block.start, desk.zone)
        evening = datetime.combine(day - _DAY, time(rules.evening_before_hour), desk.zone)
        until = min(start_of(day, desk.zone), leaves)
        yield _Occasion(evening.astimezone(UTC), until, partial(_evening_before, desk, block))
    if block.block_type == "EVENT":
        yield _Occasion(block.end, block.end + _ASKED_WITHIN, partial(_after, meetings, block))


def _named(desk: Desk, block: Block) -> str:
    """With the time to leave in it, so that a change is announced afresh."""
    return f"{block.id}:{block.start.timestamp():.0f}:{leave_at(desk, block).timestamp():.0f}"


def _before(meetings: Meetings, block: Block) -> Notice | None:
    desk = meetings.desk
    ready, leaves = Preparation(meetings, block), leave_at(desk, block)
    if leaves < block.start:
        told = ready.message("meetings.leave", at=leaves, is_late=leaves < desk.now)
    elif ready.is_empty:
        return None
    else:
        told = ready.message("meetings.soon")
    return Notice(f"meeting:{_named(desk, block)}", "meeting", told, "P1")


def _evening_before(desk: Desk, block: Block) -> Notice:
    leaves = leave_at(desk, block)
    rule = getattr(desk.config.get(MeetingRules).journeys, str(journey_of(block)))
    told = message(
        "meetings.journey",
        line=block_line(desk, block.changed(travel_minutes=0)),
        at=leaves,
        way=block.travel_minutes or rule.travel_minutes,
        early=rule.early_minutes,
        is_guess=not block.travel_minutes,
    )
    return Notice(f"journey:{_named(desk, block)}", "meeting.journey", told, "P1")


def _after(meetings: Meetings, block: Block) -> Notice | None:
    texts = [each.topic.text for each in open_topics(meetings, block)]
    if not texts:
        return None
    settle = button(message("meetings.all_raised"), "meeting wrap", meeting=block.id, raised=texts)
    told = message("meetings.was_it_raised", title=block.title, topics=texts).offering(settle)
    return Notice(f"raised:{_named(meetings.desk, block)}", "meeting.after", told)


def _occurrence(desk: Desk, named: str) -> Block | None:
    start = datetime.fromtimestamp(int(named.split(":")[-2]), UTC)
    blocks = blocks_between(desk, start, start + _SECOND)
    return next((block for block in blocks if _named(desk, block) == named), None)


def void_reason(desk: Desk, named: str) -> str | None:
    block = _occurrence(desk, named)
    return "answered" if block is None else "stale" if block.start <= desk.now else None


def raised_void_reason(desk: Desk, named: str) -> str | None:
    block = _occurrence(desk, named)
    return None if block and open_topics(Meetings(desk), block) else "answered"
