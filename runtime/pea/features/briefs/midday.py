"""The midday brief, which is worth sending only if a deadline of today is in doubt."""

from collections.abc import Callable
from datetime import date, timedelta

from pea.core.clock import end_of, start_of
from pea.core.messages import Button, message
from pea.core.records import Block, Task
from pea.features.briefs import facts
from pea.features.planning.capacity import at_risk, free_minutes
from pea.features.planning.effort import booked_ahead
from pea.store.desk import Desk

# The booked work as it would be once a button was pressed, with nothing changed.
Rehearse = Callable[[Button], list[Block]]


def compose(desk: Desk, day: date, rehearse: Rehearse) -> facts.Brief:
    day_start, day_end = start_of(day, desk.zone), end_of(day, desk.zone)
    unconfirmed = facts.unconfirmed(desk, day_start)
    missed = [
        block
        for block in facts.day_blocks(desk, day)
        if block.block_type == "WORK" and block.status == "missed" and block.task_id
    ]
    behind = sum(block.minutes for block in unconfirmed + missed)
    soon = day_end + timedelta(days=1)
    shortfalls = [s for s in at_risk(desk) if s.task.due and end_of(s.task.due, desk.zone) <= soon]
    passed = [t for t in facts.overdue(desk) if t.due and end_of(t.due, desk.zone) > day_start]
    # What the morning brief already called at risk is no drift.
    known = desk.db.value(
        "SELECT json_extract(figures, '$.at_risk') FROM reviews WHERE id = ?", f"morning-{day}"
    )
    is_worse = bool(shortfalls) and len(at_risk(desk)) > (known or 0)
    has_drifted = behind >= facts.rules(desk).drift_minutes or is_worse or bool(passed)
    figures = {
        "behind_minutes": behind,
        "at_risk": len(shortfalls),
        "free_minutes": free_minutes(desk, desk.now, day_end),
    }
    if not has_drifted:
        return facts.Brief(message("briefs.on_course", day=day, **figures), figures, False)
    buttons = facts.answers(desk, unconfirmed)
    repairs = {block.task_id: booked_ahead(desk, block.task_id or "")[:1] for block in missed}
    if unconfirmed:
        after = rehearse(facts.confirming(unconfirmed, "missed"))
        for task_id in [block.task_id for block in unconfirmed]:
            repairs[task_id] = _gained(booked_ahead(desk, task_id or ""), after, task_id)
    titles = {block.task_id: facts.title_of(desk, block) for block in unconfirmed + missed}
    moves = [
        {"title": title, "to": facts.moment(desk, repairs[key][0].start) if repairs[key] else None}
        for key, title in titles.items()
    ]
    told = message(
        "briefs.midday",
        day=day,
        asks=bool(unconfirmed),
        moves=facts.some(moves, 3),
        passed=facts.some([facts.short(task.title) for task in passed], 2),
        risk=facts.risk_line(desk, shortfalls),
        **figures,
    )
    told = told.offering(*buttons, *facts.later_deadline(desk, shortfalls))
    # Anything less can wait for the evening card.
    tasks = (desk.db.find(Task, block.task_id) for block in unconfirmed)
    is_pressing = any(
        task.due and day_start < end_of(task.due, desk.zone) <= day_end and task.priority <= "P1"
        for task in filter(None, tasks)
    )
    return facts.Brief(told, figures, is_pressing or bool(passed))


def _gained(before: list[Block], after: list[Block], task_id: str | None) -> list[Block]:
    had = {(block.start, block.end) for block in before}
    return [b for b in after if b.task_id == task_id and (b.start, b.end) not in had]
