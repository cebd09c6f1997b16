"""Putting things into memory, and the owner's view and control of it."""

from datetime import date, timedelta
from typing import Any, Literal

from pydantic import Field

from pea.core.clock import day_of, end_of
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.core.records import AuditRow, MemoryEntry, Task
from pea.core.secrets import looks_secret
from pea.features.memory import habits
from pea.features.memory.effects import live_entries, parts
from pea.features.memory.settings import MemoryRules
from pea.language import resolve
from pea.language.messages import preferences
from pea.language.when import find_phrases
from pea.store.desk import Desk
from pea.store.lookup import find_task
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

LAYERS = ("current_state", "patterns", "profile")


def described(desk: Desk, entry: MemoryEntry) -> Message:
    """What the entry changes."""
    lifted = desk.db.find(Task, entry.effect.get("lift"))
    title, is_well = lifted and lifted.title, entry.topic.startswith("well")
    each = [
        message("memory.effect", effect=effect, title=title, is_well=is_well)
        for effect in parts(entry.effect)
    ]
    return message("memory.effects", each=each)


def _checked(text: str) -> str:
    if looks_secret(text):
        raise PeaError("memory.secret")
    return text


def _find(desk: Desk, name: str) -> MemoryEntry:
    entries = live_entries(desk)
    found = [entry for entry in entries if entry.id == name] or [
        entry for entry in entries if name.strip() and name.casefold() in entry.text.casefold()
    ]
    if len(found) != 1:
        raise PeaError("memory.unknown_entry", name=name, count=len(found))
    return found[0]


