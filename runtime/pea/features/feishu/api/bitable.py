"""Rows in and out of Base, under our own column names."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pea.features.feishu.api.cells import Cells, written_form
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.columns import FIELD_TYPES, Table
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.layout import Layout
from pea.store.state import StateKey

T = TypeVar("T")

BATCH = 500
_UNKNOWN_FIELD = 1254045
# The revision that each table has if nobody else has written to it.
REVISIONS = StateKey[dict[str, Any]]("base_revisions", {})


def batches(items: Sequence[T], size: int = BATCH) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


@dataclass(frozen=True)
class Remote:
    record_id: str
    # As Feishu gives them, under the names that the columns had at the time.
    fields: Json
    created_by: str | None
    modified_by: str | None

    @classmethod
    def of(cls, item: Json) -> "Remote":
        creator, modifier = (
            (item.get(key) or {}).get("id") for key in ("created_by", "last_modified_by")
        )
        return cls(item["record_id"], item.get("fields") or {}, creator, modifier or creator)


class Bitable:
    def __init__(self, feishu: Feishu, layout: Layout) -> None:
        self.feishu = feishu
        self.layout = layout
        self.path = f"/bitable/v1/apps/{layout.token}/tables"
        self._described: set[str] = set()

    def table_path(self, table: Table) -> str:
        return f"{self.path}/{self.layout.tables[table.name].id}"

    def tables(self) -> list[Json]:
        return list(self.feishu.pages("GET", self.path, 100))

    def describe(self, table: Table) -> list[Json]:
        """Read the table's fields, and learn what our columns are called now."""
        fields = list(self.feishu.pages("GET", f"{self.table_path(table)}/fields", 100))
        if not fields:
            raise FeishuError("base_forbidden")
        placed = self.layout.tables[table.name]
        types = {each["field_id"]: each["type"] for each in fields}
        placed.names = {each["field_id"]: each["field_name"] for each in fields}
        placed.field_ids = {
            column.name: placed.field_ids[column.name]
            for column in table.columns
            if types.get(placed.field_ids.get(column.name)) == FIELD_TYPES[column.kind]
        }
        self._described.add(table.name)
        return fields

    def learn_names(self, table: Table) -> None:
        """Once for this connection. Until then a renamed column reads as an emptied one."""
        if table.name not in self._described:
            self.describe(table)
            self.layout.save(self.feishu.desk)

    def cells(self, table: Table, remote: Remote) -> Cells:
        placed = self.layout.tables[table.name]
        return {
            column.name: written_form(column, remote.fields.get(placed.name_of(column.name)))
            for column in table.columns
            if column.name in placed.field_ids
        }

    def read(self, table_id: str, where: tuple[str, str] | None = None) -> list[Remote]:
        """Every row, or those in which a named field has a value."""
        body: Json = {"automatic_fields": True}
        if where:
            condition = {"field_name": where[0], "operator": "is", "value": [where[1]]}
            body["filter"] = {"conjunction": "and", "conditions": [condition]}
        items = self.feishu.pages("POST", f"{self.path}/{table_id}/records/search", BATCH, body)
        return list({item["record_id"]: Remote.of(item) for item in items}.values())

    def get(self, table: Table, record_ids: Sequence[str]) -> tuple[list[Remote], list[str]]:
        """Those that are there, and the ids of those that Feishu says are not."""
        found: list[Remote] = []
        absent: list[str] = []
        for batch in batches(record_ids, 100):
            body = {"record_ids": list(batch), "automatic_fields": True}
            data = self.feishu.call("POST", f"{self.table_path(table)}/records/batch_get", body)
            if data.get("forbidden_record_ids"):
                raise FeishuError("base_forbidden")
            found += [Remote.of(item) for item in data.get("records") or ()]
            absent += data.get("absent_record_ids") or ()
        return found, absent

    def create(self, table: Table, rows: Sequence[Cells]) -> list[str]:
        def records() -> list[Json]:
            filled = ({k: cell for k, cell in row.items() if cell is not None} for row in rows)
            return [{"fields": self._named(table, row)} for row in filled]

        data = self._write(table, "batch_create", records, {"client_token": str(uuid.uuid4())})
        return [item["record_id"] for item in data["records"]]

    def update(self, table: Table, rows: dict[str, Cells]) -> None:
        def records() -> list[Json]:
            return [{"record_id": k, "fields": self._named(table, row)} for k, row in rows.items()]

        self._write(table, "batch_update", records)

    def delete(self, table: Table, record_ids: Sequence[str]) -> None:
        self._write(table, "batch_delete", lambda: list(record_ids))

    def _named(self, table: Table, cells: Cells) -> Json:
        placed = self.layout.tables[table.name]
        ticks = {column.name for column in table.columns if column.kind == "tick"}
        return {
            placed.name_of(name): bool(cell) if name in ticks else cell
            for name, cell in cells.items()
            if name in placed.field_ids
        }

    def _write(
        self, table: Table, verb: str, records: Callable[[], object], query: Json | None = None
    ) -> Json:
        path = f"{self.table_path(table)}/records/{verb}"
        try:
            data = self.feishu.call("POST", path, {"records": records()}, query, repeatable=False)
        except FeishuError as error:
            if error.number != _UNKNOWN_FIELD or table.name in self._described:
                raise
            self.learn_names(table)
            return self._write(table, verb, records, query and {"client_token": str(uuid.uuid4())})
        db = self.feishu.desk.db
        if table.name in (revisions := REVISIONS.get(db)):
            REVISIONS.set(db, revisions | {table.name: revisions[table.name] + 1})
        return data
