"""Whether the owner or an agent is at work, as far as can be seen outside our own records."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import get_args

from pea.core.deadline import gather
from pea.features.agents.activity import is_replay
from pea.features.agents.runs.workflows import Tool
from pea.features.agents.tools import files
from pea.features.heartbeat.probes import machine
from pea.store.desk import Desk

_SECONDS = 3


@dataclass(frozen=True)
class Activity:
    last_at: datetime | None = None
    host_is_busy: bool = False


def outside(desk: Desk) -> Activity:
    if is_replay(desk):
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
