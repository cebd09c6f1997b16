"""Finding a person by any of their spellings, and knowing the owner's own names."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable

from pea.core.errors import PeaError
from pea.core.messages import Button, Call, message
from pea.core.records import Person
from pea.store.desk import Desk
from pea.store.lookup import normalized
from pea.store.unit_of_work import UnitOfWork

_FIRST_PERSON = ("我", "我自己", "自己", "本人", "i", "me", "myself")


def _key(spelling: str) -> str:
    """An address keeps its dots, since li.na@ and lina@ are two people."""
    plain = unicodedata.normalize("NFKC", spelling).strip().removeprefix("@")
    return plain.lower() if "@" in plain else normalized(plain)


def _is_name(spelling: str) -> bool:
    return bool(spelling.strip()) and "@" not in spelling[1:]


def names_of(person: Person) -> list[str]:
    """What they are called, without addresses."""
    return [each for each in (person.name or "", *person.spellings) if _is_name(each)]


def is_named_in(name: str, text: str) -> bool:
    """A Latin name must be a whole word. One character alone names nobody in running text."""
    pattern = rf"(?<![a-z]){re.escape(name)}(?![a-z])" if name.isascii() else re.escape(name)
    return len(name) > 1 and re.search(pattern, text, re.IGNORECASE) is not None


def is_owner(desk: Desk, name: str) -> bool:
    own = (*_FIRST_PERSON, *desk.settings.owner_names, *desk.settings.owner_addresses)
    return _key(name) in map(_key, own)


class Directory:
    """Everyone who is stored, read once. Records hold a person as text, which this resolves."""

    def __init__(self, desk: Desk) -> None:
        self.people = desk.db.select(Person)
        self._exact: dict[str, list[Person]] = defaultdict(list)
        self._by_first_name: dict[str, list[Person]] = defaultdict(list)
        # Where nothing else tells two of one name apart, the order in which they came does.
        self._numbered: dict[str, str] = {}
        seen: Counter[str] = Counter()
        for person in self.people:
            names, role = names_of(person), person.role or ""
            if names:
                seen[_key(names[0])] += 1
                self._numbered[person.id] = f"{names[0]} ({seen[_key(names[0])]})"
            with_role = [each for name in names for each in (name + role, role + name)]
            ids = (person.id, person.feishu_id, self._numbered.get(person.id))
            spellings = (*ids, *person.addresses, *names, *with_role)
            for key in {_key(each) for each in spellings if each}:
                self._exact[key].append(person)
            for key in {_key(name.split()[0]) for name in names if len(name.split()) > 1}:
                self._by_first_name[key].append(person)

    def exactly(self, spelling: str) -> list[Person]:
        """By a name, a name with its role, an address, a Feishu id or our own id."""
        return self._exact.get(_key(spelling), [])

    def matching(self, spelling: str) -> list[Person]:
        """As `exactly`, or else by a first name."""
        return self.exactly(spelling) or self._by_first_name.get(_key(spelling), [])

    def find(self, spelling: str) -> Person | None:
        """None for a stranger. Two who are called that are an error, which asks."""
        found = self.matching(spelling)
        if len(found) > 1:
            labels = [self.label(each) for each in found]
            raise PeaError("people.ambiguous_person", name=spelling, names=labels)
        return found[0] if found else None

    def label(self, person: Person) -> str:
        """The plainest spelling that means nobody else."""
        with_role = person.name and person.role and f"{person.name} ({person.role})"
        spellings = (person.name, with_role, *names_of(person))
        own = (each for each in spellings if each and len(self.exactly(each)) == 1)
        return next(own, self._numbered.get(person.id) or person.address or person.id)

    def canonical(self, spelling: str) -> str:
        """One text for all of a person's spellings. An unknown or shared name stays as it is."""
        found = self.matching(spelling)
        return self.label(found[0]) if len(found) == 1 else spelling.strip().removeprefix("@")

    def identity(self, spelling: str) -> str:
        """Equal for two spellings of one person, stored or not."""
        return _key(self.canonical(spelling))

    def names_for(self, spelling: str) -> list[str]:
        """Every word by which a text or a record may mean that person."""
        found = self.matching(spelling)
        if len(found) != 1:
            return [self.canonical(spelling)]
        names = names_of(found[0])
        return [found[0].id, *names, *(name.split()[0] for name in names), *found[0].addresses]

    def is_about(self, spelling: str, text: str) -> bool:
        if self.matching(spelling):
            return self.canonical(spelling) in self.named_in(text)
        return is_named_in(self.canonical(spelling), text)

    def named_in(self, text: str) -> list[str]:
        """The labels of those whom a text names. A name that two share names neither."""
        found: dict[str, None] = {}
        names = {name for person in self.people for name in names_of(person)}
        names |= {name.split()[0] for name in names if len(name.split()) > 1}
        for name in sorted(names, key=lambda name: (-len(name), name)):
            if is_named_in(name, text):
                # 王建 is not named by 王建国.
                text = text.replace(name, " ")
                if len(self.matching(name)) == 1:
                    found[self.canonical(name)] = None
        return list(found)


def find_person(desk: Desk, spelling: str) -> Person | None:
    return Directory(desk).find(spelling)


def refuse_shared_name(desk: Desk, spelling: str, retry: Callable[[str], Call]) -> None:
    """Asks which person is meant, with a button for each that makes the call again."""
    directory = Directory(desk)
    labels = [directory.label(each) for each in directory.matching(spelling)]
    if len(labels) > 1:
        error = PeaError("people.ambiguous_person", name=spelling, names=labels)
        error.message = error.message.offering(
            *(Button(message("people.label", name=each), (retry(each),)) for each in labels)
        )
        raise error


def name_to_store(desk: Desk, spelling: str) -> str:
    """For a record's `person`: the owner's own word if that is a name, and never a shared one."""
    directory = Directory(desk)
    person = directory.find(spelling)
    typed = spelling.strip().removeprefix("@")
    if person is None or _key(typed) in map(_key, names_of(person)):
        return typed
    return directory.label(person)


def know_person(work: UnitOfWork, spelling: str) -> Person:
    """The person who is called that, stored now if they are new."""
    typed = spelling.strip().removeprefix("@")
    values = {"address": typed.lower()} if "@" in typed else {"name": typed}
    return find_person(work, typed) or work.put(Person.checked(values))
