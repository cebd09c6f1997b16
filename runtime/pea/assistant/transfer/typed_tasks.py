"""Tasks as people save them: a table with a header, or a list with one task a line."""

import csv
import hashlib
import io
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any

from pea.assistant.transfer import cells
from pea.assistant.transfer.columns import field_of
from pea.assistant.transfer.merging import Row
from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.language.when import find_phrases
from pea.store.desk import Desk

_SEPARATORS = ",;\t|，；"
_HEADER_WITHIN_ROWS = 30
_BULLET = re.compile(
    r"(?:[-*+•·]\s+|[•·]|[(（]?\d{1,4}(?:[)）、．]|\.(?!\d))\s*)?(?:\[([ xX]?)\]\s*)?"
)

# A line number, and the values that were read there.
Typed = tuple[int, dict[str, Any]]


def typed_rows(desk: Desk, text: str, *, is_table: bool) -> list[Row]:
    separator = _separator(text, least_columns=1 if is_table else 2)
    if separator is None and is_table and text.strip():
        raise PeaError("transfer.no_header")
    rows: list[Row] = []
    seen: Counter[str] = Counter()
    open_tasks = 0
    for line, values in _table(desk, text, separator) if separator else _list(desk, text):
        open_tasks += values.get("status", "open") in ("open", "doing")
        if open_tasks > limits.OPEN_TASKS:
            raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
        # An id from the content, so that importing a file twice doubles nothing.
        identity = f"{values['title']}\n{values.get('due')}"
        seen[identity] += 1
        digest = hashlib.sha256(f"{identity}\n{seen[identity]}".encode()).hexdigest()
        rows.append((str(line), "tasks", {"id": f"i{digest[:11]}", "source": "import"} | values))
    if not rows:
        raise PeaError("transfer.empty")
    return rows


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for record in reader:
            if any(cell.strip() for cell in record):
                yield line, [cell.strip() for cell in record]
            line = reader.line_num + 1
    except csv.Error:
        raise _bad_row(line, message("transfer.broken_quotes")) from None


def _header(text: str, separator: str) -> tuple[int, int]:
    """How many known columns the best header has, and its line."""
    best = (0, 0)
    try:
        for line, record in islice(_records(text, separator), _HEADER_WITHIN_ROWS):
            fields = set(map(field_of, record)) - {None}
            if "title" in fields and len(fields) > best[0]:
                best = (len(fields), line)
    except PeaError:
        pass  # Reading the table names the line, if this is the right separator.
    return best


def _separator(text: str, least_columns: int) -> str | None:
    start = text[:100_000]
    known = {separator: _header(start, separator)[0] for separator in _SEPARATORS}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= least_columns else None


def _table(desk: Desk, text: str, separator: str) -> Iterator[Typed]:
    header_line = _header(text[:100_000], separator)[1]
    (_, header), *records = (each for each in _records(text, separator) if each[0] >= header_line)
    fields = [field_of(name) for name in header]
    for place, field in enumerate(fields):
        if field and fields.index(field) != place:
            first = header[fields.index(field)]
            raise PeaError("transfer.twin_columns", first=first, second=header[place])
    is_day_first = cells.day_first([cell for _, record in records for cell in record])
    for line, record in records:
        if any(record[len(header) :]):
            raise _bad_row(line, message("transfer.extra_cells"))
        if record == header:
            continue
        values: dict[str, Any] = {}
        # A column that is no field of ours goes into the note, so nothing is lost.
        others = []
        for name, field, cell in zip(header, fields, record, strict=False):
            # A plain row number is no id: the next file would overwrite these tasks.
            if cell and (field is None or (field == "id" and cell.isdigit())):
                others.append(f"{name}: {cell}" if name else cell)
            elif cell and field:
                value = _value(desk, line, name, field, cell, is_day_first)
                values["minutes" if field == "hours" else field] = value
        if "title" not in values:
            raise _bad_row(line, message("transfer.no_title"))
        if others:
            values["note"] = "\n".join(filter(None, [values.get("note"), *others]))
        yield line, values


def _value(
    desk: Desk, line: int, column: str, field: str, cell: str, is_day_first: bool | None
) -> Any:
    try:
        return cells.value_of(desk, field, cell, is_day_first)
    except PeaError as error:
        raise _bad_row(line, error.message) from None
    except ValueError:
        raise _bad_row(line, message("transfer.bad_cell", column=column, text=cell)) from None


def _list(desk: Desk, text: str) -> Iterator[Typed]:
    for line, typed in enumerate(io.StringIO(text, newline=None), 1):
        typed = typed.strip()
        bullet = _BULLET.match(typed)
        title = typed[bullet.end() :] if bullet else typed
        is_heading = re.match(r"#+\s", typed) or typed.endswith((":", "："))
        if len(title) > limits.MESSAGE_CHARACTERS:
            raise _bad_row(line, message("transfer.long_line", limit=limits.MESSAGE_CHARACTERS))
        if re.search(r"\w", title) and not is_heading:
            is_done = bool(bullet and (bullet[1] or "").strip())
            yield line, _listed_task(desk, line, title) | ({"status": "done"} if is_done else {})


def _listed_task(desk: Desk, line: int, text: str) -> dict[str, Any]:
    """One sure deadline and one length are taken out. Any other time words stay in the title."""
    phrases = find_phrases(text, desk.local_now, desk.settings.workdays)
    for phrase in phrases:
        if phrase.kind == "impossible":
            words = text[phrase.start : phrase.end]
            raise _bad_row(line, message("when.impossible", text=words))
    days = [p for p in phrases if isinstance(p.value, date) and not p.doubt and p.role != "start"]
    lengths = [phrase for phrase in phrases if phrase.kind == "duration"]
    taken = {name: ps[0] for name, ps in (("due", days), ("minutes", lengths)) if len(ps) == 1}
    title = text
    for phrase in sorted(taken.values(), key=lambda phrase: -phrase.start):
        title = f"{title[: phrase.start]} {title[phrase.end :]}"
    title = " ".join(title.split()).strip(" ,，、;；") if taken else text
    values = {name: phrase.effort or phrase.until or phrase.value for name, phrase in taken.items()}
    return {"title": title or text, **values}


def _bad_row(line: int, problem: Message) -> PeaError:
    return PeaError("transfer.bad_row", place=str(line), problem=problem)
