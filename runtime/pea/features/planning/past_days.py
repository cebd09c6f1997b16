"""The days that are over. A repeat's row has moved on since, so they are read from its audit."""

from collections.abc import Iterator
from datetime import datetime

from pea.core.clock import day_of, start_of
from pea.core.records import AuditRow, Block
from pea.features.planning.agenda import blocks_between
from pea.features.planning.repeats import occurrences
from pea.store.desk import Desk

_EVER_REPEATED = (
    "rrule NOT NULL OR (block_type != 'WORK' AND updated_at > ? AND EXISTS (SELECT 1 "
    "FROM assistant_actions WHERE target = 'schedule_blocks:' || schedule_blocks.id "
    "AND json_extract(\"before\", '$.rrule') NOT NULL))"
)


def blocks_with_past(desk: Desk, start: datetime, end: datetime) -> list[Block]:
    """As `blocks_between`, with each past day's repeats as they stood when that day ended."""
    midnight = start_of(desk.today, desk.zone)
    blocks = blocks_between(desk, start, end)
    if start >= midnight:
        return blocks
    found = {(b.id, b.start): b for b in blocks if not b.rrule or b.end > midnight}
    for block in desk.db.select(Block, _EVER_REPEATED, start):
        for each in _past_occurrences(desk, block, start, min(end, midnight)):
            found.setdefault((each.id, each.start), each)
    return sorted(found.values(), key=lambda block: (block.start, block.end, block.title))


def _past_occurrences(desk: Desk, block: Block, start: datetime, end: datetime) -> Iterator[Block]:
    def standing(version: Block, since: datetime | None, until: datetime) -> list[Block]:
        if not version.rrule or version.status == "cancelled":
            return []
        found = occurrences(desk, version, start, until)
        return [each for each in found if since is None or each.start >= since]

    changes = desk.db.select(
        AuditRow,
        'target = ? AND "before" NOT NULL AND "after" NOT NULL AND created_at >= ?',
        f"{Block.table}:{block.id}",
        start,
        order="rowid DESC",
    )
    for change in changes:
        # A change counts for the whole of the day on which it was made.
        since = start_of(day_of(change.created_at, desk.zone), desk.zone)
        if since < end:
            yield from standing(block, since, end)
            end = since
        block = block.changed(**change.before or {})
    yield from standing(block, None, end)
