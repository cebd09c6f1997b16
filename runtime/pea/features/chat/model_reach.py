"""What pea's own model can reach, and how far it may go with each thing unasked."""

from enum import Enum, auto
from functools import cache

from pea.core.errors import PeaError
from pea.core.hours import stretches
from pea.core.messages import Call
from pea.engine import catalogue
from pea.features.settings.commands import SetConfig
from pea.store.operations import Command, Operation, Query


class Reach(Enum):
    # Rehearsed, and written with the rest of the turn.
    CHANGE = auto()
    # The model reads the result, or has it shown.
    LOOK = auto()
    # Only the owner reads the result, since it may hold a stranger's words or an address.
    SHOW = auto()
    # It becomes a button.
    TAP = auto()


# These have no skill, and an owner may still ask for them in chat. What sets up, approves, sends,
# restores or reads a file is for the owner's own doors alone.
_WITHOUT_A_SKILL = {
    Reach.CHANGE: ("config set",),
    Reach.LOOK: ("when", "heartbeat settings"),
    Reach.SHOW: (
        *("mail list", "mail show", "mail drafts", "mail boxes", "notices", "inbox"),
        *("calendar list", "backup list", "run show", "quota"),
        *("config show", "notices show", "heartbeat prompt show"),
    ),
    Reach.TAP: (
        *("mail poll", "calendar sync", "calendar remove", "base sync", "backup", "doctor"),
        *("heartbeat run", "run cancel", "run resume", "stop", "resume"),
    ),
}
# Any other setting waits for a tap, since many could silence or mislead in some roundabout way.
_EVERYDAY_SETTINGS = (
    *("language", "timezone", "region", "work_hours", "sleep_hours", "days_off"),
    *("extra_workdays", "owner_names", "scheduling.meeting_buffer_minutes"),
    "scheduling.max_daily_load",
    *(f"notifications.briefs.{kind}" for kind in ("morning", "midday", "evening", "weekly")),
    *("notifications.briefs.project", "notifications.ask_after_blocks"),
)
_LONGEST_SLEEP_HOURS = 12


@cache
def reachable() -> dict[str, Reach]:
    kinds = {name: catalogue.operation(name) for name in sorted(catalogue.operations())}
    listed = {name: reach for reach, names in _WITHOUT_A_SKILL.items() for name in names}
    return {name: _by_kind(kind) for name, kind in kinds.items() if kind.skill} | listed


def _by_kind(kind: type[Operation]) -> Reach:
    if issubclass(kind, Query):
        return Reach.LOOK
    if issubclass(kind, Command):
        return Reach.CHANGE if kind.level <= "L1" else Reach.TAP
    return Reach.SHOW if kind.only_reads else Reach.TAP


class SetEverydayConfig(SetConfig):
    """`config set`, for the keys that `command_for` lets through."""

    skill = "memory"


def command_for(call: Call) -> Command:
    """Raises `needs_tap` for a setting that the model may only propose."""
    command = catalogue.build(call)
    assert isinstance(command, Command)
    if not isinstance(command, SetConfig):
        return command
    # A whole section would carry its guarded keys with it.
    guarded = (key for each in catalogue.manifests().values() for key in each.guarded_settings)
    if catalogue.is_guarded(command.key) or any(k.startswith(f"{command.key}.") for k in guarded):
        raise PeaError("model.guarded_setting", key=command.key)
    is_long_sleep = command.key == "sleep_hours" and _hours(command.value) > _LONGEST_SLEEP_HOURS
    if command.key not in _EVERYDAY_SETTINGS or is_long_sleep:
        raise PeaError("model.needs_tap")
    return SetEverydayConfig(key=command.key, value=command.value)


def _hours(text: str) -> float:
    try:
        spans = stretches(text)
    except ValueError:
        return 0  # The setting itself words the error.
    return sum((b.hour - a.hour + (b.minute - a.minute) / 60) % 24 or 24 for a, b in spans)
