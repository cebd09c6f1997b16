"""What each kind of change must be able to do."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Self

from pea.core.messages import Message
from pea.core.types import Schema
from pea.store.desk import Desk


@dataclass(frozen=True)
class Attempt:
    # The same on every try of one approval.
    key: str
    first_at: datetime
    # An earlier try may have taken effect, so this one looks first.
    is_repeat: bool


class OutcomeUnknown(Exception):
    """An earlier try may have taken effect, and there is no way to look."""


class Change(Schema):
    kind: ClassVar[str]

    @property
    def subject(self) -> str:
        """A later change with the same subject replaces this one's request."""
        raise NotImplementedError

    @property
    def is_exact(self) -> bool:
        """Whether it can be shown for approval with nothing more asked of Feishu."""
        return True

    def shown(self) -> Message:
        """All that will happen, and who will be told."""
        raise NotImplementedError

    def checked(self, desk: Desk) -> Self:
        """As it stands now, here and in Feishu. An approval holds only if this changes nothing."""
        raise NotImplementedError

    def carry_out(self, desk: Desk, attempt: Attempt) -> Message:
        raise NotImplementedError

    def beyond_recall(self) -> Message:
        raise NotImplementedError
