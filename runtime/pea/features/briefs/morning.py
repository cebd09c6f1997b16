"""The morning brief: the day's meetings, what matters most, who owes what, and what to decide."""

import hashlib
from datetime import date, datetime, timedelta
from typing import Any

from pea.core.clock import day_of, end_of, start_of
from pea.core.jsonable import to_json
from pea.core.messages import Button, button, message
from pea.core.records import Block, Task
from pea.features.briefs import facts
from pea.features.delegation.due import Due, due_by_person, expected_on
from pea.features.mail.notices import waiting_counts
from pea.features.memory.effects import effects
from pea.features.notices.questions import Questions, named_on
from pea.features.notices.quiet import is_all_day
from pea.features.planning.agenda import marks_between
from pea.features.planning.capacity import Shortfall, at_risk, free_minutes
from pea.features.planning.ways_out import ways_out
from pea.store.database import OPEN
from pea.store.desk import Desk

_PLAN_ENTRIES = 3
_MEETINGS = 8
_DUE_TODAY = 3
_OVERDUE = 2
_DEBTORS = 3


def compose(desk: Desk, day: date, questions: Questions) -> facts.Brief:
    day_end = end_of(day, desk.zone)
    blocks = [each for each in facts.day_blocks(desk, day) if each.end > desk.now]
    blocks = [each for each in blocks if each.status == "planned"]
    work = [block for block in blocks if block.block_type == "WORK"]
    meetings = facts.meetings(blocks)
    top = _most_important(desk, day, work)
    on_top = [block for block in work if top and block.task_id == top.id]
    shortfalls, overdue = at_risk(desk), facts.overdue(desk)
    late = [task for task in overdue if task != top]
    fresh = [task for task in late if not questions.is_worn(f"overdue:{task.id}:{task.due}")]
    named_late = [t for t in fresh[:_OVERDUE] if questions.ask(f"overdue:{t.id}:{t.due}")]
    due_today = [task for task in _due_today(desk, day) if task != top]
    for task in (*due_today[:_DUE_TODAY], *filter(None, [top])):
        questions.ask(named_on(task.id, day))
    debtors, unnamed_debts = _debtors(desk, day, questions)
    figures = {
        "meetings": len(meetings),
        "free_minutes": free_minutes(desk, desk.now, day_end),
        "planned_minutes": sum(block.minutes for block in work),
        "at_risk": len(shortfalls),
        "overdue": len(overdue),
        **waiting_counts(desk),
    }
    marks = [*marks_between(desk, day, day), *filter(is_all_day, blocks)]
    listed = [
        {"start": each.start, "title": facts.on_button(each.title), "place": each.place}
        for each in meetings
    ]
    told = message(
        "briefs.morning",
        day=day,
        top=top and facts.short(top.title),
        due=top and facts.deadline(desk, top.due),
        top_block=on_top and {"start": on_top[0].start, "minutes": sum(b.minutes for b in on_top)},
        agenda=facts.some(listed, _MEETINGS),
        all_day=[facts.short((each.is_trip and each.place) or each.title) for each in marks][:2],
        is_light=day in effects(desk).light_days,
        plan=facts.some(
            _plan(desk, day_end, [b for b in blocks if b not in on_top]), _PLAN_ENTRIES
        ),
        due_today=facts.some([_with_person(task) for task in due_today], _DUE_TODAY),
        owed={"shown": [each.line for each in debtors], "more": unnamed_debts},
        risk=facts.risk_line(desk, shortfalls),
        late={
            "shown": [facts.short(t.title) for t in named_late],
            "more": len(late) - len(named_late),
        },
        **figures,
    )
    buttons = [*_ways_out(desk, shortfalls, questions), *_debt_choices(debtors)]
    if late:
        buttons.append(button(message("weekly.buttons.overdue"), "task list", overdue=True))
    if figures["mails"] or figures["drafts"]:
        listing = "mail list" if figures["mails"] else "mail drafts"
        buttons.append(button(message("briefs.buttons.mail"), listing))
    has_news = bool(top or meetings or marks or due_today or debtors or shortfalls or named_late)
    has_news |= bool(figures["mails"] or figures["drafts"] or told.values["plan"]["shown"])
    # What is due today or tomorrow is news however often the task was named before.
    is_near = top and top.due and 0 <= (day_of(top.due, desk.zone) - day).days <= 1
    said = [
        top and top.id,
        day if is_near or due_today or debtors or named_late else None,
        [(each.title, f"{each.start.astimezone(desk.zone):%H:%M}") for each in meetings],
        sorted({each.title for each in (*marks, *blocks)}),
        [(each.task.id, each.lacking) for each in shortfalls],
        waiting_counts(desk),
    ]
    gist = hashlib.sha256(to_json(said).encode()).hexdigest()[:16]
    return facts.Brief(told.offering(*buttons), figures, has_news, gist)


