"""`pea minutes take`: the owner's tap, which writes the list as one change."""

from typing import Any

from pea.core.messages import Call, message
from pea.core.records import NoteKind, Task
from pea.features.delegation.handing_over import hand_over
from pea.features.minutes import proposal
from pea.features.minutes.items import Item
from pea.features.minutes.open_list import keep_open
from pea.features.people.dealings import FROM_MINUTES, owed_by
from pea.features.people.directory import is_owner, refuse_shared_name
from pea.features.people.notes import keep_note
from pea.features.planning import classify
from pea.language.messages.verbs import without_verb
from pea.render.text import renderer
from pea.store.database import OPEN
from pea.store.lookup import normalized
from pea.store.unit_of_work import UnitOfWork


class TakeMinutes(proposal.OnMinutes):
    """Take the proposed minutes: others' items are awaited, yours planned, and decisions noted.

    One `pea undo` takes it all back.

    Example: pea minutes take --without 3
    """

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        numbered = enumerate(self.all_items(work), 1)
        items = [item for number, item in numbered if number not in self.without]
        for item in items:
            _refuse_shared_name(work, item, items)
        tasks = [_task(work, item) for item in items if item.kind == "action" and item.person]
        notes = [
            keep_note(work, _note_text(work, item), _note_kind(item), source=FROM_MINUTES)
            for item in items
            if not (item.kind == "action" and item.person)
        ]
        keep_open(work, [])
        awaited = [task for task in tasks if task.kind == "waiting"]
        work.tell(
            message(
                "minutes.taken",
                awaited=len(awaited),
                people=list(dict.fromkeys(task.person for task in awaited)),
                own=len(tasks) - len(awaited),
                notes=len(notes),
            )
        )
        return {"tasks": tasks, "notes": notes}


def _refuse_shared_name(work: UnitOfWork, item: Item, items: list[Item]) -> None:
    def retry(label: str) -> Call:
        settled = (vars(each) | ({"person": label} if each is item else {}) for each in items)
        return Call("minutes take", {"items": list(settled)})

    if item.kind == "action" and item.person and not is_owner(work, item.person):
        refuse_shared_name(work, item.person, retry)


def _note_kind(item: Item) -> NoteKind:
    return "decision" if item.kind == "decision" else "fact"


def _note_text(work: UnitOfWork, item: Item) -> str:
    due = proposal.due_of(work, item)
    return renderer(work).body(message("minutes.note", text=item.text, due=due))


def _task(work: UnitOfWork, item: Item) -> Task:
    """The same item for the same doer is not added twice, and takes the new date."""
    person, due = item.person or "", proposal.due_of(work, item)
    is_own = is_owner(work, person)
    theirs = work.db.select(Task, f"{OPEN} AND kind = 'task'") if is_own else owed_by(work, person)
    if same := [task for task in theirs if _is_called(task, item.text)]:
        return work.put(same[0].changed(due=due or same[0].due))
    task = Task.checked({"title": item.text, "due": due, "source": FROM_MINUTES})
    if not is_own:
        return hand_over(work, task.changed(kind="waiting"), person, due)
    return work.put(classify.classified(work, task.changed(priority=classify.rank(work, task)[0])))


def _is_called(task: Task, text: str) -> bool:
    """Minutes often leave out the verb: 应对方案, for 拿出应对方案."""
    title = normalized(task.title)
    return normalized(text) in (title, title if title.isascii() else without_verb(title))
