"""Changing what people are called, so that their tasks and notes stay theirs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pea.core.records import Note, Person, Task
from pea.features.people.directory import Directory, names_of
from pea.store.lookup import normalized
from pea.store.unit_of_work import UnitOfWork


def with_spellings(person: Person, spellings: list[str]) -> Person:
    """The first name and the first address become the main ones."""
    for spelling in filter(None, map(str.strip, spellings)):
        if "@" in spelling:
            is_new, main = spelling.lower() not in person.addresses, "address"
        else:
            is_new, main = normalized(spelling) not in map(normalized, names_of(person)), "name"
        if is_new and getattr(person, main):
            person = person.changed(spellings=(*person.spellings, spelling))
        elif is_new:
            person = person.changed(**{main: spelling})
    return person


def without_spellings(person: Person, spellings: list[str]) -> Person:
    gone = set(map(normalized, spellings))
    kept = [each for each in (*names_of(person), *person.addresses) if normalized(each) not in gone]
    bare = person.model_copy(update={"name": None, "address": None, "spellings": ()})
    return with_spellings(bare, kept).changed()


def merged(person: Person, other: Person) -> Person:
    return with_spellings(person, [*names_of(other), *other.addresses]).changed(
        feishu_id=person.feishu_id or other.feishu_id,
        role=person.role or other.role,
        vip=person.vip or other.vip,
        ruling=person.ruling or other.ruling,
    )


@contextmanager
def keeping_records(work: UnitOfWork, heirs: Mapping[str, str]) -> Iterator[None]:
    """Respells a record whose word for a person comes to mean two, or nobody.

    `heirs` gives, by the id of a person who is merged away, the id of the one who stays.
    """
    before = Directory(work)
    yield
    after = Directory(work)

    def respelled(spelling: str | None) -> str | None:
        was = before.matching(spelling or "")
        person = work.db.find(Person, heirs.get(was[0].id, was[0].id)) if len(was) == 1 else None
        is_lost = person and after.matching(spelling or "") != [person]
        return after.label(person) if person and is_lost else spelling

    for task in work.db.select(Task, "person != ''"):
        person, promised_to = respelled(task.person), respelled(task.promised_to)
        if (person, promised_to) != (task.person, task.promised_to):
            work.put(task.changed(person=person, promised_to=promised_to))
    for note in work.db.select(Note, "people != '[]'"):
        if (people := tuple(map(respelled, note.people))) != note.people:
            work.put(note.changed(people=people))
