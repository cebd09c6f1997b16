"""The evening brief: one question about the day's unconfirmed work, and what carries over."""

from datetime import date, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.messages import button, message
from pea.core.records import Task
from pea.features.briefs import facts
from pea.features.planning.effort import booked_ahead
from pea.store.database import OPEN
from pea.store.desk import Desk

_WITH_OUTCOME = (
    "id IN (SELECT task_id FROM execution_records WHERE created_at >= ?1 AND outcome IN ({}))"
)


def compose(desk: Desk, day: date) -> facts.Brief:
    day_start = start_of(day, desk.zone)
    blocks = facts.unconfirmed(desk, day_start)
    finished = _WITH_OUTCOME.format("'done'")
    done = desk.db.select(
        Task, f"kind = 'task' AND ((status = 'done' AND closed_at >= ?1) OR {finished})", day_start
    )
    worked = desk.db.value(
        "SELECT total(minutes) FROM execution_records "
        "WHERE created_at >= ? AND outcome != 'missed'",
        day_start,
    )
    moved, owed, slipping = _moved(desk, day), _owed(desk, day), facts.slipping(desk)
    tomorrow = facts.meetings(facts.day_blocks(desk, day + timedelta(days=1)))
    figures = {
        "done": len(done),
        "worked_minutes": int(worked),
        "unconfirmed": len(blocks),
        "unconfirmed_minutes": sum(block.minutes for block in blocks),
        "moved": len(moved),
        "owed": len(owed),
        "slipping": len(slipping),
    }
    told = message(
        "briefs.evening",
        day=day,
        figures=figures,
        asked=facts.some(list(dict.fromkeys(facts.title_of(desk, each) for each in blocks)), 3),
        done=facts.some([facts.short(task.title) for task in done], 3),
        moved=facts.some(moved, 2),
        owed=facts.some(owed, 2),
        slipping=facts.some(
            [{"title": facts.short(task.title), "times": task.defer_count} for task in slipping], 1
        ),
        tomorrow=tomorrow and {"title": facts.short(tomorrow[0].title), "start": tomorrow[0].start},
    )
    told = told.offering(*facts.answers(desk, blocks))
    for task in slipping[:1]:
        label = message("briefs.buttons.drop", title=facts.on_button(task.title))
        told = told.offering(button(label, "task drop", task=task.id))
    return facts.Brief(told, figures)


def _moved(desk: Desk, day: date) -> list[dict[str, object]]:
    """Work that was put off or missed today, or that the planner took off today."""
    day_start, day_end = start_of(day, desk.zone), end_of(day, desk.zone)
    put_off = _WITH_OUTCOME.format("'deferred', 'missed'")
    displaced = (
        "id IN (SELECT task_id FROM schedule_blocks AS block WHERE block_type = 'WORK' "
        "AND status = 'planned' AND start >= ?2 AND updated_at >= ?1 AND EXISTS (SELECT 1 FROM "
        "assistant_actions WHERE target = 'schedule_blocks:' || block.id AND created_at >= ?1 "
        "AND json_extract(\"before\", '$.start') BETWEEN ?1 AND ?2))"
    )
    where = f"{OPEN} AND kind = 'task' AND ({put_off} OR {displaced})"
    moved: list[dict[str, object]] = []
    for task in desk.db.select(Task, where, day_start, day_end, order="priority"):
        later = [block for block in booked_ahead(desk, task.id) if block.start >= day_end]
        if later:
            moved.append(
                {"title": facts.short(task.title), "to": facts.moment(desk, later[0].start)}
            )
    return moved


def _owed(desk: Desk, day: date) -> list[dict[str, object]]:
    """Answers that are due by tomorrow, or that have no date."""
    waiting = desk.db.select(Task, f"{OPEN} AND kind = 'waiting'", order="due IS NULL, due")
    return [
        {
            "title": facts.short(task.title),
            "person": task.person if task.person and task.person not in task.title else None,
            "due": facts.deadline(desk, task.due),
        }
        for task in waiting
        if day_of(task.due or day, desk.zone) <= day + timedelta(days=1)
    ]
