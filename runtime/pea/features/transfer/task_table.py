"""A table of tasks with a header, as a spreadsheet saves it."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.features.transfer import cells
from pea.features.transfer.columns import field_of, is_placeholder, is_total
from pea.features.transfer.lines import Typed, bad_row, lines_of
from pea.render.progress import measured
from pea.store.desk import Desk

_SEPARATORS = ",;\t|，；"
_HEADER_WITHIN_ROWS = 30
_LONGEST_LINE = 100_000
_FIGURE = re.compile(r"[\d.,: ]+")
# An empty cell, or the line under the header of a Markdown table.
_RULE = re.compile(r":?-{3,}:?|")


def separator_of(text: str, least_columns: int) -> str | None:
    known = {separator: _header(text, separator)[0] for separator in _SEPARATORS}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= least_columns else None


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, each with its line."""
    lines = lines_of(text, _LONGEST_LINE)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for record in reader:
            if not all(_RULE.fullmatch(cell.strip()) for cell in record if cell):
                yield line, [cell.strip() for cell in record]
            line = reader.line_num + 1
    except csv.Error:
        raise bad_row(line, message("transfer.broken_quotes")) from None


def _header(text: str, separator: str) -> tuple[int, int]:
    """How many known columns the best header has, and its line."""
    best = (0, 0)
    try:
        for line, record in islice(_records(text[:_LONGEST_LINE], separator), _HEADER_WITHIN_ROWS):
            fields = set(map(field_of, set(record))) - {None}
            if "title" in fields and len(fields) > best[0]:
                best = (len(fields), line)
    except PeaError:
        pass  # Reading the table names the line, if this is the right separator.
    return best


def table_tasks(desk: Desk, text: str, separator: str) -> Iterator[Typed]:
    header_line = _header(text, separator)[1]
    is_day_first = cells.day_first(cell for _, row in _records(text, separator) for cell in row)
    records = (each for each in _records(text, separator) if each[0] >= header_line)
    _, header = next(records)
    fields = [field_of(name) for name in header]
    for place, field in enumerate(fields):
        if field and fields.index(field) != place:
            first = header[fields.index(field)]
            raise PeaError("transfer.twin_columns", first=first, second=header[place])
    for line, record in measured(records, "lines_read", text.count("\n") + 1, lambda _: 1):
        if any(record[len(header) :]):
            raise bad_row(line, message("transfer.extra_cells"))
        row = [each for each in zip(header, fields, record, strict=False) if each[2]]
        if record != header and not _is_a_sum(row):
            yield line, _task(desk, line, row, is_day_first)


# A column's header and field, and what a row has there.
_Cell = tuple[str, str | None, str]


def _is_a_sum(row: list[_Cell]) -> bool:
    label, *figures = (cell for _, _, cell in row)
    return is_total(label) and bool(figures) and all(map(_FIGURE.fullmatch, figures))


def _task(desk: Desk, line: int, row: list[_Cell], is_day_first: bool | None) -> dict[str, Any]:
    values: dict[str, Any] = {}
    # What fits no field of ours goes into the note, so nothing is lost.
    others = []
    for name, field, cell in row:
        # A plain row number is no id: the next file would overwrite these tasks.
        if field is None or (field == "id" and cell.isdigit()) or is_placeholder(field, cell):
            others.append(f"{name}: {cell}" if name else cell)
            continue
        try:
            value = cells.value_of(desk, field, cell, is_day_first)
        except PeaError as error:
            raise bad_row(line, error.message) from None
        except (ValueError, RecursionError):
            raise bad_row(line, message("transfer.bad_cell", column=name, text=cell)) from None
        values["minutes" if field == "hours" else field] = value
    if "title" not in values:
        raise bad_row(line, message("transfer.no_title"))
    if others:
        values["note"] = "\n".join(filter(None, [values.get("note"), *others]))
    return values
