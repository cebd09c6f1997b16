"""What takes time in a stretch."""

from datetime import UTC, datetime, timedelta

from pea.core.records import Block
from pea.features.planning.repeats import occurrences
from pea.store.desk import Desk

# Long enough to hold the next occurrence of a yearly repeat.
_YEAR = timedelta(days=367)


def blocks_between(desk: Desk, start: datetime, end: datetime) -> list[Block]:
    """Blocks that overlap the stretch and are not cancelled, repeats expanded, by start."""
    start, end = start.astimezone(UTC), end.astimezone(UTC)
    once = "status IN ('planned', 'done', 'missed') AND \"end\" > ? AND start < ? AND rrule IS NULL"
    blocks = desk.db.select(Block, once, start, end)
    for block in desk.db.select(Block, "rrule IS NOT NULL AND status != 'cancelled'"):
        blocks += occurrences(desk, block, start, end)
    return sorted(blocks, key=lambda block: (block.start, block.end, block.title))


def next_occurrence(desk: Desk, block: Block) -> Block | None:
    """The block itself, or a repeat's occurrence that is running or comes next."""
    if not block.rrule:
        return block
    for reach in (timedelta(days=8), _YEAR):
        if found := occurrences(desk, block, desk.now, max(desk.now, block.start) + reach):
            return found[0]
    return None
