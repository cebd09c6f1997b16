"""The list of features, and all that their manifests declare."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import ValidationError

from pea.core.config import Section
from pea.core.errors import PeaError
from pea.core.messages import Call
from pea.core.problems import problem_in_words
from pea.core.types import first_problem
from pea.engine.feature import Feature, Job
from pea.store.operations import Operation

# Lowest first: each may import only those before it, and their hooks run in this order.
FEATURES = (
    *("memory", "people", "planning", "notices", "llm", "approvals", "settings", "calendars"),
    *("trips", "meetings", "mail", "delegation", "minutes", "search", "reports", "nudges"),
    *("briefs", "chat", "transfer", "agents", "heartbeat", "feishu", "mcp", "hosts"),
    *("maintenance", "scenarios"),
)


@cache
def manifests() -> dict[str, Feature]:
    """By package."""
    packages = ("pea.engine", *(f"pea.features.{name}" for name in FEATURES))
    return {each: importlib.import_module(f"{each}.manifest").FEATURE for each in packages}


def load(target: str) -> Any:
    module, _, name = target.partition(":")
    return getattr(importlib.import_module(module), name)


def targets(field: Callable[[Feature], Mapping[str, str]]) -> dict[str, str]:
    """What every feature has under one field, by name, ready for `load`."""
    return {
        name: f"{package}.{target}"
        for package, feature in manifests().items()
        for name, target in field(feature).items()
    }


def hooks(field: Callable[[Feature], str | None]) -> list[Callable[..., Any]]:
    declared = ((package, field(feature)) for package, feature in manifests().items())
    return [load(f"{package}.{target}") for package, target in declared if target]


@cache
def operations() -> dict[str, str]:
    return targets(lambda feature: feature.operations)


def operation(name: str) -> type[Operation]:
    if name not in operations():
        raise PeaError("errors.unknown_command", name=name)
    found: type[Operation] = load(operations()[name])
    return found


def name_of(instance: Operation) -> str:
    """Its name in the audit. A command that only jobs use goes by its class, whose name stays."""
    kind = type(instance)
    wanted = f"{kind.__module__}:{kind.__name__}"
    return next((name for name, at in operations().items() if at == wanted), kind.__name__)


def build(call: Call) -> Operation:
    try:
        return operation(call.command).model_validate(call.arguments)
    except ValidationError as error:
        words = {"problem": first_problem(error), "detail": problem_in_words(error)}
        raise PeaError("errors.usage", name=call.command, **words) from None


def section_names() -> list[str]:
    return sorted(targets(lambda feature: feature.sections))


def section(name: str) -> type[Section]:
    found: type[Section] = load(targets(lambda feature: feature.sections)[name])
    return found


def is_guarded(key: str) -> bool:
    guarded = (name for feature in manifests().values() for name in feature.guarded_settings)
    return any(key == name or key.startswith(f"{name}.") for name in guarded)


@cache
def jobs() -> list[Job]:
    found = [
        replace(job, target=f"{package}.{job.target}")
        for package, feature in manifests().items()
        for job in feature.jobs
    ]
    return sorted(found, key=lambda job: job.order)


def channels() -> dict[str, str]:
    return targets(lambda feature: feature.channels)
