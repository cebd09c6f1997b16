"""The three kinds of operation. A docstring is the help text, and the fields are the flags."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from pea.core.messages import Message
from pea.core.types import Level, Schema
from pea.store.desk import Desk

if TYPE_CHECKING:
    from pea.store.unit_of_work import UnitOfWork


class Operation(Schema):
    # Fields given without a flag, in order.
    positional: ClassVar[tuple[str, ...]] = ()
    # The skill that offers it to a model as a tool, such as "planning". None keeps it from models.
    skill: ClassVar[str | None] = None
    # It changes nothing in the home, and so works on one that is full or read-only.
    only_reads: ClassVar[bool] = False


class Command(Operation):
    """Changes records, inside `execute`'s transaction. No network or model call."""

    level: ClassVar[Level] = "L1"

    def handle(self, work: "UnitOfWork") -> Any:
        """Write through `work`, `work.tell` the owner, and return the data for `--json`."""
        raise NotImplementedError


@dataclass(frozen=True)
class Answer:
    data: Any = None
    message: Message | None = None


class Query(Operation):
    """Reads, and changes no record."""

    only_reads = True

    def run(self, desk: Desk) -> Answer:
        raise NotImplementedError


class Procedure(Operation):
    """Deals with the outside world, outside any transaction, and calls `execute` to write."""

    def run(self, desk: Desk) -> Answer:
        raise NotImplementedError

    def may_run_again(self, desk: Desk) -> bool:
        """Asked for again after a crash: whether it may run, since it can double nothing."""
        return False
