"""Starts a run under a supervisor process of its own."""

import os
import subprocess
import sys
import threading
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.features.agents.activity import is_stopped
from pea.features.agents.quota.handover import needs_relief, relief_for
from pea.features.agents.runs.records import Run
from pea.features.agents.runs.transitions import conversation_of, move
from pea.features.agents.runs.workflows import RunSettings, Tool
from pea.store.desk import Desk
from pea.store.unit_of_work import Actor


def launch(
    desk: Desk, run: Run, tool: Tool | None = None, *, actor: Actor = "tick", **values: Any
) -> Run:
    """Start or resume it. Another `tool` cannot take up the conversation, and begins its own."""
    is_handed_over = tool not in (None, run.tool)
    conversation = None if is_handed_over else conversation_of(desk, run)
    with desk.db.transaction():
        if is_stopped(desk):
            raise PeaError("runs.stopped")
        cleared: dict[str, Any] = dict.fromkeys(("process", "ended_at", "exit_code", "summary"))
        started = move(
            desk,
            run,
            actor=actor,
            state="running",
            tool=tool or run.tool,
            conversation=conversation,
            attempts=run.attempts + 1,
            started_at=desk.now,
            untold=False,
            **cleared | values,
        )
    if started is None:
        raise PeaError("runs.wrong_state", line=desk.db.get(Run, run.id).line())
    _spawn_supervisor(desk, started)
    return started


def _spawn_supervisor(desk: Desk, run: Run) -> None:
    environment = os.environ | {"PEA_HOME": str(desk.home), "PYDANTIC_DISABLE_PLUGINS": "__all__"}
    if desk.clock.fixed:
        environment["PEA_NOW"] = desk.now.isoformat()
    run.folder(desk).mkdir(parents=True, exist_ok=True)
    with (run.folder(desk) / "supervisor.log").open("ab") as log:
        supervisor = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "pea.features.agents.runs.supervisor",
                run.id,
                str(run.attempts),
            ],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    # So that a long-lived caller collects it.
    threading.Thread(target=supervisor.wait, daemon=True).start()


def started_message(run: Run) -> Message:
    return message("runs.started", id=run.id, name=run.name, tool=run.tool)


def start(desk: Desk, run: Run, actor: Actor = "tick") -> tuple[Run, Message]:
    """Start a new run, or ask first if another tool should take it."""
    other = relief_for(desk, run.tool) if run.tool and needs_relief(desk, run.tool) else None
    if other is None or desk.config.get(RunSettings).handover == "automatic":
        started = launch(desk, run, other, actor=actor)
        return started, started_message(started)
    choices = (
        button(message("runs.use_button", tool=tool), "run resume", id=run.id, tool=tool)
        for tool in (other, run.tool)
    )
    question = message("runs.handover", name=run.name, tool=run.tool, other=other)
    question = question.offering(*choices, run.cancel_button())
    told = question if actor == "tick" else None
    return move(desk, run, told=told, actor=actor, state="asking") or run, question


def start_next(desk: Desk) -> None:
    for run in desk.db.select(Run, "state = 'queued'")[:1]:
        start(desk, run)
