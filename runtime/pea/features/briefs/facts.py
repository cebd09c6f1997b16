"""What more than one brief or review says."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from pea.core.clock import day_of, end_of, start_of
from pea.core.messages import Button, Call, Message, button, message
from pea.core.records import Block, Goal, Task
from pea.core.widths import clipped
from pea.features.notices.notification_rules import BriefRules, NotificationRules
from pea.features.notices.quiet import is_all_day
from pea.features.planning.agenda import blocks_between
from pea.features.planning.capacity import PLANNED_WORK, Shortfall
from pea.features.planning.effort import booked_ahead
from pea.store.database import OPEN
from pea.store.desk import Desk

# A title takes at most a line of a phone screen.
_TITLE_COLUMNS = 40
_BUTTON_COLUMNS = 22


@dataclass(frozen=True)
class Brief:
    message: Message
    # They go to Base with the row in `reviews`, so they hold nothing of mail's text or memory.
    figures: dict[str, Any]
    # One that has found nothing is shown only on demand.
    is_worth_sending: bool = True
    # All that it says but for its date, where the same on the next day would be no news.
    gist: str | None = None
    # The goal whose next step it asks for.
    awaits_step: Goal | None = None


def rules(desk: Desk) -> BriefRules:
    return desk.config.get(NotificationRules).briefs


def short(title: str) -> str:
    return clipped(title, _TITLE_COLUMNS)


def on_button(title: str) -> str:
    return clipped(title, _BUTTON_COLUMNS)


def some(items: list[Any], count: int) -> dict[str, Any]:
    """As many as fit, and how many do not."""
    return {"shown": items[:count], "more": len(items[count:])}


def day_blocks(desk: Desk, day: date) -> list[Block]:
    return blocks_between(desk, start_of(day, desk.zone), end_of(day, desk.zone))


def meetings(blocks: list[Block]) -> list[Block]:
    return [block for block in blocks if block.block_type == "EVENT" and not is_all_day(block)]


def title_of(desk: Desk, block: Block) -> str:
    title = desk.db.value("SELECT title FROM tasks WHERE id = ?", block.task_id)
    return short(title or block.title)


def unconfirmed(desk: Desk, since: datetime) -> list[Block]:
    """Booked work whose time has passed, and of which the owner has said nothing."""
    is_open = f"task_id IN (SELECT id FROM tasks WHERE {OPEN})"
    where = f'{PLANNED_WORK} AND "end" > ? AND "end" <= ? AND {is_open}'
    return desk.db.select(Block, where, since, desk.now, order="start")


def confirming(blocks: list[Block], outcome: str) -> Button:
    calls = [Call("block confirm", {"block": block.id, "outcome": outcome}) for block in blocks]
    several = len({block.task_id for block in blocks}) > 1
    return Button(message(f"briefs.buttons.{outcome}", several=several), tuple(calls))


def answers(desk: Desk, blocks: list[Block]) -> list[Button]:
    """To the question about unconfirmed work. With more still booked, it is not all finished."""
    has_more = any(booked_ahead(desk, block.task_id or "") for block in blocks)
    outcomes = ("worked", "missed") if has_more else ("finished", "worked", "missed")
    return [confirming(blocks, outcome) for outcome in outcomes] if blocks else []


def about_debt(task: Task) -> str:
    """The key of "has it come?"."""
    return f"owed:{task.id}:{task.due}"


def overdue(desk: Desk) -> list[Task]:
    tasks = desk.db.select(
        Task, f"{OPEN} AND kind = 'task' AND due NOT NULL", order="priority, due"
    )
    return [task for task in tasks if task.due and end_of(task.due, desk.zone) <= desk.now]


def slipping(desk: Desk) -> list[Task]:
    where = f"{OPEN} AND kind = 'task' AND defer_count >= ?"
    return desk.db.select(Task, where, rules(desk).slipping_deferrals, order="defer_count DESC")


def deadline(desk: Desk, due: date | datetime | None) -> Message | None:
    if due is None:
        return None
    return message(
        "briefs.due",
        due=due,
        days=(day_of(due, desk.zone) - desk.today).days,
        timed=isinstance(due, datetime),
        passed=end_of(due, desk.zone) <= desk.now,
    )


def risk_line(desk: Desk, shortfalls: list[Shortfall]) -> Message | None:
    if not shortfalls:
        return None
    first = shortfalls[0]
    return message(
        "briefs.at_risk",
        title=short(first.task.title),
        due=deadline(desk, first.task.due),
        lacking=first.lacking,
        more=len(shortfalls) - 1,
    )


def later_deadline(desk: Desk, shortfalls: list[Shortfall]) -> list[Button]:
    """The offer to move the first deadline at risk to the day on which its work now ends."""
    for task in [each.task for each in shortfalls[:1]]:
        blocks = booked_ahead(desk, task.id)
        if blocks and task.due and blocks[-1].end > end_of(task.due, desk.zone):
            day = day_of(blocks[-1].end, desk.zone)
            label = message("briefs.buttons.move_deadline", title=on_button(task.title), day=day)
            return [button(label, "task edit", task=task.id, due=day.isoformat())]
    return []


def moment(desk: Desk, at: datetime) -> Message:
    return message("briefs.moment", at=at, days=(day_of(at, desk.zone) - desk.today).days)
