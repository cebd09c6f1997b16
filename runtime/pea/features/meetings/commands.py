"""`pea meeting`: what to raise, what there is to prepare, and what came of it."""

from itertools import chain
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import joined, message
from pea.core.records import Block, Topic
from pea.features.meetings.finding import Meetings, found
from pea.features.meetings.preparing import OpenTopic, Preparation, open_topics
from pea.features.people.notes import keep_note
from pea.features.planning.real_calendar import is_mirrored
from pea.store.desk import Desk
from pea.store.lookup import normalized
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

_WHICH = "Its id, words of its title, or who it is with."


class ShowMeeting(Query):
    """Show when and where a meeting is, what to raise, what its people owe, and the last notes.

    Example: pea meeting show "Li Na"
    """

    skill = "planning"
    positional = ("meeting",)

    meeting: str | None = Field(None, description=f"{_WHICH} The next one if none.")
    on: str | None = Field(None, description="Its day, if it is not the next such meeting.")

    def run(self, desk: Desk) -> Answer:
        meetings = Meetings(desk)
        named = meetings.next(self.meeting, self.on)
        if self.meeting and not named:
            named = meetings.last(self.meeting, self.on)
        ready = Preparation(meetings, found(named, self.meeting))
        data = {
            "meeting": ready.meeting,
            "people": ready.people,
            "topics": [each.topic.text for each in ready.topics],
            "owed": ready.owed,
            "promised": ready.promised,
            "notes": ready.notes,
        }
        nothing = [message("meetings.nothing_to_prepare")] if ready.is_empty else []
        return Answer(data, joined([ready.message(), *nothing]))


class Raise(Command):
    """Add something to raise in the next such meeting. It moves with it, and stays until raised.

    Example: pea meeting raise "Li Na" "her promotion"
    """

    skill = "planning"
    positional = ("meeting", "topic")

    meeting: str = Field(description=_WHICH)
    topic: str = Field(pattern=r"\S", max_length=2_000, description="In the owner's words.")
    on: str | None = Field(None, description="Its day, if it is not the next such meeting.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        meetings, text = Meetings(work), self.topic.strip()
        meeting = meetings.next(self.meeting, self.on)
        if meeting is None and (people := meetings.directory.named_in(self.meeting)):
            # A note on a person comes up before the next meeting with them, once there is one.
            note = keep_note(work, text, people=tuple(people))
            work.tell(message("meetings.kept_for_person", people=people, text=text))
            return {"meeting": None, "topics": [], "note": note}
        meeting = found(meeting, self.meeting)
        topics = [each.topic.text for each in open_topics(meetings, meeting)]
        if normalized(text) not in map(normalized, topics):
            row, topics = work.db.get(Block, meeting.id), [*topics, text]
            _keep_topics(work, row, (*row.topics, Topic(text=text, since=meeting.start)))
        is_private = is_mirrored(meeting) or bool(meeting.organizer)
        work.tell(message("meetings.to_raise", meeting=meeting, topics=topics, private=is_private))
        return {
            "meeting": meeting.changed(topics=work.db.get(Block, meeting.id).topics),
            "topics": topics,
        }


def _keep_topics(work: UnitOfWork, row: Block, topics: tuple[Topic, ...]) -> None:
    needs_replan = work.needs_replan
    work.put(row.changed(topics=topics))
    work.needs_replan = needs_replan


def _fitting(topics: list[OpenTopic], words: str) -> list[OpenTopic]:
    said, texts = normalized(words), [(normalized(each.topic.text), each) for each in topics]
    return [each for text, each in texts if text == said] or [
        each for text, each in texts if said and (said in text or text in said)
    ]


def _named(topics: list[OpenTopic], said: list[str]) -> list[OpenTopic]:
    for words in said:
        if not _fitting(topics, words):
            known = [each.topic.text for each in topics]
            raise PeaError("meetings.unknown_topic", text=words, topics=known)
    return [each for each in topics if any(each in _fitting(topics, words) for words in said)]


class WrapUp(Command):
    """Say how a meeting went. A note is linked to it, and what was not raised carries over.

    With no note and no `--raised`, everything but what is `--left` counts as raised.

    Example: pea meeting wrap "Li Na" --left promotion
    Example: pea meeting wrap budget "We stay with the current warehouse"
    """

    skill = "planning"
    positional = ("meeting", "note")

    meeting: str | None = Field(None, description=f"{_WHICH} The last one if none.")
    note: str | None = Field(None, description="What was said or decided, in the owner's words.")
    raised: list[str] | None = Field(None, description="Topics that were raised, or are dropped.")
    left: list[str] | None = Field(None, description="Topics that were not.")
    on: str | None = Field(None, description="Its day, if it is not the last such meeting.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        meetings = Meetings(work)
        meeting = self._meeting(meetings)
        topics = open_topics(meetings, meeting)
        raised = self._raised(topics)
        for each in raised:
            row = work.db.get(Block, each.row.id)
            _keep_topics(work, row, tuple(topic for topic in row.topics if topic != each.topic))
        note = None
        if self.note and self.note.strip():
            people, links = tuple(meetings.people(meeting)), (f"{Block.table}:{meeting.id}",)
            note = keep_note(work, self.note, people=people, links=links)
        data = {
            "raised": [each.topic.text for each in raised],
            "left": [each.topic.text for each in topics if each not in raised],
        }
        work.tell(message("meetings.wrapped", meeting=meeting, note=note and note.text, **data))
        return data | {"meeting": meeting, "note": note}

    def _meeting(self, meetings: Meetings) -> Block:
        last = meetings.last(self.meeting, self.on)
        if not (self.raised and self.meeting):
            return found(last, self.meeting)
        # A topic can be dropped before its meeting, or long after it.
        row = meetings.desk.db.find(Block, self.meeting)
        candidates = [each for each in (last, meetings.next(self.meeting, self.on), row) if each]
        holding = (m for m in candidates if _fitting(open_topics(meetings, m), self.raised[0]))
        return found(next(chain(holding, candidates), None), self.meeting)

    def _raised(self, topics: list[OpenTopic]) -> list[OpenTopic]:
        left = _named(topics, self.left or [])
        if self.raised:
            return [each for each in _named(topics, self.raised) if each not in left]
        return [] if self.note and not left else [each for each in topics if each not in left]
