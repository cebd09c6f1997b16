"""What the owner did and what the stand-ins saw. Nothing here is taken from the store.

Times are epoch seconds. Each thing has a made-up name of its own, by which it is recognised.
"""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass
class Said:
    id: str
    at: int
    text: str
    # A pattern that its answer matches.
    answer: str
    # What it should have made: a task, reminder or appointment, a task `finished`, or nothing.
    effect: Literal["task", "reminder", "appointment", "finished", ""] = ""
    name: str = ""
    # None if the owner clicked Undo and got no clear answer.
    is_undone: bool | None = False


@dataclass
class Due:
    name: str
    at: int
    set_at: int
    # False for a snooze that got no clear answer.
    is_certain: bool = True


@dataclass
class Shown:
    """A message from the assistant, or a card as a click left it."""

    at: int
    # The time on the program's machine, which may be wrong.
    machine_at: int
    text: str
    kind: Literal["reply", "click", "notice"]


@dataclass
class ParsedMail:
    at: int
    message_id: str
    name: str
    needs_owner: bool


@dataclass
class Sent:
    at: int
    sender: str
    recipient: str
    subject: str
    body: str


@dataclass
class Struck:
    family: str
    name: str
    began: int
    ended: int


@dataclass
class Diary:
    settings: dict[str, Any] = field(default_factory=dict)
    said: list[Said] = field(default_factory=list)
    dues: list[Due] = field(default_factory=list)
    shown: list[Shown] = field(default_factory=list)
    letters: list[ParsedMail] = field(default_factory=list)
    # Each request as it read when the owner clicked Approve.
    approved: list[Shown] = field(default_factory=list)
    sent: list[Sent] = field(default_factory=list)
    # The start and end of each meeting in the Feishu calendar.
    meetings: list[tuple[int, int]] = field(default_factory=list)
    # The task's name, the column, and what the owner typed into it.
    base_edits: list[tuple[str, str, Any]] = field(default_factory=list)
    # At the end: by table and record id, the cells.
    base: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    # From when the owner was in which zone.
    zones: list[tuple[int, str]] = field(default_factory=list)
    faults: list[Struck] = field(default_factory=list)
    # The moments at which the program ran with nothing in its way.
    calm: list[int] = field(default_factory=list)
    clicks: int = 0
    # The time and label of each click for which Feishu showed the owner an error.
    failed_clicks: list[tuple[int, str]] = field(default_factory=list)
