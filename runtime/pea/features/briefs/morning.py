"""The morning brief: what matters most, what the day holds, and what is at risk."""

from datetime import date, datetime, timedelta
from typing import Any

from pea.core.clock import end_of, start_of
from pea.core.messages import button, message
from pea.core.records import Block, Task
from pea.features.briefs import facts
from pea.features.mail.notices import waiting_counts
from pea.features.memory.effects import effects
from pea.features.notices.quiet import is_all_day
from pea.features.planning.capacity import at_risk, free_minutes
from pea.store.database import OPEN
from pea.store.desk import Desk

_PLAN_ENTRIES = 4


def compose(desk: Desk, day: date) -> facts.Brief:
    day_end = end_of(day, desk.zone)
    blocks = [each for each in facts.day_blocks(desk, day) if each.end > desk.now]
    blocks = [each for each in blocks if each.status == "planned"]
    work = [block for block in blocks if block.block_type == "WORK"]
    meetings = facts.meetings(blocks)
    top = _most_important(desk, day, work)
    top_block = next((block for block in work if top and block.task_id == top.id), None)
    shortfalls, overdue = at_risk(desk), facts.overdue(desk)
    others_overdue = [facts.short(task.title) for task in overdue if task != top]
    figures = {
        "meetings": len(meetings),
        "free_minutes": free_minutes(desk, desk.now, day_end),
        "planned_minutes": sum(block.minutes for block in work),
        "at_risk": len(shortfalls),
        "overdue": len(overdue),
        **waiting_counts(desk),
    }
    told = message(
        "briefs.morning",
        day=day,
        top=top and facts.short(top.title),
        due=top and facts.deadline(desk, top.due),
        top_block=top_block and {"start": top_block.start, "minutes": top_block.minutes},
        first_meeting=meetings
        and {"title": facts.short(meetings[0].title), "start": meetings[0].start},
        all_day=[facts.short(block.title) for block in blocks if is_all_day(block)][:2],
        is_light=day in effects(desk).light_days,
        plan=facts.some(_plan(desk, day_end, [b for b in blocks if b != top_block]), _PLAN_ENTRIES),
        risk=facts.risk_line(desk, shortfalls),
        late=facts.some(others_overdue, 2),
        **figures,
    )
    buttons = facts.later_deadline(desk, shortfalls)
    if figures["mails"] or figures["drafts"]:
        listing = "mail list" if figures["mails"] else "mail drafts"
        buttons.append(button(message("briefs.buttons.mail"), listing))
    return facts.Brief(told.offering(*buttons), figures)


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
    entries: list[dict[str, Any]] = [
        {
            "start": max(block.start, desk.now),
            "title": facts.title_of(desk, block),
            "minutes": block.minutes if block.block_type == "WORK" else None,
        }
        for block in blocks
        if block.block_type != "EVENT"
    ]
    ahead = f"{OPEN} AND kind = 'reminder' AND remind_at > ? AND remind_at < ?"
    entries += [
        {"start": task.remind_at, "title": facts.short(task.title), "minutes": None}
        for task in desk.db.select(Task, ahead, desk.now, day_end)
    ]
    return sorted(entries, key=lambda entry: entry["start"])
