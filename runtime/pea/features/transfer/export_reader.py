"""Reads a JSON export a row at a time, so that one of any size takes little memory."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.records import TABLES
from pea.features.transfer.exporting import FORMAT
from pea.features.transfer.merging import Row

# As `pea export` begins, with `--json` or without.
OUR_OPENING = re.compile(
    rb'(?:\xef\xbb\xbf)?\s*(?:\{\s*"ok": ?true,\s*"data": ?)?\{\s*"format": ?\d'
)

_SPACE = re.compile(r"\s*")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONGEST_ROW = 5 * limits.MEGABYTE


def _refuse(_: str) -> None:
    raise ValueError


class _Document:
    """The standard library reads each value. This only walks between them."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks, self._text, self._at, self._lines = iter(chunks), "", 0, 1
        self._decode = json.JSONDecoder(parse_constant=_refuse).raw_decode

    def _read_on(self) -> bool:
        if (chunk := next(self._chunks, None)) is None:
            return False
        self._lines += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + chunk, 0
        return True

    def broken(self, at: int | None = None) -> PeaError:
        line = self._lines + self._text.count("\n", 0, at or self._at)
        return PeaError("transfer.broken_json", line=line)

    def peek(self) -> str:
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_on():
                return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> bool:
        is_there = self.peek() == mark
        self._at += is_there
        return is_there

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decode(self._text, self._at)
                if _SURROGATE.search(self._text, self._at, end):
                    # Half of a surrogate pair could not be stored.
                    json.dumps(value, ensure_ascii=False).encode()
            except (ValueError, RecursionError) as error:
                if len(self._text) - self._at > _LONGEST_ROW or not self._read_on():
                    raise self.broken(getattr(error, "pos", None)) from None
            else:
                self._at = end
                return value

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of the list or the object that comes next."""
        if not self.take(opening):
            self.value()
            raise PeaError("transfer.not_an_export")
        is_first = True
        while not self.take(closing):
            if not (is_first or self.take(",")):
                raise self.broken()
            is_first = False
            yield

    def keys(self) -> Iterator[str]:
        for _ in self.members("{", "}"):
            if not (isinstance(key := self.value(), str) and self.take(":")):
                raise self.broken()
            yield key


def export_rows(chunks: Iterable[str]) -> Iterator[Row]:
    document = _Document(chunks)
    yield from _tables(document, may_be_wrapped=True)
    if document.peek():
        raise document.broken()


def _tables(document: _Document, *, may_be_wrapped: bool) -> Iterator[Row]:
    for key in document.keys():  # noqa: SIM118
        if key == "format":
            if (found := document.value()) not in (FORMAT, str(FORMAT)):
                problem = "newer_format" if str(found).isdigit() else "not_an_export"
                raise PeaError(f"transfer.{problem}", found=found, known=FORMAT)
        elif may_be_wrapped and key == "ok":
            document.value()
        elif may_be_wrapped and key == "data":
            yield from _tables(document, may_be_wrapped=False)
        elif key in TABLES:
            yield from _rows(document, key)
        else:
            raise PeaError("transfer.unknown_table", name=key, known=list(TABLES))


def _rows(document: _Document, table: str) -> Iterator[Row]:
    # Null where a field cannot be empty is a missing value, and gets the default.
    fields = TABLES[table].model_fields
    defaulted = {name for name, field in fields.items() if field.default is not None}
    for number, _ in enumerate(document.members("[", "]"), 1):
        if not isinstance(row := document.value(), dict):
            raise PeaError("transfer.not_an_export")
        values = {name: v for name, v in row.items() if v is not None or name not in defaulted}
        yield f"{table}[{number}]", table, values
