"""How each agent is called with no terminal, and how its answer is read."""

import re
import shlex
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pea.features.agents.runs.workflows import RunSettings, Tool
from pea.features.agents.tools.conversations import SIGNATURE
from pea.features.agents.tools.files import codex_servers, json_objects
from pea.features.agents.tools.processes import Invocation, run_to_end

# `work` has the owner's flags, `look` the tool's own cautious defaults, and `talk` no tools.
Freedom = Literal["work", "look", "talk"]

_CODEX_TOOLS = ("shell_tool", "unified_exec", "multi_agent", "goals", "view_image")
_CODEX_SETTINGS = (
    *("web_search=disabled", "agents.enabled=false", "features.sleep_tool=false"),
    *("features.apps=false", "features.plugins=false", "features.image_generation=false"),
)
_NO_TOOLS: dict[Tool, list[str]] = {
    "claude": ["--tools", "", "--strict-mcp-config"],
    "codex": [
        *(f"--disable={name}" for name in _CODEX_TOOLS),
        *(word for setting in _CODEX_SETTINGS for word in ("-c", setting)),
    ],
    "opencode": ["--pure"],
    "hermes": ["-t", "context_engine", "--ignore-rules"],
}
_OPENCODE_PERMISSIONS = {
    "talk": '{"*":"deny"}',
    "look": '{"edit":"deny","bash":"deny","pea_*":"deny"}',
}
# All that it prints while it sleeps through a limit, and only in its log.
_OPENCODE_REFUSAL = re.compile(r'"stream error".*session\.id=(\w+).* error\.error="(.*)"\s*\Z')
_HERMES_SESSION = re.compile(r"^session_id:\s*(\w[\w-]*)", re.MULTILINE)
_TAIL_BYTES = 100_000


@dataclass
class Outcome:
    conversation: str | None = None
    answer: str = ""
    # Set if the tool itself said that the turn failed.
    error: str | None = None
    # Epoch seconds, from an event that refused the turn.
    resets_at: float | None = None
    compacted: bool = False
    # How many tools it called, and the name in each call that it was not allowed.
    calls: int = 0
    denied: list[str] = field(default_factory=list)


def _flags(settings: RunSettings, tool: Tool, freedom: Freedom) -> list[str]:
    if freedom == "work":
        return shlex.split(settings.flags.get(tool, ""))
    words = _NO_TOOLS[tool] if freedom == "talk" else []
    # Whoever only looks must not change the records through pea's own MCP tools.
    if tool == "codex":
        servers = [name for name in codex_servers() if freedom == "talk" or name == "pea"]
        return words + [w for name in servers for w in ("-c", f"mcp_servers.{name}.enabled=false")]
    return ["--disallowedTools=mcp__pea"] if (tool, freedom) == ("claude", "look") else words


def invocation(
    settings: RunSettings,
    tool: Tool,
    prompt: str,
    conversation: str | None,
    freedom: Freedom,
    *,
    fork: bool = False,
) -> Invocation:
    """The prompt goes where it cannot be taken for a flag.

    A `fork`, which Claude Code and Codex offer, leaves the conversation as it is and is not saved.
    """
    program = str(Path(settings.programs.get(tool, tool)).expanduser())
    words, prompt = _flags(settings, tool, freedom), f"{prompt}\n\n{SIGNATURE}"
    # So that whatever it asks of `pea` is known to come from an agent.
    environment: dict[str, str] = {"PEA_HOST": tool}

    def resuming(flag: str) -> list[str]:
        return [flag, conversation] if conversation else []

    match tool:
        case "claude":
            stream = ["--output-format", "stream-json", "--verbose"]
            words = ["-p", *stream, *words, *resuming("--resume")]
            words += ["--fork-session", "--no-session-persistence"] * fork
        case "codex":
            # With no asking, since the owner's settings may have a model approve an exception.
            read_only = ["-s", "read-only", "-c", "approval_policy=never"]
            sandbox = [] if freedom == "work" else read_only
            # `resume` is a subcommand, and refuses the flags of `exec` after it.
            words = ["exec", "--json", "--skip-git-repo-check", *sandbox, *words]
            words += ["--ephemeral"] * fork + [*resuming("fork" if fork else "resume"), "-"]
        case "opencode":
            session = resuming("--session") or ["--title", "pea"]
            logs = ["--print-logs", "--log-level", "ERROR"]
            words = ["run", "--format", "json", *logs, *words, *session, "--", prompt]
            if freedom != "work":
                environment["OPENCODE_PERMISSION"] = _OPENCODE_PERMISSIONS[freedom]
        case "hermes":
            words = ["chat", "-Q", "--source", "tool", *words, *resuming("--resume")]
            words.append(f"--query={prompt}")
    return Invocation([program, *words], prompt if tool in ("claude", "codex") else "", environment)


