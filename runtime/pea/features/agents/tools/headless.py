"""How each agent is called with no terminal, and how its answer is read."""

import re
import shlex
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pea.features.agents.runs.workflows import RunSettings, Tool
from pea.features.agents.tools.files import json_objects
from pea.features.agents.tools.processes import Invocation, run_to_end

# `work` has the owner's flags, `look` the tool's own cautious defaults, and `talk` no tools.
Freedom = Literal["work", "look", "talk"]

_CODEX_TOOLS = ("shell_tool", "unified_exec", "multi_agent", "goals", "view_image")
_NO_TOOLS: dict[Tool, list[str]] = {
    "claude": ["--tools", "", "--strict-mcp-config"],
    "codex": [f"--disable={name}" for name in _CODEX_TOOLS] + ["-c", "web_search=disabled"],
    "opencode": ["--pure"],
    "hermes": ["-t", "context_engine", "--ignore-rules"],
}
_OPENCODE_PERMISSIONS = {"talk": '{"*":"deny"}', "look": '{"edit":"deny","bash":"deny"}'}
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


def invocation(
    settings: RunSettings, tool: Tool, prompt: str, conversation: str | None, freedom: Freedom
) -> Invocation:
    """The prompt goes where it cannot be taken for a flag."""
    program = str(Path(settings.programs.get(tool, tool)).expanduser())
    flags = {"work": shlex.split(settings.flags.get(tool, "")), "talk": _NO_TOOLS[tool]}
    words = flags.get(freedom, [])
    # So that whatever it asks of `pea` is known to come from an agent.
    environment: dict[str, str] = {"PEA_HOST": tool}

    def resuming(flag: str) -> list[str]:
        return [flag, conversation] if conversation else []

    match tool:
        case "claude":
            stream = ["--output-format", "stream-json", "--verbose"]
            words = ["-p", *stream, *words, *resuming("--resume")]
        case "codex":
            sandbox = [] if freedom == "work" else ["-s", "read-only"]
            # `resume` is a subcommand, and refuses the flags of `exec` after it.
            words = ["exec", "--json", "--skip-git-repo-check", *sandbox, *words]
            words += [*resuming("resume"), "-"]
        case "opencode":
            session = resuming("--session") or ["--title", "pea"]
            words = ["run", "--format", "json", *words, *session, "--", prompt]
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
    return outcome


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
