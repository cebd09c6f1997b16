"""Writes a due brief's row in `reviews` and queues its notice, in one transaction."""

from datetime import date, datetime

from pea.core.jsonable import plain
from pea.core.messages import Message, Notice, message
from pea.core.records import Review
from pea.engine.execute import execute
from pea.features.briefs import composing, facts
from pea.features.notices import brief_digest
from pea.features.notices.allowance import REGULAR_BRIEFS, spare_messages
from pea.features.notices.notification_rules import BriefKind
from pea.features.notices.questions import Questions
from pea.features.planning.capacity import at_risk
from pea.features.planning.first_steps import await_step
from pea.features.planning.replan import replan
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# By kind of brief: the last one's day and gist.
_LAST_GIST = StateKey[list[str]]("brief_gist", [])


class SendBrief(Command):
    kind: BriefKind
    day: date
    due_at: datetime

    def handle(self, work: UnitOfWork) -> bool:
        # Not left to `execute`, which replans only after the brief has been written.
        replan(work)
        work.needs_replan = False
        questions = Questions(work)
        brief = composing.compose(work, self.kind, self.day, questions)
        if not self._is_to_go(work, brief):
            return False
        is_daily = self.kind not in ("weekly", "project")
        work.put(
            Review(
                id=f"{self.kind}-{self.day}",
                kind=self.kind,
                period=self.day.isoformat() if is_daily else f"{self.day:%G-W%V}",
                summary=_summary(work, brief.message),
                figures=plain(brief.figures),
            )
        )
        key = f"{self.kind}:{self.day}"
        told = composing.for_owner(
            work, self.kind, brief, brief_digest.take(work, self.kind, key), key, questions
        )
        work.notify(Notice(key, self.kind, told, "P1"))
        questions.record()
        for short in at_risk(work)[:1] if self.kind == "morning" else ():
            # The brief names it, with the same ways out.
            outbox.withdraw(work, f"overload:{short.task.id}:{short.task.due}")
        if brief.awaits_step:
            await_step(work, brief.awaits_step)
        # If the channel is down, lateness still counts from the brief's own time.
        outbox.update_all(work, "key = ?", key, created_at=self.due_at)
        return True

    def _is_to_go(self, work: UnitOfWork, brief: facts.Brief) -> bool:
        if self.kind not in REGULAR_BRIEFS:
            return brief.is_worth_sending and spare_messages(work) > 0
        last, day_before = _LAST_GIST.of(self.kind), work.settings.workdays.shift(self.day, -1)
        is_repeat = brief.gist and last.get(work.db) == [day_before.isoformat(), brief.gist]
        last.set(work.db, [self.day.isoformat(), brief.gist] if brief.gist else None)
        return (brief.is_worth_sending and not is_repeat) or brief_digest.has_news(work, self.kind)


def _summary(desk: Desk, told: Message) -> str:
    """The row goes to Base, where a private task's title must not."""
    text = renderer(desk).body(told)
    for (title,) in desk.db.run("SELECT title FROM tasks WHERE private"):
        text = text.replace(facts.short(title), "•••")
    return text


def send(desk: Desk, kind: BriefKind, day: date, due_at: datetime) -> bool:
    receipt = execute(
        desk,
        [SendBrief(kind=kind, day=day, due_at=due_at)],
        actor="tick",
        key=f"{kind}:{day}",
        reason=message("briefs.reason", kind=kind, at=due_at),
    )
    return bool(receipt.results[0]) and not receipt.repeated
