"""The names by which a message can speak of people, and of the owner."""

from collections.abc import Iterator

from pea.features.people.directory import Directory, names_of
from pea.language.messages.types import Referent
from pea.store.desk import Desk


def people(desk: Desk) -> Iterator[Referent]:
    directory = Directory(desk)
    for person in directory.people:
        names = names_of(person)
        first_names = (name.split()[0] for name in names)
        aliases = (*names, *first_names, *person.addresses, *(f"@{name}" for name in names))
        yield Referent(person.id, directory.label(person), "person", aliases=aliases)
    for name in desk.settings.owner_names:
        yield Referent("", name, "owner_name")
