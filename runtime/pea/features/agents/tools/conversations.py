"""The owner's own conversations with Claude Code and Codex, from those tools' files. Read-only."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from pea.features.agents.runs.workflows import Tool
from pea.features.agents.tools import files

# It ends each prompt of ours, which a tool stores as if its user had written it.
SIGNATURE = "(Sent by pea.)"
_MOST_FILES = 50
# A turn that is unfinished and has written nothing for this long has crashed.
_LONGEST_STEP = timedelta(hours=1)


@dataclass
class Conversation:
    changed_at: datetime
    id: str = ""
    folder: str | None = None
    # None if the last prompt was ours, or another agent's.
    owner_wrote_at: datetime | None = None
    is_mid_turn: bool = False
    is_subagents: bool = False

    def is_busy(self, now: datetime, still_at_it: timedelta) -> bool:
        return now - self.changed_at < (_LONGEST_STEP if self.is_mid_turn else still_at_it)

    def prompted(self, row: dict[str, Any], content: Any) -> None:
        is_owners = SIGNATURE not in str(content) and not self.is_subagents
        self.owner_wrote_at = datetime.fromisoformat(row["timestamp"]) if is_owners else None
        self.is_mid_turn = True


def _read_claude(row: dict[str, Any], seen: Conversation) -> None:
    if row.get("isSidechain") or row.get("isMeta") or row.get("isCompactSummary"):
        return
    match row:
        case {"type": "user", "message": {"content": [{"type": "tool_result"}, *_]}}:
            seen.is_mid_turn = True
        case {"type": "user", "message": {"content": content}, "sessionId": str(name)}:
            if not str(content).startswith("<task-notification"):
                seen.id, seen.folder = name, seen.folder or row.get("cwd")
                seen.prompted(row, content)
        case {"type": "assistant", "message": {"content": [*_, {"type": last}]}}:
            seen.is_mid_turn = last != "text"


def _read_codex(row: dict[str, Any], seen: Conversation) -> None:
    match row:
        case {"type": "session_meta", "payload": {"id": str(name)} as meta} if not seen.id:
            seen.id, seen.is_subagents = name, isinstance(meta.get("source"), dict)
        case {"payload": {"type": "user_message", "message": content}}:
            seen.prompted(row, content)
        case {"payload": {"item": {"type": "UserMessage", "content": content}}}:
            seen.prompted(row, content)
        case {"payload": {"type": "task_complete" | "turn_aborted"}}:
            seen.is_mid_turn = False


_READERS = {"claude": _read_claude, "codex": _read_codex}


def _read(tool: Tool, changed_at: datetime, path: Path) -> Conversation:
    seen = Conversation(changed_at)
    with suppress(OSError, KeyError, ValueError, TypeError), path.open("rb") as lines:
        for row in files.json_objects(lines):
            _READERS[tool](row, seen)
    return seen


def owners(tool: Tool, since: datetime | None = None) -> Iterator[Conversation]:
    """The most recently changed first. There are none of a tool whose files are not understood."""
    for changed_at, path in files.conversations(tool)[:_MOST_FILES] if tool in _READERS else ():
        if since and changed_at < since:
            return
        if (seen := _read(tool, changed_at, path)).owner_wrote_at:
            yield seen
