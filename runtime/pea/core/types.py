"""The pydantic base, and the value types that records and commands share."""

from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, ValidationError

Priority = Literal["P0", "P1", "P2", "P3"]
Level = Literal["L0", "L1", "L2", "L3"]
Language = Literal["zh", "en"]
Percent = Annotated[float, Field(gt=0, le=100)]


class Schema(BaseModel):
    # Schemas are built on first use, because a quiet tick needs few of them.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _in_utc(value: datetime) -> datetime:
    if value.tzinfo is None:
        raise ValueError("a time needs its offset, as in 2027-01-14T15:00+08:00")
    # In UTC too, since that is how it is read back.
    if not (1900 < value.year < 9000 and 1900 < (value := value.astimezone(UTC)).year < 9000):
        raise ValueError("the year is out of range")
    return value.replace(microsecond=0) if value.microsecond else value


def parse_moment(value: Any) -> date | datetime:
    """A day stays a day, and anything with a clock time becomes an instant in UTC."""
    if isinstance(value, str):
        value = (date if len(value) <= len("2027-01-14") else datetime).fromisoformat(value)
    if isinstance(value, datetime):
        return _in_utc(value)
    if isinstance(value, date):
        if not 1900 < value.year < 9000:
            raise ValueError("the year is out of range")
        return value
    raise ValueError("expected a date or a time")


Instant = Annotated[datetime, AfterValidator(_in_utc)]
Moment = Annotated[date | datetime, PlainValidator(parse_moment, json_schema_input_type=str)]


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    text = problem["msg"].removeprefix("Value error, ")
    return f"{place}: {text}" if place else text
