"""Tasks as people and other apps save them: a table with a header, or one task a line."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from pea.core import limits
from pea.core.errors import PeaError
from pea.features.transfer.apps import obsidian, ticktick, todoist
from pea.features.transfer.lines import Records, Typed, named_rows
from pea.features.transfer.merging import Row
from pea.features.transfer.repeating import with_repeat
from pea.features.transfer.separated import records_of, separator_of
from pea.features.transfer.task_list import listed_tasks
from pea.features.transfer.task_table import header_of, table_tasks
from pea.store.desk import Desk

# Around text that was copied from a chat.
_CODE_FENCE = re.compile(r"^```\w{0,20}$", re.MULTILINE)
_LIST_ITEM = re.compile(r"\s*(?:[-*+•·]|\d{1,4}[.)、])")


def typed_rows(desk: Desk, text: str, *, is_table: bool, is_note: bool = False) -> list[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    # A spreadsheet may save a million empty rows after the last.
    text = text.rstrip(",;\t\n ")
    if text.count("\n") >= limits.IMPORT_ROWS:
        raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub("", text)
    if not is_table and obsidian.is_note(text):
        return as_rows(desk, obsidian.tasks(desk, text))
    if separator := separator_of(text, least_columns=1 if is_table else 2):
        return as_rows(desk, _of_table(desk, partial(records_of, text, separator)))
    if is_table and text.strip():
        raise PeaError("transfer.no_header")
    lines = text.split("\n") if is_note else []
    if any(map(obsidian.BOX.match, lines)):
        # Around a checklist, a note has prose.
        text = "\n".join(line if _LIST_ITEM.match(line) else "" for line in lines)
    return as_rows(desk, listed_tasks(desk, text))


def workbook_rows(desk: Desk, content: bytes) -> list[Row]:
    """Of every sheet that has a header."""
    from pea.features.transfer.workbook import sheets

    tables = {name: rows for name, rows in sheets(content).items() if header_of(rows)[0]}
    if not tables:
        raise PeaError("transfer.no_header")
    typed: list[Typed] = []
    for name, rows in tables.items():
        try:
            typed += _of_table(desk, rows.__iter__)
        except PeaError as error:
            if len(tables) == 1:
                raise
            raise PeaError("transfer.bad_row", place=f"[{name}]", problem=error.message) from None
    return as_rows(desk, typed)


def _of_table(desk: Desk, records: Records) -> Iterator[Typed]:
    _, header = header_of(records())
    for app in (ticktick, todoist):
        if {name.lower() for name in header[1]} >= app.COLUMNS:
            typed: Iterator[Typed] = app.tasks(desk, named_rows(records(), header))
            return typed
    return table_tasks(desk, records, header)


def as_rows(desk: Desk, typed: Iterable[Typed]) -> list[Row]:
    rows: list[Row] = []
    seen: Counter[str] = Counter()
    open_tasks = 0
    for line, values in typed:
        table = "notes" if "text" in values else "tasks"
        open_tasks += table == "tasks" and values.get("status", "open") in ("open", "doing")
        if open_tasks > limits.OPEN_TASKS:
            raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
        # An id from the content, so that importing a file twice doubles nothing.
        identity = f"{values.get('title') or values.get('text')}\n{values.get('due')}"
        seen[identity] += 1
        digest = hashlib.sha256(f"{identity}\n{seen[identity]}".encode()).hexdigest()
        new = {} if "id" in values else {"id": f"i{digest[:11]}", "source": "import"}
        rows.append((str(line), table, new | with_repeat(desk, values)))
    if not rows:
        raise PeaError("transfer.empty")
    return rows
