"""What stands between the owner and a person: what they owe, what they were promised, notes."""

from datetime import UTC, datetime

from pea.core.clock import end_of
from pea.core.records import Note, Task
from pea.features.people.directory import Directory
from pea.store.database import OPEN
from pea.store.desk import Desk

# The `source` of work that was handed out, as against an answer that is awaited.
DELEGATED, FROM_MINUTES = "delegated", "minutes"
_NEVER = datetime.max.replace(tzinfo=UTC)


def _soonest_first(desk: Desk, tasks: list[Task]) -> list[Task]:
    return sorted(tasks, key=lambda task: end_of(task.due, desk.zone) if task.due else _NEVER)


def _owed(desk: Desk) -> list[Task]:
    return _soonest_first(desk, desk.db.select(Task, f"kind = 'waiting' AND {OPEN}"))


def as_promise(task: Task) -> Task | None:
    """The task with the person and date of its promise, also where it was handed on."""
    if task.kind == "waiting" and task.promised_to:
        return task.changed(person=task.promised_to, due=task.promised_for)
    return task if task.kind == "task" and task.person else None


def _promised(desk: Desk) -> list[Task]:
    tasks = desk.db.select(Task, f"person != '' AND {OPEN}")
    return _soonest_first(desk, list(filter(None, map(as_promise, tasks))))


def _of(desk: Desk, tasks: list[Task], spelling: str) -> list[Task]:
    directory = Directory(desk)
    wanted = directory.identity(spelling)
    return [task for task in tasks if directory.identity(task.person or "") == wanted]


def owed_by(desk: Desk, spelling: str) -> list[Task]:
    """Open, the earliest due first."""
    return _of(desk, _owed(desk), spelling)


def promised_to(desk: Desk, spelling: str) -> list[Task]:
    """Open, the earliest due first."""
    return _of(desk, _promised(desk), spelling)


def by_person(desk: Desk, tasks: list[Task]) -> dict[str, list[Task]]:
    """Under one name for all of a person's spellings. Tasks with no person are under ""."""
    directory = Directory(desk)
    names: dict[str, str] = {}
    groups: dict[str, list[Task]] = {}
    for task in tasks:
        name = directory.canonical(task.person or "")
        groups.setdefault(names.setdefault(directory.identity(name), name), []).append(task)
    return groups


def everything_owed(desk: Desk) -> dict[str, list[Task]]:
    return by_person(desk, _owed(desk))


def everything_promised(desk: Desk) -> dict[str, list[Task]]:
    return by_person(desk, _promised(desk))


def notes_about(desk: Desk, spelling: str, most: int = 5) -> list[Note]:
    """The newest first, also those that were written before the person was stored."""
    directory = Directory(desk)
    wanted = directory.identity(spelling)
    names = directory.names_for(spelling)
    mentions = " OR ".join(["instr(lower(text || people), lower(?))"] * len(names))
    found = []
    for note in desk.db.each(Note, mentions, *names, order="created_at DESC, rowid DESC"):
        linked = wanted in map(directory.identity, note.people)
        if linked or directory.is_about(spelling, note.text):
            found.append(note)
        if len(found) == most:
            break
    return found
