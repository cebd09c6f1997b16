"""What a feature declares in its `manifest.py`.

A target is `module:name` inside the feature's own folder. It is text, so that a tick imports only
what is due. Unless its field says otherwise, it is a function that takes the desk.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pea.core.messages import Message
from pea.store.desk import Desk


@dataclass(frozen=True)
class Job:
    """Part of the tick. Its target returns whether it really ran."""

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
class HealthCheck:
    """A line of `pea doctor`. Its probe raises PeaError, or Unseen where it cannot tell."""

    name: str
    probe: Callable[[], object]
    # Which one, where there can be several, such as a mailbox's address.
    subject: str | None = None
    # If it is not the sentence `doctor.names.NAME`.
    label: Message | None = None


@dataclass(frozen=True)
class Feature:
    # Operation classes, by the name typed after `pea`, such as "task add".
    operations: Mapping[str, str] = field(default_factory=dict)
    # Modules, by name alone, whose message rules read the owner's words into its commands.
    message_rules: Sequence[str] = ()
    # Yields the Referents that a message can name: its records, or people and places.
    referents: str | None = None
    # Section classes, by name.
    sections: Mapping[str, str] = field(default_factory=dict)
    # Keys and sections that decide what goes out unasked, or where the owner's data goes.
    guarded_settings: Sequence[str] = ()
    jobs: Sequence[Job] = ()
    # Steps of the night's maintenance, by name.
    nightly: Mapping[str, str] = field(default_factory=dict)
    # Yields its HealthChecks.
    health: str | None = None
    # For the heartbeat: returns the state of each outside connection by its name, "ok" if well.
    connections: str | None = None
    # For `pea context`: returns a line, in English, for each thing that waits for the owner.
    needs_attention: str | None = None
    # Voids what a restored backup had under way.
    after_restore: str | None = None
    # Ends the waits that a clock which was ahead has left. Those of `next_check` need nothing.
    after_clock_jump: str | None = None
    # Audit actions that ticks do only because of the time. A clock that was far ahead undoes them.
    time_driven: Sequence[str] = ()
    # Takes the unit of work once a batch's commands have run.
    after_batch: str | None = None
    # By the part before the colon in a notice's key. Takes the desk and the rest of the key, and
    # returns why a notice that has waited no longer holds, or None.
    notices: Mapping[str, str] = field(default_factory=dict)
    # By kind of approval. Takes the desk and the approval, which it must spend with `Use`.
    approvals: Mapping[str, str] = field(default_factory=dict)
    # By the part before the colon in an audit target that is no record. Takes the unit of work
    # and the audit row, and puts it back or returns the name of what has changed since.
    reverts: Mapping[str, str] = field(default_factory=dict)
    # Returns the addresses that it has seen the owner write to.
    correspondents: str | None = None
    # Takes the desk, names, a start and an end. Returns, by name, the (start, end) pairs in which
    # each is busy, and leaves out those whose times it could not read.
    busy_times: str | None = None
    # By a block's `source`. Takes the unit of work and the `Wish` to move or cancel a meeting of
    # that calendar. It tells the owner what happens next, and whether the calendar has changed.
    calendar_changes: Mapping[str, str] = field(default_factory=dict)
    # Takes the unit of work and an appointment of the owner's own that has just been added, changed
    # or cancelled. Returns the receipt's line about the real calendar, or None.
    calendar_remark: str | None = None
    # By the value of the `channel` setting. Returns a Channel.
    channels: Mapping[str, str] = field(default_factory=dict)
    # Takes the desk and a `Show`, and sends the notices that are due.
    deliver: str | None = None
    # Takes the desk and a kept message that is about to go to the model, which may take a while.
    before_model: str | None = None
