"""The time that it takes to get to an appointment and back."""

import re
from datetime import datetime, timedelta
from typing import Literal

from pea.core.records import Block
from pea.features.planning.meeting_rules import MeetingRules
from pea.store.desk import Desk

# No appointment takes time further than this from its own start and end.
REACH = timedelta(hours=30)

# Compiled on first use, since a range of Chinese characters takes a while.
_FLIGHT = (
    r"航班(?![一-鿿]{2}会)|的飞机|^飞机(?:$|\s|[去回到A-Z])|坐飞机|[飞乘]往|^飞[一-鿿]{2,4}$|^[一-鿿]{2,4}飞[一-鿿]{2,4}$"
    r"|(?i:^(?:my |return )?(?:flight|fly|flying)(?:$|:| (?:to|from|home|back|out)\b)"
    r"|\bflight (?:[a-z]\w ?\d+|to\b|from\b|home\b|back\b)| flight$)"
)
_TRAIN = (
    r"(?:高铁|火车|动车)(?:$|\s|[去回到]|[A-Z]\d)|^[GDZ]\d{1,4}次"
    r"|(?i:^(?:my |return )?train(?:$|:| (?:to|from|home|back|out|\w{0,3} ?\d+)\b))"
)
_NOT_TRAVELLING = re.compile(r"[订买接送]|改签|(?i:\b(?:book|buy|pick up|call|review)\b)")


def journey_of(block: Block) -> Literal["flight", "train"] | None:
    """What the owner boards at its start, going by its title."""
    if block.block_type != "EVENT" or _NOT_TRAVELLING.search(block.title):
        return None
    if re.search(_FLIGHT, block.title):
        return "flight"
    return "train" if re.search(_TRAIN, block.title) else None


def leave_at(desk: Desk, block: Block) -> datetime:
    minutes = block.travel_minutes
    if kind := journey_of(block):
        rule = getattr(desk.config.get(MeetingRules).journeys, kind)
        minutes = (minutes or rule.travel_minutes) + rule.early_minutes
    return block.start - timedelta(minutes=minutes)


def away(desk: Desk, block: Block) -> tuple[datetime, datetime]:
    """From leaving to being back."""
    return leave_at(desk, block), block.end + timedelta(minutes=block.travel_minutes)
