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


class Transcripts(Schema):
    """What a good and a bad assistant might run. They test the grader, and score nobody."""

    good: list[Step]
    bad: list[Step]


class Scenario(Schema):
    name: str
    about: str
    # The skill whose text should make the difference.
    skill: Literal["planning", "communications", "review", "memory"]
    # In the owner's zone, as are all times in the file.
    clock: datetime = datetime.fromisoformat("2027-01-12T10:00")
    settings: dict[str, Any] = Field(default_factory=dict)
    records: dict[str, list[dict[str, Any]]] = Field(default_factory=dict)
    before: list[Step] = Field(default_factory=list)
    # The assistant's turn: a message from the owner, or else the mail that waits for a verdict.
    message: str | None = None
    afterwards: list[Step] = Field(default_factory=list)
    expect: list[Assertion] = Field(min_length=1)
    transcripts: Transcripts

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.message is None and not any("mail" in step for step in self.before):
            raise ValueError("a scenario needs a message, or a mail under `before`")
        if unknown := self.records.keys() - TABLES.keys():
            raise ValueError(f"there is no table {min(unknown)}")
        return self


def load(path: Path) -> Scenario:
    try:
        return Scenario.model_validate(read_yaml(path) | {"name": path.stem})
    except ValidationError as error:
        raise PeaError("evals.bad_scenario", name=path, problem=first_problem(error)) from None


def scenarios(folder: Path | None = None, only: Sequence[str] | None = None) -> list[Scenario]:
    """Those of a folder, or the shipped ones. `only` holds names, patterns or skills."""
    found = [load(path) for path in sorted((folder or SHIPPED).glob("*.yaml"))]
    chosen: set[str] = set()
    for wanted in only or ["*"]:
        names = {each.name for each in found if fnmatch(each.name, wanted) or each.skill == wanted}
        if not names:
            raise PeaError("evals.no_scenario", name=wanted, folder=folder or SHIPPED)
        chosen |= names
    return [each for each in found if each.name in chosen]
