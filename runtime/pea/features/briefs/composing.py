"""Puts a brief together, for the tick to send or for `pea brief` and `pea review` to show."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, Literal

from pydantic import Field

from pea.core.messages import Button, Message, button, message
from pea.core.records import Block
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.features.briefs import evening, facts, midday, morning, projects, weekly
from pea.features.briefs.facts import Brief
from pea.features.memory.effects import effects
from pea.features.notices import brief_digest
from pea.features.notices.questions import Questions
from pea.features.planning.capacity import PLANNED_WORK
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

# A morning with this much work and fewer choices than this also offers a lighter day.
_FULL_DAY_MINUTES = 300
_FEW_CHOICES = 3


class _ReadPlan(Command):
    def handle(self, work: UnitOfWork) -> Callable[[], list[Block]]:
        return lambda: work.db.select(
            Block, f'{PLANNED_WORK} AND "end" > ?', work.now, order="start"
        )


def _rehearse(desk: Desk, pressed: Button) -> list[Block]:
    built = [catalogue.build(call) for call in pressed.calls]
    commands = [*(each for each in built if isinstance(each, Command)), _ReadPlan()]
    receipt = execute(desk, commands, reason=pressed.label, dry_run=True)
    return [Block.checked(row) for row in receipt.results[-1]]


def compose(desk: Desk, kind: str, day: date, questions: Questions) -> Brief:
    composers: dict[str, Callable[[Desk, date], Brief]] = {
        "morning": partial(morning.compose, questions=questions),
        "midday": partial(midday.compose, rehearse=partial(_rehearse, desk)),
        "evening": partial(evening.compose, questions=questions),
        "weekly": partial(weekly.compose, questions=questions),
        "project": projects.compose,
    }
    return composers[kind](desk, day)


def for_owner(
    desk: Desk,
    kind: str,
    brief: Brief,
    folded: brief_digest.Folded,
    key: str | None,
    questions: Questions,
) -> Message:
    """The brief with what only the owner may read: mail, other notices and memory."""
    told = brief.message
    if kind == "weekly":
        told = weekly.with_pattern(desk, told, questions)
    if kind == "morning" and key and _has_caught_up(desk):
        told = replace(told, values=told.values | {"late": facts.some([], 0)})
    if kind == "morning" and len(told.buttons) < _FEW_CHOICES:
        told = told.offering(*_lighter_day(desk, brief))
    return folded.added_to(desk, told, key)


def _has_caught_up(desk: Desk) -> bool:
    """Whether today's catch-up, which names what is overdue, has gone or will go whole."""
    whole = "key = ? AND state IN ('new', 'held', 'sent') AND carried_by IS NULL"
    return outbox.exists(desk, whole, f"catch_up:{desk.today}")


def _lighter_day(desk: Desk, brief: Brief) -> list[Button]:
    if (
        brief.figures["planned_minutes"] < _FULL_DAY_MINUTES
        or desk.today in effects(desk).light_days
    ):
        return []
    label = message("briefs.buttons.lighter")
    return [button(label, "memory note", text=renderer(desk).body(label), kind="state")]


def _show(desk: Desk, kind: str) -> Answer:
    questions = Questions(desk, is_asked_for=True)
    brief = compose(desk, kind, desk.today, questions)
    # Only counted: a model may be the reader, and mail's words are not for one that holds tools.
    folded = brief_digest.gather(desk, kind)
    counted = brief_digest.Folded([], folded.quoted + folded.counted, folded.waiting)
    told = for_owner(desk, kind, brief, counted, None, questions)
    data: dict[str, Any] = {
        "kind": kind,
        "text": renderer(desk).text(told),
        "figures": brief.figures,
    }
    return Answer(data, told)


class ShowBrief(Query):
    """Show a daily brief as it stands now. The scheduled one still comes.

    Example: pea brief
    Example: pea brief evening
    """

    positional = ("kind",)
    skill = "review"

    kind: Literal["morning", "midday", "evening"] | None = Field(
        None, description="Which brief. If none is named, the one for this time of day."
    )

    def run(self, desk: Desk) -> Answer:
        hour = desk.local_now.hour
        return _show(
            desk, self.kind or ("morning" if hour < 12 else "midday" if hour < 18 else "evening")
        )


class ShowReview(Query):
    """Show the review of the last seven days, or that of projects and milestones.

    Example: pea review weekly
    Example: pea review project
    """

    positional = ("kind",)
    skill = "review"

    kind: Literal["weekly", "project"] = Field("weekly", description="Which review.")

    def run(self, desk: Desk) -> Answer:
        return _show(desk, self.kind)
