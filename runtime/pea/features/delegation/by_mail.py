"""How to address a person, and whether a mail can reach them."""

from pea.features.mail import health
from pea.features.mail.follow_ups import addresses_of
from pea.features.people.directory import find_person
from pea.store.desk import Desk


def can_be_mailed(desk: Desk, name: str) -> bool:
    return bool(health.HEALTH.get(desk.db) and addresses_of(desk, name))


def greeting_name(desk: Desk, spelling: str) -> str | None:
    """Without the role or number that tells namesakes apart, and never an address."""
    person = find_person(desk, spelling)
    if person is None:
        return None if "@" in spelling else spelling
    return spelling if spelling in person.spellings and "@" not in spelling else person.name
