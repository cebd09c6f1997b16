"""What has happened to tasks in Feishu, done to the tasks here."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from pea.core.clock import end_of
from pea.core.messages import Notice, message
from pea.core.records import Task
from pea.features.feishu.api.tasks import RemoteTask
from pea.features.feishu.tasks.links import Link, still_stands
from pea.features.feishu.tasks.settings import FeishuTasksSettings
from pea.features.planning import classify
from pea.features.planning.progress import DropTask, FinishTask
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Seen:
    guid: str
    # None if it is deleted, or no longer the owner's to see.
    task: RemoteTask | None
    # Who gave it to the owner.
    giver: str | None = None


def is_wanted(desk: Desk, there: RemoteTask) -> bool:
    """Whether it is the owner's to do, and new here."""
    settings = desk.config.get(FeishuTasksSettings)
    latest = max(there.updated_at, end_of(there.due or there.updated_at, desk.zone))
    return (
        settings.receive
        and bool(there.title and not there.is_done)
        and desk.config.override("feishu.owner") in there.assignees
        and desk.now - latest < timedelta(days=settings.stale_days)
        and not desk.db.select(Link, "id = ? AND is_open", there.guid)
    )


class TakeFeishuTasks(Command):
    seen: list[Seen]

    def handle(self, work: UnitOfWork) -> None:
        for each in self.seen:
            link = work.db.find(Link, each.guid)
            if link and link.is_open:
                _follow(work, link, each.task)
            elif each.task and is_wanted(work, each.task):
                _receive(work, each.task, each.giver)


def _tell(work: UnitOfWork, news: str, task: Task) -> None:
    told = message(f"feishu_tasks.news.{news}", title=task.title, name=task.person, due=task.due)
    is_pressing = task.is_open and task.priority <= "P1" and news in ("received", "moved")
    key = f"feishu_task:{task.id}:{work.correlation_id}"
    work.notify(Notice(key, "calendar", told, "P1" if is_pressing else "P2"))


def _receive(work: UnitOfWork, there: RemoteTask, giver: str | None) -> None:
    # By its id, so that a restored store finds the row again.
    task_id = "f" + hashlib.sha256(there.guid.encode()).hexdigest()[:11]
    was_closed_there = work.db.find(Link, there.guid) is not None
    work.db.write(Link(id=there.guid, task_id=task_id, title=there.title, due=there.due))
    if task := work.db.find(Task, task_id):
        if was_closed_there and not task.is_open:
            _tell(work, "received", work.put(task.changed(status="open", closed_at=None)))
        return
    task = Task(
        id=task_id,
        title=there.title,
        due=there.due,
        minutes=work.config.get(FeishuTasksSettings).minutes,
        person=giver,
        source=f"feishu-task:{there.guid}",
        note=there.url or None,
    )
    task = classify.classified(work, task.changed(priority=classify.rank(work, task)[0]))
    _tell(work, "received", work.put(task))


def _follow(work: UnitOfWork, link: Link, there: RemoteTask | None) -> None:
    doer = link.doer or work.config.override("feishu.owner")
    is_done = there is not None and there.is_done
    is_open = there is not None and not is_done and doer in there.assignees
    seen = {"title": there.title or link.title, "due": there.due} if there else {}
    work.db.write(link.changed(is_open=is_open, **seen))
    task = work.db.find(Task, link.task_id)
    if task is None or not task.is_open or not still_stands(work, link, task):
        return
    if is_done:
        FinishTask(task=task.id).handle(work)
        _tell(work, "delivered" if link.doer else "done", task)
    elif not is_open and link.doer:
        # It is still owed.
        _tell(work, "lost", task)
    elif not is_open:
        DropTask(task=task.id).handle(work)
        _tell(work, "withdrawn", task)
    elif changed := {name: value for name, value in seen.items() if value != getattr(link, name)}:
        # A colleague cannot give themselves more time: the owner is told, and decides.
        moved = task.changed(**changed)
        if not link.doer:
            work.put(moved)
        if "due" in changed:
            _tell(work, "put_off" if link.doer else "moved", moved)
