"""A private task's words stay out of Base, in its own row and wherever else they are quoted."""

import hashlib
import json

from pea.core.records import Record, Review, Task
from pea.core.types import Language
from pea.features.briefs.facts import short
from pea.features.feishu.api.cells import Cells, label
from pea.features.feishu.api.columns import TABLES
from pea.features.feishu.api.settings import FeishuSettings
from pea.features.feishu.base_sync import mirror
from pea.features.people.directory import Directory
from pea.store.desk import Desk
from pea.store.state import StateKey

_MASKED_COLUMNS = ("title", "note", "person")
# A digest of the tasks that were hidden when Base was last brought up to date.
_HIDDEN = StateKey[str | None]("base_hidden", None)


def mask(language: Language) -> str:
    return label("base", "private", language)


def hidden_titles(desk: Desk) -> dict[str, str]:
    """By task id."""
    if desk.config.get(FeishuSettings).sync_private_titles:
        return {}
    return dict(desk.db.run("SELECT id, title FROM tasks WHERE private ORDER BY id").fetchall())


def hidden_people(desk: Desk) -> set[str]:
    """A brief names the person beside the task, by any of their spellings."""
    if desk.config.get(FeishuSettings).sync_private_titles:
        return set()
    tasks, directory = desk.db.select(Task, "private"), Directory(desk)
    names = {name for task in tasks for name in (task.person, task.promised_to) if name}
    return names | {directory.canonical(name) for name in names}


def quotations(title: str) -> set[str]:
    """The forms in which a title can stand in a text, or in JSON."""
    forms = (title, short(title))
    return {*forms, *(json.dumps(form, ensure_ascii=False)[1:-1] for form in forms)}


def masked(
    cells: Cells, record: Record, hidden: dict[str, str], people: set[str], language: Language
) -> Cells:
    if (record.id if isinstance(record, Task) else getattr(record, "task_id", None)) in hidden:
        if getattr(record, "promised_to", None):
            details = json.loads(cells["details"]) | {"promised_to": mask(language)}
            cells = cells | {"details": json.dumps(details, ensure_ascii=False)}
        return cells | {name: mask(language) for name in _MASKED_COLUMNS if cells.get(name)}
    if not isinstance(record, Review):
        return cells
    quoted = {each for title in hidden.values() for each in quotations(title)}
    summary = cells["summary"]
    for words in sorted(quoted | people, key=len, reverse=True):
        summary = summary and summary.replace(words, mask(language))
    return cells | {"summary": summary}


def unmasked(cells: Cells, record: Record | None, language: Language) -> Cells:
    """In an edited cell the mask stands for the words that it hides, so they are never lost."""
    meant = dict(cells)
    for name in cells.keys() & _MASKED_COLUMNS:
        if (words := getattr(record, name, None)) and isinstance(cells[name], str):
            meant[name] = cells[name].replace(mask(language), words)
    return meant


def reconsider(desk: Desk) -> None:
    """When a task turns private or stops being so, every row that may quote it is looked at."""
    hidden = hidden_titles(desk)
    digest = hashlib.sha256(json.dumps(hidden).encode()).hexdigest() if hidden else None
    if digest != _HIDDEN.get(desk.db):
        with desk.db.transaction():
            for table in TABLES:
                mirror.mark_mirrored(desk, table)
            _HIDDEN.set(desk.db, digest)