def _due_today(desk: Desk, day: date) -> list[Task]:
    tasks = desk.db.select(
        Task, f"{OPEN} AND kind = 'task' AND due NOT NULL", order="person IS NULL, priority, due"
    )
    day_end = end_of(day, desk.zone)
    return [
        task for task in tasks if task.due and desk.now < end_of(task.due, desk.zone) <= day_end
    ]


def _with_person(task: Task) -> dict[str, Any]:
    person = task.person if task.person and task.person not in task.title else None
    return {"title": facts.short(task.title), "person": person}


def _debtors(desk: Desk, day: date, questions: Questions) -> tuple[list[Due], int]:
    """Who is named, today's first, and how many more items are owed by now."""

    def key(task: Task) -> str:
        if expected_on(desk, task) == day:
            return named_on(task.id, day)
        return facts.about_debt(task)

    everyone = due_by_person(desk, day)
    everyone.sort(key=lambda each: all(expected_on(desk, task) < day for task in each.tasks))
    fresh = [each for each in everyone if not all(questions.is_worn(key(t)) for t in each.tasks)]
    for task in (task for each in fresh[:_DEBTORS] for task in each.tasks):
        # An answer that is expected at a clock time is still asked about then.
        if not (isinstance(task.due, datetime) and task.due > desk.now):
            questions.ask(key(task))
    named = fresh[:_DEBTORS]
    return named, sum(len(each.tasks) for each in everyone if each not in named)


def _debt_choices(debtors: list[Due]) -> list[Button]:
    """With many people, each gets only the chase, so that the brief fits the screen."""
    most = 1 if len(debtors) > 2 else None
    return [choice for each in debtors for choice in each.choices[:most]]


def _ways_out(desk: Desk, shortfalls: list[Shortfall], questions: Questions) -> list[Button]:
    for short in shortfalls[:1]:
        task = short.task
        if questions.ask(f"at_risk:{task.id}:{task.due}:{task.minutes}"):
            ask = message("promises.buttons.words", person=task.person)
            asking = [button(ask, "people tell", task=task.id)] if task.person else []
            return [*asking, *ways_out(desk, short)]
    return []


def _most_important(desk: Desk, day: date, work: list[Block]) -> Task | None:
    """Of what is booked today or due by tomorrow: harm first, then the deadline, then priority."""
    tomorrow_end = end_of(day + timedelta(days=1), desk.zone)
    never = datetime.max.replace(tzinfo=desk.now.tzinfo)
    starts = {block.task_id: block.start for block in reversed(work)}
    lifted = effects(desk).lifted

    def due_at(task: Task) -> datetime:
        return end_of(task.due, desk.zone) if task.due else never

    def is_pressing(task: Task) -> bool:
        can_start = start_of(task.not_before or day, desk.zone) < end_of(day, desk.zone)
        # A deadline that passed long ago has not turned out to be pressing.
        is_near = desk.now - timedelta(days=3) < due_at(task) <= tomorrow_end
        return can_start and (task.priority == "P0" or (is_near and task.priority != "P3"))

    def rank(task: Task) -> tuple[Any, ...]:
        level = int(task.priority[1]) - (task.id in lifted)
        start = starts.get(task.id, never)
        return task.priority != "P0", not is_pressing(task), level, due_at(task), start

    tasks = desk.db.select(Task, f"{OPEN} AND kind = 'task'")
    return min((t for t in tasks if t.id in starts or is_pressing(t)), key=rank, default=None)


def _plan(desk: Desk, day_end: datetime, blocks: list[Block]) -> list[dict[str, Any]]:
    # Each task once, at its first block.
    firsts = {b.task_id or b.id: b for b in reversed(blocks) if b.block_type != "EVENT"}
    entries: list[dict[str, Any]] = [
        {
            "start": max(block.start, desk.now),
            "title": facts.title_of(desk, block),
            "minutes": sum(b.minutes for b in blocks if b.task_id and b.task_id == block.task_id),
        }
        for block in firsts.values()
    ]
    ahead = f"{OPEN} AND kind = 'reminder' AND rrule IS NULL AND remind_at > ? AND remind_at < ?"
    entries += [
        {"start": task.remind_at, "title": facts.short(task.title), "minutes": None}
        for task in desk.db.select(Task, ahead, desk.now, day_end)
    ]
    return sorted(entries, key=lambda entry: entry["start"])
