"""Whether the owner in person is behind the running operation.

It is no field of any operation, so neither a flag nor a model's tool call can claim it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_origin: ContextVar[str] = ContextVar("origin", default="cli")


@contextmanager
def speaking_from(origin: str) -> Iterator[None]:
    """For the doors that know who is speaking: "feishu", "chat", or "cli" for anyone."""
    token = _origin.set(origin)
    try:
        yield
    finally:
        _origin.reset(token)


def owner_is_present() -> bool:
    return _origin.get() in ("chat", "feishu")
