"""The stop switch, and whether an agent or the owner is at work."""

from datetime import datetime, timedelta
from typing import get_args

from pea.features.agents.runs.workflows import Tool
from pea.features.agents.tools import conversations, files
from pea.store import inbox
from pea.store.desk import Desk
from pea.store.state import MomentKey

STOPPED_AT = MomentKey("stopped_at")
# Whoever did something this recently is taken to be still at it.
STILL_AT_IT = timedelta(minutes=2)


def is_stopped(desk: Desk) -> bool:
    return bool(STOPPED_AT.get(desk.db))


def is_replay(desk: Desk) -> bool:
    """What happens on this machine now has no place on a fixed clock."""
    return desk.clock.fixed is not None


def count_runs(desk: Desk, state: str) -> int:
    return int(desk.db.value("SELECT count(*) FROM runs WHERE state = ?", state))


def agent_ran_at(desk: Desk) -> datetime | None:
    sql = "SELECT max(iif(state = 'running', ?, ended_at)) FROM runs WHERE tool IS NOT NULL"
    return datetime.fromisoformat(at) if (at := desk.db.value(sql, desk.now)) else None


def is_busy(desk: Desk, tool: Tool) -> bool:
    if desk.db.value("SELECT 1 FROM runs WHERE state = 'running' AND tool = ?", tool):
        return True
    if is_replay(desk):
        return False
    worked_at = files.last_worked_at(tool)
    is_writing = worked_at is not None and desk.now - worked_at < STILL_AT_IT
    return is_writing or (tool == "hermes" and files.hermes_is_busy())


def owner_wrote_at(desk: Desk, since: datetime | None) -> datetime | None:
    """To pea, Hermes, Claude Code or Codex. Files older than `since` are not read."""
    times = [inbox.OWNER_SPOKE_AT.get(desk.db)]
    if not is_replay(desk):
        talks = (each for tool in get_args(Tool) for each in conversations.owners(tool, since))
        times += [files.owner_wrote_to_hermes_at(), *(each.owner_wrote_at for each in talks)]
    return max(filter(None, times), default=None)
