"""Claude Code's one status-line slot: our command goes in front of whatever is there."""

import json
import shlex
import sys
from pathlib import Path
from typing import Any

from pea.core.errors import PeaError
from pea.core.files import write_private
from pea.features.agents.tools.files import home_of

_CAPTURE = "-m pea quota capture"
_CHAINED = "--then="


def _own_command(command: str) -> str:
    """The owner's command, whether or not ours is in front of it."""
    if _CAPTURE not in command:
        return command
    last = shlex.split(command)[-1]
    return last.removeprefix(_CHAINED) if last.startswith(_CHAINED) else ""


def connect(home: Path | None) -> Path:
    """Send the data to the pea in `home`, or with None put the slot back as it was."""
    # Resolved, so that a link into a dotfiles repository stays a link.
    path = (home_of("claude") / "settings.json").resolve()
    try:
        settings: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
        slot = dict(settings.get("statusLine") or {})
        command = _own_command(slot.get("command", ""))
    except (ValueError, TypeError, AttributeError):
        raise PeaError("quota.broken_claude_settings", path=path) from None
    if home:
        ours = ["env", f"PEA_HOME={home}", sys.executable, "-P", *_CAPTURE.split()]
        command = shlex.join([*ours, _CHAINED + command] if command else ours)
    if command == slot.get("command", ""):
        return path
    if command:
        settings["statusLine"] = slot | {"type": "command", "command": command}
    else:
        del settings["statusLine"]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_private(path, json.dumps(settings, indent=2, ensure_ascii=False) + "\n")
    return path
