"""`pea note`: keeping, listing, correcting and forgetting notes."""

from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Button, Call, Message, message
from pea.core.records import Note, NoteKind
from pea.core.widths import clipped
from pea.features.people.dealings import notes_about
from pea.features.people.directory import name_to_store
from pea.features.people.notes import keep_note, linked
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

NEWEST_FIRST = "created_at DESC, rowid DESC"
_RECEIPT_COLUMNS = 120
_LINE_COLUMNS = 600
_MOST_CHOICES = 4


def line_for(note: Note) -> Message:
    kind = message("notes.kind", kind=note.kind)
    text = clipped(note.text, _LINE_COLUMNS)
    return message("notes.line", text=text, kind=kind, at=note.created_at)


class AddNote(Command):
    """Keep a fact, a decision or an idea. It does not expire, and `pea find` finds it again.

    Example: pea note add "The Shenzhen budget is capped at 2m" --kind decision
    """

    positional = ("text",)
    skill = "memory"

    text: str = Field(description="The owner's own words.")
    kind: NoteKind = Field("fact", description="What sort of note it is.")
    person: list[str] = Field(
        default_factory=list, description="Whom it concerns but does not name."
    )

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        people = tuple(name_to_store(work, each) for each in self.person)
        note = keep_note(work, self.text, self.kind, people=people)
        kind = message("notes.kind", kind=note.kind)
        work.tell(message("notes.kept", kind=kind, text=clipped(note.text, _RECEIPT_COLUMNS)))
        return vars(note)


class _OnNote(Command):
    skill = "memory"

    note: str = Field(description="Its id, or words of its text.")

    def found(self, work: UnitOfWork, command: str) -> Note:
        if note := work.db.find(Note, self.note):
            return note
        words = self.note.split()
        holds = " AND ".join(["instr(lower(text), lower(?))"] * len(words[:20])) or "0"
        found = work.db.select(Note, holds, *words[:20], order=NEWEST_FIRST)
        found = [each for each in found if each.text == self.note] or found
        if not found:
            raise PeaError("notes.unknown_note", words=self.note)
        if len(found) == 1:
            return found[0]
        error = PeaError("notes.ambiguous_note", words=self.note, count=len(found))
        for each in found[:_MOST_CHOICES]:
            call = Call(command, self.model_dump(exclude_defaults=True) | {"note": each.id})
            label = message("people.label", name=clipped(each.text, 40))
            error.message = error.message.offering(Button(label, (call,)))
        raise error


class EditNote(_OnNote):
    """Correct a note: all of its text, or some words of it.

    Example: pea note edit "Shenzhen budget" 2.5m --instead-of 2m
    """

    positional = ("note", "text")

    text: str | None = Field(None, description="The new text.")
    instead_of: str | None = Field(None, description="Replace only these words by the new text.")
    kind: NoteKind | None = Field(None, description="What sort of note it is.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        old = self.found(work, "note edit")
        note = old.changed(kind=self.kind or old.kind)
        if self.text is not None:
            if self.instead_of and self.instead_of not in old.text:
                raise PeaError("notes.not_in_note", words=self.instead_of)
            text = old.text.replace(self.instead_of or old.text, self.text)
            # What only the old words named goes with them.
            named = linked(work, old.changed(people=(), links=()))
            people = [each for each in old.people if each not in named.people]
            links = [each for each in old.links if each not in named.links]
            note = linked(work, note.changed(text=text, people=people, links=links))
        note = work.put(note)
        work.tell(message("notes.corrected", text=clipped(note.text, _RECEIPT_COLUMNS)))
        return vars(note)


class ForgetNote(_OnNote):
    """Delete a note.

    Example: pea note forget "parking space"
    """

    positional = ("note",)

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        note = self.found(work, "note forget")
        work.remove(note)
        work.tell(message("notes.forgotten", text=clipped(note.text, _RECEIPT_COLUMNS)))
        return vars(note)


class ListNotes(Query):
    """List notes, the newest first.

    Example: pea note list --kind decision
    """

    skill = "memory"

    kind: NoteKind | None = Field(None, description="Only this sort.")
    person: str | None = Field(None, description="Only those about this person.")
    limit: int = Field(15, ge=1, description="How many at most.")

    def run(self, desk: Desk) -> Answer:
        if self.person:
            notes = notes_about(desk, self.person, most=-1)
        else:
            notes = desk.db.select(Note, order=NEWEST_FIRST)
        notes = [each for each in notes if self.kind in (None, each.kind)]
        shown, more = notes[: self.limit], len(notes[self.limit :])
        told = message("notes.list", lines=list(map(line_for, shown)), more=more)
        return Answer({"notes": shown, "more": more}, told)
