"""Putting an invitation that the owner has accepted into the records."""

import hashlib
from datetime import datetime, timedelta
from typing import Any

from pea.core.clock import day_of, start_of
from pea.core.messages import Message, message
from pea.core.records import Block
from pea.core.repeats import parts_of, rule_of
from pea.features.calendars.attendees import Guests
from pea.features.calendars.invitations import Invite
from pea.features.planning.blocks import block_line, collisions
from pea.features.planning.real_calendar import can_be_changed, is_mirrored
from pea.features.planning.repeats import series_of, zone_of
from pea.store.unit_of_work import UnitOfWork


def accept(work: UnitOfWork, invite: Invite, sender: str, subject: str) -> Block | None:
    """Follow every event of the file, and return the row of the first."""
    readable = (each for each in (invite, *invite.more) if not each.is_unread)
    blocks = [_Acceptance(work, each, sender).follow(subject) for each in readable]
    if invite.problems:
        work.tell(message("calendars.left_out", problems=invite.problems))
    return next(iter(blocks), None)


def _until(series: Block, last: datetime) -> str:
    parts = {name: part for name, part in parts_of(series.rrule or "").items() if name != "COUNT"}
    return rule_of(parts | {"UNTIL": f"{last:%Y%m%dT%H%M%SZ}"})


class _Acceptance:
    def __init__(self, work: UnitOfWork, invite: Invite, sender: str) -> None:
        self.work, self.invite, self.sender = work, invite, sender
        self.reason = message("mail.accepted")
        self.occurrence = start_of(invite.occurrence, work.zone) if invite.occurrence else None
        # An older row has no UID, and is known by its id alone.
        ids = self._id(None), self._id(invite.occurrence)
        self.rows = work.db.select(Block, "uid = ? OR id IN (?, ?)", invite.uid, *ids)

    def follow(self, subject: str) -> Block | None:
        invite = self.invite
        standing = [row for row in self.rows if row.status == "planned"]
        if others := [row for row in standing if not self._may_change(row)]:
            shown = next((row for row in others if row.end > self.work.now), others[0])
            self._tell(
                "calendars.kept_by_calendar" if is_mirrored(shown) else "calendars.kept", shown
            )
            return shown
        series = self._series()
        if series and self.occurrence and invite.onward:
            self._end_before(series, self.occurrence)
        elif series and self.occurrence:
            self._put(series, skipped=sorted({*series.skipped, self.occurrence}))
        own = self._own_row()
        if invite.cancelled or not (invite.start and invite.end):
            meant = [row for row in self.rows if row == own or self._is_covered(row)]
            off = [self._call_off(row) for row in meant]
            self.work.tell(message("mail.called_off" if off or series else "mail.never_booked"))
            return off[0] if off else None
        start, end = (start_of(each, self.work.zone) for each in (invite.start, invite.end))
        values = self._values(own, start) | {"start": start, "end": end}
        if series and invite.onward and not invite.rrule:
            values |= {"rrule": self._continued(series, start), "zone": series.zone}
        new = {"id": self._id(invite.occurrence), "title": subject, "pinned": True}
        if series:
            new["travel_minutes"] = series.travel_minutes
        block = self._put(own or Block.checked(new | values), **values)
        self.work.tell(message("mail.event_added", block=block))
        for other in collisions(self.work, block):
            self._tell("blocks.collides", other)
        return block

    def _id(self, occurrence: object) -> str:
        named = f"{self.sender} {self.invite.uid} {occurrence}"
        return "i" + hashlib.sha256(named.encode()).hexdigest()[:11]

    def _series(self) -> Block | None:
        """A series that was changed from one day onward has a row for each part."""
        begun = (
            row
            for row in self.rows
            if row.rrule and not (row.occurrence and row.occurrence > (self.occurrence or row.end))
        )
        return max(begun, key=lambda row: row.start, default=None)

    def _is_covered(self, row: Block) -> bool:
        if self.occurrence is None:
            return True
        return self.invite.onward and bool(row.occurrence and row.occurrence >= self.occurrence)

    def _end_before(self, series: Block, instant: datetime) -> None:
        if series.start >= instant:
            self._put(series, status="cancelled")
        else:
            self._put(series, rrule=_until(series, instant - timedelta(seconds=1)))

    def _continued(self, series: Block, start: datetime) -> str:
        """The old rule for the new part. If its day has changed, it follows its new start."""
        assert series.rrule and self.occurrence
        rule, zone = series.rrule, zone_of(self.work, series)
        if "COUNT" in parts_of(rule):
            rule = _until(series, max(series_of(self.work, series)) + (start - self.occurrence))
        if day_of(start, zone) == day_of(self.occurrence, zone):
            return rule
        return rule_of({name: part for name, part in parts_of(rule).items() if name[:2] != "BY"})

    def _own_row(self) -> Block | None:
        by_id = (row for row in self.rows if row.id == self._id(self.invite.occurrence))
        by_uid = (row for row in self.rows if row.uid and row.occurrence == self.occurrence)
        return next(by_id, None) or next(by_uid, None)

    def _may_change(self, row: Block) -> bool:
        """Only its organiser may, or whoever first sent it. A feed yields to a later revision."""
        if not is_mirrored(row):
            return self.sender in (row.organizer, row.outside.get("sender", self.sender))
        if self.sender != row.organizer or can_be_changed(row.source):
            return False
        if self.invite.cancelled or (self.occurrence and self.occurrence != row.occurrence):
            return True
        return not self.invite.rrule and self.invite.sequence > row.sequence

    def _call_off(self, row: Block) -> Block:
        """As a later revision, so that a feed which lags behind does not bring it back."""
        sequence = max(self.invite.sequence, row.sequence + 1)
        outside = {"sender": self.sender} | row.outside
        return self._put(row, status="cancelled", sequence=sequence, outside=outside)

    def _values(self, own: Block | None, start: datetime) -> dict[str, Any]:
        invite, work = self.invite, self.work
        skipped = {start_of(each, work.zone) for each in invite.skipped}
        if own and own.rrule and invite.rrule:
            skipped |= set(own.skipped)
        # An occurrence that has a row of its own may have come before its series.
        others = (row for row in self.rows if row != own and invite.rrule)
        skipped |= {row.occurrence for row in others if row.occurrence}
        given = {
            "title": invite.title,
            "place": invite.place,
            "link": invite.link,
            "people": Guests(work).names(invite.attendees),
            "outside": {"sender": self.sender},
        }
        is_zoned = invite.rrule or not invite.takes_time
        return {name: value for name, value in given.items() if value} | {
            "status": "planned",
            "rrule": invite.rrule,
            "zone": (invite.zone or work.zone.key) if is_zoned else None,
            "skipped": sorted(each for each in skipped if each >= start),
            "takes_time": invite.takes_time,
            "uid": invite.uid,
            "occurrence": self.occurrence,
            "sequence": invite.sequence,
            "organizer": invite.organizer or self.sender,
        }

    def _put(self, block: Block, **values: Any) -> Block:
        return self.work.put(block.changed(**values), self.reason)

    def _tell(self, key: str, block: Block) -> None:
        line: Message = block_line(self.work, block)
        self.work.tell(message(key, line=line, type=block.block_type))
