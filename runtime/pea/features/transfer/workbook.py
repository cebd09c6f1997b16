"""The sheets of an .xlsx file, as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from pea.core import limits
from pea.core.errors import PeaError
from pea.features.transfer.lines import Record

_MOST_COLUMNS = 200
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)"')


def sheets(content: bytes) -> dict[str, list[Record]]:
    """The visible ones, by name. A formula gives the value that was saved with it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = (each for each in archive.infolist() if each.filename.endswith(".xml"))
            if sum(each.file_size for each in parts) > limits.IMPORT_BYTES:
                raise PeaError("errors.file_too_large", path=".xlsx", limit=limits.IMPORT_BYTES)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: list(_records(sheet)) for sheet in shown}
    except PeaError:
        raise
    except Exception:  # The library lets through whatever a damaged file causes.
        raise PeaError("transfer.broken_workbook") from None


def _records(sheet: Any) -> Iterator[Record]:
    # Some programs state a wrong size.
    sheet.reset_dimensions()
    continued = _continued_cells(sheet)
    above: list[str] = []
    for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = [_text(value) for value in row[:_MOST_COLUMNS]]
        if not any(cells):
            continue
        if line > limits.IMPORT_ROWS:
            raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
        cells += [""] * (len(above) - len(cells))
        for column in continued.get(line, ()):
            cells[column : column + 1] = above[column : column + 1] or cells[column : column + 1]
        above = cells
        yield line, cells


def _continued_cells(sheet: Any) -> dict[int, list[int]]:
    """By row, the columns that are merged with the cell above, as one doer's several tasks are."""
    # A sheet that is read row by row does not tell its merged cells.
    with sheet._get_source() as source:
        ranges = [range_boundaries(each.decode()) for each in _MERGED.findall(source.read())]
    continued: dict[int, list[int]] = {}
    left = limits.IMPORT_ROWS
    for column, first, _, last in ranges:
        assert column and first and last
        if (left := left - (last - first)) < 0:
            raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
        for line in range(first + 1, last + 1):
            continued.setdefault(line, []).append(column - 1)
    return continued


def _text(value: Any) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return "" if value is None else str(value).strip()
