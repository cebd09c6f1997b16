"""What there is to prepare for a meeting."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from pea.core.messages import Message, button, message
from pea.core.records import Block, Note, Task, Topic
from pea.features.meetings.finding import Meetings
from pea.features.people.dealings import notes_about, owed_by, promised_to
from pea.features.planning.blocks import block_line
from pea.features.planning.meeting_rules import MeetingRules

# A larger meeting is no occasion to go through what each guest owes.
_MOST_PEOPLE = 12


@dataclass(frozen=True)
class OpenTopic:
    topic: Topic
    # The row that holds it, which may be an earlier meeting's.
    row: Block
    # When it was to be raised, if that has passed.
    left_from: datetime | None


def open_topics(meetings: Meetings, meeting: Block) -> list[OpenTopic]:
    """A topic stays on its row until it is raised, and counts for each later such meeting."""
    now, found = meetings.desk.now, []
    for row in meetings.desk.db.select(Block, "topics != '[]'", order="start"):
        if row.id == meeting.id:
            for topic in row.topics:
                since = topic.since if row.rrule else None
                if not since or since < meeting.end:
                    is_left = since is not None and since < min(now, meeting.start)
                    found.append(OpenTopic(topic, row, since if is_left else None))
            continue
        is_off = row.status == "cancelled"
        is_over = not row.rrule and row.end <= min(now, meeting.start)
        if (is_over or (is_off and row.updated_at < meeting.end)) and meetings.are_alike(
            row, meeting
        ):
            found += [OpenTopic(topic, row, None if is_off else row.start) for topic in row.topics]
    return found


class Preparation:
    def __init__(self, meetings: Meetings, meeting: Block) -> None:
        self.meetings, self.desk, self.meeting = meetings, meetings.desk, meeting
        self.topics = open_topics(meetings, meeting)
        self.people = meetings.people(meeting)
        few = self.people if len(self.people) <= _MOST_PEOPLE else []
        self.owed: list[Task] = [task for name in few for task in owed_by(self.desk, name)]
        self.promised: list[Task] = [task for name in few for task in promised_to(self.desk, name)]
        self._few = few

    @cached_property
    def notes(self) -> list[Note]:
        """Those on this meeting and its like first, then those on its people. The latest first."""
        most, db = self.desk.config.get(MeetingRules).notes_shown, self.desk.db
        same = "id = ? OR uid = ? OR (title = ? AND source IS NULL AND block_type = 'EVENT')"
        meeting = self.meeting
        linked = (
            "EXISTS (SELECT 1 FROM json_each(links) WHERE value IN "
            f"(SELECT 'schedule_blocks:' || id FROM schedule_blocks WHERE {same}))"
        )
        latest = "created_at DESC, rowid DESC"
        own = db.select(Note, linked, meeting.id, meeting.uid, meeting.title, order=latest)
        theirs = [note for name in self._few for note in notes_about(self.desk, name, most)]
        theirs.sort(key=lambda note: note.created_at, reverse=True)
        return list({note.id: note for note in own + theirs}.values())[:most]

    @property
    def is_empty(self) -> bool:
        return not (self.topics or self.owed or self.promised or self.notes)

    def message(self, headline: str = "meetings.plain", **values: object) -> Message:
        def brief(tasks: list[Task]) -> list[dict[str, object]]:
            return [{"title": t.title, "person": t.person, "due": t.due} for t in tasks]

        told = message(
            "meetings.preparation",
            headline=message(headline, line=block_line(self.desk, self.meeting), **values),
            link=self.meeting.link,
            topics=[{"text": each.topic.text, "left_from": each.left_from} for each in self.topics],
            owed=brief(self.owed),
            promised=brief(self.promised),
            notes=[{"text": note.text, "at": note.created_at} for note in self.notes],
        )
        if left := [each.topic.text for each in self.topics if each.left_from]:
            label = message("meetings.were_raised")
            return told.offering(
                button(label, "meeting wrap", meeting=self.meeting.id, raised=left)
            )
        return told
