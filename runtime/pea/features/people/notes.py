"""Keeping a note, with its links to the people and records that it names."""

from pea.core.errors import PeaError
from pea.core.records import Block, Goal, Note, NoteKind, Project, Task
from pea.core.secrets import looks_secret
from pea.features.people.directory import Directory, is_named_in
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

_AHEAD = "status = 'planned' AND block_type = 'EVENT' AND (\"end\" > ? OR rrule IS NOT NULL)"
# A shorter title, such as 周会, occurs in too many texts to be a link.
_SHORTEST_TITLE = 3


def _records_named(desk: Desk, text: str) -> list[str]:
    tables = [(kind.table, OPEN, ()) for kind in (Goal, Project, Task)]
    return [
        f"{table}:{row['id']}"
        for table, where, values in [*tables, (Block.table, _AHEAD, (desk.now,))]
        for row in desk.db.run(f"SELECT id, title FROM {table} WHERE {where}", *values)
        if len(row["title"]) >= _SHORTEST_TITLE and is_named_in(row["title"], text)
    ]


def linked(desk: Desk, note: Note) -> Note:
    """The note with whom and what its text names, besides the links that it has."""
    if looks_secret(note.text):
        raise PeaError("people.secret_in_note")
    people = (*note.people, *Directory(desk).named_in(note.text))
    links = (*note.links, *_records_named(desk, note.text))
    return note.changed(people=tuple(dict.fromkeys(people)), links=tuple(dict.fromkeys(links)))


def keep_note(
    work: UnitOfWork,
    text: str,
    kind: NoteKind = "fact",
    *,
    people: tuple[str, ...] = (),
    links: tuple[str, ...] = (),
    source: str | None = None,
) -> Note:
    """The same words twice are one note."""
    same = work.db.select(Note, "text = ?", text.strip())
    note = same[0] if same else Note.checked({"text": text, "kind": kind, "source": source})
    note = note.changed(people=(*note.people, *people), links=(*note.links, *links))
    return work.put(linked(work, note))
