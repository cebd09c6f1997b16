"""Links a note that is typed during or after a meeting, and is about it, to that meeting."""

import re
from datetime import timedelta

from pea.core.records import Block, Note
from pea.store.unit_of_work import UnitOfWork

# For how long a note on one of its people, or on "the meeting", is taken to be about it.
_JUST_NOW = timedelta(hours=2)
_BY_TITLE = timedelta(days=1)
_THE_MEETING = re.compile(
    r"会上|刚才|刚开完|\b(?:the|that|this|our) (?:meeting|call)\b", re.IGNORECASE
)


def link_new_notes(work: UnitOfWork) -> None:
    made = (each.target.partition(":") for each in work.changes if each.before is None)
    notes = [work.db.find(Note, key) for table, _, key in made if table == Note.table]
    for note in filter(None, notes):
        if note.created_at == work.now and (meeting := _meeting_of(work, note)):
            links = dict.fromkeys([*note.links, f"{Block.table}:{meeting.id}"])
            work.put(note.changed(links=tuple(links)))


def _meeting_of(work: UnitOfWork, note: Note) -> Block | None:
    from pea.features.meetings.finding import Meetings, meetings_between
    from pea.features.people.directory import is_named_in

    meetings = Meetings(work)
    latest_first = meetings_between(work, work.now - _BY_TITLE, work.now)[::-1]
    recent = [each for each in latest_first if each.end > work.now - _JUST_NOW]
    about = set(map(meetings.directory.canonical, note.people))
    fitting = (
        *(each for each in latest_first if is_named_in(each.title, note.text)),
        *(each for each in recent if about & set(meetings.people(each))),
        *(recent if _THE_MEETING.search(note.text) else ()),
    )
    return next(iter(fitting), None)
