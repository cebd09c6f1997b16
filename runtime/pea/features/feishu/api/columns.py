"""The fields that sync with Base. No other field leaves this machine."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["text", "number", "choice", "moment", "instant", "tick", "link", "links", "json"]

FIELD_TYPES: dict[Kind, int] = {
    "text": 1,
    "json": 1,
    "number": 2,
    "choice": 3,
    "moment": 5,
    "instant": 5,
    "tick": 7,
    "link": 18,
    "links": 18,
}


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind = "text"
    # Whether an edit in Base comes down. An edit to any other column is overwritten.
    editable: bool = True
    choices: tuple[str, ...] = ()
    # The table that a link points to.
    target: str = ""


@dataclass(frozen=True)
class Table:
    name: str
    own_columns: tuple[Column, ...]
    # What a new row must have before it is taken. Until then it is half typed.
    required: tuple[str, ...] = ("title",)
    # Fields with no column. They travel in `details`, for a restore.
    details: tuple[str, ...] = ()
    # SQL for the rows that may leave Base when it fills.
    closed: str = "status IN ('done', 'dropped')"

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.own_columns + _EVERY_TABLE


def _fixed(name: str, kind: Kind = "text") -> Column:
    return Column(name, kind, editable=False)


def _choice(name: str, *choices: str) -> Column:
    return Column(name, "choice", choices=choices)


def _link(name: str, target: str) -> Column:
    return Column(name, "link", target=target)


_EVERY_TABLE = (
    _fixed("id"),
    _fixed("created_at", "instant"),
    _fixed("updated_at", "instant"),
    _fixed("details", "json"),
)
_TITLE, _DUE, _MINUTES = Column("title"), Column("due", "moment"), Column("minutes", "number")
_STATUS = _choice("status", "open", "doing", "done", "dropped")

# A table comes after those that it links to.
_TABLES = (
    Table("goals", (_TITLE, _STATUS, _DUE, Column("outcome"))),
    Table("projects", (_TITLE, _STATUS, _link("goal_id", "goals"), Column("risk"))),
    Table(
        "milestones", (_TITLE, _STATUS, _DUE, _link("project_id", "projects"), Column("direction"))
    ),
    Table(
        "tasks",
        (
            _TITLE,
            _STATUS,
            _choice("priority", "P0", "P1", "P2", "P3"),
            _DUE,
            _MINUTES,
            _choice("kind", "task", "reminder", "waiting"),
            Column("not_before", "moment"),
            Column("remind_at", "instant"),
            Column("person"),
            _link("project_id", "projects"),
            _link("milestone_id", "milestones"),
            Column("note"),
            Column("rrule"),
            Column("deep", "tick"),
            Column("private", "tick"),
            _fixed("defer_count", "number"),
            _fixed("source"),
            Column("depends_on", "links", target="tasks"),
        ),
        details=(
            *("category", "whole", "must_not_miss", "zone", "repeat_anchor"),
            *("repeat_on_workdays", "repeat_after_days", "skipped", "snoozed_until", "closed_at"),
            *("promised_to", "promised_for"),
        ),
    ),
    Table(
        "schedule_blocks",
        (
            _TITLE,
            Column("start", "instant"),
            Column("end", "instant"),
            _choice("block_type", "WORK", "EVENT", "FOCUS", "PERSONAL"),
            _choice("status", "planned", "done", "missed", "cancelled"),
            _link("task_id", "tasks"),
            Column("pinned", "tick"),
            Column("rrule"),
        ),
        required=("start", "end"),
        details=(
            *("source", "zone", "repeat_on_workdays", "skipped", "place", "link", "people"),
            *("travel_minutes", "topics", "takes_time", "is_trip", "uid", "occurrence"),
            *("sequence", "organizer", "outside"),
        ),
        closed="""status != 'planned' OR (rrule IS NULL AND "end" < :now)""",
    ),
    Table(
        "execution_records",
        (Column("outcome"), _link("task_id", "tasks"), _MINUTES, Column("note"), Column("cause")),
        required=("task_id", "minutes"),
        details=("block_id", "estimate"),
        closed="1",
    ),
    Table(
        "reviews",
        (
            Column("period"),
            _choice("kind", "morning", "midday", "evening", "weekly", "project"),
            Column("summary"),
        ),
        required=("kind", "period"),
        details=("figures",),
        closed="1",
    ),
    Table(
        "assistant_actions",
        (
            *map(_fixed, ("action", "reason", "actor", "target")),
            _fixed("before", "json"),
            _fixed("after", "json"),
            *map(_fixed, ("correlation_id", "failure_state")),
        ),
        required=(),
        closed="1",
    ),
)
TABLES = {table.name: table for table in _TABLES}
AUDIT = TABLES["assistant_actions"]
