"""A run's change of state, with its audit row and its notice, in one transaction."""

from typing import Any

from pea.core.messages import Message, Notice
from pea.features.agents.audit import note
from pea.features.agents.runs import records
from pea.features.agents.runs.records import Run
from pea.features.agents.tools import headless
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.unit_of_work import Actor


def move(
    desk: Desk, seen: Run, *, told: Message | None = None, actor: Actor = "tick", **values: Any
) -> Run | None:
    """None if another process has moved the run first."""
    with desk.db.transaction():
        moved = records.advance(desk, seen, **{"continue_at": None, **values})
        if moved:
            note(desk, f"runs:{seen.id}", seen.state, moved.state, moved.line(), actor)
            records.withdraw_notices(desk, seen)
        if moved and told:
            outbox.queue(desk, Notice(f"run:{seen.id}:{outbox.new_id()}", "run", told, "P1"))
        return moved


def conversation_of(desk: Desk, run: Run) -> str | None:
    """From the log, which has it even when the supervisor died."""
    outcome = run.tool and headless.outcome_of(run.tool, run.log(desk), run.errors(desk))
    return (outcome.conversation if outcome else None) or run.conversation