def tail(path: Path) -> str:
    if not path.exists():
        return ""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        return file.read().decode(errors="replace")


def outcome_of(tool: Tool, output: Path, errors: Path) -> Outcome:
    """From whatever has been written so far."""
    if tool == "hermes":
        sessions = _HERMES_SESSION.findall(tail(errors))
        return Outcome(sessions[-1] if sessions else None, tail(output).strip())
    outcome = Outcome()
    if output.exists():
        with output.open("rb") as lines:
            for event in json_objects(lines):
                _READERS[tool](event, outcome)
    if tool == "opencode" and (refusal := _unanswered_refusal(output, errors)):
        outcome.conversation, outcome.error = outcome.conversation or refusal[1], refusal[2]
    return outcome


def _unanswered_refusal(output: Path, errors: Path) -> re.Match[str] | None:
    refusal = _OPENCODE_REFUSAL.search(tail(errors))
    return refusal if refusal and errors.stat().st_mtime >= output.stat().st_mtime else None


def is_waiting_in_silence(tool: Tool | None, output: Path, errors: Path, seconds: float) -> bool:
    """OpenCode meets a limit by sleeping until it ends, which may be days."""
    if tool != "opencode" or time.time() - errors.stat().st_mtime < seconds:
        return False
    return _unanswered_refusal(output, errors) is not None


def _read_claude(event: dict[str, Any], outcome: Outcome) -> None:
    outcome.conversation = event.get("session_id") or outcome.conversation
    match event:
        case {"type": "system", "subtype": "compact_boundary"}:
            outcome.compacted = True
        case {"rate_limit_info": {"status": "rejected", "resetsAt": int(at) | float(at)}}:
            outcome.resets_at = at
        case {"type": "result", "is_error": True}:
            outcome.error = str(event.get("result") or event.get("subtype"))
        case {"type": "result", "result": str(answer)}:
            outcome.answer = answer
            outcome.denied = [each["tool_name"] for each in event.get("permission_denials") or ()]
        case {"type": "assistant", "message": {"content": list(parts)}}:
            # Looking a tool up is no work.
            names = [part.get("name") for part in parts if part.get("type") == "tool_use"]
            outcome.calls += len(names) - names.count("ToolSearch")


def _read_codex(event: dict[str, Any], outcome: Outcome) -> None:
    # An `error` event or item alone is not fatal.
    match event:
        case {"type": "thread.started", "thread_id": str(conversation)}:
            outcome.conversation = conversation
        case {"type": "item.completed", "item": {"type": "agent_message", "text": str(answer)}}:
            outcome.answer = answer
        case {"type": "turn.failed", "error": {"message": str(error)}}:
            outcome.error = error


def _read_opencode(event: dict[str, Any], outcome: Outcome) -> None:
    outcome.conversation = event.get("sessionID") or outcome.conversation
    match event:
        case {"type": "text", "part": {"text": str(answer)}}:
            outcome.answer, outcome.error = answer, None
        case {"type": "error", "error": {"data": {"message": str(error)}}}:
            outcome.error = error
        case {"type": "error"}:
            outcome.error = str(event.get("error"))


_READERS = {"claude": _read_claude, "codex": _read_codex, "opencode": _read_opencode}


def converse(
    tool: Tool, call: Invocation, folder: Path, seconds: float, should_halt: Callable[[], bool]
) -> Outcome | None:
    """One short turn. None unless it really answered."""
    deadline = time.monotonic() + seconds
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        output, errors = Path(scratch, "output"), Path(scratch, "errors")
        try:
            code = run_to_end(
                call, folder, output, errors, lambda: should_halt() or time.monotonic() > deadline
            )
        except OSError:
            return None
        outcome = outcome_of(tool, output, errors)
    return outcome if code == 0 and outcome.error is None and outcome.answer.strip() else None
