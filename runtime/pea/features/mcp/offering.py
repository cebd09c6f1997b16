"""Which operations an agent can reach over MCP, and their definitions as tools."""

from dataclasses import dataclass
from typing import Any

from pea.core.errors import PeaError
from pea.engine import catalogue
from pea.features.chat import model_tools
from pea.features.chat.skills import SKILLS
from pea.store.operations import Command, Operation

# Each of these is a tool of its own, and is paid for in every turn of the host's model.
_COMMONEST = (
    *("context", "now", "agenda", "task list", "task add", "task edit", "task finish"),
    *("task defer", "delegate", "find", "people show", "note add", "event add", "free"),
    *("trip add", "memory note", "mail list", "mail show", "mail verdict", "mail reply", "undo"),
)
# pea's own model is handed these, or kept from mail text. A host's agent has to ask for them.
_FOR_HOSTS = (
    *("context", "mail list", "mail show", "mail waiting", "mail verdict", "mail drafts"),
    *("notices", "quota", "run show"),
)
# What the command line has as flags of every change.
CHANGE_FIELDS = {"reason": {"type": "string"}, "dry_run": {"type": "boolean"}}


@dataclass(frozen=True)
class Definition:
    name: str
    description: str
    schema: dict[str, Any]
    only_reads: bool


def reachable() -> dict[str, type[Operation]]:
    """No Procedure and no change of a rule, so nothing that approves, sends or sets up."""
    for_hosts = {name: catalogue.operation(name) for name in _FOR_HOSTS}
    return model_tools.offered(set(SKILLS)) | for_hosts


def command_named(name: str) -> str:
    """Written as a tool, as a command, or as a skill quotes it."""
    wanted = model_tools.tool_name(name.strip().removeprefix("pea "))
    for command in reachable():
        if model_tools.tool_name(command) == wanted:
            return command
    raise PeaError("mcp.not_a_tool", name=name)


def definition(command: str) -> Definition:
    kind = catalogue.operation(command)
    schema, changes = model_tools.schema(kind), issubclass(kind, Command)
    if changes:
        schema["properties"] = CHANGE_FIELDS | schema["properties"]
    description = model_tools.description(kind)
    return Definition(model_tools.tool_name(command), description, schema, not changes)


def others() -> list[str]:
    return sorted(reachable().keys() - _COMMONEST)


def definitions() -> list[Definition]:
    topic = {"type": "string", "description": "Such as planning, replanning or block edit."}
    fields = {"command": {"type": "string"}, "fields": {"type": "object"}}
    return [
        *map(definition, _COMMONEST),
        Definition(
            "help",
            "Read a skill, one of its pages, or a command's fields. With no topic, list them all.",
            {"type": "object", "properties": {"topic": topic}},
            only_reads=True,
        ),
        Definition(
            "other",
            "Run a command that has no tool of its own, such as protect, block edit or task drop.",
            {"type": "object", "properties": fields, "required": ["command"]},
            only_reads=False,
        ),
    ]
