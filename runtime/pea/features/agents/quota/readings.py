"""What is known now of each tool's allowance."""

from datetime import datetime

from pea.features.agents.quota.advice import Usage, Usages
from pea.features.agents.runs.workflows import Tool
from pea.features.agents.tools import usage
from pea.store.desk import Desk

CLAUDE_READING = "quota_claude"


def usages(desk: Desk) -> Usages:
    read: Usages = {
        "claude": Usage.model_validate(desk.db.state(CLAUDE_READING, {})),
        "codex": usage.from_codex(desk.now),
    }
    return {tool: each.current(desk.now, _reset_at(desk, tool)) for tool, each in read.items()}


def _reset_at(desk: Desk, tool: Tool) -> datetime | None:
    at = desk.db.state(f"quota_reset_at:{tool}")
    return datetime.fromisoformat(at) if at else None
