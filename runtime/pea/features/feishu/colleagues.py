"""Who a name is in Feishu: from mentions, from a search, and the owner's own names."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Person
from pea.engine.execute import execute
from pea.features.feishu.api import calendar, consent, contacts
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.errors import PASSING, FeishuError
from pea.features.feishu.api.own_calendar import Guest
from pea.features.people.directory import Directory, is_owner, names_of
from pea.features.people.spellings import keeping_records
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# On which day Feishu was last asked for the owner's names.
_NAMES_ASKED = StateKey[str | None]("feishu_owner_names_asked", None)


class LearnFeishuPeople(Command):
    # By open id.
    names: dict[str, str]
    # What the owner calls the one person in `names`, where they have approved that this is them.
    called: str | None = None

    def handle(self, work: UnitOfWork) -> None:
        for open_id, name in self.names.items():
            directory = Directory(work)
            meant = directory.matching(self.called) if self.called else []
            if len(meant) == 1 and not (meant[0].feishu_id or directory.exactly(open_id)):
                work.put(meant[0].changed(feishu_id=open_id))
                directory = Directory(work)
            if known := directory.exactly(open_id):
                if known[0] not in directory.exactly(name):
                    work.put(known[0].changed(spellings=(*known[0].spellings, name)))
            elif len(namesakes := directory.exactly(name)) == 1 and not namesakes[0].feishu_id:
                work.put(namesakes[0].changed(feishu_id=open_id))
            else:
                with keeping_records(work, {}):
                    work.put(Person(name=name, feishu_id=open_id))


class LearnOwnerNames(Command):
    names: list[str]

    def handle(self, work: UnitOfWork) -> None:
        work.configure("owner_names", self.names)


def learn(desk: Desk, names: dict[str, str], called: str | None = None) -> dict[str, str]:
    """By open id: a spelling that means this person and no namesake."""
    learning = LearnFeishuPeople(names=names, called=called)
    execute(desk, [learning], actor="tick", reason=message("feishu.people"))
    directory = Directory(desk)
    return {
        open_id: name
        if len(directory.exactly(name)) == 1
        else directory.label(directory.exactly(open_id)[0])
        for open_id, name in names.items()
    }


def spelled(desk: Desk, mentions: Sequence[Json]) -> list[Json]:
    """The mentions in a message of the owner's, whose people are known from now on."""
    owner = desk.config.override("feishu.owner")
    # An event gives an object where the chat's history gives the id itself.
    given = (each.get("id") or "" for each in mentions)
    ids = [str(each.get("open_id") if isinstance(each, dict) else each) for each in given]
    names = {
        open_id: each["name"].strip()
        for open_id, each in zip(ids, mentions, strict=True)
        if open_id.startswith("ou_") and open_id != owner
        if (each.get("name") or "").strip() and each.get("mentioned_type") != "bot"
    }
    spellings = learn(desk, names) if names else {}
    return [
        each | {"name": spellings.get(open_id, each.get("name", ""))}
        for open_id, each in zip(ids, mentions, strict=True)
    ]


def learn_owner_names(desk: Desk) -> None:
    """While there are none, and once a month. Without the scope the owner is asked instead."""
    month = f"{desk.today:%Y-%m}"
    if desk.settings.owner_names or _NAMES_ASKED.get(desk.db) == month:
        return
    try:
        feishu = Feishu(desk)
        if names := contacts.names(feishu, [feishu.owner]).get(feishu.owner):
            reason = message("feishu.people")
            execute(desk, [LearnOwnerNames(names=names)], actor="tick", reason=reason)
    except FeishuError as error:
        if error.code in PASSING:
            return
    _NAMES_ASKED.set(desk.db, month)


def known(desk: Desk, spelling: str) -> Guest | None:
    """With no call."""
    found = Directory(desk).matching(spelling)
    if len(found) == 1 and found[0].feishu_id:
        return Guest(name=found[0].name or spelling, id=found[0].feishu_id)
    return None


def colleague(desk: Desk, spelling: str) -> Guest | None:
    """None for someone whom Feishu does not know by that name. Two of a name are an error."""
    person = Directory(desk).find(spelling)
    if guest := known(desk, spelling):
        return guest
    if not consent.is_given(desk, "contact:user:search"):
        return None
    names = names_of(person) if person else [spelling] * ("@" not in spelling[1:])
    for name in (each.removeprefix("@").casefold() for each in names):
        listed = contacts.search(AsOwner(desk, essential=True), name)
        whole = {key: each for key, each in listed.items() if each.casefold() == name}
        # A first name will do, but no part of a word: 王建 is not 王建国.
        found = whole or {key: e for key, e in listed.items() if name in e.casefold().split()}
        if len(found) > 1:
            raise PeaError("feishu_changes.namesakes", name=spelling, count=len(found))
        for open_id, full_name in found.items():
            if whole:
                learn(desk, whole)
            return Guest(name=full_name, id=open_id)
    return None


def busy_times(
    desk: Desk, names: Sequence[str], start: datetime, end: datetime
) -> dict[str, list[tuple[datetime, datetime]]]:
    if not desk.config.override("feishu.owner") or desk.db.connection.in_transaction:
        return {}
    ids = {}
    for name in names:
        with suppress(PeaError):
            if not is_owner(desk, name) and (guest := colleague(desk, name)):
                ids[name] = guest.id
    # The owner sees colleagues whom the app is not available to.
    caller = AsOwner if consent.is_given(desk, "calendar:calendar.free_busy:read") else Feishu
    try:
        feishu = caller(desk, essential=True)
        found = calendar.busy_times_of(feishu, sorted(set(ids.values())), start, end)
    except FeishuError:
        return {}
    return {
        name: [(each.start, each.end) for each in found[open_id]]
        for name, open_id in ids.items()
        if open_id in found
    }
