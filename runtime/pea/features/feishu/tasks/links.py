"""Which Feishu task stands for which task here."""

from pea.core.records import Record, Task
from pea.core.types import Moment
from pea.features.people.directory import Directory
from pea.store.desk import Desk


class Link(Record):
    """Its id is the Feishu task's, and its title and deadline are as last seen there."""

    table = "feishu_task_links"

    task_id: str
    # The colleague's open id. None if the task is the owner's to do.
    doer: str | None = None
    # The app made it, for want of the owner's authorisation, and so can read it.
    by_app: bool = False
    title: str
    due: Moment | None = None
    is_open: bool = True


def open_links(desk: Desk, task_id: str | None = None) -> list[Link]:
    return desk.db.select(Link, "is_open AND task_id = coalesce(?, task_id)", task_id)


def still_stands(desk: Desk, link: Link, task: Task) -> bool:
    """False once the work has been taken back from that colleague, or passed to another."""
    if link.doer is None:
        return True
    if task.kind != "waiting" or not task.person:
        return False
    return any(each.feishu_id == link.doer for each in Directory(desk).matching(task.person))
