"""Fields to cells and back. A cell here is in the form in which it is written; empty is None."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from pea.core.clock import start_of
from pea.core.jsonable import plain
from pea.core.records import Record
from pea.core.types import Language
from pea.features.feishu.api.columns import Column, Table
from pea.render.text import entry

Cells = dict[str, Any]

_CELL_CHARACTERS = 100_000


class UnknownLink(Exception):
    """A link to a row that has not been taken yet."""


def label(group: str, name: str, language: Language) -> str:
    """What a table, column, choice or view is called in Base."""
    return str(entry(f"base_names.{group}.{name}")[language])


def written_form(column: Column, value: Any) -> Any:
    """A cell as Feishu gives it, in the form in which it is written."""
    if column.kind in ("link", "links"):
        return sorted((value or {}).get("link_record_ids") or ()) or None
    if isinstance(value, list):
        return "".join(str(part.get("text", "")) for part in value) or None
    return None if value is False or value == "" else value


@dataclass(frozen=True)
class Codec:
    language: Language
    zone: ZoneInfo
    # Each takes a table and one kind of id to the other, or to None if that row is not in Base.
    record_id_of: Callable[[str, str], str | None]
    id_of: Callable[[str, str], str | None]

    def cells(self, table: Table, record: Record) -> Cells:
        values = vars(record) | {"details": self._details(table, record) or None}
        return {column.name: self._cell(column, values[column.name]) for column in table.columns}

    def value(self, column: Column, cell: Any, was: Any = None) -> Any:
        """The field for a cell. `was` supplies the links that Base cannot show."""
        if column.kind in ("link", "links"):
            return self._linked(column, cell or [], was)
        if cell is None:
            return False if column.kind == "tick" else None
        match column.kind:
            case "json":
                return json.loads(cell)
            case "choice":
                return next((each for each in column.choices if _is_called(each, cell)), cell)
            case "moment" | "instant":
                instant = datetime.fromtimestamp(cell // 1000, UTC)
                is_day = column.kind == "moment" and self._is_midnight(instant)
                return plain(instant.astimezone(self.zone).date() if is_day else instant)
        return cell

    def _is_midnight(self, moment: Any) -> bool:
        return isinstance(moment, datetime) and moment.astimezone(self.zone).time() == time()

    def _details(self, table: Table, record: Record) -> dict[str, Any]:
        """What the columns cannot hold: other fields, links by id, and 00:00 as a real time."""
        values, fields = vars(record), type(record).model_fields
        names = list(table.details)
        for column in table.columns:
            if column.target or (
                column.kind == "moment" and self._is_midnight(values[column.name])
            ):
                names.append(column.name)
        return {
            name: plain(values[name])
            for name in names
            if values[name] != fields[name].get_default(call_default_factory=True)
        }

    def _cell(self, column: Column, value: Any) -> Any:
        if value is None or value is False or value == "":
            return None
        match column.kind:
            case "json":
                return json.dumps(plain(value), ensure_ascii=False)[:_CELL_CHARACTERS]
            case "text":
                return value[:_CELL_CHARACTERS]
            case "choice":
                return label("choices", value, self.language)
            case "moment" | "instant":
                return int(start_of(value, self.zone).timestamp()) * 1000
            case "link" | "links":
                ids = [value] if column.kind == "link" else value
                found = {self.record_id_of(column.target, each) for each in ids}
                return sorted(filter(None, found)) or None
        return value

    def _linked(self, column: Column, record_ids: list[str], was: Any) -> Any:
        ids = [self.id_of(column.target, each) for each in record_ids]
        if None in ids:
            raise UnknownLink
        before = list(was or ()) if column.kind == "links" else list(filter(None, [was]))
        kept = [e for e in before if e in ids or not self.record_id_of(column.target, e)]
        if column.kind == "link":
            return next(iter(ids + kept), None)
        return kept + [each for each in ids if each not in kept]


def _is_called(choice: str, text: str) -> bool:
    names = (choice, label("choices", choice, "zh"), label("choices", choice, "en"))
    return str(text).strip().casefold() in map(str.casefold, names)
