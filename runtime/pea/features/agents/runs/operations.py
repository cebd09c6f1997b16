"""`pea run start`, `resume` and `cancel`, and `pea stop` and `pea resume`."""

from pydantic import Field

from pea.core.autonomy import under_agent_host
from pea.core.errors import PeaError
from pea.core.messages import button, joined, message
from pea.core.speaker import owner_is_present
from pea.features.agents.activity import STOPPED_AT, is_stopped
from pea.features.agents.audit import note, requester
from pea.features.agents.runs import records
from pea.features.agents.runs.launch import launch, start, started_message
from pea.features.agents.runs.records import Run
from pea.features.agents.runs.transitions import conversation_of, move
from pea.features.agents.runs.workflows import Recipe, RunSettings, Tool, Workflow, configured
from pea.features.agents.tools import processes
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_NAME_CHARACTERS = 40
_WHICH = "A run's id, or a name for the latest run of that name."


class StartRun(Recipe, Procedure):
    """Run a workflow, a command or a headless agent in the background, and hear when it ends.

    Example: pea run start backup
    Example: pea run start --command "make report" --report report.md
    Example: pea run start --tool claude --prompt "Update the changelog" --resumable
    """

    positional = ("workflow",)

    workflow: str | None = Field(None, description="A configured workflow, or else the run's name.")
    queue: bool = Field(False, description="Wait for an idle beat.")
    origin: str | None = Field(None, description="Filled in by chat.")

    def run(self, desk: Desk) -> Answer:
        name, workflow = self._chosen(desk)
        if is_stopped(desk) and not self.queue:
            raise PeaError("runs.stopped")
        # Not queued unless asked, or a beat could start it during the handshake.
        run = records.add(desk, name, workflow, "queued" if self.queue else "asking")
        if self.queue:
            note(desk, f"runs:{run.id}", None, run.state, run.line(), requester())
            return Answer(run.shown(desk), records.queued_message(desk, run))
        run, told = start(desk, run, requester())
        return Answer(run.shown(desk), told)

    def _chosen(self, desk: Desk) -> tuple[str, Workflow]:
        if self.workflow and not any(getattr(self, name) for name in Recipe.model_fields):
            name, workflow = configured(desk, self.workflow)
            running = desk.db.select(Run, "state = 'running' AND name = ?", name)
            if running and not self.queue:
                raise PeaError("runs.already_running", name=name, id=running[0].id)
            return name, workflow
        if self.origin or owner_is_present() or under_agent_host():
            raise PeaError("runs.workflows_only")
        workflow = self.described()
        name = self.workflow or workflow.command or workflow.prompt or ""
        return " ".join(name.split())[:_NAME_CHARACTERS], workflow


class ResumeRun(Procedure):
    """Start a run that is waiting, or resume one that was cut short, in its own conversation.

    Example: pea run resume backup
    """

    positional = ("id",)

    id: str = Field(description=_WHICH)
    tool: Tool | None = Field(None, description="Hand it to another allowed tool.")

    def run(self, desk: Desk) -> Answer:
        run = records.find(desk, self.id)
        if run.state not in records.RESUMABLE:
            raise PeaError("runs.wrong_state", line=run.line())
        allowed = run.tool and [
            run.tool,
            run.workflow.tool,
            *desk.config.get(RunSettings).allowed_tools,
        ]
        if self.tool and self.tool not in (allowed or ()):
            raise PeaError("runs.tool_not_allowed", name=run.name, tool=self.tool)
        run = launch(desk, run, self.tool, actor=requester(), revivals=0)
        return Answer(run.shown(desk), started_message(run))


def _end_process(desk: Desk, run: Run) -> None:
    """Here and now, since its supervisor may be dead."""
    if run.process:
        processes.end(run.process)
    records.advance(desk, run, conversation=conversation_of(desk, run))


class CancelRun(Procedure):
    """End one run, or take it out of the queue.

    Example: pea run cancel backup
    """

    positional = ("id",)

    id: str = Field(description=_WHICH)

    def run(self, desk: Desk) -> Answer:
        with desk.db.transaction():
            run = records.find(desk, self.id, passing_over=records.OVER)
            if run.state in records.OVER:
                raise PeaError("runs.wrong_state", line=run.line())
            ended_at = desk.now if run.state == "running" else run.ended_at
            run = move(desk, run, actor=requester(), state="cancelled", ended_at=ended_at) or run
        _end_process(desk, run)
        return Answer(run.shown(desk), message("runs.cancelled", name=run.name))


class Stop(Procedure):
    """Halt all background runs and heartbeat wakes until `pea resume`. Reminders still come.

    Example: pea stop
    """

    def run(self, desk: Desk) -> Answer:
        with desk.db.transaction():
            if not is_stopped(desk):
                STOPPED_AT.set(desk.db, desk.now)
                note(desk, "runs:all", "running", "stopped", "pea stop", requester())
            planned = desk.db.select(Run, "continue_at IS NOT NULL")
            for run in planned:
                move(desk, run, actor=requester())
            halted = [
                move(desk, run, actor=requester(), state="stopped", ended_at=desk.now) or run
                for run in desk.db.select(Run, "state = 'running'")
            ]
        for run in halted:
            _end_process(desk, run)
        lines = [message("runs.all_stopped", names=[run.name for run in halted])]
        lines += [message("quota.continuation_cancelled", name=run.name) for run in planned]
        resume = button(message("runs.resume_all_button"), "resume")
        return Answer({"stopped": [run.id for run in halted]}, joined(lines).offering(resume))


class Resume(Procedure):
    """Lift `pea stop`. Halted runs go on if marked resumable, and are otherwise offered.

    Example: pea resume
    """

    def run(self, desk: Desk) -> Answer:
        with desk.db.transaction():
            if not (since := STOPPED_AT.get(desk.db)):
                return Answer({"resumed": [], "offered": []}, message("runs.not_stopped"))
            STOPPED_AT.set(desk.db, None)
            note(desk, "runs:all", "stopped", "running", "pea resume", requester())
            halted = desk.db.select(Run, "state = 'stopped' AND ended_at >= ?", since)
        resumed = [launch(desk, run, actor=requester()) for run in halted if run.workflow.resumable]
        offered = [run for run in halted if not run.workflow.resumable]
        lines = [message("runs.all_resumed"), *map(started_message, resumed)]
        lines += [
            message("runs.left_stopped", name=run.name).offering(run.resume_button())
            for run in offered
        ]
        ids = {"resumed": [run.id for run in resumed], "offered": [run.id for run in offered]}
        return Answer(ids, joined(lines))
