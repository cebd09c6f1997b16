"""What a receipt says of Feishu Tasks, and `pea task assign`."""

from typing import Any

from pydantic import Field

from pea.core.messages import Button, Message, message
from pea.core.records import Task
from pea.features.feishu import colleagues
from pea.features.feishu.api import consent
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.outward.requests import offer, propose
from pea.features.feishu.tasks.changes import Assign, Complete
from pea.features.feishu.tasks.links import open_links, still_stands
from pea.store.lookup import find_task
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_OFFERS_AT_MOST = 3


class AssignInFeishu(Command):
    """Draft a Feishu task for the colleague who owes you something. It closes when they finish.

    Example: pea task assign "hiring plan"
    """

    skill = "planning"
    positional = ("task",)

    task: str = Field(description="Its id, or words of its title. It must have been delegated.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        Feishu(work)  # It says so if Feishu is not set up.
        return propose(work, Assign.of(work, find_task(work, self.task)))


def add_to_receipt(work: UnitOfWork, changed: dict[str, set[str]]) -> None:
    """`changed` has the names of the fields that the batch changed, by task."""
    finished, handed = [], []
    for task_id, fields in changed.items():
        if (task := work.db.find(Task, task_id)) is None:
            continue
        links = open_links(work, task_id)
        standing = [each for each in links if still_stands(work, each, task)]
        if standing and "status" in fields and task.status == "done":
            finished += [Complete(guid=each.id, title=each.title) for each in standing]
        elif links and fields & {"status", "due", "person", "kind"}:
            work.tell(message("feishu_tasks.unchanged_there"))
        is_new = fields & {"kind", "person"} and not any(each.doer for each in standing)
        if is_new and _can_be_assigned(work, task):
            handed.append(Assign.of(work, task))
    if len(finished) == 1:
        propose(work, finished[0])
        finished = []
    buttons = [
        offer(work, each, message("feishu_tasks.buttons.complete", title=each.title))
        for each in finished
    ]
    for each in handed[:_OFFERS_AT_MOST]:
        title = each.title if len(handed) > 1 else None
        buttons.append(offer(work, each, message("feishu_tasks.buttons.assign", title=title)))
    if buttons and work.told:
        _add_to_last_line(work, buttons)


def _can_be_assigned(work: UnitOfWork, task: Task) -> bool:
    """Not what is private, nor an answer that is awaited by mail."""
    if not (task.is_open and task.kind == "waiting" and task.person) or task.private:
        return False
    if colleagues.known(work, task.person):
        return True
    return "@" not in task.person and consent.is_given(work, "contact:user:search")


def _add_to_last_line(work: UnitOfWork, buttons: list[Button]) -> None:
    last = work.told.pop()
    work.tell(lambda: (last if isinstance(last, Message) else last()).offering(*buttons))
