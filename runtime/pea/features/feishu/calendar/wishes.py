"""What the owner asks of the real calendar. Each wish ends in a draft, and changes nothing."""

from typing import Any, Literal

from pydantic import Field

from pea.core.clock import day_of
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.core.records import Block
from pea.features.feishu.api import consent
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.own_calendar import Meeting
from pea.features.feishu.calendar.busy import SOURCE
from pea.features.feishu.calendar.changes import Cancel, Move, Reply
from pea.features.feishu.calendar.inviting import Invite
from pea.features.feishu.calendar.work_blocks import holds_time
from pea.features.feishu.outward.requests import offer, propose
from pea.features.people.directory import Directory, is_named_in
from pea.features.planning import time_fields
from pea.features.planning.real_calendar import Wish, is_mirrored
from pea.store.desk import Desk
from pea.store.lookup import by_title, find_block
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


def _require(desk: Desk, verb: str) -> None:
    if not consent.is_given(desk, scope := f"calendar:calendar.event:{verb}"):
        raise consent.lacking(Feishu(desk), scope if consent.is_given(desk) else None)


def _meeting(desk: Desk, block: Block) -> Meeting:
    if block.source == SOURCE and "meeting" in block.outside:
        return Meeting.model_validate(block.outside["meeting"])
    if block.source == SOURCE and not consent.is_given(desk):
        raise PeaError("feishu_calendar.from_calendar", title=block.title)
    raise PeaError("blocks.from_calendar", title=block.title)


def change(work: UnitOfWork, wish: Wish) -> dict[str, Any]:
    meeting = _meeting(work, wish.block)
    whole_series = wish.whole_series and meeting.occurrence is not None
    on: dict[str, Any] = {"block": wish.block.id, "meeting": meeting, "whole_series": whole_series}
    if meeting.is_own and wish.action == "move":
        _require(work, "update")
        return propose(work, Move(**on, title=wish.title, start=wish.start, end=wish.end))
    if meeting.is_own:
        _require(work, "delete")
        return propose(work, Cancel(**on))
    if wish.action == "cancel":
        _require(work, "reply")
        return propose(work, Reply(**on, answer="decline"))
    words = message(
        "feishu_changes.ask_organizer",
        organizer=meeting.organizer,
        title=meeting.title,
        at=meeting.start,
        to={"start": wish.start, "end": wish.end},
    )
    decline = message("feishu_changes.answers.decline")
    work.tell(
        words.offering(button(decline, "calendar reply", answer="decline", block=on["block"]))
    )
    return {"draft": None, "sent": False, "organizer": meeting.organizer}


def _guests_of(desk: Desk, block: Block) -> tuple[str, ...]:
    """Its people, or else those in its title whom the owner knows or meets in Feishu."""
    met = {name for each in desk.db.select(Block, "source = ?", SOURCE) for name in each.people}
    named = {name for name in met if is_named_in(name, block.title)}
    # 王建 is not named by 王建国.
    whole = (name for name in sorted(named) if not any(name in other for other in named - {name}))
    return block.people or tuple(Directory(desk).named_in(block.title) or whole)


def remark(work: UnitOfWork, block: Block) -> Message | None:
    if not work.config.override("feishu.owner"):
        return None
    is_planned = block.status == "planned"
    told = message("feishu_calendar.kept_here", is_held=holds_time(work), is_planned=is_planned)
    may_invite = consent.is_given(work, "calendar:calendar.event:create")
    is_coming = is_planned and block.block_type == "EVENT" and (block.rrule or block.end > work.now)
    if not (may_invite and is_coming and (names := _guests_of(work, block))):
        return told
    invite = Invite.to(work, block, names)
    return told.offering(offer(work, invite, message("feishu_changes.buttons.invite")))


class InviteGuests(Command):
    """Draft the Feishu invitation to an appointment, or to a meeting that you organise.

    Example: pea calendar invite "budget review" --guests "Li Na, sam@example.com"
    """

    skill = "planning"
    positional = ("block",)

    block: str = Field(description="Its id, or words of its title.")
    guests: list[str] | None = Field(None, description="Names or addresses. Else its people.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        block = find_block(work, self.block)
        _require(work, "create")
        if block.block_type != "EVENT" or (is_mirrored(block) and not _meeting(work, block).is_own):
            raise PeaError("feishu_changes.not_the_organizer", title=block.title)
        given = self.guests or _guests_of(work, block)
        names = tuple(each.strip() for each in given if each.strip())
        if not names:
            raise PeaError("feishu_changes.no_guests", title=block.title)
        return propose(work, Invite.to(work, block, names))


def invitations(desk: Desk) -> list[Block]:
    """Coming meetings of other people's. Of a series, the next."""
    coming = "source = ? AND status = 'planned' AND \"end\" > ?"
    blocks = desk.db.select(Block, coming, SOURCE, desk.now, order="start DESC")
    theirs = (b for b in blocks if not b.outside.get("meeting", {"is_own": True})["is_own"])
    return sorted({each.uid: each for each in theirs}.values(), key=lambda each: each.start)


def _on_day(desk: Desk, block: Block, words: str) -> Block:
    day = time_fields.day(desk, words)
    series = desk.db.select(Block, "uid = ? AND status = 'planned'", block.uid, order="start")
    for each in series:
        if day_of(each.start, desk.zone) == day:
            return each
    raise PeaError("blocks.no_occurrence", title=block.title)


class ReplyToInvitation(Command):
    """Draft your answer to an invitation in the Feishu calendar.

    Example: pea calendar reply decline "budget review"
    """

    skill = "planning"
    positional = ("answer", "block")

    answer: Literal["accept", "decline", "tentative"] = Field(description="Your answer.")
    block: str | None = Field(None, description="Its id or title. Else the one still unanswered.")
    on: str | None = Field(None, description="Of a series, only the meeting on this day.")
    series: bool | None = Field(None, description="For every meeting of a series.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        _require(work, "reply")
        if (block := self._meant(work)) is None:
            return {"draft": None, "sent": False}
        block = _on_day(work, block, self.on) if self.on else block
        meeting = _meeting(work, block)
        if meeting.is_own:
            raise PeaError("feishu_changes.own_meeting", title=block.title)
        # An invitation that has no answer yet is to the series.
        is_new = meeting.answer == "needs_action" and not self.on
        series = is_new if self.series is None else self.series
        series = series and meeting.occurrence is not None
        reply = Reply(block=block.id, meeting=meeting, whole_series=series, answer=self.answer)
        return propose(work, reply)

    def _meant(self, work: UnitOfWork) -> Block | None:
        if self.block:
            found = work.db.find(Block, self.block) or by_title(invitations(work), self.block)
            return found or find_block(work, self.block)
        waiting = [b for b in invitations(work) if b.outside["meeting"]["answer"] == "needs_action"]
        if len(waiting) == 1:
            return waiting[0]
        choices = (
            button(
                message("feishu_changes.meeting", title=each.title, at=each, scope=None),
                "calendar reply",
                answer=self.answer,
                block=each.id,
            )
            for each in waiting[:6]
        )
        work.tell(message("feishu_changes.which_invitation", count=len(waiting)).offering(*choices))
        return None
