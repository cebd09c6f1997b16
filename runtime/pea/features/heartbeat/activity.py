"""Whether the owner or an agent is at work, as far as can be seen outside our own records."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import get_args

from pea.core.deadline import gather
from pea.features.agents.runs.workflows import Tool
from pea.features.agents.tools import files
from pea.features.heartbeat import history
from pea.features.heartbeat.probes import machine
from pea.store.desk import Desk

_SECONDS = 3
# Whoever did something this recently is taken to be still at it.
STILL_AT_IT = timedelta(minutes=2)


@dataclass(frozen=True)
class Activity:
    last_at: datetime | None = None
    host_is_busy: bool = False


def _is_replay(desk: Desk) -> bool:
    """What happens on this machine now has no place on a fixed clock."""
    return desk.clock.fixed is not None


def outside(desk: Desk) -> Activity:
    if _is_replay(desk):
        return Activity()
    if files.hermes_is_busy():
        return Activity(desk.now, host_is_busy=True)

    def typed_at() -> datetime | None:
        idle = machine.keyboard_idle()
        return None if idle is None else desk.now - idle

    probes: dict[str, Callable[[], datetime | None]] = {
        tool: partial(files.last_worked_at, tool) for tool in get_args(Tool)
    }
    seen = gather(probes | {"keyboard": typed_at}, _SECONDS).values()
    return Activity(max((at for at in seen if at and at <= desk.now), default=None))


def is_busy(desk: Desk, tool: Tool) -> bool:
    if desk.db.value("SELECT 1 FROM runs WHERE state = 'running' AND tool = ?", tool):
        return True
    if _is_replay(desk):
        return False
    worked_at = files.last_worked_at(tool)
    is_writing = worked_at is not None and desk.now - worked_at < STILL_AT_IT
    return is_writing or (tool == "hermes" and files.hermes_is_busy())


def owner_wrote_at(desk: Desk) -> datetime | None:
    to_hermes = None if _is_replay(desk) else files.owner_wrote_to_hermes_at()
    return max(filter(None, [history.owner_spoke_at(desk), to_hermes]), default=None)
