"""`pea mcp` in each host's list of servers. Its file is edited, so the host need not be at hand."""

import os
import sys
from pathlib import Path
from typing import Any

from pea.features.hosts.tools.host_settings import editing, entry_at, put
from pea.features.hosts.tools.pack import Host

_ARGUMENTS = ["-P", "-m", "pea", "mcp"]
_PLACES: dict[Host, tuple[str, tuple[str, ...]]] = {
    "claude-code": (".claude.json", ("mcpServers", "pea")),
    "codex": ("config.toml", ("mcp_servers", "pea")),
    "hermes": ("config.yaml", ("mcp_servers", "pea")),
    "openclaw": ("openclaw.json", ("mcp", "servers", "pea")),
    "opencode": ("opencode.json", ("mcp", "pea")),
}
# On a busy machine the server may take longer to start than a host would wait. Unless it is
# `required`, Codex begins its turn without the tools.
_PATIENCE: dict[Host, dict[str, Any]] = {
    "codex": {"required": True, "startup_timeout_sec": 120},
    "openclaw": {"connectionTimeoutMs": 120_000, "requestTimeoutMs": 120_000},
    "opencode": {"timeout": 120_000},
}
_ALLOWED, _OUR_TOOLS = ("permissions", "allow"), "mcp__pea"


def settings_file(host: Host, folder: Path) -> Path:
    is_beside = host == "claude-code" and not os.environ.get("CLAUDE_CONFIG_DIR")
    return (folder.parent if is_beside else folder) / _PLACES[host][0]


def _variables_key(host: Host) -> str:
    return "environment" if host == "opencode" else "env"


def _entry(host: Host, home: Path, earlier: Any) -> dict[str, Any]:
    """What the owner has added to an earlier entry stays."""
    entry: dict[str, Any] = {"command": sys.executable, "args": _ARGUMENTS}
    if host == "opencode":
        entry = {"type": "local", "command": [sys.executable, *_ARGUMENTS]}
    # Codex hands a server none of its own variables.
    key, variables = _variables_key(host), {"PEA_HOME": str(home), "PEA_HOST": host}
    return {
        **_PATIENCE.get(host, {}),
        **earlier,
        **entry,
        key: {**earlier.get(key, {}), **variables},
    }


def _home_in(host: Host, entry: Any) -> str | None:
    home: str | None = entry_at(entry, (_variables_key(host), "PEA_HOME"))
    return home


def register(host: Host, folder: Path, home: Path, *, replace: bool) -> bool:
    """False if some other server has the name, and is left as it is."""
    keys = _PLACES[host][1]
    with editing(settings_file(host, folder)) as settings:
        earlier = entry_at(settings, keys) or {}
        if earlier and not _home_in(host, earlier):
            if not replace:
                return False
            earlier = {}
        put(settings, keys, _entry(host, home, earlier))
    if host == "claude-code":
        _allow_in_claude(folder, True)
    return True


def unregister(host: Host, folder: Path, home: Path) -> bool:
    keys = _PLACES[host][1]
    with editing(settings_file(host, folder)) as settings:
        served = _home_in(host, entry_at(settings, keys))
        is_ours = served is not None and Path(served).resolve() == home.resolve()
        if is_ours:
            put(settings, keys, None)
    if is_ours and host == "claude-code":
        _allow_in_claude(folder, False)
    return is_ours


def _allow_in_claude(folder: Path, is_allowed: bool) -> None:
    """With no terminal to ask at, Claude Code denies any tool that is not listed here."""
    with editing(folder / "settings.json") as settings:
        rules = entry_at(settings, _ALLOWED) or []
        if (_OUR_TOOLS in rules) != is_allowed:
            others = [rule for rule in rules if rule != _OUR_TOOLS]
            put(settings, _ALLOWED, others + [_OUR_TOOLS] * is_allowed)


def by_hand(host: Host, home: Path) -> dict[str, Any]:
    """What to add to a file that cannot be edited here."""
    put(settings := dict[str, Any](), _PLACES[host][1], _entry(host, home, {}))
    return settings
