"""Every operation, setting section, job and channel, gathered from `areas/`."""

import importlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from pea.core.config import Section
from pea.core.errors import PeaError
from pea.core.messages import Call
from pea.core.types import first_problem
from pea.engine.feature import Feature, Job

if TYPE_CHECKING:
    from pea.store.operations import Operation


@cache
def _areas() -> list[Feature]:
    names = sorted(path.stem for path in (Path(__file__).parents[1] / "areas").glob("[a-z]*.py"))
    return [importlib.import_module(f"pea.areas.{name}").FEATURE for name in names]


def load(target: str) -> Any:
    module, _, name = target.partition(":")
    return getattr(importlib.import_module(module), name)


@cache
def operations() -> dict[str, str]:
    return {name: target for area in _areas() for name, target in area.operations.items()}


def operation(name: str) -> "type[Operation]":
    if name not in operations():
        raise PeaError("errors.unknown_command", name=name)
    found: type[Operation] = load(operations()[name])
    return found


def name_of(instance: "Operation") -> str:
    """Its catalogue name. A command that only jobs use has none, and goes by its class."""
    kind = type(instance)
    wanted = f"{kind.__module__}:{kind.__name__}"
    return next((name for name, at in operations().items() if at == wanted), kind.__name__)


def build(call: Call) -> "Operation":
    try:
        return operation(call.command).model_validate(call.arguments)
    except ValidationError as error:
        raise PeaError("errors.usage", name=call.command, problem=first_problem(error)) from None


def section_names() -> list[str]:
    return sorted(name for area in _areas() for name in area.sections)


def section(name: str) -> type[Section]:
    found: type[Section] = load(next(a.sections[name] for a in _areas() if name in a.sections))
    return found


def jobs() -> list[Job]:
    return sorted((job for area in _areas() for job in area.jobs), key=lambda job: job.order)


def channels() -> dict[str, str]:
    return {name: target for area in _areas() for name, target in area.channels.items()}


def health() -> list[str]:
    return [target for area in _areas() for target in area.health]
