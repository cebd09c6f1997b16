"""The catalogue's operations as a model's tools, and their results as it reads them."""

import inspect
from typing import Any

from pea.core.jsonable import to_json
from pea.core.secrets import looks_secret
from pea.engine import catalogue
from pea.store.operations import Command, Operation, Query

# Fields that say who is speaking are filled in by the door that they spoke at.
HIDDEN_FIELDS = ("origin",)
_EVERY_SKILL = ("rules show",)
_RESULT_CHARACTERS = 12_000


def offered(skills: set[str]) -> dict[str, type[Operation]]:
    """Never a Procedure, so a model cannot send, approve, set up or run anything."""
    found = {name: catalogue.operation(name) for name in sorted(catalogue.operations())}
    return {
        name: kind
        for name, kind in found.items()
        if kind.skill in skills or (skills and name in _EVERY_SKILL)
        if issubclass(kind, Query) or (issubclass(kind, Command) and kind.level <= "L1")
    }


def tool_name(name: str) -> str:
    return name.replace(" ", "_").replace("-", "_")


def description(kind: type[Operation]) -> str:
    return " ".join(inspect.cleandoc(kind.__doc__ or "").partition("Example:")[0].split())


def schema(kind: type[Operation]) -> dict[str, Any]:
    found = kind.model_json_schema()
    found["properties"] = {
        name: _compact(field)
        for name, field in found["properties"].items()
        if name not in HIDDEN_FIELDS
    }
    return {key: value for key, value in found.items() if key not in ("title", "description")}


def _compact(field: dict[str, Any]) -> dict[str, Any]:
    """An optional field is simply left out, which saves saying that it may be null."""
    kept = {key: value for key, value in field.items() if key != "title" and value is not None}
    kinds = [each for each in field.get("anyOf", ()) if each != {"type": "null"}]
    if len(kinds) == 1:
        del kept["anyOf"]
        kept |= kinds[0]
    return kept


def without_secrets(text: str) -> str:
    return "\n".join("[withheld]" if looks_secret(line) else line for line in text.split("\n"))


def readable(data: Any) -> str:
    """`data`, which is in JSON's types, with nothing empty or secret in it."""
    text = to_json(_tidy(data))
    if len(text) > _RESULT_CHARACTERS:
        return text[:_RESULT_CHARACTERS] + "… [cut short: ask for less]"
    return text


def _tidy(value: Any) -> Any:
    match value:
        case dict():
            return {
                key: _tidy(item)
                for key, item in value.items()
                if item not in (None, "", [], {}) and key not in ("created_at", "updated_at")
            }
        case list():
            return [_tidy(item) for item in value]
        case str():
            return without_secrets(value)
    return value
