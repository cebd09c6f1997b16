"""`rules/autonomy.yaml`."""

import os
from typing import Any, Literal

from pydantic import Field

from pea.core.config import Section

# Variables that agent hosts set for the commands they run. Any other host can set PEA_HOST.
_HOST_VARIABLES = (
    "PEA_HOST",
    "CLAUDECODE",
    "CODEX_SANDBOX",
    "CODEX_THREAD_ID",
    # Hermes's gateway and cron may blank the session id.
    "HERMES_CRON_SESSION",
    "HERMES_INTERACTIVE",
    "HERMES_SESSION_ID",
    "HERMES_SESSION_KEY",
    "_HERMES_GATEWAY",
    "OPENCLAW_SHELL",
    "OPENCODE",
)


class AutonomyRules(Section):
    section = "autonomy"

    # Nothing higher can be set: L2 and L3 always need the owner.
    unattended_level: Literal["L0", "L1"]
    approval_minutes: int = Field(ge=1, le=1440)

    @classmethod
    def is_tightened(cls, key: str, before: Any, after: Any) -> bool:
        return bool(after <= before)


def under_agent_host() -> bool:
    return any(os.environ.get(name) for name in _HOST_VARIABLES)


def caller() -> Literal["owner", "agent"]:
    """Who ran this command, for the audit."""
    return "agent" if under_agent_host() else "owner"