class Note(Command):
    """Remember the owner's words. A state or correction expires; only a preference lasts.

    Example: pea memory note "tired today" --kind state
    Example: pea memory note "this should not have slipped" --kind correction --task research
    Example: pea memory note "from now on no work on Friday afternoons" --kind preference
    """

    positional = ("text",)
    skill = "memory"

    text: str = Field(description="The owner's own words.")
    kind: Literal["state", "correction", "preference"] = Field(
        "state", description='A preference needs the owner\'s own "always" or "from now on".'
    )
    task: str | None = Field(None, description="The task that a correction lifts: id or title.")
    until: str | None = Field(None, description="When a state ends, in words or as a date.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        _checked(self.text)
        week = timedelta(days=work.config.get(MemoryRules).state_days)
        values: dict[str, Any] = {"text": self.text, "expires_at": work.now + week}
        # A model cannot make one remark permanent by calling it a preference.
        is_owners = work.actor == "owner" or preferences.is_lasting(self.text)
        if self.kind == "preference" and is_owners:
            values |= {
                "layer": "profile",
                "expires_at": None,
                "effect": habits.habit(self.text),
            }
        elif self.kind == "state":
            values |= _state(work, self.text, self.until)
        if self.task:
            task_id = find_task(work, self.task).id
            values |= {"topic": f"lift:{task_id}", "effect": {"lift": task_id}}
        entry = MemoryEntry.checked(values)
        if twin := _twin(work, entry):
            entry = twin
        else:
            _supersede(work, entry)
            entry = work.put(entry)
        work.tell(message("memory.noted", entry=entry, effect=described(work, entry)))
        if "lift" in entry.effect:
            _take_back_deferral(work, work.db.get(Task, entry.effect["lift"]))
        if entry.layer == "profile" and not entry.effect:
            _offer_to_lift(work, entry.text)
        return {"entry": entry}


def _take_back_deferral(work: UnitOfWork, task: Task) -> None:
    """Work that should not have been put off is free to start, and gets its deadline back."""
    if not (task.is_open and task.defer_count and task.not_before):
        return
    changed_start = "target = ? AND json_type(\"before\", '$.not_before') NOT NULL"
    last = work.db.select(AuditRow, changed_start, f"{Task.table}:{task.id}")[-1:]
    back = task.changed(not_before=None, defer_count=0)
    for row in last:
        before, after = row.before or {}, row.after or {}
        if "due" in before and task.changed(due=after["due"]).due == task.due:
            back = back.changed(due=before["due"])
    work.put(back)
    work.tell(message("memory.taken_back", due=back.due if back.due != task.due else None))


def _supersede(work: UnitOfWork, new: MemoryEntry) -> None:
    """There is one lunch, so a new time for it ends the old."""
    for old in live_entries(work):
        if "lunch" in new.effect and old.effect.keys() == {"lunch"}:
            work.remove(old)


def _offer_to_lift(work: UnitOfWork, text: str) -> None:
    """ "Fridays are fine again" may take a rule back, and only the owner can say."""
    for old in live_entries(work):
        barred = old.effect.get("no_work") or old.effect.get("no_meetings")
        if barred and habits.speaks_of(text, *barred):
            forget = button(message("memory.forget_old"), "memory forget", entry=old.id)
            work.tell(message("memory.still_holds", text=old.text).offering(forget))


def _twin(desk: Desk, new: MemoryEntry) -> MemoryEntry | None:
    """The same remark on another day is no twin: it is evidence of a pattern."""

    def gist(entry: MemoryEntry) -> tuple[Any, ...]:
        ends_on = entry.expires_at and day_of(entry.expires_at, desk.zone)
        said_on = day_of(entry.created_at, desk.zone) if entry is not new else desk.today
        return entry.layer, entry.text, entry.effect, ends_on, ends_on and said_on

    return next((entry for entry in live_entries(desk) if gist(entry) == gist(new)), None)


def _state(work: UnitOfWork, text: str, until: str | None = None) -> dict[str, Any]:
    """The fields that a state's words give its entry. Being well ends being ill or tired."""
    condition = preferences.condition(text)
    first, last = _days(work, text, until)
    last = min(last, work.today + timedelta(days=work.config.get(MemoryRules).state_days - 1))
    days = [(first + timedelta(n)).isoformat() for n in range((last - first).days + 1)]
    if condition is None:
        return {"expires_at": end_of(last, work.zone)} if until else {}
    if condition == "well":
        for entry in live_entries(work):
            if entry.layer == "current_state" and entry.topic.startswith(("tired", "ill")):
                work.remove(entry)
    kind = "days_off" if condition in ("ill", "off") else "light_days"
    return {
        "topic": f"{condition}:{first.weekday()}",
        "effect": {kind: days} if days and condition != "well" else {},
        "expires_at": end_of(last, work.zone),
    }


def _days(desk: Desk, text: str, until: str | None) -> tuple[date, date]:
    """The days that the words are about; today if they name none."""
    now, workdays, zone = desk.local_now, desk.settings.workdays, desk.zone
    first = last = desk.today
    phrases = find_phrases(text, now, workdays)
    for phrase in phrases:
        if isinstance(phrase.value, date) and phrase.names_day:
            start, end = day_of(phrase.value, zone), day_of(phrase.until or phrase.value, zone)
            if end >= desk.today:
                first = max(start, desk.today) if phrase.role in ("at", "start") else desk.today
                last = end
                break
    if until:
        last = max(day_of(resolve.deadline(until, now, workdays), zone), first)
    lengths = [each.value for each in phrases if isinstance(each.value, int)]
    if first == last and len(lengths) == 1 and preferences.is_absence_ahead(text):
        most = desk.config.get(MemoryRules).state_days
        last += timedelta(days=min(max(lengths[0] // (24 * 60), 1), most) - 1)
    return first, last


class ShowMemory(Query):
    """Show all that is remembered, with what each entry changes.

    Example: pea memory show
    """

    skill = "memory"

    def run(self, desk: Desk) -> Answer:
        entries = live_entries(desk)
        layers = {name: [entry for entry in entries if entry.layer == name] for name in LAYERS}
        shown = {
            name: [{**vars(entry), "does": described(desk, entry)} for entry in listed]
            for name, listed in layers.items()
        }
        return Answer(layers, message("memory.shown", layers=shown))


class EditMemory(Command):
    """Reword an entry. A state or a preference then holds as the new words say.

    Example: pea memory edit Friday "no work on Friday after 15:00"
    """

    positional = ("entry", "text")
    skill = "memory"

    entry: str = Field(description="Its id, or words from it.")
    text: str = Field(description="The owner's new words.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        entry = _find(work, self.entry).changed(text=_checked(self.text))
        if entry.layer == "profile" and not entry.topic:
            entry = entry.changed(effect=habits.habit(self.text))
        elif entry.layer == "current_state" and "lift" not in entry.effect:
            entry = entry.changed(**{"topic": "", "effect": {}} | _state(work, self.text))
        entry = work.put(entry)
        work.tell(message("memory.noted", entry=entry, effect=described(work, entry)))
        return {"entry": entry}


class Forget(Command):
    """Remove an entry, and what it changed.

    Example: pea memory forget Friday
    """

    positional = ("entry",)
    skill = "memory"

    entry: str = Field(description="Its id, or words from it.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        entry = _find(work, self.entry)
        work.remove(entry)
        work.tell(message("memory.forgotten", text=entry.text))
        return {"forgotten": entry.id}


class Confirm(Command):
    """Keep a pattern for good. Only the owner can.

    Example: pea memory confirm writing
    """

    positional = ("entry",)
    level = "L2"

    entry: str = Field(description="Its id, or words from it.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        entry = _find(work, self.entry)
        if entry.layer == "current_state":
            raise PeaError("memory.not_a_pattern", text=entry.text)
        entry = work.put(entry.changed(layer="profile", expires_at=None))
        work.tell(message("memory.noted", entry=entry, effect=described(work, entry)))
        return {"entry": entry}
