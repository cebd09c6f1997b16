"""A background run: its row, its files, and the operations that start no process."""

from collections.abc import Collection
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Button, Message, button, message
from pea.core.records import Record
from pea.core.types import Instant
from pea.features.agents.activity import is_stopped
from pea.features.agents.runs.workflows import RunSettings, Tool, Workflow, configured
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

# `asking` waits for the owner to choose a tool. `limited` was ended by a usage limit,
# `interrupted` by a crash or reboot, and `stopped` by `pea stop`.
State = Literal[
    "queued",
    "asking",
    "running",
    "done",
    "failed",
    "limited",
    "interrupted",
    "stopped",
    "cancelled",
]
RESUMABLE = ("asking", "queued", "failed", "limited", "interrupted", "stopped")
OVER: tuple[State, ...] = ("done", "failed", "cancelled")
_LISTED = 20
# For this long, a failure that nobody has acted on still wants attention.
_STILL_NEWS = timedelta(days=3)


class Run(Record):
    table = "runs"
    nested = ("workflow", "process")

    name: str
    workflow: Workflow
    state: State = "queued"
    # The agent that really runs it, which after a handover is not the workflow's.
    tool: Tool | None = None
    conversation: str | None = None
    attempts: int = 0
    # How often it was resumed unasked after being cut off.
    revivals: int = 0
    # The child's id and start time, which together name it even after ids are reused.
    process: tuple[int, float] | None = None
    started_at: Instant | None = None
    ended_at: Instant | None = None
    exit_code: int | None = None
    summary: str | None = None
    # When it is to continue after a usage limit, and whether it has had its one continuation.
    continue_at: Instant | None = None
    continued: bool = False
    # It has ended, and the owner has yet to hear.
    untold: bool = False

    def folder(self, desk: Desk) -> Path:
        return desk.home / "runs" / self.id

    def log(self, desk: Desk) -> Path:
        return self.folder(desk) / f"{self.attempts}.log"

    def errors(self, desk: Desk) -> Path:
        """An agent's standard error, kept out of the answer on its standard output."""
        return self.log(desk).with_suffix(".err" if self.tool else ".log")

    def lock(self, desk: Desk) -> Path:
        return self.log(desk).with_suffix(".lock")

    def exit_file(self, desk: Desk) -> Path:
        return self.log(desk).with_suffix(".exit")

    def directory(self) -> Path:
        return Path(self.workflow.folder or "~").expanduser()

    def report(self, desk: Desk) -> Path:
        named = self.workflow.report
        return (
            self.directory() / Path(named).expanduser()
            if named
            else self.folder(desk) / "report.md"
        )

    def shown(self, desk: Desk) -> dict[str, Any]:
        names = ("id", "name", "state", "tool", "conversation", "started_at", "ended_at")
        values = {
            name: getattr(self, name) for name in (*names, "exit_code", "summary", "continue_at")
        }
        log, report = (
            path if path.exists() else None for path in (self.log(desk), self.report(desk))
        )
        return values | {"log": log, "report": report}

    def line(self) -> Message:
        state = message(f"runs.states.{self.state}")
        return message(
            "runs.line",
            id=self.id,
            name=self.name,
            tool=self.tool,
            state=state,
            at=self.continue_at,
        )

    def resume_button(self) -> Button:
        return button(message("runs.resume_button", name=self.name), "run resume", id=self.id)

    def cancel_button(self) -> Button:
        return button(message("runs.cancel_button", name=self.name), "run cancel", id=self.id)


def add(desk: Desk, name: str, workflow: Workflow, state: State = "queued") -> Run:
    run = Run(name=name, workflow=workflow, tool=workflow.tool, state=state)
    run = run.changed(created_at=desk.now, updated_at=desk.now)
    desk.db.write(run)
    return run


def advance(desk: Desk, seen: Run, **values: Any) -> Run | None:
    """Change a run, unless another process has moved it on since it was `seen`."""
    with desk.db.transaction():
        current = desk.db.get(Run, seen.id)
        if (current.state, current.attempts) != (seen.state, seen.attempts):
            return None
        changed = current.changed(**values, updated_at=desk.now)
        desk.db.write(changed)
        return changed


def withdraw_notices(desk: Desk, run: Run) -> None:
    """Void an offer or a promise about the run that has not reached the owner yet."""
    for queued in outbox.select(desk, f"{outbox.WAITING} AND key GLOB ?", f"run:{run.id}:*"):
        outbox.withdraw(desk, queued.notice.key)


def find(desk: Desk, id_or_name: str, *, passing_over: Collection[State] = ()) -> Run:
    """By id, or the latest of that name. One in a state to pass over comes only if no other can."""
    found = desk.db.select(Run, "? IN (id, name)", id_or_name)
    if not found:
        raise PeaError("runs.unknown_run", name=id_or_name)
    return ([run for run in found if run.state not in passing_over] or found)[-1]


def needing_attention(desk: Desk) -> list[str]:
    """The latest run of each name, if it has failed or will not go on by itself."""
    where = (
        "rowid IN (SELECT max(rowid) FROM runs GROUP BY name) AND continue_at IS NULL AND "
        "(state IN ('asking', 'limited', 'interrupted') OR (state = 'failed' AND ended_at > ?))"
    )
    runs = desk.db.select(Run, where, desk.now - _STILL_NEWS, order="rowid DESC")
    return [f"[{run.id}] run {run.state}: {run.name}" for run in runs]


def queued_message(desk: Desk, run: Run) -> Message:
    is_beating = bool(desk.config.override("heartbeat.enabled")) and not is_stopped(desk)
    told = message("runs.queued", name=run.name, beating=is_beating)
    return told.offering(run.cancel_button())


class QueueRun(Command):
    """Queue a configured workflow. An idle beat starts the next one in the queue.

    Example: pea run queue backup
    """

    positional = ("workflow",)
    skill = "review"

    workflow: str = Field(description="The name of a workflow that the owner has configured.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        run = add(work, *configured(work, self.workflow))
        # A run is no record that undo can put back: its receipt offers to cancel it instead.
        work.audit(f"runs:{run.id}", None, {"name": run.name, "state": run.state})
        work.undoable = False
        work.tell(queued_message(work, run))
        return run.shown(work)


class ListRuns(Query):
    """List the configured workflows, the runs that are not over, and the latest that are.

    Example: pea run list
    """

    skill = "review"

    def run(self, desk: Desk) -> Answer:
        latest = "rowid > (SELECT max(rowid) FROM runs) - ?"
        runs = desk.db.select(
            Run, f"state NOT IN ('done', 'failed', 'cancelled') OR {latest}", _LISTED
        )
        workflows = list(desk.config.get(RunSettings).workflows)
        values = {"workflows": workflows, "stopped": is_stopped(desk)}
        shown = message("runs.list", lines=[run.line() for run in runs], **values)
        return Answer(values | {"runs": [run.shown(desk) for run in runs]}, shown)


class ShowRun(Query):
    """Show one run, with where its log and report are.

    Example: pea run show backup
    """

    positional = ("id",)

    id: str = Field(description="A run's id, or a name for the latest run of that name.")

    def run(self, desk: Desk) -> Answer:
        run = find(desk, self.id)
        data = run.shown(desk)
        return Answer(data, message("runs.shown", line=run.line(), **data))
