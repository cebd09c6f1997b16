"""The fields of a command that say where a meeting is, who comes, and how long the way takes."""

import re
from typing import Any

from pydantic import ConfigDict, Field

from pea.core.types import Schema
from pea.features.planning.time_fields import is_cleared
from pea.language import resolve


def names_in(text: str) -> tuple[str, ...]:
    names = (name.strip() for name in re.split("[,，、;；]", text))
    return tuple(dict.fromkeys(name for name in names if not is_cleared(name)))


class MeetingDetails(Schema):
    # `with` cannot be a field's name.
    model_config = ConfigDict(populate_by_name=True)

    place: str | None = Field(None, max_length=500, description="Where it is, or its link.")
    people: str | None = Field(
        None, alias="with", description="Who else comes: names, comma-separated."
    )
    travel: int | str | None = Field(None, description="Minutes that the way takes, each way.")

    def details(self) -> dict[str, Any]:
        """The block's fields that were given. `none` clears one."""
        values: dict[str, Any] = {}
        if is_cleared(self.place):
            values |= {"place": None, "link": None}
        elif self.place:
            place = self.place.strip()
            values["link" if place.lower().startswith(("http://", "https://")) else "place"] = place
        if self.people is not None:
            values["people"] = names_in(self.people)
        if self.travel is not None:
            cleared = is_cleared(self.travel)
            values["travel_minutes"] = 0 if cleared else resolve.minutes(self.travel)
        return values
