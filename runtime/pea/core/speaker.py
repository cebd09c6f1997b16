"""Whether the owner in person is behind the running operation.

It is no field of any operation, so neither a flag nor a model's tool call can claim it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_origin: ContextVar[str | None] = ContextVar("origin", default=None)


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


def is_in_chat() -> bool:
    """Whether the operation comes of a message, whoever sent it, and not of a command line."""
    return _origin.get() is not None
