"""Where each agent tool keeps its files, and what they show of its activity. All read-only."""

import json
import os
import sqlite3
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import psutil

from pea.features.agents.runs.workflows import Tool

_HOMES: dict[Tool, tuple[str, str]] = {
    "claude": ("CLAUDE_CONFIG_DIR", "~/.claude"),
    "codex": ("CODEX_HOME", "~/.codex"),
    "hermes": ("HERMES_HOME", "~/.hermes"),
    "opencode": ("XDG_DATA_HOME", "~/.local/share"),
}
_CONVERSATIONS: dict[Tool, str] = {
    "claude": "projects/*/*.jsonl",
    "codex": "sessions/*/*/*/rollout-*.jsonl",
    "opencode": "opencode/opencode.db*",
}


def home_of(tool: Tool) -> Path:
    variable, default = _HOMES[tool]
    return Path(os.environ.get(variable) or default).expanduser()


def conversations(tool: Tool) -> list[tuple[datetime, Path]]:
    """Its conversation files and when each was last written, newest first."""
    found = []
    for path in home_of(tool).glob(_CONVERSATIONS[tool]):
        with suppress(OSError):
            found.append((datetime.fromtimestamp(int(path.stat().st_mtime), UTC), path))
    return sorted(found, reverse=True)


def codex_servers() -> list[str]:
    """The names of the MCP servers in its settings."""
    try:
        settings = tomllib.loads((home_of("codex") / "config.toml").read_text("utf-8"))
        return list(settings.get("mcp_servers", ()))
    except (OSError, ValueError):
        return []


def json_objects(lines: Iterable[bytes]) -> Iterator[dict[str, Any]]:
    """Skips what is no JSON object, such as a warning or a half-written last line."""
    for line in lines:
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            continue
        if isinstance(value, dict):
            yield value


def last_worked_at(tool: Tool) -> datetime | None:
    if tool == "hermes":
        return _hermes_message_at("1")
    return next((at for at, _ in conversations(tool)), None)


def owner_wrote_to_hermes_at() -> datetime | None:
    return _hermes_message_at("role = 'user'")


def _hermes_message_at(condition: str) -> datetime | None:
    # Cron jobs and our own headless calls store their prompts as if a user had written them.
    sql = (
        "SELECT max(timestamp) FROM messages JOIN sessions ON sessions.id = session_id "
        f"WHERE source NOT IN ('cron', 'tool') AND {condition}"
    )
    address = (home_of("hermes") / "state.db").absolute().as_uri()
    try:
        with closing(sqlite3.connect(f"{address}?mode=ro", uri=True, timeout=1)) as store:
            return datetime.fromtimestamp(int(store.execute(sql).fetchone()[0]), UTC)
    except (sqlite3.Error, TypeError, ValueError):
        return None


def hermes_is_busy() -> bool:
    try:
        gateway = json.loads((home_of("hermes") / "gateway_state.json").read_bytes())
        # A gateway that crashed leaves its count behind.
        return bool(gateway["active_agents"]) and psutil.pid_exists(gateway["pid"])
    except (OSError, ValueError, KeyError, TypeError):
        return False


def hermes_jobs() -> list[dict[str, Any]] | None:
    """Its enabled cron jobs, or None if their file cannot be read."""
    path = home_of("hermes") / "cron" / "jobs.json"
    try:
        jobs = json.loads(path.read_bytes())["jobs"] if path.exists() else []
        return [job for job in jobs if job.get("enabled", True)]
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None
