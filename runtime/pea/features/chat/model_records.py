"""The records that go to the model with a message: those that it names, and then the nearest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.records import Block, Goal, Note, Task
from pea.features.chat.model_sizes import shortened, tokens
from pea.features.memory.effects import live_entries
from pea.features.notices.notification_rules import NotificationRules
from pea.features.people.directory import Directory
from pea.features.planning.agenda import next_occurrence
from pea.features.planning.repeat_words import repeat_words
from pea.features.planning.repeats import occurrences
from pea.language.when import find_phrases
from pea.language.when.normalizing import normalize
from pea.render.text import renderer_for
from pea.store.database import OPEN
from pea.store.desk import Desk

_RECORD_TOKENS = 760
_TITLE_TOKENS, _NOTE_TOKENS = 30, 70
_MEETING_DAYS, _CLOSED_DAYS = 45, 30
_MOST_NOTES = 3
_PIECES = re.compile(r"[a-z0-9][a-z0-9:]+|[一-鿿]{2,}")
_EMPTY_WORDS = frozenset(
    re.findall(
        r"\w+",
        "the and for with from that this is are was to of on in at by it me my we do be an or "
        "今天 明天 一下 什么 一个 那个 这个",
    )
)
_HEADINGS = {
    "meetings": "Meetings and protected time",
    "tasks": "Open tasks, reminders, and what others owe",
    "closed": "Closed lately",
    "notes": "Notes",
    "goals": "Goals",
    "memory": "How the owner works",
    "people": "People",
}
# Of the records that a message does not name, these come first.
_SOON, _STANDING, _LATER = 0.3, 0.2, 0.1


@dataclass(frozen=True)
class _Line:
    heading: str
    record: Task | Block | str
    # From 1 up, the message names it.
    weight: float
    at: datetime | None = None


def _words(text: str) -> set[str]:
    """The starts of Latin words, and each pair of Chinese characters."""
    found: set[str] = set()
    for piece in _PIECES.findall(normalize(text[:2_000])):
        pairs = (piece[index : index + 2] for index in range(len(piece) - 1))
        if not piece.isascii():
            found.update(pairs)
        elif piece not in _EMPTY_WORDS:
            found.add(piece[:5].removesuffix("s"))
    return found - _EMPTY_WORDS


def _short(text: str, most: int = _TITLE_TOKENS) -> str:
    return shortened(" ".join(text.split()), most, "…")


class Records:
    def __init__(self, desk: Desk, text: str, conversation: str) -> None:
        self.desk, self.words, self.context_words = desk, _words(text), _words(conversation)
        self.directory = Directory(desk)
        self.named = self.directory.named_in(text)
        self.words |= {word for name in self.named for word in _words(name)}
        zone = desk.zone
        self.stretches = [
            (day_of(each.first_day or each.value, zone), day_of(each.until or each.value, zone))
            for each in find_phrases(text, desk.local_now, desk.settings.workdays)
            if isinstance(each.value, date)
        ]

    def text(self) -> str:
        lines = [*self._meetings(), *self._tasks(), *self._others()]
        far = self.desk.now + timedelta(days=3660)
        lines.sort(key=lambda line: (-line.weight, line.at or far))
        kept: list[tuple[_Line, str]] = []
        room = _RECORD_TOKENS
        for line in lines:
            written = self._written(line.record)
            if (room := room - tokens(written) - 1) < 0:
                break
            kept.append((line, written))
        kept.sort(key=lambda pair: pair[0].at or far)
        parts = [self._head()]
        for heading, title in _HEADINGS.items():
            own = [written for line, written in kept if line.heading == heading]
            left_out = sum(line.heading == heading for line in lines) - len(own)
            if heading in ("meetings", "tasks"):
                parts += [f"{title} ({f'{left_out} more not shown' if left_out else 'all'}):", *own]
            elif own:
                parts.append(f"{title}: {'; '.join(own)}")
        return "\n".join(parts)

    def _head(self) -> str:
        settings, briefs = self.desk.settings, self.desk.config.get(NotificationRules).briefs
        return (
            f"Now: {self.desk.local_now:%a %Y-%m-%d %H:%M} {settings.timezone}. "
            f"Work {settings.work_hours}, sleep {settings.sleep_hours}. Briefs: morning "
            f"{briefs.morning}, midday {briefs.midday}, evening {briefs.evening}, "
            f"weekly {briefs.weekly}."
        )

    def _shared(self, *texts: str | None) -> float:
        words = _words(" ".join(filter(None, texts)))
        return len(self.words & words) or min(len(self.context_words & words), 4) / 4

    def _on_a_named_day(self, at: date | None) -> bool:
        day = at and day_of(at, self.desk.zone)
        return bool(day and any(first <= day <= last for first, last in self.stretches))

    def _meetings(self) -> Iterator[_Line]:
        desk, midnight = self.desk, start_of(self.desk.today, self.desk.zone)
        last_day = max([desk.today + timedelta(_MEETING_DAYS), *(b for _, b in self.stretches)])
        ahead = "status = 'planned' AND block_type != 'WORK' AND (\"end\" > ? OR rrule NOT NULL)"
        for row in desk.db.select(Block, ahead, midnight):
            if not (block := next_occurrence(desk, row)):
                continue
            shared = self._shared(block.title, block.place, *block.people)
            if not (shared or block.rrule or block.start < end_of(last_day, desk.zone)):
                continue
            is_soon = block.start < midnight + timedelta(days=2)
            weight = shared + self._falls_on_a_named_day(row)
            weight += _SOON if is_soon else _STANDING if block.rrule else _LATER
            yield _Line("meetings", block, weight, block.start)

    def _falls_on_a_named_day(self, block: Block) -> bool:
        zone = self.desk.zone
        spans = ((start_of(first, zone), end_of(last, zone)) for first, last in self.stretches)
        if block.rrule:
            week = timedelta(days=7)
            return any(occurrences(self.desk, block, a, min(b, a + week)) for a, b in spans)
        return any(block.start < end and start < block.end for start, end in spans)

    def _tasks(self) -> Iterator[_Line]:
        desk = self.desk
        for task in desk.db.select(Task, OPEN):
            when = task.due or task.remind_at
            at = end_of(when, desk.zone) if when else None
            is_soon = at is not None and at < desk.now + timedelta(days=2)
            weight = self._shared(task.title, task.person) + self._on_a_named_day(when)
            weight += _SOON if is_soon else _STANDING if task.priority <= "P1" else _LATER
            yield _Line("tasks", task, weight, at)
        since = desk.now - timedelta(days=_CLOSED_DAYS)
        for task in desk.db.select(Task, f"NOT {OPEN} AND closed_at > ?", since):
            if (shared := self._shared(task.title)) >= 1:
                yield _Line("closed", task, shared - 0.5)

    def _others(self) -> Iterator[_Line]:
        desk = self.desk
        notes = [(self._shared(note.text), note) for note in desk.db.select(Note)]
        notes.sort(key=lambda pair: (pair[0], pair[1].created_at), reverse=True)
        for shared, note in notes[:_MOST_NOTES]:
            if shared > 1:
                yield _Line("notes", f'"{_short(note.text, _NOTE_TOKENS)}"', shared)
        for goal in desk.db.select(Goal, OPEN):
            due = f", due {self._when(goal.due)}" if goal.due else ""
            yield _Line("goals", _short(goal.title) + due, self._shared(goal.title) + _LATER)
        for entry in live_entries(desk):
            yield _Line("memory", f'"{_short(entry.text)}"', self._shared(entry.text) + _LATER)
        for person in filter(lambda each: each.name, self.directory.people):
            label = self.directory.label(person)
            role = f" ({person.role})" if person.role and person.role not in label else ""
            yield _Line("people", _short(label + role), 2 if label in self.named else 0)

    def _when(self, moment: date) -> str:
        if isinstance(moment, datetime):
            moment = moment.astimezone(self.desk.zone)
            return f"{self._when(moment.date())} {moment:%H:%M}"
        year = "" if moment.year == self.desk.today.year else f" {moment.year}"
        return f"{moment:%a} {moment.day} {moment:%b}{year}"

    def _written(self, record: Task | Block | str) -> str:
        if isinstance(record, str):
            return record
        facts = self._task_facts(record) if isinstance(record, Task) else self._block_facts(record)
        if repeat := repeat_words(record):
            facts.append(f"repeats {renderer_for('en', self.desk.zone).body(repeat)}")
        if skipped := [self._when(each) for each in record.skipped if each > self.desk.now]:
            facts.append(f"but not {', '.join(skipped[:3])}")
        return f"[{record.id}] {_short(record.title)}: {', '.join(filter(None, facts))}"

    def _task_facts(self, task: Task) -> list[str | None]:
        person = task.person and _short(task.person)
        if not task.is_open:
            closed = day_of(task.closed_at or task.updated_at, self.desk.zone)
            return [f"{task.status} {self._when(closed)}", person]
        kinds = {"waiting": f"owed by {person or 'someone'}", "reminder": "reminder"}
        return [
            kinds.get(task.kind, task.priority),
            f"due {self._when(task.due)}" if task.due else None,
            f"rings {self._when(task.remind_at)}" if task.remind_at else None,
            f"from {self._when(task.not_before)}" if task.not_before else None,
            f"{task.minutes} min" if task.minutes else None,
            f"for {person}" if person and task.kind != "waiting" else None,
        ]

    def _block_facts(self, block: Block) -> list[str | None]:
        zone = self.desk.zone
        first, last = day_of(block.start, zone), day_of(block.end - timedelta(seconds=1), zone)
        if (block.start, block.end) == (start_of(first, zone), end_of(last, zone)):
            span = f"{self._when(first)} to {self._when(last)}"
        else:
            end = f"{block.end.astimezone(zone):%H:%M}" if first == last else self._when(block.end)
            span = f"{self._when(block.start)}-{end}"
        topics = "; ".join(each.text for each in block.topics)
        return [
            "trip" if block.is_trip else None if block.block_type == "EVENT" else "protected",
            f"next {span}" if block.rrule else span,
            block.place and f"at {_short(block.place)}",
            f"with {_short(', '.join(block.people))}" if block.people else None,
            f"{block.travel_minutes} min away" if block.travel_minutes else None,
            f"to raise: {_short(topics)}" if topics else None,
        ]
