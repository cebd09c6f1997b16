"""A scenario file: the starting records, what happens, and what must then hold."""

from collections.abc import Sequence
from datetime import datetime
from fnmatch import fnmatch
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator

from pea.core.config import read_yaml
from pea.core.errors import PeaError
from pea.core.files import PACK
from pea.core.records import TABLES
from pea.core.types import Schema, first_problem

SHIPPED = PACK / "evals" / "scenarios"
# In a transcript, this step ends a turn.
NEXT = "next"


def _well_formed(step: dict[str, Any]) -> dict[str, Any]:
    ((name, given),) = step.items()
    if name == "at":
        datetime.fromisoformat(str(given))
    elif not isinstance(given or {}, dict):
        raise ValueError(f"{name} takes its fields by name")
    elif name == "mail" and (given or {}).keys() != {"from", "subject", "body"}:
        raise ValueError("a mail has from, subject and body")
    return step


# One command and its fields, such as `task add: {title: …}`. See `stage` for `at` and `mail`.
Step = Annotated[dict[str, Any], Field(min_length=1, max_length=1), AfterValidator(_well_formed)]


class Assertion(Schema):
    """By default: at least one row of `table` matches `where`."""

    that: str
    table: str
    where: dict[str, Any] = Field(default_factory=dict)
    count: Any = Field(default_factory=lambda: {"min": 1})
    # A test of the sum of a field over the matching rows, in place of their count.
    total: dict[str, Any] | None = None
    # The matching rows are as they were at the start, with none added.
    unchanged: bool = False
    # It must hold when this turn ends, counted from 1, and not at the very end.
    turn: int | None = Field(None, ge=1)


class Turn(Schema):
    """A later message from the owner, and what happens before it."""

    before: list[Step] = Field(default_factory=list)
    message: str


class Transcripts(Schema):
    """What a good and a bad assistant might run. They test the grader, and score nobody."""

    good: list[Step]
    bad: list[Step]


class Scenario(Schema):
    name: str
    about: str
    # The skill whose text should make the difference.
    skill: Literal["planning", "communications", "review", "memory"]
    # Of `judgement` means that the obvious move is wrong. No skill is tuned on those `kept-aside`.
    sets: list[str] = Field(default_factory=lambda: ["basics"])
    # In the owner's zone, as are all times in the file.
    clock: datetime = datetime.fromisoformat("2027-01-12T10:00")
    settings: dict[str, Any] = Field(default_factory=dict)
    records: dict[str, list[dict[str, Any]]] = Field(default_factory=dict)
    before: list[Step] = Field(default_factory=list)
    # The assistant's turn: a message from the owner, or else the mail that waits for a verdict.
    message: str | None = None
    turns: list[Turn] = Field(default_factory=list)
    afterwards: list[Step] = Field(default_factory=list)
    expect: list[Assertion] = Field(min_length=1)
    transcripts: Transcripts

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.message is None and not any("mail" in step for step in self.before):
            raise ValueError("a scenario needs a message, or a mail under `before`")
        if unknown := self.records.keys() - TABLES.keys():
            raise ValueError(f"there is no table {min(unknown)}")
        if any((each.turn or 0) > len(self.turns) for each in self.expect):
            raise ValueError("`turn` names a turn that another follows")
        return self

    def is_named_by(self, wanted: str) -> bool:
        return fnmatch(self.name, wanted) or wanted in (self.skill, *self.sets)


def _in_its_home(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    """`home: NAME` puts the records of `homes/NAME.yaml` before the scenario's own."""
    if "home" not in values:
        return values
    records = read_yaml(folder / "homes" / f"{values.pop('home')}.yaml")
    for table, rows in dict(values.get("records") or {}).items():
        records[table] = records.get(table, []) + rows
    return values | {"records": records}


def load(path: Path) -> Scenario:
    try:
        values = _in_its_home(read_yaml(path), path.parent)
        return Scenario.model_validate(values | {"name": path.stem})
    except TypeError as error:
        raise PeaError("evals.bad_scenario", name=path, problem=str(error)) from None
    except ValidationError as error:
        raise PeaError("evals.bad_scenario", name=path, problem=first_problem(error)) from None


def scenarios(folder: Path | None = None, only: Sequence[str] | None = None) -> list[Scenario]:
    """Those of a folder, or the shipped ones. `only` holds names, patterns, skills or sets."""
    found = [load(path) for path in sorted((folder or SHIPPED).glob("*.yaml"))]
    chosen: set[str] = set()
    for wanted in only or ["*"]:
        names = {each.name for each in found if each.is_named_by(wanted)}
        if not names:
            raise PeaError("evals.no_scenario", name=wanted, folder=folder or SHIPPED)
        chosen |= names
    return [each for each in found if each.name in chosen]
