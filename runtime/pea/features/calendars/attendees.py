"""A meeting's people, by the names that the owner has for them."""

from collections.abc import Sequence

from pea.features.calendars.invitations import Attendee
from pea.features.people.directory import Directory
from pea.store.desk import Desk


class Guests:
    def __init__(self, desk: Desk) -> None:
        self._directory = Directory(desk)
        self._own = {address.lower() for address in desk.settings.owner_addresses}

    def names(self, attendees: Sequence[Attendee]) -> tuple[str, ...]:
        coming = (each for each in attendees if not each.declined and each.address not in self._own)
        return tuple(dict.fromkeys(filter(None, map(self._name, coming))))

    def _name(self, attendee: Attendee) -> str:
        known = self._directory.exactly(attendee.address)
        return (known[0].name if known else None) or attendee.name or attendee.address
