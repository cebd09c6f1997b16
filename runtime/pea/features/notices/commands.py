"""`pea notices` and `pea guard`: what the gate and the guard decide, and why."""

from datetime import timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import start_of
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.features.notices import job_guard
from pea.features.notices.expiry import void_reason
from pea.features.notices.gate import Gate
from pea.features.notices.merging import merged
from pea.features.notices.quiet import do_not_disturb
from pea.language import resolve
from pea.render.text import entry, renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_SHORT_ID = 8
_LISTED = 20
_SHOWN_AT_ONCE = 5


class ListNotices(Query):
    """Show which notices are waiting, and which were dropped or rejected, and why.

    Example: pea notices
    Example: pea notices --days 1 --sent
    """

    days: int = Field(7, ge=1, le=3650, description="How far back to look.")
    sent: bool = Field(False, description="List those that were sent as well.")

    def run(self, desk: Desk) -> Answer:
        found = outbox.select(
            desk,
            f"NOT private AND kind != 'reply' AND ({outbox.WAITING} "
            "OR (created_at >= ? AND (? OR state != 'sent')))",
            desk.now - timedelta(days=self.days),
            self.sent,
        )
        is_over = ("sent", "dropped", "failed")
        found.reverse()
        found.sort(key=lambda each: (each.notice.priority == "P3", each.state in is_over))
        rows = [_row(desk, queued) for queued in found]
        is_dnd = do_not_disturb(desk) is not None
        told = message("notices.list", rows=rows[:_LISTED], more=len(rows[_LISTED:]), dnd=is_dnd)
        return Answer({"dnd": is_dnd, "notices": rows}, told)


def _row(desk: Desk, queued: outbox.Queued) -> dict[str, Any]:
    # A new notice meets the gate at the next tick, so say what the gate would decide now.
    is_unseen = queued.state == "new" and not queued.attempts
    coming = Gate(desk, is_channel_private=False).decide(queued) if is_unseen else None
    why = reason = coming.reason if coming else queued.reason
    if why in entry("notices.why"):
        why = renderer(desk).body(message(f"notices.why.{why}"))
    return {
        "id": queued.id[:_SHORT_ID],
        "kind": queued.notice.kind.partition(".")[0],
        "priority": queued.notice.priority,
        "state": queued.state,
        "next": coming and coming.action,
        "reason": reason,
        "why": why,
        "created_at": queued.created_at,
        "retry_at": coming.until if coming else queued.retry_at,
        "text": _words(desk, queued.notice.message),
    }


def _words(desk: Desk, told: Message) -> str:
    try:
        return renderer(desk).body(told)
    except Exception:  # It failed for this very reason, and must still be listed.
        return told.key


class ShowNotices(Query):
    """Show one notice in full with its buttons or, with no id, those that a brief took in.

    Example: pea notices show
    Example: pea notices show 3fa85f64
    """

    positional = ("id",)

    id: str | None = Field(None, min_length=1, description="An id from `pea notices`.")
    brief: str | None = Field(None, description="Such as morning:2027-01-12; else the last one.")
    skip: int = Field(0, ge=0, description="Leave out this many, to page on.")

    def run(self, desk: Desk) -> Answer:
        latest = "carried_by IS NOT NULL ORDER BY sent_at DESC"
        brief = self.brief or outbox.value(desk, "carried_by", latest)
        if self.id:
            where = "NOT private AND substr(id, 1, ?) = ?"
            found = outbox.select(desk, where, len(self.id), self.id.lower())
            if not found:
                raise PeaError("notices.unknown_notice", id=self.id)
        else:
            found = outbox.select(desk, "carried_by = ? OR state = 'folded'", brief)
            found = [queued for queued in found if not void_reason(desk, queued)]
        found.sort(key=lambda queued: queued.notice.priority)
        page, rest = found[self.skip :][:_SHOWN_AT_ONCE], found[self.skip + _SHOWN_AT_ONCE :]
        parts = [queued.notice.message for queued in page]
        told = parts[0] if len(parts) == 1 else merged("notices.shown", parts)
        if rest:
            label, skip = message("notices.next_page", count=len(rest)), self.skip + len(page)
            told = told.offering(button(label, "notices show", id=self.id, brief=brief, skip=skip))
        return Answer({"notices": [_row(desk, each) for each in page], "more": len(rest)}, told)


class Guard(Query):
    """Say whether a one-off or model job should run now. It prints `run`, or nothing.

    Example: pea guard model
    Example: pea guard follow_up --task k3j9x2m4qa --key follow_up:2027-01-12
    """

    positional = ("kind",)

    kind: str = Field("model", description="The kind of notice that the job queues, or model.")
    task: str | None = Field(None, description="The id of the task that the job is about.")
    key: str | None = Field(None, description="The job's idempotency key, as given to --once.")
    due: str | None = Field(None, description="When the job was due.")

    def run(self, desk: Desk) -> Answer:
        due_at = None
        if self.due:
            moment = resolve.moment(self.due, desk.local_now, desk.settings.workdays)
            due_at = start_of(moment, desk.zone)
        for key in (self.key, self.key and f"cli:{self.key}"):
            verdict = job_guard.check(desk, self.kind, key=key, task_id=self.task, due_at=due_at)
            if verdict.action == "skip":
                break
        told = message("common.verbatim", text=verdict.action) if verdict.may_run else None
        return Answer(vars(verdict) | {"reason": verdict.reason or None}, told)
