"""A line of minutes, once it is read."""

from typing import Literal

from pydantic import Field

from pea.core.records import Title
from pea.core.types import Schema

MOST_ITEMS = 50


class Item(Schema):
    text: Title = Field(description="What is to be done or was decided, in the minutes' words.")
    kind: Literal["action", "decision", "fact"] = "action"
    person: str | None = Field(None, description="Who does it, `me` for the owner, or none.")
    due: str | None = Field(None, description="The time words as written, such as 'by Friday'.")
