"""Tasks as people save them: a table with a header, or a list with one task a line."""

import hashlib
import re
from collections import Counter

from pea.core import limits
from pea.core.errors import PeaError
from pea.features.transfer.merging import Row
from pea.features.transfer.task_list import listed_tasks
from pea.features.transfer.task_table import separator_of, table_tasks
from pea.store.desk import Desk

# Around text that was copied from a chat.
_CODE_FENCE = re.compile(r"^```\w{0,20}$", re.MULTILINE)


def typed_rows(desk: Desk, text: str, *, is_table: bool) -> list[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    # A spreadsheet may save a million empty rows after the last.
    text = text.rstrip(",;\t\n ")
    if text.count("\n") >= limits.IMPORT_ROWS:
        raise PeaError("transfer.too_many_rows", limit=limits.IMPORT_ROWS)
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub("", text)
    separator = separator_of(text, least_columns=1 if is_table else 2)
    if separator is None and is_table and text.strip():
        raise PeaError("transfer.no_header")
    typed = table_tasks(desk, text, separator) if separator else listed_tasks(desk, text)
    rows: list[Row] = []
    seen: Counter[str] = Counter()
    open_tasks = 0
    for line, values in typed:
        open_tasks += values.get("status", "open") in ("open", "doing")
        if open_tasks > limits.OPEN_TASKS:
            raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
        # An id from the content, so that importing a file twice doubles nothing.
        identity = f"{values['title']}\n{values.get('due')}"
        seen[identity] += 1
        digest = hashlib.sha256(f"{identity}\n{seen[identity]}".encode()).hexdigest()
        new = {} if "id" in values else {"id": f"i{digest[:11]}", "source": "import"}
        rows.append((str(line), "tasks", new | values))
    if not rows:
        raise PeaError("transfer.empty")
    return rows
