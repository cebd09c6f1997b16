"""A table of tasks with a header, as a spreadsheet holds it."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import TABLES, Task
from pea.features.people.directory import is_owner
from pea.features.transfer import cells, columns
from pea.features.transfer.lines import Record, Records, Typed, bad_row
from pea.render.progress import measured
from pea.store.desk import Desk

_HEADER_WITHIN_ROWS = 30
_FIGURE = re.compile(r"[\d.,: ]+")
_BETWEEN_NAMES = re.compile(
    r"\s*(?:[、,，;；/&\n]| and )\s*|(?<=[^\x00-\x7f]{2}) +(?=[^\x00-\x7f]{2})"
)

# A column's header and field, and what a row has there.
_Cell = tuple[str, str | None, str]


def header_of(records: Iterable[Record]) -> tuple[int, Record]:
    """How many known columns the best header has, and that header."""
    best: tuple[int, Record] = (0, (0, []))
    for line, record in islice(records, _HEADER_WITHIN_ROWS):
        _refuse_other_table(set(record) - {""})
        fields = set(map(columns.field_of, set(record))) - {None}
        if "title" in fields and len(fields) > best[0]:
            best = (len(fields), (line, record))
    return best


def _refuse_other_table(names: set[str]) -> None:
    if {"id", "created_at", "updated_at"} <= names and not names <= Task.model_fields.keys():
        for table, kind in TABLES.items():
            if names <= kind.model_fields.keys():
                raise PeaError("transfer.other_table", name=table)


def table_tasks(desk: Desk, records: Records, header: Record) -> Iterator[Typed]:
    header_line, names = header
    is_day_first = cells.day_first(cell for _, row in records() for cell in row)
    fields = columns.fields_of(names)
    for line, record in measured(records(), "lines_read", sum(1 for _ in records()), lambda _: 1):
        if line <= header_line or record == names:
            continue
        if any(record[len(names) :]):
            raise bad_row(line, message("transfer.extra_cells"))
        row = [each for each in zip(names, fields, record, strict=False) if each[2]]
        if not (_is_a_sum(row) or _is_no_task(row)):
            yield line, _task(desk, line, row, is_day_first)


def _is_a_sum(row: list[_Cell]) -> bool:
    label, *figures = (cell for _, _, cell in row)
    return columns.is_total(label) and bool(figures) and all(map(_FIGURE.fullmatch, figures))


def _is_no_task(row: list[_Cell]) -> bool:
    """A row that was numbered and never filled, or a heading or a signature across the sheet."""
    return row[0][1] == "number" and (len(row) == 1 or row[0][2].startswith(("制表", "填表")))


def _task(desk: Desk, line: int, row: list[_Cell], is_day_first: bool | None) -> dict[str, Any]:
    values: dict[str, Any] = {}
    # What fits no field of ours goes into the note, so nothing is lost.
    others = []
    for name, field, cell in row:
        if field == "number":
            continue
        # A plain row number is no id: the next file would overwrite these tasks.
        is_number = field == "id" and cell.isdigit()
        if field is None or is_number or columns.is_remark(name, field, cell):
            others.append(f"{name}: {cell}" if name else cell)
            continue
        try:
            value = cells.value_of(desk, field, cell, is_day_first)
        except PeaError as error:
            raise bad_row(line, error.message) from None
        except (ValueError, RecursionError):
            raise bad_row(line, message("transfer.bad_cell", column=name, text=cell)) from None
        values["minutes" if field == "hours" else field] = value
        if field == "doer" and len(_BETWEEN_NAMES.split(cell)) > 1:
            others.append(f"{name}: {cell}")
    if "title" not in values:
        raise bad_row(line, message("transfer.no_title"))
    if others:
        values["note"] = "\n".join(filter(None, [values.get("note"), *others]))
    if "closed_at" in values:
        values.setdefault("status", "done")
    doers = [each for each in _BETWEEN_NAMES.split(values.pop("doer", "")) if each]
    if doers and not any(is_owner(desk, each) for each in doers):
        return {"kind": "waiting"} | values | {"person": doers[0].removeprefix("@")}
    return values
