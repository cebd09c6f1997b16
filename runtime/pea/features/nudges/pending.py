"""What the assistant brings up by itself: deadlines, follow-ups, ended blocks, near milestones.

None is stored. Each follows from a record as it stands, so it moves when the record does.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from pea.core.clock import day_of, end_of
from pea.core.hours import span_around
from pea.core.messages import Message, Notice, button, message
from pea.core.records import Block, Milestone, Task
from pea.core.types import Priority
from pea.features.mail import health as mail_health
from pea.features.notices.notification_rules import NotificationRules
from pea.features.notices.questions import Questions, about_work, named_on
from pea.features.planning.effort import booked_ahead
from pea.features.planning.priority import PriorityRules
from pea.features.planning.reminders import insist_at, is_late, reminder_buttons
from pea.features.planning.repeats import is_repeating
from pea.features.planning.time_fields import at_hour
from pea.store import batches, outbox
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_DAY = timedelta(days=1)
_BEFORE_SLEEP = timedelta(minutes=15)


@dataclass(frozen=True)
class Nudge:
    key: str
    kind: str
    at: datetime
    # After this it is no longer worth saying.
    until: datetime | None
    task_id: str | None
    words: Callable[[], Message]
    priority: Priority = "P1"
    # The key under which it is counted, if it is a question that could be put again and again.
    question: str | None = None


def pending(desk: Desk) -> list[Nudge]:
    """Every nudge that is due or still to come, soonest first."""
    dated = f"{OPEN} AND (length(due) > 10 OR person NOT NULL OR kind = 'waiting')"
    tasks = desk.db.select(Task, dated)
    found = [*_deadlines(desk, tasks), *_follow_ups(desk, tasks), *_promises(desk, tasks)]
    questions = Questions(desk)
    found = [nudge for nudge in found if not _is_in_todays_briefs(desk, questions, nudge)]
    found += [*_block_ends(desk, questions), *_milestones(desk)]
    return sorted(
        (
            nudge
            for nudge in found
            if (nudge.until is None or desk.now < nudge.until)
            and not batches.under(desk, nudge.key)
        ),
        key=lambda nudge: nudge.at,
    )


def _is_in_todays_briefs(desk: Desk, questions: Questions, nudge: Nudge) -> bool:
    """What is due some time today needs no message of its own once the morning brief has it."""
    if nudge.kind != "follow_up" or not nudge.task_id:
        return False
    day = day_of(nudge.at, desk.zone)
    return bool(questions.times_put(named_on(nudge.task_id, day)))


def due_void_reason(desk: Desk, task_and_due: str) -> str | None:
    task_id, _, then = task_and_due.partition(":")
    due = desk.db.value("SELECT due FROM tasks WHERE id = ?", task_id)
    return "answered" if due and then and due != then else None


def block_void_reason(desk: Desk, block_and_end: str) -> str | None:
    block_id = block_and_end.partition(":")[0]
    if (block := desk.db.find(Block, block_id)) and block.status != "planned":
        return "answered"
    # A brief's buttons name the blocks that it asks about.
    in_a_brief = "kind IN ('midday', 'evening') AND state != 'dropped' AND instr(message, ?)"
    return "duplicate" if outbox.exists(desk, in_a_brief, block_id) else None


class Say(Command):
    """Queue one nudge. With no notice it is only marked as said."""

    notice: object = None
    question: str | None = None

    def handle(self, work: UnitOfWork) -> None:
        if not isinstance(self.notice, Notice):
            return
        work.notify(self.notice)
        if self.question and (questions := Questions(work)).ask(self.question):
            questions.record()
        task = work.db.find(Task, self.notice.task_id)
        if self.notice.kind == "reminder" and task and task.must_not_miss:
            work.put(task.changed(snoozed_until=insist_at(work, task)))
            work.needs_replan = False


def _deadlines(desk: Desk, tasks: list[Task]) -> Iterator[Nudge]:
    lead = timedelta(minutes=desk.config.get(PriorityRules).reminders.before_deadline_minutes)
    for task in tasks:
        due = task.due
        if task.kind != "task" or not isinstance(due, datetime) or due <= task.created_at:
            continue
        at = due - lead
        if night := span_around(desk.settings.sleep_hours, at, desk.zone):
            at = night[1] if night[1] < due else night[0] - _BEFORE_SLEEP
        if at <= task.created_at:
            # The owner has only just said it, so the deadline itself is the time to speak.
            at = due
        if not is_repeating(task) and not _has_own_reminder(desk, task, at, due):
            words = partial(_deadline_words, desk, task, at, due)
            key = f"deadline:{task.id}:{due.isoformat()}"
            yield Nudge(key, "reminder", at, due + _DAY, task.id, words)


def _has_own_reminder(desk: Desk, task: Task, start: datetime, end: datetime) -> bool:
    if task.remind_at and start <= task.remind_at <= end:
        return True
    fired = "task_id = ? AND key LIKE 'reminder:%' AND created_at >= ?"
    return start <= desk.now and outbox.exists(desk, fired, task.id, start)


def _deadline_words(desk: Desk, task: Task, at: datetime, due: datetime) -> Message:
    left = (due - desk.now).total_seconds() / 60
    told = message(
        "reminders.deadline", title=task.title, due=due, left=left, at=at, late=is_late(desk, at)
    )
    return told.offering(*reminder_buttons(desk, task))


def _follow_ups(desk: Desk, tasks: list[Task]) -> Iterator[Nudge]:
    rules = desk.config.get(PriorityRules).follow_ups
    for task in tasks:
        if task.kind == "waiting":
            asked_on = day_of(task.created_at, desk.zone)
            due = task.due or desk.settings.workdays.shift(asked_on, rules.wait_days)
            at = at_hour(desk, due, rules.ask_hour)
            if at <= task.created_at:
                at = at_hour(desk, asked_on + _DAY)
            key = f"follow_up:{task.id}:{due.isoformat()}"
            yield Nudge(key, "follow_up", at, None, task.id, partial(_owed_words, desk, task))


def _owed_words(desk: Desk, task: Task) -> Message:
    wait_days = desk.config.get(PriorityRules).follow_ups.wait_days
    later = desk.settings.workdays.shift(desk.today, wait_days)
    wait = message("reminders.buttons.wait", day=later)
    offered = [
        button(message("reminders.buttons.received"), "task finish", task=task.id),
        button(wait, "task defer", task=task.id, until=later.isoformat()),
        button(message("reminders.buttons.give_up"), "task drop", task=task.id),
    ]
    if mail_health.HEALTH.get(desk.db):
        offered.append(button(message("mail.chase"), "mail chase", task=task.id))
    return message("reminders.owed", task=task).offering(*offered)


def _promises(desk: Desk, tasks: list[Task]) -> Iterator[Nudge]:
    """A promise with a clock time is announced as any such deadline is."""
    for task in tasks:
        if task.kind == "task" and task.person and task.due and not isinstance(task.due, datetime):
            at = at_hour(desk, task.due)
            if task.created_at < at and not is_repeating(task):
                key = f"promise:{task.id}:{task.due.isoformat()}"
                words = partial(_promise_words, desk, task)
                yield Nudge(key, "follow_up", at, end_of(task.due, desk.zone), task.id, words)


def _promise_words(desk: Desk, task: Task) -> Message:
    ahead = booked_ahead(desk, task.id)
    done = button(message("reminders.buttons.done"), "task finish", task=task.id)
    return message("reminders.promised", task=task, blocks=ahead).offering(done)


def _block_ends(desk: Desk, questions: Questions) -> Iterator[Nudge]:
    if not desk.config.get(NotificationRules).ask_after_blocks:
        return
    planned = "block_type = 'WORK' AND status = 'planned' AND task_id NOT NULL AND \"end\" > ?"
    blocks = desk.db.select(Block, planned, desk.now - _DAY)
    starts = {(block.task_id, block.start) for block in blocks}
    for block in blocks:
        question = f"after_block:{about_work(desk, block.task_id)}"
        if (block.task_id, block.end) not in starts and not questions.is_worn(question):
            key = f"block_end:{block.id}:{block.end.isoformat()}"
            words = partial(_block_words, block)
            yield Nudge(key, "block_end", block.end, None, block.task_id, words, question=question)


def _block_words(block: Block) -> Message:
    return message("reminders.block_end", block=block).offering(
        *(
            button(
                message(f"reminders.buttons.{outcome}"),
                "block confirm",
                block=block.id,
                outcome=outcome,
            )
            for outcome in ("finished", "worked", "missed")
        )
    )


def _milestones(desk: Desk) -> Iterator[Nudge]:
    reach = timedelta(days=desk.config.get(PriorityRules).detail_days)
    bare = "id NOT IN (SELECT milestone_id FROM tasks WHERE milestone_id NOT NULL)"
    for milestone in desk.db.select(Milestone, f"{OPEN} AND due NOT NULL AND {bare}"):
        assert milestone.due
        at = at_hour(desk, day_of(milestone.due, desk.zone) - reach)
        key = f"detail:{milestone.id}:{milestone.due.isoformat()}"
        words = partial(message, "goals.detail", milestone=milestone)
        yield Nudge(key, "milestone", at, None, None, words, "P2")
