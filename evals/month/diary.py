"""What the owner did and what the stand-ins saw. Nothing here is taken from the store.

Times are epoch seconds. Each thing has a made-up name of its own, by which it is recognised.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

# Four syllables and an x.
NAME = "[A-Z][aeiou](?:[a-z][aeiou]){3}x"
# The longest pause between two tries of a message, and a minute for rounding.
RETRY_SECONDS = 16 * 60


@dataclass
class Said:
    id: str
    at: int
    text: str
    # A pattern that its answer matches.
    answer: str
    # The kind of record that it should have made, if any.
    effect: str = ""
    name: str = ""
    # None if the owner clicked Undo and got no clear answer.
    is_undone: bool | None = False


@dataclass
class Called:
    """A tool, by the agent."""

    at: int
    effect: str
    name: str
    # None if no answer came.
    is_done: bool | None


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
    text: str


@dataclass
class Sent:
    at: int
    sender: str
    # Those to whom the server was to take it, and those whom its headers name.
    recipients: list[str]
    to: str
    cc: str
    subject: str
    body: str
    attachments: list[str]


@dataclass
class Reach:
    """A meeting, a task or a message in Feishu, as other people see it."""

    title: str
    people: list[str]
    state: str = ""
    span: list[int] = field(default_factory=list)
    due: str = ""
    # When a call of the program showed it to them, and what kind of call.
    at: int = 0
    kind: str = ""


@dataclass
class Upgrade:
    at: int
    # What the release left.
    schema: int
    columns: dict[str, list[str]]
    audit_rows: int
    rows_in_base: int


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
    called: list[Called] = field(default_factory=list)
    dues: list[Due] = field(default_factory=list)
    shown: list[Shown] = field(default_factory=list)
    letters: list[ParsedMail] = field(default_factory=list)
    # Each request as it read when the owner clicked Approve.
    approved: list[Shown] = field(default_factory=list)
    sent: list[Sent] = field(default_factory=list)
    reached: list[Reach] = field(default_factory=list)
    # At the end: the meetings that people made in Feishu, and every task there.
    meetings: list[Reach] = field(default_factory=list)
    tasks: list[Reach] = field(default_factory=list)
    # The task's name, the column, and what the owner typed into it.
    base_edits: list[tuple[str, str, Any]] = field(default_factory=list)
    # At the end: by table and record id, the cells.
    base: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    # From when the owner was in which zone.
    zones: list[tuple[int, str]] = field(default_factory=list)
    flights: list[tuple[int, int]] = field(default_factory=list)
    upgrade: Upgrade | None = None
    faults: list[Struck] = field(default_factory=list)
    # The moments at which the program ran with nothing in its way.
    calm: list[int] = field(default_factory=list)
    clicks: int = 0
    # The time and label of each click for which Feishu showed the owner an error.
    failed_clicks: list[tuple[int, str]] = field(default_factory=list)

    def zone_at(self, at: int) -> ZoneInfo:
        return ZoneInfo([zone for since, zone in self.zones if since <= at][-1])

    def local(self, at: int) -> datetime:
        return datetime.fromtimestamp(at, self.zone_at(at))

    def when(self, at: int) -> str:
        return f"{self.local(at):%d %b %H:%M%z}"

    def is_troubled(self, start: int, end: int, family: str | None = None) -> bool:
        faults = (each for each in self.faults if family in (None, each.family))
        return any(start <= each.ended and each.began <= end for each in faults)

    def next_calm(self, start: int, pause: int, since: int = 0) -> int:
        """The first moment from `start` on with no fault, nor the pause after one from `since`."""
        calm = (at for at in self.calm if at >= start)
        return next(at for at in calm if not self.is_troubled(max(since, at - pause), at))


@dataclass
class Finding:
    """What a claim of the ledger made of the diary."""

    checked: int
    what: str
    wrong: list[str]
