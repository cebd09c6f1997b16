"""`pea people`: who is known, and what the owner has ruled about their mail."""

import re
import unicodedata
from email.utils import parseaddr
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Button, Call, Message, message
from pea.core.records import Person
from pea.core.settings import Settings
from pea.engine import catalogue
from pea.features.people.directory import Directory, names_of
from pea.features.people.spellings import keeping_records, merged, with_spellings, without_spellings
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=^`{|}~-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}", re.ASCII)
_MEANT_AS_AN_ADDRESS = re.compile(r"@|\w\.[a-z]{2,}$", re.ASCII)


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
    known = Directory(work).exactly(address)
    return known[0] if known else Person(address=address)


def _spelling(text: str) -> str:
    """A name as it is, and whatever is meant as an address checked as one."""
    typed = unicodedata.normalize("NFKC", text).strip().removeprefix("@")
    is_name = any(map(str.isalpha, typed)) and not _MEANT_AS_AN_ADDRESS.search(typed)
    return typed if is_name else name_and_address(text)[1]


class AddPerson(Command):
    """Add a person, or add to what is known of one. A name is enough.

    For mail, a VIP is matched by address, never by display name.

    Example: pea people add 王建国 --also 王总 --role CFO
    Example: pea people add lina@example.com --vip --name 李娜
    """

    positional = ("address",)
    skill = "communications"

    address: str = Field(description="Their name or their mail address.")
    vip: bool | None = Field(None, description="Their mail is looked at without delay.")
    name: str | None = Field(None, description="What you call them, as in a follow-up.")
    also: list[str] = Field(default_factory=list, description="Another name or address of theirs.")
    without: list[str] = Field(default_factory=list, description="A spelling that is not theirs.")
    role: str | None = Field(None, description="Such as CFO. It tells two of one name apart.")
    feishu_id: str | None = Field(None, description="Their open_id in Feishu.")
    new: bool = Field(False, description="A second person with a name that is taken.")
    merge: bool = Field(False, description="Whoever is stored under --also is this same person.")
    me: bool = Field(False, description="These are the owner's own names, not another person's.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        if self.me:
            return self._name_the_owner(work)
        directory = Directory(work)
        person = self._meant(directory)
        also = list(map(_spelling, self.also))
        others = self._others(directory, person, also)
        for other in others:
            person = merged(person, other)
        person = without_spellings(with_spellings(person, also), self.without).changed(
            role=self.role or person.role,
            feishu_id=self.feishu_id or person.feishu_id,
            vip=person.vip if self.vip is None else self.vip,
            ruling=None if self.vip and person.ruling == "noise" else person.ruling,
        )
        with keeping_records(work, {other.id: person.id for other in others}):
            for other in others:
                work.remove(other)
            person = work.put(person)
        work.tell(message("people.known", line=line_for(Directory(work), person)))
        return {"person": person}

    def _name_the_owner(self, work: UnitOfWork) -> dict[str, Any]:
        given = [*work.settings.owner_names, *map(_spelling, (self.address, *self.also))]
        names = [each for each in dict.fromkeys(given) if each not in self.without]
        work.configure("owner_names", names, Settings)
        work.tell(message("people.own_names", names=names))
        return {"person": None, "owner_names": names}

    def _meant(self, directory: Directory) -> Person:
        spelling, name = _spelling(self.address), (self.name or "").strip()
        if "@" in spelling:
            name = name or name_and_address(self.address)[0]
            # Someone who was known by name alone gets the address.
            namesakes = [] if self.new else directory.exactly(name)
            is_theirs = len(namesakes) == 1 and not namesakes[0].address
            known = directory.exactly(spelling) or (namesakes if is_theirs else [])
            person = with_spellings(known[0], [spelling]) if known else Person(address=spelling)
        elif self.new or not directory.exactly(spelling):
            person = Person(name=spelling)
        else:
            person = directory.find(spelling) or Person(name=spelling)
        return person.changed(name=name or person.name)

    def _others(self, directory: Directory, person: Person, also: list[str]) -> list[Person]:
        """Those who are stored under the new spellings. Only the owner can say that two are one."""
        taken = (directory.find(each) for each in also if directory.exactly(each))
        others = list({each.id: each for each in taken if each and each.id != person.id}.values())
        if others and not self.merge:
            names = [directory.label(each) for each in others]
            error = PeaError("people.spelling_taken", name=self.address, names=names)
            given = self.model_dump(exclude_defaults=True) | {"merge": True}
            same = Button(message("people.same_person"), (Call("people add", given),))
            error.message = error.message.offering(same)
            raise error
        return others


def line_for(directory: Directory, person: Person) -> Message:
    label = directory.label(person)
    others = [each for each in (*names_of(person), *person.addresses) if each not in label]
    role = None if (person.role or "") in label else person.role
    return message("people.line", label=label, others=others, role=role, person=person)


class ListPeople(Query):
    """List the people whom you have added or ruled on.

    Example: pea people list
    """

    skill = "communications"

    def run(self, desk: Desk) -> Answer:
        people = desk.db.select(Person, order="vip DESC, address, name")
        directory = Directory(desk)
        hooks = catalogue.hooks(lambda feature: feature.correspondents)
        learned = len({address for hook in hooks for address in hook(desk)})
        shown = message(
            "people.everyone", lines=[line_for(directory, each) for each in people], learned=learned
        )
        return Answer({"people": people, "learned_from_sent": learned}, shown)
