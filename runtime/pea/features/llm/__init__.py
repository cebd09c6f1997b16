"""The configured model. Its library is slow to import, so that waits for the first call."""

from typing import TypeVar

from pea.store.desk import Desk

T = TypeVar("T")


def is_configured(desk: Desk) -> bool:
    return bool(desk.config.override("model.name") and desk.config.override("model.base_url"))


def ask(desk: Desk, instructions: str, prompt: str, output_type: type[T]) -> T:
    """One typed answer, from a model that has no tools. Raises PeaError on any failure."""
    from pea.features.llm.client import Endpoint, converse

    return converse(desk, Endpoint.configured(desk), instructions, prompt, output_type)
