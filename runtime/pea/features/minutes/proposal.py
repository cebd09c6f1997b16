"""The proposed list, which the owner can change line by line before they take it."""

import json
from datetime import date, datetime
from typing import Any

from pydantic import Field, field_validator

from pea.core.errors import PeaError
from pea.core.messages import Button, Call, Input, Message, button, message
from pea.core.secrets import looks_secret
from pea.core.widths import clipped
from pea.features.minutes.items import MOST_ITEMS, Item
from pea.features.minutes.open_list import keep_open, open_items
from pea.features.people.directory import Directory, is_owner
from pea.features.planning import time_fields
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

_ASKED_FOR_NAMES = StateKey("asked_for_owner_names", False)
_TICK_COLUMNS = 80


def due_of(desk: Desk, item: Item) -> date | datetime | None:
    return time_fields.deadline(desk, item.due) if item.due else None


class OnMinutes(Command):
    items: list[Item] = Field(
        default_factory=list, description="The lines, as JSON. By default, those shown last."
    )
    without: list[int] = Field(
        default_factory=list, description="The number of a line to leave out."
    )

    @field_validator("items", mode="before")
    @classmethod
    def _from_json(cls, items: Any) -> Any:
        return json.loads(items) if isinstance(items, str) else items

    def all_items(self, desk: Desk, *numbers: int) -> list[Item]:
        items = self.items or [Item.model_validate(each) for each in open_items(desk)]
        if not items:
            raise PeaError("minutes.no_minutes")
        if len(items) > MOST_ITEMS:
            raise PeaError("minutes.minutes_too_long", items=MOST_ITEMS)
        for number in (*self.without, *numbers):
            if not 1 <= number <= len(items):
                raise PeaError("minutes.no_such_line", number=number, count=len(items))
        return list(items)


class ProposeMinutes(OnMinutes):
    """Show the items of a meeting's minutes for the owner to take with one tap, or change a line.

    It writes no task and no note.

    Example: pea minutes propose --line 2 --person Priya --due Friday
    Example: pea minutes propose --without 3
    """

    skill = "planning"

    line: int | None = Field(None, description="The number of a line to change.")
    title: str | None = Field(None, description="That line's new text.")
    person: str | None = Field(None, description="That line's doer, or `me`.")
    due: str | None = Field(None, description="That line's date, or `none`.")
    ticks: bool = Field(False, description="Show the lines as a list to tick.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        items = self.all_items(work, *([] if self.line is None else [self.line]))
        if self.line:
            items[self.line - 1] = self._changed(items[self.line - 1])
        elif self.title or self.person or self.due:
            raise PeaError("minutes.which_line")
        kept = [item for number, item in enumerate(items, 1) if number not in self.without]
        items = [_dated(work, item) for item in kept if not looks_secret(item.text)]
        given = [item.model_dump(exclude_defaults=True) for item in items]
        keep_open(work, given)
        if len(items) < len(kept):
            work.tell(message("minutes.secret_left_out"))
        if not items:
            work.tell(message("minutes.all_left_out"))
        else:
            work.tell(_ticks(work, items, given) if self.ticks else _proposal(work, items, given))
        return {"items": items}

    def _changed(self, item: Item) -> Item:
        values = vars(item) | {"text": (self.title or "").strip() or item.text}
        for name in ("person", "due"):
            if (given := getattr(self, name)) is not None:
                values |= {name: None if time_fields.is_cleared(given) else given, "kind": "action"}
        return Item(**values)


def _dated(desk: Desk, item: Item) -> Item:
    """So that "Friday" is still the same day when the list is taken."""
    due = due_of(desk, item)
    return item.model_copy(update={"due": due and due.isoformat()})


def _lines(desk: Desk, items: list[Item], columns: int = 400) -> list[Message]:
    directory = Directory(desk)
    return [
        message(
            "minutes.line",
            text=clipped(item.text, columns),
            kind=item.kind,
            person=item.person,
            is_own=is_owner(desk, item.person or ""),
            namesakes=[directory.label(each) for each in directory.matching(item.person or "")],
            due=due_of(desk, item),
        )
        for item in items
    ]


def _proposal(work: UnitOfWork, items: list[Item], given: list[dict[str, Any]]) -> Message:
    directory = Directory(work)
    has_stranger = any(
        item.person and not (is_owner(work, item.person) or directory.matching(item.person))
        for item in items
    )
    asks_names = has_stranger and not (work.settings.owner_names or _ASKED_FOR_NAMES.get(work.db))
    if asks_names:
        _ASKED_FOR_NAMES.set(work.db, True)
    change = button(message("minutes.buttons.change"), "minutes propose", items=given).asking(
        Input("line", message("minutes.inputs.line")),
        Input("person", message("inputs.names.person")),
        Input("due", message("inputs.names.due"), "day"),
        Input("title", message("inputs.names.title")),
    )
    return message("minutes.proposal", lines=_lines(work, items), asks_names=asks_names).offering(
        button(message("minutes.buttons.take"), "minutes take", items=given),
        button(message("minutes.buttons.pick"), "minutes propose", items=given, ticks=True),
        change,
    )


def _ticks(desk: Desk, items: list[Item], given: list[dict[str, Any]]) -> Message:
    ticks = (
        Button(line, (Call("minutes take", {"items": [each]}),)).as_tick(ticked=True)
        for line, each in zip(_lines(desk, items, _TICK_COLUMNS), given, strict=True)
    )
    return message("minutes.pick").offering(*ticks)
