"""`pea import`."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import Field

from pea.core import limits
from pea.core.autonomy import caller
from pea.core.errors import PeaError
from pea.core.files import read_at_most
from pea.core.messages import message
from pea.core.records import TABLES
from pea.engine.execute import execute
from pea.features.transfer.exporting import FORMAT
from pea.features.transfer.merging import Merge, Row
from pea.render.progress import showing
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_SPREADSHEETS = (".xlsx", ".xls", ".et", ".ods", ".numbers")
_BRACKETS_A_ROW = 4


class Import(Procedure):
    """Bring in an export (.json), a table of tasks (.csv, .tsv), or a list with one task a line.

    All of it is imported or none, and `pea undo` takes it back.

    Example: pea import backup.json
    Example: pea import tasks.csv --encoding gb18030 --dry-run
    """

    positional = ("file",)

    file: Path | None = Field(None, description="Leave it out to paste or pipe a list.")
    dry_run: bool = Field(False, description="Show the effect and change nothing.")
    encoding: str = Field("utf-8", description="Chinese Excel and WPS save CSV as gb18030.")

    def run(self, desk: Desk) -> Answer:
        suffix = self.file.suffix.lower() if self.file else ""
        if suffix in _SPREADSHEETS:
            raise PeaError("transfer.spreadsheet", suffix=suffix)
        text = self._text()
        with showing("importing", desk.settings.language):
            return self._take(desk, text, suffix)

    def _take(self, desk: Desk, text: str, suffix: str) -> Answer:
        is_export = suffix == ".json" or text.lstrip().startswith("{")
        if is_export:
            rows = _export_rows(text)
        else:
            from pea.features.transfer.typed_tasks import typed_rows

            rows = typed_rows(desk, text, is_table=suffix in (".csv", ".tsv"))
        receipt = execute(
            desk,
            [Merge.model_construct(rows=rows, replan=not is_export)],
            reason=message("transfer.reason", name=self.file.name if self.file else "-"),
            actor=caller(),
            dry_run=self.dry_run,
        )
        return Answer(receipt.results[0] | {"dry_run": self.dry_run}, receipt.message)

    def _text(self) -> str:
        with self.file.open("rb") if self.file else sys.stdin.buffer as source:
            content = read_at_most(source, limits.IMPORT_BYTES, self.file or "-")
        try:
            text = content.decode(self.encoding)
        except (UnicodeError, LookupError):
            text = "\0"
        if "\0" in text:
            raise PeaError("transfer.wrong_encoding", encoding=self.encoding)
        return text.removeprefix("\ufeff")


def _export_rows(text: str) -> list[Row]:
    # Counted before they are parsed, which takes many times the file's size in memory.
    if text.count("{") + text.count("[") > _BRACKETS_A_ROW * limits.IMPORT_ROWS:
        raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
    try:
        document: Any = json.loads(text)
        json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise PeaError("transfer.broken_json", line=getattr(error, "lineno", 1)) from None
    if isinstance(document, dict) and document.keys() == {"ok", "data"}:
        document = document["data"]
    if not isinstance(document, dict):
        raise PeaError("transfer.not_an_export")
    if (found := document.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        problem = "transfer.newer_format" if str(found).isdigit() else "transfer.not_an_export"
        raise PeaError(problem, found=found, known=FORMAT)
    rows: list[Row] = []
    for table, listed in document.items():
        if table not in TABLES:
            raise PeaError("transfer.unknown_table", name=table, known=list(TABLES))
        if not isinstance(listed, list) or not all(isinstance(row, dict) for row in listed):
            raise PeaError("transfer.not_an_export")
        if len(rows) + len(listed) > limits.IMPORT_ROWS:
            raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
        fields = TABLES[table].model_fields
        # Null where a field cannot be empty is a missing value, and gets the default.
        defaulted = {name for name, field in fields.items() if field.default is not None}
        rows += [
            (
                f"{table}[{number}]",
                table,
                {name: v for name, v in row.items() if v is not None or name not in defaulted},
            )
            for number, row in enumerate(listed, 1)
        ]
    return rows
