"""What a change made here means for the calendar that a meeting came from."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.records import Block
from pea.engine import catalogue
from pea.store.unit_of_work import UnitOfWork

# Blocks made from mail are the owner's own; any other source is a calendar that is mirrored.
_OWN_SOURCES = ("mail:", "sent:")


@dataclass(frozen=True)
class Wish:
    """What the owner wants done to a meeting of an outside calendar. Its row is unchanged."""

    action: Literal["move", "cancel"]
    block: Block
    # For a move, as it is to be. The times are the old ones if only its title changes.
    start: datetime
    end: datetime
    title: str
    whole_series: bool = False


def is_mirrored(block: Block) -> bool:
    return bool(block.source and not block.source.startswith(_OWN_SOURCES))


def can_be_changed(source: str | None) -> bool:
    return source in catalogue.targets(lambda feature: feature.calendar_changes)


def pass_on(work: UnitOfWork, wish: Wish) -> Any:
    target = catalogue.targets(lambda f: f.calendar_changes).get(wish.block.source or "")
    if target is None:
        raise PeaError("blocks.from_calendar", title=wish.block.title)
    return catalogue.load(target)(work, wish)


def tell_whether_changed(work: UnitOfWork, block: Block) -> None:
    if block.block_type == "WORK" or not block.takes_time:
        return
    if is_mirrored(block):
        work.tell(message("blocks.only_here"))
    elif block.uid and block.organizer:
        work.tell(message("blocks.organizer_not_told", organizer=block.organizer))
    else:
        for hook in catalogue.hooks(lambda feature: feature.calendar_remark):
            if remark := hook(work, block):
                work.tell(remark)
