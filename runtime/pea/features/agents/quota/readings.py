"""What is known now of each tool's allowance."""

from pea.features.agents.manifest import CLAUDE_READING
from pea.features.agents.quota.advice import Usage, Usages
from pea.features.agents.tools import usage
from pea.store.desk import Desk
from pea.store.state import MomentKey

# When the owner last used a spare reset, by tool.
RESET_AT = MomentKey("quota_reset_at")


def usages(desk: Desk) -> Usages:
    read: Usages = {
        "claude": Usage.model_validate(CLAUDE_READING.get(desk.db)),
        "codex": usage.from_codex(desk.now),
    }
    return {
        tool: each.current(desk.now, RESET_AT.of(tool).get(desk.db)) for tool, each in read.items()
    }
