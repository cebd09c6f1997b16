"""Failures that the owner or a channel can act on."""

from typing import Any

from pea.core.messages import Message


class PeaError(Exception):
    """Bad input or a fault, told in one sentence. Its catalogue entry has a `hint`: the remedy."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key, values)
        self.message = Message(key, values)
        self.code = key.rpartition(".")[2]


class Unseen(PeaError):
    """A check that could see neither a fault nor its absence. The hint says how to find out."""


class DeliveryError(Exception):
    """A channel did not confirm a notice. A `permanent` refusal is not tried again."""

    def __init__(
        self, reason: str, *, permanent: bool = False, cause: PeaError | None = None
    ) -> None:
        super().__init__(reason)
        self.cause = cause
        self.permanent = permanent
