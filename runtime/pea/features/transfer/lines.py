"""What the readers of tables and of lists share."""

import re
from collections.abc import Iterator
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import Message, message

# A line number, and the values that were read there.
Typed = tuple[int, dict[str, Any]]

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def lines_of(text: str, longest: int) -> Iterator[str]:
    """One at a time, since a list of them all would take several times the file's size."""
    for number, line in enumerate(_LINE.finditer(text), 1):
        if line.end() - line.start() > longest + 1:
            raise bad_row(number, message("transfer.long_line", limit=longest))
        yield line[0]


def bad_row(line: int, problem: Message) -> PeaError:
    return PeaError("transfer.bad_row", place=str(line), problem=problem)
