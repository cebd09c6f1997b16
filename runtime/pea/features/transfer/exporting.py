"""`pea export`."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.files import write_private
from pea.core.jsonable import plain, to_json
from pea.core.messages import message
from pea.core.records import TABLES
from pea.features.transfer.json_rows import json_rows
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

FORMAT = 1
# A spreadsheet would run a cell that starts with one of these, or drop the apostrophe.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def _rows(desk: Desk, table: str) -> Iterator[dict[str, Any]]:
    return (plain(record, desk.zone) for record in desk.db.each(TABLES[table]))


def export(desk: Desk) -> dict[str, Any]:
    # One transaction, so that the tables agree with each other.
    with desk.db.transaction():
        tables = {name: list(_rows(desk, name)) for name in TABLES}
    return {"format": FORMAT, **tables}


def _json_pieces(desk: Desk) -> Iterator[str]:
    """The JSON of `export`, a row at a time, so that years of audit need no more memory."""
    with desk.db.snapshot():
        yield f'{{"format": {FORMAT}'
        for table in TABLES:
            yield f', "{table}": ['
            for number, row in enumerate(json_rows(desk, TABLES[table])):
                yield f", {row}" if number else row
            yield "]"
        yield "}"


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return to_json(value) if value else ""
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"
    return value


def _as_csv(desk: Desk, table: str) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(TABLES[table].model_fields))
    writer.writeheader()
    for row in _rows(desk, table):
        writer.writerow({name: _cell(value) for name, value in row.items()})
    return text.getvalue()


class Export(Procedure):
    """Write out every record as JSON, or one table as CSV. No secrets are included.

    Example: pea export --output backup.json
    Example: pea export --format csv --output tasks.csv
    """

    only_reads = True

    format: Literal["json", "csv"] | None = Field(None, description="Default: by the file's name.")
    table: str = Field("tasks", description="The table that a CSV holds.")
    output: Path | None = Field(None, description="Write to this file, not the screen.")

    def streamed(self, desk: Desk) -> Iterator[str] | None:
        """For the command line, the JSON that goes to the screen."""
        return None if self._is_csv() or self.output else _json_pieces(desk)

    def _is_csv(self) -> bool:
        if self.table not in TABLES:
            raise PeaError("transfer.unknown_table", name=self.table, known=list(TABLES))
        named_csv = self.output is not None and self.output.suffix.lower() == ".csv"
        return self.format == "csv" or (self.format is None and named_csv)

    def run(self, desk: Desk) -> Answer:
        as_csv = self._is_csv()
        if self.output is None:
            data = {"csv": _as_csv(desk, self.table)} if as_csv else export(desk)
            text = data["csv"] if as_csv else to_json(data)
            return Answer(data, message("common.verbatim", text=text))
        # Without a byte-order mark, Excel reads Chinese in the wrong encoding.
        pieces = ["\ufeff", _as_csv(desk, self.table)] if as_csv else _json_pieces(desk)
        write_private(self.output, pieces)
        return Answer({"path": self.output}, message("transfer.written", path=self.output))
