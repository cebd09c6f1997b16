"""What the readers of tables and of lists share."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import Message, message

# A line number, and the values that were read there.
Typed = tuple[int, dict[str, Any]]

# A line number, and the cells of the row that begins there.
Record = tuple[int, list[str]]
Records = Callable[[], Iterator[Record]]
# Cells by their header in lower case. One that is not there is empty.
NamedRow = tuple[int, dict[str, str]]

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def lines_of(text: str, longest: int) -> Iterator[str]:
    """One at a time, since a list of them all would take several times the file's size."""
    for number, line in enumerate(_LINE.finditer(text), 1):
        if line.end() - line.start() > longest + 1:
            raise bad_row(number, message("transfer.long_line", limit=longest))
        yield line[0]


def bad_row(line: int, problem: Message) -> PeaError:
    return PeaError("transfer.bad_row", place=str(line), problem=problem)


@contextmanager
def reading_line(line: int) -> Iterator[None]:
    """Another app's file may hold anything where its format has a date, a number or a list."""
    try:
        yield
    except PeaError as error:
        raise bad_row(line, error.message) from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError) as error:
        raise bad_row(line, message("transfer.not_as_exported", detail=str(error)[:100])) from None


def named_rows(records: Iterable[Record], header: Record) -> Iterator[NamedRow]:
    names = [name.lower() for name in header[1]]
    for line, cells in records:
        if line > header[0] and cells != header[1]:
            if any(cells[len(names) :]):
                raise bad_row(line, message("transfer.extra_cells"))
            yield line, defaultdict(str, zip(names, cells, strict=False))


def whole_number(cell: str) -> int:
    """Also as a spreadsheet has saved it again, such as 5.0. An empty cell is 0."""
    return round(float(cell or 0))
