"""Brings the WORK blocks up to date with the tasks."""

from pea.core.records import Block
from pea.store.database import OPEN
from pea.store.work import Work


def replan(work: Work) -> None:
    orphaned = (
        "block_type = 'WORK' AND status = 'planned' AND start >= ? "
        f"AND task_id NOT IN (SELECT id FROM tasks WHERE {OPEN})"
    )
    for block in work.db.select(Block, orphaned, work.now):
        work.remove(block)
