"""What one change moved, and why, from the audit."""

from typing import Any

from pea.core.jsonable import plain
from pea.core.messages import Message, message
from pea.core.records import AuditRow, Block, Task
from pea.features.planning.ways_out import finished_on
from pea.render.text import both_renderers, renderer
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

_MOST_TOLD = 20


def moves_of(desk: Desk, batch: str | None) -> tuple[list[AuditRow], Message]:
    """Of the owner's last change, if no batch is named."""
    last = "SELECT correlation_id FROM assistant_actions WHERE actor != 'tick' ORDER BY rowid DESC"
    batch = batch or desk.db.value(last)
    where = "correlation_id = ? AND action = 'replan' AND target GLOB 'schedule_blocks:*'"
    rows = desk.db.select(AuditRow, where, batch)
    return rows, _told(desk, rows)


def rehearsed_moves(work: UnitOfWork) -> Message:
    """Those of a batch that is not written, and so cannot be asked about later."""
    rows = [
        AuditRow(
            action=each.action,
            target=each.target,
            before=each.before,
            after=each.after,
            reason=renderer(work).body(each.reason),
        )
        for each in work.changes
        if each.action == "replan" and isinstance(each.reason, Message)
    ]
    return _told(work, rows)


def _told(desk: Desk, rows: list[AuditRow]) -> Message:
    unknown = {each.body(message("planner.replanned")) for each in both_renderers(desk)}
    moves: list[dict[str, Any]] = []
    for row in rows:
        block = _as_left_by(desk, row)
        task = desk.db.find(Task, block.get("task_id"))
        if task is None or not task.is_open:
            continue
        if row.before is None:
            # A further piece of the block that moved just before it.
            if moves and moves[-1]["task_id"] == task.id:
                moves[-1]["new"].append(block)
        elif row.before.keys() & {"start", "end"}:
            moves.append(
                {
                    "task_id": task.id,
                    "title": task.title,
                    "old": block | row.before,
                    "new": [block] if row.after else [],
                    "is_all_booked": finished_on(desk, task) is not None,
                    "reason": None if row.reason in unknown else row.reason,
                }
            )
    if not moves:
        return message("planner.no_moves")
    moves.sort(key=lambda move: move["old"]["start"])
    return message("planner.moves", moves=moves[:_MOST_TOLD], more=len(moves[_MOST_TOLD:]))


def _as_left_by(desk: Desk, row: AuditRow) -> dict[str, Any]:
    """The whole block, since a row holds only what changed and the block may have moved again."""
    block = desk.db.find(Block, row.target.partition(":")[2])
    values = vars(block).copy() if block else {}
    later = "target = ? AND rowid > (SELECT rowid FROM assistant_actions WHERE id = ?)"
    for each in desk.db.select(AuditRow, later, row.target, row.id, order="rowid DESC"):
        values |= each.before or {}
    whole: dict[str, Any] = plain(values | (row.after or row.before or {}))
    return whole
