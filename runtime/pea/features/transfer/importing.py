"""`pea import`."""

import codecs
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from pydantic import Field

from pea.core import limits
from pea.core.autonomy import caller
from pea.core.errors import PeaError
from pea.core.messages import Button, button, message
from pea.engine.execute import execute
from pea.features.transfer.apps import taskwarrior
from pea.features.transfer.export_reader import OUR_OPENING, export_rows
from pea.features.transfer.merging import Merge, Row
from pea.render.progress import measured, showing
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_OTHER_SPREADSHEETS = (".xls", ".et", ".ods", ".numbers")
_CHUNK_BYTES = 256_000
_BRACKETS_A_ROW = 4


class Import(Procedure):
    """Bring in a sheet of tasks (.xlsx, .csv), a list, another app's export, or our own.

    It reads TickTick, 滴答清单, Todoist, Taskwarrior and Obsidian as they are. All of a file is
    imported or none, and `pea undo` takes it back.

    Example: pea import backup.json
    Example: pea import tasks.csv --encoding gb18030 --dry-run
    """

    positional = ("file",)

    file: Path | None = Field(None, description="Leave it out to paste or pipe a list.")
    dry_run: bool = Field(False, description="Show the effect and change nothing.")
    encoding: str = Field("utf-8", description="Chinese Excel and WPS save CSV as gb18030.")

    def run(self, desk: Desk) -> Answer:
        suffix = self.file.suffix.lower() if self.file else ""
        if suffix in _OTHER_SPREADSHEETS:
            raise PeaError("transfer.spreadsheet", suffix=suffix)
        with self.file.open("rb") if self.file else sys.stdin.buffer as source:
            head = source.read(_CHUNK_BYTES)
            # Our own export has no limit. One that is piped in is not waited for in a transaction.
            if OUR_OPENING.match(head):
                rest = iter(partial(source.read, _CHUNK_BYTES), b"")
                read = chain([head], rest if self.file else list(rest))
                size = self.file.stat().st_size if self.file else 0
                chunks = measured(read, "rows_saved", size, len)
                return self._take(desk, export_rows(self._decoded(chunks)), is_export=True)
            content = self._whole(head, source)
        with showing("importing", desk.settings.language):
            rows, is_export = self._rows(desk, content, suffix)
        return self._take(desk, rows, is_export=is_export)

    def may_run_again(self, desk: Desk) -> bool:
        return self.dry_run

    def _whole(self, head: bytes, source: BinaryIO) -> bytes:
        content = head + source.read(limits.IMPORT_BYTES + 1 - len(head))
        if len(content) > limits.IMPORT_BYTES:
            path = self.file or "-"
            raise PeaError("errors.file_too_large", path=path, limit=limits.IMPORT_BYTES)
        return content

    def _rows(self, desk: Desk, content: bytes, suffix: str) -> tuple[Iterable[Row], bool]:
        """And whether they are an export."""
        from pea.features.transfer import typed_tasks

        if suffix in (".xlsx", ".xlsm"):
            return typed_tasks.workbook_rows(desk, content), False
        text = "".join(self._decoded([content]))
        is_taskwarriors = taskwarrior.is_export(text)
        if not (is_taskwarriors or suffix == ".json" or text.lstrip().startswith("{")):
            is_table = suffix in (".csv", ".tsv")
            return typed_tasks.typed_rows(
                desk, text, is_table=is_table, is_note=suffix == ".md"
            ), False
        # Counted before they are parsed, which takes many times the file's size in memory.
        if text.count("{") + text.count("[") > _BRACKETS_A_ROW * limits.IMPORT_ROWS:
            raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
        if is_taskwarriors:
            return typed_tasks.as_rows(desk, taskwarrior.tasks(desk, text)), False
        return export_rows([text]), True

    def _take(self, desk: Desk, rows: Iterable[Row], *, is_export: bool) -> Answer:
        with showing("importing", desk.settings.language):
            receipt = execute(
                desk,
                [Merge.model_construct(rows=rows, replan=not is_export)],
                reason=message("transfer.reason", name=self.file.name if self.file else "-"),
                actor=caller(),
                dry_run=self.dry_run,
            )
        counts, told = receipt.results[0], receipt.message
        if self.dry_run and self.file and (counts["added"] or counts["updated"]):
            told = replace(told, buttons=(self._again("go_ahead", encoding=self.encoding),))
        return Answer(counts | {"dry_run": self.dry_run}, told)

    def _decoded(self, chunks: Iterable[bytes]) -> Iterator[str]:
        try:
            # Raises LookupError for a codec that is no text encoding.
            b"a".decode(self.encoding, "ignore")
            for number, text in enumerate(codecs.iterdecode(chunks, self.encoding)):
                if "\0" in text:
                    raise UnicodeError
                yield text if number else text.removeprefix("\ufeff")
        except (UnicodeError, LookupError):
            error = PeaError("transfer.wrong_encoding", encoding=self.encoding)
            if self.file and self.encoding == "utf-8":
                retry = self._again("as_gb18030", encoding="gb18030", dry_run=True)
                error.message = error.message.offering(retry)
            raise error from None

    def _again(self, label: str, **arguments: object) -> Button:
        assert self.file
        file = str(self.file.absolute())
        return button(message(f"transfer.{label}"), "import", file=file, **arguments)
