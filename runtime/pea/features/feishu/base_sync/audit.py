"""What Base may see of the audit, and the row that shows an unfinished sync."""

import re

from pea.core.jsonable import to_json
from pea.core.messages import message
from pea.core.records import AuditRow, FailureState
from pea.core.secrets import looks_secret
from pea.features.feishu.api.columns import TABLES
from pea.features.feishu.base_sync.privacy import quotations
from pea.render.text import renderer
from pea.store.desk import Desk

# One standing row, since a row for each sync would itself need syncing.
SYNC_ROW = "base-sync"

_OF_A_TASK = ("schedule_blocks", "execution_records")
_PRIVATE_ACTION = re.compile("mail|memory|people|approv|import|draft", re.IGNORECASE)


class Redactor:
    def __init__(self, desk: Desk, hidden_titles: dict[str, str]) -> None:
        self.desk, self.hidden_titles = desk, hidden_titles
        self._private_batches: dict[str, bool] = {"": False}

    def public(self, row: AuditRow) -> AuditRow | None:
        """The row with nothing from mail, memory, people, settings or a private task.

        None if it stays here.
        """
        place = row.target.partition(":")[0]
        if row.id == SYNC_ROW or place in ("mail", "sent"):
            return None
        if (
            _is_private(row.target, row.action)
            or self._is_in_private_batch(row)
            or self._is_from_mail(row)
            or self._quotes_a_private_task(row)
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
            self._private_batches[row.correlation_id] = any(
                _is_private(target, action) or self._is_about_a_private_task(target, action)
                for target, action in batch
            )
        return self._private_batches[row.correlation_id]

    def _is_about_a_private_task(self, target: str, action: str) -> bool:
        table, _, row_id = target.partition(":")
        if self.hidden_titles and table in _OF_A_TASK and action != "replan":
            row_id = self.desk.db.value(f"SELECT task_id FROM {table} WHERE id = ?", row_id)
        return row_id in self.hidden_titles

    def _quotes_a_private_task(self, row: AuditRow) -> bool:
        text = f"{row.reason} {to_json([row.before, row.after])}" if self.hidden_titles else ""
        return any(
            words in text
            for task_id, title in self.hidden_titles.items()
            for words in (f'"{task_id}"', *quotations(title))
        )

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
            reason=renderer(desk).body(message("base.sync_reason")),
            failure_state=failure_state,
        )
        desk.db.write(row)
