"""The evening card, which settles the day. Asked for, it also says what was done and moved."""

from dataclasses import replace
from datetime import date, timedelta

from pea.core.clock import day_of, end_of, start_of
from pea.core.hours import spans_on
from pea.core.messages import Button, button, message
from pea.core.records import Block, Task
from pea.features.briefs import facts
from pea.features.delegation.due import expected_on
from pea.features.notices.questions import Questions, about_work
from pea.features.planning.effort import booked_ahead
from pea.features.planning.settling import unsettled, would_finish
from pea.features.planning.travel import journey_of, leave_at
from pea.store.database import OPEN
from pea.store.desk import Desk

_MOST_TICKS = 8
_MOST_OWED = 3
_WITH_OUTCOME = (
    "id IN (SELECT task_id FROM execution_records WHERE created_at >= ?1 AND outcome IN ({}))"
)


def compose(desk: Desk, day: date, questions: Questions) -> facts.Brief:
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
    ticks, others = _settling(desk, day, questions)
    arrivals = _arrivals(desk, day, questions)
    if arrivals and len(others) > 1:
        # It ticks nothing that others owe, so beside those it must not say "all".
        others[0] = replace(others[0], label=message("briefs.buttons.all_my_work"))
    early = [each for each in tomorrow[:1] if _is_early(desk, each)]
    has_news = bool(ticks or early) or questions.has_new
    slipping = [t for t in slipping[:1] if questions.ask(f"slipping:{t.id}:{t.defer_count}")]
    if not questions.is_asked_for:
        # The owner has said these themselves, or reads them in the morning.
        done, moved, owed, tomorrow = [], [], [], early
    told = message(
        "briefs.evening",
        day=day,
        figures=figures,
        is_card=not questions.is_asked_for,
        ticks=len(ticks),
        arrivals=len(arrivals),
        asked=facts.some([], 0),
        done=facts.some([facts.short(task.title) for task in done], 3),
        moved=facts.some(moved, 2),
        owed=facts.some(owed, 2),
        slipping=facts.some(
            [{"title": facts.short(task.title), "times": task.defer_count} for task in slipping], 1
        ),
        tomorrow=tomorrow and {"title": facts.short(tomorrow[0].title), "start": tomorrow[0].start},
    )
    told = told.offering(*ticks, *arrivals, *others)
    for task in slipping:
        label = message("briefs.buttons.drop", title=facts.on_button(task.title))
        told = told.offering(button(label, "task drop", task=task.id))
    return facts.Brief(told, figures, has_news)


def _settling(desk: Desk, day: date, questions: Questions) -> tuple[list[Button], list[Button]]:
    """A tick for each task, and the answers for all of them."""
    booked = unsettled(desk, day)
    fresh = [key for key in booked if not questions.is_worn(about_work(desk, key))][:_MOST_TICKS]
    if not (fresh and questions.ask(about_work(desk))):
        return [], []
    these = {"day": day.isoformat(), "among": fresh}
    ticks = []
    for task in (desk.db.get(Task, key) for key in fresh):
        questions.ask(about_work(desk, task.id))
        label = message(
            "briefs.buttons.happened",
            title=facts.short(task.title),
            minutes=sum(block.minutes for block in booked[task.id]),
            finishes=would_finish(desk, task, booked[task.id]),
        )
        ticks.append(button(label, "settle", done=[task.id], **these).as_tick())
    several = len(ticks) > 1
    nothing = button(
        message("briefs.buttons.nothing", several=several), "settle", done=["none"], **these
    )
    everything = button(message("briefs.buttons.everything"), "settle", **these)
    return ticks, [everything, nothing] if several else [nothing]


def _arrivals(desk: Desk, day: date, questions: Questions) -> list[Button]:
    """A tick for each answer that was expected today."""
    waiting = desk.db.select(Task, f"{OPEN} AND kind = 'waiting'")
    today = [task for task in waiting if expected_on(desk, task) == day][:_MOST_OWED]
    return [
        button(
            message("briefs.buttons.arrived", title=facts.short(task.title), person=task.person),
            "task finish",
            task=task.id,
        ).as_tick()
        for task in today
        if questions.ask(facts.about_debt(task))
    ]


def _is_early(desk: Desk, meeting: Block) -> bool:
    """The morning brief would come too late for it. A journey has a notice of its own."""
    hours = spans_on(desk.settings.work_hours, day_of(meeting.start, desk.zone), desk.zone)
    is_usual = meeting.rrule or journey_of(meeting)
    return not is_usual and all(leave_at(desk, meeting) < start for start, _ in hours)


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
