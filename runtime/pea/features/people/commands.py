"""`pea people`: who is known, and what the owner has ruled about their mail."""

import re
import unicodedata
from email.utils import parseaddr
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Person
from pea.engine import catalogue
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=^`{|}~-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}", re.ASCII)


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None


def name_and_address(text: str) -> tuple[str, str]:
    """From an address as it is typed or pasted, such as `Li Na <LiNa@example.com>`."""
    typed = unicodedata.normalize("NFKC", text).strip().removeprefix("mailto:")
    name, address = parseaddr(typed) if "<" in typed else ("", typed)
    if not is_address(address) or typed.count("@") > 1:
        raise PeaError("people.bad_address", text=text[:100])
    return name, address.lower()


def person_at(work: UnitOfWork, address: str) -> Person:
    known = work.db.select(Person, "lower(address) = ?", address)
    return known[0] if known else Person(address=address)


class AddPerson(Command):
    """Make a sender known. A VIP is matched by address, never by display name.

    Example: pea people add lina@example.com --vip --name 李娜
    """

    positional = ("address",)
    skill = "communications"

    address: str
    vip: bool | None = Field(None, description="Their mail is looked at without delay.")
    name: str | None = Field(None, description="What you call them, as in a follow-up.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        name, address = name_and_address(self.address)
        person = person_at(work, address)
        changes = {
            "name": self.name or name or person.name,
            "vip": person.vip if self.vip is None else self.vip,
            "ruling": None if self.vip and person.ruling == "noise" else person.ruling,
        }
        person = work.put(person.changed(**changes))
        work.tell(message("people.added", person=person))
        return {"person": person}


class ListPeople(Query):
    """List the people whom you have added or ruled on.

    Example: pea people list
    """

    skill = "communications"

    def run(self, desk: Desk) -> Answer:
        people = desk.db.select(Person, order="vip DESC, address")
        hooks = catalogue.hooks(lambda feature: feature.correspondents)
        learned = len({address for hook in hooks for address in hook(desk)})
        shown = message("people.list", people=people, learned=learned)
        return Answer({"people": people, "learned_from_sent": learned}, shown)
