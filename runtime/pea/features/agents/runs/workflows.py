"""The `runs` settings: what may be run in the background, and by which tool."""

import shlex
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator

from pea.core import limits
from pea.core.config import Listed, Section
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.secrets import looks_secret
from pea.core.types import Schema, first_problem
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

Tool = Literal["claude", "codex", "opencode", "hermes"]


def _splits(words: str) -> str:
    shlex.split(words)
    return words


class Recipe(Schema):
    """The fields of a workflow, which are also the flags that describe one."""

    command: str | None = Field(None, description="A shell command to run.")
    tool: Tool | None = Field(None, description="The agent to run instead, with --prompt.")
    prompt: str | None = Field(
        None, max_length=limits.MESSAGE_CHARACTERS, description="What the agent is to do."
    )
    folder: str | None = Field(None, description="Where to run. The default is the current folder.")
    report: str | None = Field(None, description="The file in which it leaves its report.")
    resumable: bool = Field(False, description="Resume it unasked after a crash or reboot.")

    def described(self) -> "Workflow":
        values = {name: getattr(self, name) for name in Recipe.model_fields}
        folder = Path(self.folder or ".").expanduser().absolute()
        if not folder.is_dir():
            raise PeaError("runs.no_folder", folder=folder)
        if looks_secret(f"{self.command or ''}\n{self.prompt or ''}"):
            raise PeaError("heartbeat.secret")
        try:
            return Workflow.model_validate(values | {"folder": str(folder)})
        except ValidationError as error:
            raise PeaError("errors.bad_value", problem=first_problem(error)) from None


class Workflow(Recipe):
    @model_validator(mode="after")
    def _is_command_or_agent(self) -> Self:
        given = tuple(
            bool(each and each.strip()) for each in (self.command, self.tool, self.prompt)
        )
        if given not in ((True, False, False), (False, True, True)):
            raise ValueError("give either a command, or a tool with a prompt")
        return self


class RunSettings(Section):
    section = "runs"

    workflows: dict[str, Workflow] = Field(default_factory=dict)
    # The tools that may take over a run when its own is short of quota, in order of preference.
    allowed_tools: Listed[Tool] = Field(default_factory=list)
    handover: Literal["ask", "automatic"] = "ask"
    # The agent that the heartbeat wakes, in place of the configured model.
    wake_host: Tool | None = None
    # `main` starts a wake from a fork of the owner's latest conversation with that agent.
    wake_from: Literal["own", "main"] = "own"
    # How long OpenCode may say nothing after a refusal before its run counts as stopped by it.
    silent_seconds: float = Field(120, gt=0)
    # By tool: where it is, since cron has a short PATH, and flags to add to a run.
    programs: dict[Tool, str] = Field(default_factory=dict)
    flags: dict[Tool, Annotated[str, AfterValidator(_splits)]] = Field(default_factory=dict)


class BackgroundDone(Section):
    section = "background_done"

    enabled: bool = True

    def is_silenced_by(self, key: str, now: datetime) -> bool:
        return not self.enabled


class SwitchEndNotices(Command):
    """Choose whether you are told when a background run ends.

    Example: pea run notify off
    """

    positional = ("switch",)
    skill = "review"

    switch: Literal["on", "off"]

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        enabled = self.switch == "on"
        work.configure("background_done.enabled", enabled, BackgroundDone)
        work.tell(message("runs.end_notices", enabled=enabled))
        return {"enabled": enabled}


def configured(desk: Desk, name: str) -> tuple[str, Workflow]:
    workflows = desk.config.get(RunSettings).workflows
    for known, workflow in workflows.items():
        if known.casefold() == name.strip().casefold():
            return known, workflow
    raise PeaError("runs.unknown_workflow", name=name, known=list(workflows))


def _require_owner(work: UnitOfWork) -> None:
    if work.actor != "owner":
        raise PeaError("errors.needs_owner", name=work.action)


class AddWorkflow(Recipe, Command):
    """Configure a workflow, which can then be started or queued by name, from chat too.

    Example: pea run workflow add backup --command "./backup.sh" --resumable
    Example: pea run workflow add triage --tool codex --prompt "Sort the new bug reports"
    """

    positional = ("name",)

    name: str = Field(pattern=r"^\w[\w -]{0,59}$")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        _require_owner(work)
        workflow = self.described().model_dump(exclude_defaults=True)
        work.configure(f"runs.workflows.{self.name}", workflow, RunSettings)
        work.tell(message("runs.workflow_added", name=self.name))
        return {"name": self.name, **workflow}


class RemoveWorkflow(Command):
    """Remove a configured workflow.

    Example: pea run workflow remove backup
    """

    positional = ("name",)

    name: str

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        _require_owner(work)
        name, _ = configured(work, self.name)
        work.configure(f"runs.workflows.{name}", None)
        work.tell(message("runs.workflow_removed", name=name))
        return {"name": name}
