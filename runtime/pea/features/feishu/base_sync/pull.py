"""What has changed in Base comes down. Merging is per field, and the owner wins."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from pea.core.messages import Message, Notice, button, joined, message
from pea.core.records import TABLES, new_id
from pea.engine.execute import execute
from pea.features.feishu.api.bitable import Bitable, Remote
from pea.features.feishu.api.cells import Cells, label
from pea.features.feishu.api.columns import AUDIT, Table
from pea.features.feishu.base_sync import cell_values, mirror, privacy
from pea.features.feishu.base_sync.edits import Edit, TakeEdits, propose
from pea.features.feishu.base_sync.home import HOME_ROW
from pea.features.feishu.base_sync.mirror import LEAVING, Row
from pea.store import outbox
from pea.store.state import StateKey

# Someone besides the owner edits this Base, so an unsigned deletion may be theirs.
_IS_SHARED = StateKey("base_is_shared", False)
# More unsigned deletions than this at once are put to the owner.
_FEW = 10


class Pull:
    """One look at one table. `operators` says, from events, who has touched which row."""

    def __init__(self, base: Bitable, table: Table, operators: Mapping[str, set[str]]) -> None:
        self.base, self.table, self.operators = base, table, operators
        self.desk, self.owner = base.feishu.desk, base.feishu.owner
        self.codec = mirror.codec(self.desk, base.layout)
        self.editable = {column.name for column in table.columns if column.editable}
        self.own_ids = base.layout.own_ids
        self.taken: list[Edit] = []
        self.proposed: list[Edit] = []

    def everything(self) -> None:
        found = self.base.read(self.base.layout.tables[self.table.name].id)
        seen = {each.record_id for each in found}
        known = mirror.select(self.desk, self.table.name, "record_id NOT NULL")
        # A row that a list leaves out is gone only once Feishu says so of that very row.
        missed = [row.record_id for row in known if row.record_id and row.record_id not in seen]
        more, absent = self.base.get(self.table, missed)
        self._check_columns(found + more)
        self._merge(found + more, absent, is_whole=True, was_empty=not found)

    def rows(self, record_ids: Sequence[str]) -> None:
        if not record_ids:
            return
        witnesses = self._witnesses(record_ids) if self.operators else set()
        found, absent = self.base.get(self.table, [*record_ids, *sorted(witnesses)])
        asked = [each for each in found if each.record_id not in witnesses]
        self._check_columns(asked, [each for each in found if each.record_id in witnesses])
        absent = [each for each in absent if each not in witnesses]
        self._merge(asked, absent, is_whole=False, was_empty=False)

    def _witnesses(self, record_ids: Sequence[str]) -> set[str]:
        """For each column, another row that has a value in it. They come in the same call."""
        others = mirror.select(self.desk, self.table.name, "record_id NOT NULL")
        by_column = {
            name: str(row.record_id)
            for row in others
            if row.record_id not in record_ids
            for name in _telling(row.agreed) & self.editable
        }
        return set(by_column.values())

    def _check_columns(self, found: list[Remote], witnesses: Sequence[Remote] = ()) -> None:
        """A change may be to a column and not to a cell, unless another row shows it as it was."""
        names = self.base.layout.tables[self.table.name].names.values()
        changed: set[str] = set()
        intact: set[str] = set()
        for remote in (*found, *witnesses):
            row, cells = self._row_at(remote), self.base.cells(self.table, remote)
            is_new = row is None and any(cells.values()) and cells.get("id") != HOME_ROW
            if is_new or remote.fields.keys() - names:
                self.base.learn_names(self.table)
                return
            if row:
                changed.update(_changed(row, cells))
                intact.update(k for k in _telling(row.agreed) if cells.get(k) == row.agreed[k])
        if changed - intact:
            self.base.learn_names(self.table)

    def _merge(
        self, found: list[Remote], absent: list[str], *, is_whole: bool, was_empty: bool
    ) -> None:
        desk, table = self.desk, self.table
        with desk.db.transaction():
            # Rows that we made come first, so that none is mistaken for a copy of itself.
            for remote in sorted(found, key=lambda each: each.created_by not in self.own_ids):
                self._merge_row(remote)
            unsigned = self._merge_deletions(absent, was_empty)
            if is_whole:
                # What an unconfirmed write did not make, it never will.
                for row in mirror.select(desk, table.name, "record_id IS NULL AND sending != '{}'"):
                    mirror.forget(desk, row)
            self._carry_out(unsigned)

    def _row_at(self, remote: Remote) -> Row | None:
        return mirror.at(self.desk, self.table.name, remote.record_id)

    def _merge_row(self, remote: Remote) -> None:
        cells = self.base.cells(self.table, remote)
        row = self._row_at(remote) or self._recognise(remote, cells)
        if row is None:
            return
        before = dict(row.agreed), dict(row.held), row.sending
        row.agreed |= {k: cell for k, cell in cells.items() if row.sending.get(k, ...) == cell}
        row.held = {k: cell for k, cell in row.held.items() if cells.get(k) == cell}
        row.sending = {}
        changed = _changed(row, cells)
        if fixed := {name: cell for name, cell in changed.items() if name not in self.editable}:
            row.agreed |= fixed
            mirror.mark(self.desk, row.table, row.id)
        if changed.keys() & self.editable and not self._take(row, remote, cells):
            return
        if before != (row.agreed, row.held, {}):
            mirror.save(self.desk, row)

    def _recognise(self, remote: Remote, cells: Cells) -> Row | None:
        """A row that we have no record of: our own unconfirmed write, or somebody's new one."""
        desk, table, row_id = self.desk, self.table, cells.get("id")
        if row_id and row_id != HOME_ROW and remote.created_by in self.own_ids:
            row = mirror.find(desk, table.name, row_id)
            if row and row.record_id:
                # A late write made it twice. With no record under its id, it is deleted.
                row_id, row = new_id(), None
                mirror.mark(desk, table.name, row_id)
                agreed = cells
            else:
                # With no write of ours on record, it is newer than a restored backup.
                agreed = row.sending if row and row.sending else {"id": row_id}
                if table is AUDIT:
                    agreed = cells
            mirror.save(desk, row := Row(table.name, row_id, remote.record_id, dict(agreed)))
            return row
        if table is AUDIT or not all(cells.get(name) is not None for name in table.required):
            return None
        # A row that the owner has copied still shows the id of its original.
        fixed = {name: cell for name, cell in cells.items() if name not in self.editable}
        return Row(table.name, new_id(), remote.record_id, fixed)

    def _take(self, row: Row, remote: Remote, cells: Cells) -> bool:
        """Read the changed cells into an edit. False for a new row that cannot be taken yet."""
        old = self.desk.db.find(TABLES[row.table], row.id)
        changed = _changed(row, cells) if old else {k: c for k, c in cells.items() if c is not None}
        changed = {name: cell for name, cell in changed.items() if name in self.editable}
        meant = privacy.unmasked(changed, old, self.base.layout.language)
        read = cell_values.read(self.desk, self.codec, self.table, row.id, meant)
        name = str(getattr(old, "title", None) or cells.get(self.table.columns[0].name) or "?")
        for column, problem in read.problems.items():
            row.held[column] = cells[column]
            self._report(remote, name, column, cells, problem)
        if not read.values:
            return old is not None
        taken = {column: cells[column] for column in read.values}
        edit = Edit(table=row.table, id=row.id, name=name, values=read.values, cells=taken)
        if self._others({remote.modified_by}, remote.record_id):
            row.held |= taken
            self.proposed.append(edit)
        else:
            row.agreed |= taken
            row.held = {column: cell for column, cell in row.held.items() if column not in taken}
            mirror.mark(self.desk, row.table, row.id)
            self.taken.append(edit)
        return True

    def _others(self, signed: set[str | None], record_id: str) -> bool:
        people = signed | self.operators.get(record_id, set())
        if others := people - {self.owner, *self.own_ids}:
            _IS_SHARED.set(self.desk.db, True)
        return bool(others)

    def _merge_deletions(self, absent: list[str], was_empty: bool) -> list[Edit]:
        """Returns those taken although no event says who made them."""
        desk, unsigned = self.desk, []
        for record_id in absent:
            if (row := mirror.at(desk, self.table.name, record_id)) is None:
                continue
            mirror.has_left(desk, row)
            old = desk.db.find(TABLES[row.table], row.id)
            if old is None or LEAVING in row.sending or self.table is AUDIT:
                continue
            name = getattr(old, "title", None) or row.agreed.get(self.table.columns[0].name)
            edit = Edit(table=row.table, id=row.id, name=str(name or "?"))
            if record_id not in self.operators:
                unsigned.append(edit)
            else:
                (self.proposed if self._others(set(), record_id) else self.taken).append(edit)
        if was_empty or len(unsigned) > _FEW or _IS_SHARED.get(desk.db):
            self.proposed += unsigned
            return []
        self.taken += unsigned
        return unsigned

    def _carry_out(self, unsigned: list[Edit]) -> None:
        desk = self.desk
        if self.taken:
            reason = message("base.reason", names=[edit.name for edit in self.taken[:3]])
            receipt = execute(desk, [TakeEdits(edits=self.taken)], reason=reason, actor="base")
            told = list(receipt.told)
            if unsigned and receipt.changes:
                undo = button(message("common.undo"), "undo", batch=receipt.correlation_id)
                names = [edit.name for edit in unsigned]
                told.insert(0, message("base.deleted", names=names).offering(undo))
            if told:
                outbox.queue(desk, Notice(f"base:{receipt.correlation_id}", "base", joined(told)))
        if self.proposed:
            propose(desk, proposal := new_id(), self.proposed)
            shown = [self._described(edit) for edit in self.proposed[:5]]
            asked = message("base.proposal", edits=shown, count=len(self.proposed)).offering(
                button(message("base.buttons.accept"), "base accept", proposal=proposal),
                button(message("base.buttons.reject"), "base reject", proposal=proposal),
            )
            outbox.queue(desk, Notice(f"base:{proposal}", "base", asked, "P1"))

    def _described(self, edit: Edit) -> dict[str, Any]:
        kinds = {column.name: column.kind for column in self.table.columns}
        changes = [
            {
                "column": label("columns", name, self.desk.settings.language),
                "kind": kinds[name],
                "value": edit.cells[name] if kinds[name] == "choice" else value,
            }
            for name, value in (edit.values or {}).items()
        ]
        return {"name": edit.name[:60], "changes": changes}

    def _report(
        self, remote: Remote, name: str, column: str, cells: Cells, problem: Message
    ) -> None:
        together = self.table.required if column in self.table.required else (column,)
        seen = repr([(each, cells.get(each)) for each in together])
        key = f"base_invalid:{remote.record_id}:{hashlib.sha256(seen.encode()).hexdigest()[:16]}"
        called = self.base.layout.tables[self.table.name].name_of(column)
        told = message("base.invalid_cell", name=name[:60], column=called, problem=problem)
        outbox.queue(self.desk, Notice(key, "base", told, "P1"))


def _telling(cells: Cells) -> set[str]:
    """The columns whose values would not read the same if two columns swapped their names."""
    values = list(cells.values())
    return {name for name, cell in cells.items() if cell and values.count(cell) == 1}


def _changed(row: Row, cells: Cells) -> Cells:
    return {
        name: cell
        for name, cell in cells.items()
        if cell not in (row.agreed.get(name), row.held.get(name, ...), row.sending.get(name, ...))
    }
