"""The eight tables, and the local ones that are also audited and exported."""

import os
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, StringConstraints, ValidationError, model_validator

from pea.core.errors import PeaError
from pea.core.problems import problem_in_words
from pea.core.repeats import checked_rule
from pea.core.types import Instant, Moment, Priority, Schema, first_problem

_UNSAVED = datetime(2000, 1, 1, tzinfo=UTC)
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_LETTER_OF_BYTE = (_ID_LETTERS * 9)[:256].encode()


def new_id(length: int = 10) -> str:
    # No look-alike characters, since ids are typed; a letter first, so that none reads as a number.
    drawn = os.urandom(length)
    return _ID_LETTERS[drawn[0] % 23] + drawn[1:].translate(_LETTER_OF_BYTE).decode()


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, OSError):
        raise ValueError(f"{name!r} is not a zone such as Asia/Shanghai") from None


Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
Minutes = Annotated[int, Field(ge=0, le=600_000)]
Rrule = Annotated[str, AfterValidator(checked_rule)]
ZoneName = Annotated[str, AfterValidator(_known_zone)]
Status = Literal["open", "doing", "done", "dropped"]
BlockType = Literal["WORK", "EVENT", "FOCUS", "PERSONAL"]
NoteKind = Literal["fact", "decision", "idea"]
FailureState = Literal["", "planned", "partial", "failed", "compensating"]


