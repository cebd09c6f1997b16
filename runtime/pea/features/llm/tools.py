"""What a model may be offered, in terms that need no model library."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    # Takes the arguments unchecked, and returns what the model reads next.
    call: Callable[[dict[str, Any]], str]


@dataclass(frozen=True)
class Step:
    """One answer of the model, once its calls have been made."""

    text: str
    calls: int
    # Each call named a tool and had readable arguments.
    is_sound: bool
