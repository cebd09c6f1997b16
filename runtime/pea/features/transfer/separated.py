"""Text whose cells are set apart by commas, tabs or the like."""

import csv
import re
from collections.abc import Iterator

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.features.transfer.lines import Record, bad_row, lines_of
from pea.features.transfer.task_table import header_of

_SEPARATORS = ",;\t|，；"
_LONGEST_LINE = 100_000
# An empty cell, or the line under the header of a Markdown table.
_RULE = re.compile(r":?-{3,}:?|")


def separator_of(text: str, least_columns: int) -> str | None:
    known = {each: header_of(_opening(text, each))[0] for each in _SEPARATORS}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= least_columns else None


def _opening(text: str, separator: str) -> Iterator[Record]:
    try:
        yield from records_of(text[:_LONGEST_LINE], separator)
    except PeaError:
        return  # Reading the table names the line, if this is the right separator.


def records_of(text: str, separator: str) -> Iterator[Record]:
    """The rows that hold something."""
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
