"""`pea people show`: both directions with one person, or with everyone."""

from datetime import timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import end_of
from pea.core.errors import PeaError
from pea.core.messages import Call, Message, button, message
from pea.core.records import Block, Task
from pea.core.widths import clipped
from pea.features.people import commands, dealings, note_commands
from pea.features.people.directory import Directory, refuse_shared_name
from pea.features.planning.agenda import blocks_between
from pea.features.planning.effort import round_records
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_MEETINGS_REACH = timedelta(days=60)
_MOST_MEETINGS = 3
_MOST_CHASERS = 3
_NEWS_COLUMNS = 80


def _is_late(desk: Desk, task: Task) -> bool:
    return bool(task.due and end_of(task.due, desk.zone) <= desk.now)


def _item(desk: Desk, task: Task) -> Message:
    reports = [each for each in round_records(desk, task.id) if each.note]
    news = reports[-1] if reports and task.kind == "waiting" else None
    return message(
        "search.item",
        title=task.title,
        due=task.due,
        is_late=_is_late(desk, task),
        news=news and clipped(news.note or "", _NEWS_COLUMNS),
        news_at=news and news.created_at,
    )


def next_meetings(desk: Desk, directory: Directory, name: str) -> list[Block]:
    """Of a repeat, only the next."""
    wanted, found = directory.identity(name), dict[str, Block]()
    for block in blocks_between(desk, desk.now, desk.now + _MEETINGS_REACH):
        if block.block_type != "EVENT" or block.id in found:
            continue
        if wanted in map(directory.identity, block.people) or directory.is_about(name, block.title):
            found[block.id] = block
    return list(found.values())[:_MOST_MEETINGS]


class ShowPerson(Query):
    """Show what a person owes you and was promised, your next meetings with them, and notes.

    With no name, it shows who owes you what, and what you have promised to whom.

    Example: pea people show Priya
    Example: pea people show
    """

    positional = ("name",)
    skill = "communications"

    name: str | None = Field(None, description="Any of their spellings.")
    received: bool = Field(False, description="Offer what they owe as a list to tick off.")

    def run(self, desk: Desk) -> Answer:
        if not self.name:
            return _everyone(desk)
        refuse_shared_name(desk, self.name, lambda label: Call("people show", {"name": label}))
        directory = Directory(desk)
        person, label = directory.find(self.name), directory.canonical(self.name)
        data: dict[str, Any] = {
            "person": person,
            "owes": dealings.owed_by(desk, self.name),
            "promised": dealings.promised_to(desk, self.name),
            "meetings": next_meetings(desk, directory, self.name),
            "notes": dealings.notes_about(desk, self.name),
        }
        if not any(data.values()):
            raise PeaError("search.unknown_person", name=self.name)
        if self.received and data["owes"]:
            ticks = (
                button(message("people.label", name=task.title), "task finish", task=task.id)
                for task in data["owes"]
            )
            asked = message("search.which_came", name=label)
            return Answer(data, asked.offering(*(each.as_tick() for each in ticks)))
        told = message(
            "search.person",
            heading=commands.line_for(directory, person) if person else label,
            owes=[_item(desk, task) for task in data["owes"]],
            promised=[_item(desk, task) for task in data["promised"]],
            meetings=[message("search.meeting", block=block) for block in data["meetings"]],
            notes=list(map(note_commands.line_for, data["notes"])),
        )
        return Answer(data, _with_chasers(told, [label] if data["owes"] else []))


def _with_chasers(told: Message, names: list[str]) -> Message:
    return told.offering(
        *(
            button(message("delegation.buttons.chase", name=name), "people chase", name=name)
            for name in names[:_MOST_CHASERS]
        )
    )


def _everyone(desk: Desk) -> Answer:
    sides = {"owes": dealings.everything_owed(desk), "promised": dealings.everything_promised(desk)}
    data = {
        side: [{"person": name or None, "tasks": tasks} for name, tasks in groups.items()]
        for side, groups in sides.items()
    }
    lines = {
        side: [[name, [_item(desk, task) for task in tasks]] for name, tasks in groups.items()]
        for side, groups in sides.items()
    }
    late = [name for name, tasks in sides["owes"].items() if name and _is_late(desk, tasks[0])]
    return Answer(data, _with_chasers(message("search.everyone", **lines), late))
