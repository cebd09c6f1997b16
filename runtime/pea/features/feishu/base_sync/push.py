"""Local changes go up in batches, changed fields only."""

from collections.abc import Sequence

from pea.core.records import TABLES, AuditRow, Record, Review
from pea.features.feishu.api.bitable import Bitable, batches
from pea.features.feishu.api.cells import Cells
from pea.features.feishu.api.columns import Table
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.base_sync import audit, mirror, privacy
from pea.features.feishu.base_sync.mirror import LEAVING, Row

# As shares of the row cap: when closed rows start to leave, and when they stop.
_NEARLY_FULL, _ROOMY = 0.9, 0.8


class Push:
    """Each write is noted before it is made, so that the next look can tell it from an edit."""

    def __init__(self, base: Bitable, table: Table) -> None:
        self.base, self.table, self.desk = base, table, base.feishu.desk
        self.codec = mirror.codec(self.desk, base.layout)
        self.hidden = privacy.hidden_titles(self.desk)
        self.redactor = audit.Redactor(self.desk, self.hidden)

    def to_overwrite(self) -> list[str]:
        """The rows that must be looked at first, in case the owner has just changed them."""
        rows = self._rows(mirror.pending(self.desk, self.table.name))
        return [row.record_id for row in rows if row.record_id and self._changes(row)]

    def run(self) -> None:
        desk, table = self.desk, self.table
        versions = mirror.pending(desk, table.name)
        if not versions:
            return
        # The look before this may have brought down a tick under Private.
        self.hidden |= privacy.hidden_titles(desk)
        rows = self._rows(versions)
        new = self._new(rows)
        removed = [row for row in rows if row.record_id and self._is_removed(row)]
        leaving, new = self._make_room(new, len(removed))
        self._delete(removed + leaving)
        self._create(new)
        # After the new rows, so that links among them can be filled in.
        self._update([row for row in self._rows(versions) if row.record_id])
        mirror.unmark(desk, table.name, versions)

    def _rows(self, ids: dict[str, int]) -> list[Row]:
        name = self.table.name
        return [mirror.find(self.desk, name, each) or Row(name, each) for each in ids]

    def _record(self, row_id: str) -> Record | None:
        return self.desk.db.find(TABLES[self.table.name], row_id)

    def _is_removed(self, row: Row) -> bool:
        # Somebody's new row has no record either, while it waits for the owner.
        is_proposed = bool(row.held) and row.agreed.get("id") != row.id
        return not is_proposed and self._record(row.id) is None

    def _cells(self, row_id: str) -> Cells:
        record = self._record(row_id)
        if isinstance(record, AuditRow):
            record = self.redactor.public(record)
        if record is None:
            return {}
        cells = self.codec.cells(self.table, record)
        people = privacy.hidden_people(self.desk) if isinstance(record, Review) else set()
        cells = privacy.masked(cells, record, self.hidden, people, self.codec.language)
        present = self.base.layout.tables[self.table.name].field_ids
        return {name: cell for name, cell in cells.items() if name in present}

    def _changes(self, row: Row) -> Cells:
        return {k: cell for k, cell in self._cells(row.id).items() if cell != row.agreed.get(k)}

    def _new(self, rows: list[Row]) -> list[Row]:
        """A row that has left Base returns only if it is open again."""
        left = "base_rows WHERE record_id IS NULL AND sending = '{}'"
        staying_out = set(mirror.closed_ids(self.desk, self.table, left))
        sql = f"SELECT 1 FROM {self.table.name} WHERE id = ? AND id != '{audit.SYNC_ROW}'"
        return [
            row
            for row in rows
            if not row.record_id and row.id not in staying_out and self.desk.db.value(sql, row.id)
        ]

    def _make_room(self, new: list[Row], removed: int) -> tuple[list[Row], list[Row]]:
        """The oldest closed rows that are to leave Base, and the new rows that are to go up."""
        desk, table, cap = self.desk, self.table, self.base.feishu.settings.row_cap
        sql = 'SELECT count(record_id) FROM base_rows WHERE "table" = ?'
        total = desk.db.value(sql, table.name) - removed + len(new)
        if total <= cap * _NEARLY_FULL:
            return [], new
        excess = total - int(cap * _ROOMY)
        oldest = mirror.closed_ids(desk, table, "base_rows WHERE record_id NOT NULL")[:excess]
        waiting = {row.id for row in new}
        closed = (e for e in mirror.closed_ids(desk, table, "base_pending WHERE 1") if e in waiting)
        skipped = set(list(closed)[: excess - len(oldest)])
        return self._rows(dict.fromkeys(oldest, 0)), [row for row in new if row.id not in skipped]

    def _announce(self, rows: Sequence[Row]) -> None:
        with self.desk.db.transaction():
            audit.note_sync(self.desk, "planned")
            mirror.save(self.desk, *rows)

    def _delete(self, rows: list[Row]) -> None:
        for batch in batches(rows):
            for row in batch:
                row.sending = {LEAVING: True}
            self._announce(batch)
            self.base.delete(self.table, [row.record_id for row in batch if row.record_id])
            with self.desk.db.transaction():
                for row in batch:
                    mirror.has_left(self.desk, row)

    def _create(self, rows: list[Row]) -> None:
        filled = [Row(row.table, row.id, sending=self._cells(row.id)) for row in rows]
        for batch in batches([row for row in filled if row.sending]):
            self._announce(batch)
            try:
                record_ids = self.base.create(self.table, [row.sending for row in batch])
            except FeishuError as error:
                if not error.may_have_happened:
                    with self.desk.db.transaction():
                        for row in batch:
                            mirror.forget(self.desk, row)
                raise
            for row, record_id in zip(batch, record_ids, strict=True):
                row.record_id = record_id
            self._confirm(batch)

    def _update(self, rows: list[Row]) -> None:
        for row in rows:
            row.sending = self._changes(row)
        for batch in batches([row for row in rows if row.sending]):
            self._announce(batch)
            self.base.update(self.table, {str(row.record_id): row.sending for row in batch})
            self._confirm(batch)

    def _confirm(self, rows: Sequence[Row]) -> None:
        for row in rows:
            row.held = {name: cell for name, cell in row.held.items() if name not in row.sending}
            row.agreed, row.sending = row.agreed | row.sending, {}
        mirror.save(self.desk, *rows)
