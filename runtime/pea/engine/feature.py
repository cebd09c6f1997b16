"""What an area of the product plugs in. Targets are `module:name`, imported only on use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pea.store.desk import Desk


@dataclass(frozen=True)
class Job:
    """Part of the tick. Its target takes the desk, and returns whether it really ran."""

    name: str
    target: str
    # A cheap test, so that a quiet tick never imports the target.
    is_due: Callable[[Desk], bool]
    # Jobs run in this order. Reminders are 10.
    order: int = 50
    # A slow job (network, model) runs after the first delivery, under a lock of its own.
    slow: bool = False
    # It only counts what the tick did, and so runs again after a late delivery.
    is_tally: bool = False


@dataclass(frozen=True)
class Check:
    """A line of `pea doctor`. Its probe raises PeaError, or Unseen where it cannot tell."""

    # A key under `doctor.names`.
    name: str
    probe: Callable[[], object]
    # Which one, where there can be several, such as a mailbox's address.
    subject: str | None = None


@dataclass(frozen=True)
class Feature:
    # By the name typed after `pea`, such as "task add".
    operations: Mapping[str, str] = field(default_factory=dict)
    # Settings, by section name.
    sections: Mapping[str, str] = field(default_factory=dict)
    jobs: Sequence[Job] = ()
    # Each takes the desk, and yields its Checks.
    health: Sequence[str] = ()
    # By the value of the `channel` setting: a function from the desk to a Channel.
    channels: Mapping[str, str] = field(default_factory=dict)
