"""The weekly review, of the seven days that end on its day."""

from datetime import date, datetime, timedelta
from typing import Any

from pea.core.clock import end_of, start_of
from pea.core.messages import Message, button, message
from pea.core.records import Execution, Goal, MemoryEntry, Task
from pea.core.widths import clipped
from pea.features.briefs import facts, metrics, week_figures
from pea.features.delegation.due import due_by_person
from pea.features.memory.effects import live_entries
from pea.features.memory.entries import described
from pea.features.notices.questions import Questions, about_work
from pea.features.planning.agenda import blocks_between
from pea.features.planning.capacity import at_risk, free_minutes
from pea.features.planning.first_steps import goals_running_low, step_button
from pea.features.planning.goal_steps import tasks_under
from pea.store.desk import Desk

_BARS = 4
_BAR_CELLS = 8
_DEBTORS = 3
_UNHEARD = 5
_WEEK = timedelta(days=7)


def compose(desk: Desk, day: date, questions: Questions) -> facts.Brief:
    first = day - timedelta(days=6)
    start, end = start_of(first, desk.zone), end_of(day, desk.zone)
    records = desk.db.select(Execution, "created_at >= ? AND created_at < ?", start, end)
    by_project = week_figures.time_by_project(desk, start, records)
    deviations, goals = week_figures.deviations(records), week_figures.goal_progress(desk, start)
    ahead = blocks_between(desk, end, end + _WEEK)
    shortfalls, slipping = at_risk(desk), facts.slipping(desk)
    figures = {
        "planned_minutes": sum(row["planned"] for row in by_project),
        "actual_minutes": sum(row["actual"] for row in by_project),
        "by_project": by_project,
        "done": desk.db.value(
            "SELECT count(*) FROM tasks WHERE kind = 'task' AND ((status = 'done' AND closed_at "
            "BETWEEN ?1 AND ?2) OR id IN (SELECT task_id FROM execution_records "
            "WHERE outcome = 'done' AND created_at BETWEEN ?1 AND ?2))",
            start,
            end,
        ),
        "bias": week_figures.estimate_bias(desk, records),
        "deviations": {cause or "unstated": count for cause, count in deviations},
        "deferrals": sum(record.outcome == "deferred" for record in records),
        "overdue": len(facts.overdue(desk)),
        "goals": goals,
        "next_week": {
            "booked_minutes": sum(each.minutes for each in ahead if each.block_type == "WORK"),
            "free_minutes": free_minutes(desk, end, end + _WEEK),
            "meetings": len(facts.meetings(ahead)),
            "at_risk": len(shortfalls),
        },
        "assistant": metrics.totals(desk, first, day),
    }
    bars = _bars(by_project)
    low = (goal for goal in goals_running_low(desk) if questions.ask(_about_steps(desk, goal)))
    bare = next(low, None)
    unheard = _unheard(desk, start, questions)
    debts = due_by_person(desk, day)
    told = message(
        "weekly.review",
        first=first,
        last=day,
        figures=figures,
        risk=facts.risk_line(desk, shortfalls),
        bars=bars,
        chart=_chart(bars),
        causes=[{"cause": clipped(cause, 20), "count": count} for cause, count in deviations[:3]],
        slipping=slipping
        and {"title": facts.short(slipping[0].title), "times": slipping[0].defer_count},
        goals=facts.some([goal | {"title": facts.short(goal["title"])} for goal in goals], 2),
        pattern=None,
        bare=bare and facts.short(bare.title),
        unheard=len(unheard),
        owed=facts.some([each.line for each in debts], _DEBTORS),
        # The assistant's own figures are for whoever asks.
        with_own=questions.is_asked_for,
    )
    for task in unheard:
        label = message("briefs.buttons.happened", title=facts.short(task.title), finishes=True)
        told = told.offering(button(label, "task finish", task=task.id).as_tick())
    if bare:
        told = told.offering(step_button(bare))
    if figures["overdue"]:
        told = told.offering(button(message("weekly.buttons.overdue"), "task list", overdue=True))
    told = told.offering(*facts.later_deadline(desk, shortfalls))
    has_news = bool(bars or figures["done"] or deviations or bare or shortfalls or ahead or debts)
    has_news |= bool(_patterns(desk, questions))
    return facts.Brief(told, figures, has_news, awaits_step=bare)


def _about_steps(desk: Desk, goal: Goal) -> str:
    return f"steps:{goal.id}:{len(tasks_under(desk, goal))}"


def _unheard(desk: Desk, start: datetime, questions: Questions) -> list[Task]:
    """Work that the evening card has stopped asking about is raised here, as finished or not."""
    task_ids = dict.fromkeys(block.task_id for block in facts.unconfirmed(desk, start))
    is_card_worn = questions.is_worn(about_work(desk))
    fresh = [
        key
        for key in task_ids
        if key
        and (is_card_worn or questions.is_worn(about_work(desk, key)))
        and not questions.is_worn(f"week:{about_work(desk, key)}")
    ][:_UNHEARD]
    return [desk.db.get(Task, k) for k in fresh if questions.ask(f"week:{about_work(desk, k)}")]


def _patterns(desk: Desk, questions: Questions) -> list[MemoryEntry]:
    patterns = (entry for entry in live_entries(desk) if entry.layer == "patterns")
    return [entry for entry in patterns if not questions.is_worn(f"pattern:{entry.id}")]


def with_pattern(desk: Desk, told: Message, questions: Questions) -> Message:
    """The review with a pattern to confirm. Memory stays out of its row, which goes to Base."""
    patterns = _patterns(desk, questions)
    if not patterns:
        return told
    # One question a week, taken in turn, so that an ignored one does not hide the others.
    entry = patterns[desk.today.toordinal() // 7 % len(patterns)]
    questions.ask(f"pattern:{entry.id}")
    pattern = {
        "text": clipped(entry.text, 100),
        "times": len(entry.evidence),
        "does": described(desk, entry) if entry.effect else None,
    }
    buttons = (
        button(message("weekly.buttons.keep"), "memory confirm", entry=entry.id),
        button(message("weekly.buttons.forget"), "memory forget", entry=entry.id),
    )
    return Message(told.key, told.values | {"pattern": pattern}, (*told.buttons, *buttons))


def _bars(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    if len(rows) > _BARS:
        rest = {name: sum(row[name] for row in rows[_BARS - 1 :]) for name in ("planned", "actual")}
        rows = [*rows[: _BARS - 1], {"title": None, **rest}]
    longest = max((max(row["planned"], row["actual"]) for row in rows), default=0)

    def cells(minutes: int) -> int:
        return max(round(minutes / longest * _BAR_CELLS), 1) if minutes else 0

    return [
        row
        | {
            "title": clipped(row["title"], 20)
            if row["title"]
            else message("weekly.other", alone=len(rows) == 1),
            "filled": cells(row["actual"]),
            "hollow": max(cells(row["planned"]) - cells(row["actual"]), 0),
        }
        for row in rows
    ]


def _chart(bars: list[dict[str, Any]]) -> dict[str, Any] | None:
    points = [
        {
            "label": bar["title"],
            "value": round(bar[name] / 60, 1),
            "series": message(f"weekly.{name}"),
        }
        for bar in bars
        for name in ("planned", "actual")
    ]
    return {"type": "bar", "title": message("weekly.chart"), "points": points} if bars else None
