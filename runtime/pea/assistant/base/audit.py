"""What Base may see of the audit, and the row that shows an unfinished sync."""

import re

from pea.adapters.feishu.columns import TABLES
from pea.core.messages import message
from pea.core.records import AuditRow, FailureState
from pea.core.secrets import looks_secret
from pea.render.text import voice
from pea.store.desk import Desk

# One standing row, since a row for each sync would itself need syncing.
SYNC_ROW = "base-sync"

_PRIVATE_ACTION = re.compile("mail|memory|people|approv|import|draft", re.IGNORECASE)


class Redactor:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._private_batches: dict[str, bool] = {"": False}

    def public(self, row: AuditRow) -> AuditRow | None:
        """The row with nothing from mail, memory, people or settings; None if it stays here."""
        place = row.target.partition(":")[0]
        if row.id == SYNC_ROW or place in ("mail", "sent"):
            return None
        if (
            _is_private(row.target, row.action)
            or self._is_in_private_batch(row)
            or self._is_from_mail(row)
            or looks_secret(f"{row.reason} {row.before} {row.after}")
        ):
            target = row.target if place in TABLES else place
            return row.changed(before=None, after=None, reason="", target=target)
        return row

    def _is_in_private_batch(self, row: AuditRow) -> bool:
        """One reason serves a whole batch, so one private row makes all of it private."""
        if row.correlation_id not in self._private_batches:
            sql = "SELECT target, action FROM assistant_actions WHERE correlation_id = ?"
            batch = self.desk.db.run(sql, row.correlation_id).fetchall()
            self._private_batches[row.correlation_id] = any(_is_private(*each) for each in batch)
        return self._private_batches[row.correlation_id]

    def _is_from_mail(self, row: AuditRow) -> bool:
        sql = "SELECT 1 FROM tasks WHERE id = ? AND substr(source, 1, 5) IN ('mail:', 'sent:')"
        return bool(self.desk.db.value(sql, row.target.removeprefix("tasks:")))


def _is_private(target: str, action: str) -> bool:
    return target.partition(":")[0] not in TABLES or bool(_PRIVATE_ACTION.search(action))


def note_sync(desk: Desk, failure_state: FailureState) -> None:
    old = desk.db.find(AuditRow, SYNC_ROW)
    if (old.failure_state if old else "") != failure_state:
        since = old.created_at if old and old.failure_state else desk.now
        row = AuditRow(
            id=SYNC_ROW,
            created_at=since,
            updated_at=desk.now,
            action="base sync",
            actor="tick",
            target="base:sync",
            reason=voice(desk).body(message("base.sync_reason")),
            failure_state=failure_state,
        )
        desk.db.write(row)