class Record(Schema):
    table: ClassVar[str]
    # Columns that hold JSON.
    nested: ClassVar[tuple[str, ...]] = ()

    id: Annotated[str, Field(min_length=1, max_length=200)] = Field(default_factory=new_id)
    # Both are set when the row is written.
    created_at: Instant = _UNSAVED
    updated_at: Instant = _UNSAVED

    @classmethod
    def checked(cls, values: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            words = {"problem": first_problem(error), "detail": problem_in_words(error)}
            raise PeaError("errors.bad_value", **words) from None

    def changed(self, **values: Any) -> Self:
        return self.checked(vars(self) | values)


class Goal(Record):
    table = "goals"

    title: Title
    outcome: str | None = None
    due: Moment | None = None
    status: Status = "open"


class Project(Record):
    table = "projects"

    title: Title
    goal_id: str | None = None
    status: Status = "open"
    risk: str | None = None


class Milestone(Record):
    table = "milestones"

    title: Title
    project_id: str | None = None
    due: Moment | None = None
    status: Status = "open"
    direction: str | None = None


class Task(Record):
    table = "tasks"
    nested = ("depends_on", "skipped")

    kind: Literal["task", "reminder", "waiting"] = "task"
    title: Title
    status: Status = "open"
    priority: Priority = "P2"
    minutes: Minutes | None = None
    due: Moment | None = None
    not_before: Moment | None = None
    remind_at: Instant | None = None
    rrule: Rrule | None = None
    person: str | None = None
    # A promise that was handed on is still the owner's: to whom it was made, and for when.
    promised_to: str | None = None
    promised_for: Moment | None = None
    depends_on: tuple[str, ...] = ()
    project_id: str | None = None
    milestone_id: str | None = None
    defer_count: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    source: str | None = None
    note: str | None = None
    # The kind of work, such as "writing", for which an estimate bias is learned.
    category: str | None = None
    deep: bool = False
    whole: bool = False
    private: bool = False
    must_not_miss: bool = False
    # A repeat keeps the wall-clock time of `repeat_anchor` in `zone`, whatever a snooze does.
    zone: ZoneName | None = None
    repeat_anchor: Instant | None = None
    repeat_on_workdays: bool = False
    repeat_after_days: Annotated[int, Field(ge=1, le=3660)] | None = None
    # The occurrences that a repeat leaves out.
    skipped: tuple[Instant, ...] = ()
    snoozed_until: Instant | None = None
    closed_at: Instant | None = None

    @property
    def is_open(self) -> bool:
        return self.status in ("open", "doing")


class Topic(Schema):
    """Something to raise in a meeting."""

    text: Title
    # In a repeat, it waits for the first occurrence that ends after this.
    since: Instant | None = None


class Block(Record):
    table = "schedule_blocks"
    nested = ("skipped", "people", "topics", "outside")

    block_type: BlockType = "EVENT"
    title: str = ""
    task_id: str | None = None
    start: Instant
    end: Instant
    rrule: Rrule | None = None
    pinned: bool = False
    status: Literal["planned", "done", "missed", "cancelled"] = "planned"
    # The calendar that it was read from; None for the owner's own.
    source: str | None = None
    zone: ZoneName | None = None
    repeat_on_workdays: bool = False
    # Starts of the occurrences that a repeat leaves out.
    skipped: tuple[Instant, ...] = ()
    place: str | None = None
    link: str | None = None
    # The others who come, by name or else by address.
    people: tuple[str, ...] = ()
    # Each way.
    travel_minutes: Annotated[int, Field(ge=0, le=1440)] = 0
    topics: tuple[Topic, ...] = ()
    # A birthday or a trip only marks its days, which are whole days in `zone`.
    takes_time: bool = True
    is_trip: bool = False
    # The same `uid` and `occurrence` are the same meeting, from whichever source.
    uid: str | None = None
    # For one meeting of a series: the start that the series gives it.
    occurrence: Instant | None = None
    # The organiser's count of revisions.
    sequence: Annotated[int, Field(ge=0, lt=2**63)] = 0
    organizer: str | None = None
    # What the feature that made it needs later, such as its id in an outside calendar.
    outside: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _ends_after_start(self) -> Self:
        if self.end <= self.start:
            raise ValueError("a block must end after it starts")
        return self

    @property
    def minutes(self) -> int:
        return int((self.end - self.start).total_seconds() // 60)


class Execution(Record):
    table = "execution_records"

    task_id: str | None = None
    block_id: str | None = None
    minutes: Minutes | None = None
    # started, progress, done, missed, deferred or dropped
    outcome: str = "progress"
    note: str | None = None
    # The task's estimate at the time, and why the plan was not kept.
    estimate: Minutes | None = None
    cause: str | None = None


class Review(Record):
    table = "reviews"
    nested = ("figures",)

    kind: Literal["morning", "midday", "evening", "weekly", "project"]
    period: str
    summary: str = ""
    figures: dict[str, Any] = Field(default_factory=dict)


class AuditRow(Record):
    table = "assistant_actions"
    nested = ("before", "after")

    action: str
    actor: str = "owner"
    # TABLE:ID, or settings:KEY
    target: str = ""
    # The fields that changed. None before a row is made, and after it is removed.
    before: dict[str, Any] | None = None
    after: dict[str, Any] | None = None
    reason: str = ""
    correlation_id: str = ""
    failure_state: FailureState = ""


class MemoryEntry(Record):
    table = "memory"
    nested = ("effect", "evidence")

    layer: Literal["current_state", "patterns", "profile"] = "current_state"
    # The owner's own words.
    text: Title
    topic: str = ""
    effect: dict[str, Any] = Field(default_factory=dict)
    evidence: tuple[dict[str, Any], ...] = ()
    expires_at: Instant | None = None


class Person(Record):
    table = "people"
    nested = ("spellings",)

    address: Title | None = None
    name: str | None = None
    # Other names and further addresses.
    spellings: tuple[Title, ...] = ()
    # Their open_id, which a mention in Feishu carries.
    feishu_id: str | None = None
    role: str | None = None
    vip: bool = False
    # What the owner has ruled about this sender.
    ruling: Literal["noise", "important"] | None = None

    @model_validator(mode="after")
    def _can_be_named(self) -> Self:
        if not (self.address or (self.name or "").strip()):
            raise ValueError("a person needs a name or an address")
        return self

    @property
    def addresses(self) -> list[str]:
        """In lower case, the main one first."""
        further = (each for each in self.spellings if "@" in each[1:])
        return [each.lower() for each in (self.address, *further) if each]


class Note(Record):
    table = "notes"
    nested = ("people", "links")

    # The owner's own words.
    text: Title
    kind: NoteKind = "fact"
    # By name, as in a task's `person`.
    people: tuple[str, ...] = ()
    # TABLE:ID of each record that it names.
    links: tuple[str, ...] = ()
    source: str | None = None


EIGHT_TABLES: tuple[type[Record], ...] = (
    Goal,
    Project,
    Milestone,
    Task,
    Block,
    Execution,
    Review,
    AuditRow,
)
_LOCAL_TABLES: tuple[type[Record], ...] = (MemoryEntry, Person, Note)
TABLES = {kind.table: kind for kind in EIGHT_TABLES + _LOCAL_TABLES}
