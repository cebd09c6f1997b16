"""Giving a colleague a Feishu task, and completing one."""

from datetime import timedelta
from typing import Self

from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.core.records import Task
from pea.core.types import Moment
from pea.features.feishu import colleagues
from pea.features.feishu.api import consent, scopes, tasks
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.own_calendar import Guest
from pea.features.feishu.outward.change import Attempt, Change, OutcomeUnknown
from pea.features.feishu.outward.requests import Request
from pea.features.feishu.tasks.links import Link, open_links, still_stands
from pea.store.desk import Desk

# Feishu knows a repeated token for five minutes.
_TOKEN_HOLDS = timedelta(minutes=4)


def caller(desk: Desk, *, by_app: bool, essential: bool = True) -> Feishu:
    return (Feishu if by_app else AsOwner)(desk, essential=essential)


class Assign(Change):
    kind = "assign"

    task: str
    title: str
    due: Moment | None
    name: str
    doer: Guest | None
    by_app: bool
    # An earlier one ended with no answer.
    may_repeat: bool

    @classmethod
    def of(cls, desk: Desk, task: Task) -> Self:
        if not (task.is_open and task.kind == "waiting" and task.person):
            raise PeaError("feishu_tasks.not_delegated", title=task.title)
        if any(e.doer and still_stands(desk, e, task) for e in open_links(desk, task.id)):
            raise PeaError("feishu_tasks.already_assigned", title=task.title, name=task.person)
        unknown = desk.db.select(Request, "state = 'unknown' AND subject = ?", f"assign:{task.id}")
        return cls(
            task=task.id,
            title=task.title[: tasks.TEXT_CHARACTERS],
            due=task.due,
            name=task.person,
            doer=colleagues.known(desk, task.person),
            by_app=not consent.is_given(desk, scopes.TASKS),
            may_repeat=bool(unknown),
        )

    @property
    def subject(self) -> str:
        return f"assign:{self.task}"

    @property
    def is_exact(self) -> bool:
        return self.doer is not None

    def shown(self) -> Message:
        return self._say("feishu_tasks.assign")

    def _say(self, key: str) -> Message:
        name = self.doer.name if self.doer else self.name
        values = {"by_app": self.by_app, "may_repeat": self.may_repeat}
        return message(key, title=self.title, due=self.due, name=name, **values)

    def checked(self, desk: Desk) -> Self:
        if (task := desk.db.find(Task, self.task)) is None:
            raise PeaError("feishu_tasks.not_delegated", title=self.title)
        now = self.of(desk, task)
        if (doer := colleagues.colleague(desk, now.name)) is None:
            raise PeaError("feishu_changes.unknown_colleague", name=now.name)
        return now.model_copy(update={"doer": doer})

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        assert self.doer
        feishu, extra = caller(desk, by_app=self.by_app), f"pea:{self.task}:{self.doer.id}"
        made = None
        is_forgotten = abs(desk.now - attempt.first_at) > _TOKEN_HOLDS
        if self.by_app and is_forgotten:
            raise OutcomeUnknown
        if not self.by_app and (is_forgotten or self.may_repeat):
            ours = (each for each in tasks.related(feishu, only_open=False) if each.extra == extra)
            made = next((each for each in ours if not desk.db.find(Link, each.guid)), None)
        made = made or tasks.create(feishu, self.title, self.due, self.doer.id, extra, attempt.key)
        colleagues.learn(desk, {self.doer.id: self.doer.name}, called=self.name)
        link = Link(id=made.guid, task_id=self.task, doer=self.doer.id, title=self.title)
        desk.db.write(link.changed(due=self.due, by_app=self.by_app))
        return self._say("feishu_tasks.assigned")

    def beyond_recall(self) -> Message:
        return self._say("feishu_tasks.assignment_stands")


class Complete(Change):
    kind = "complete"

    guid: str
    title: str

    @property
    def subject(self) -> str:
        return f"complete:{self.guid}"

    def shown(self) -> Message:
        return message("feishu_tasks.complete", title=self.title)

    def checked(self, desk: Desk) -> Self:
        task = desk.db.find(Task, desk.db.get(Link, self.guid).task_id)
        if task is None or task.status != "done":
            raise PeaError("feishu_tasks.not_finished", title=self.title)
        return self

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        link = desk.db.get(Link, self.guid)
        feishu = caller(desk, by_app=link.by_app)
        if (there := tasks.get(feishu, self.guid)) is None:
            raise PeaError("feishu_tasks.task_gone", title=self.title)
        if not there.is_done:
            tasks.complete(feishu, self.guid)
        desk.db.write(link.changed(is_open=False))
        return message("feishu_tasks.completed", title=self.title)

    def beyond_recall(self) -> Message:
        return message("feishu_tasks.completion_stands", title=self.title)
