"""Takes the notices that the gate lets through to the channel."""

import logging
from dataclasses import replace
from datetime import timedelta

from filelock import FileLock, Timeout

from pea.core.errors import DeliveryError, PeaError
from pea.core.messages import Message, Notice, button, message, pack
from pea.engine.tick import Show
from pea.features.notices.channels import Channel, Outgoing, channel
from pea.features.notices.gate import Gate, NoticeBatch
from pea.features.notices.merging import merged
from pea.features.notices.notification_rules import NotificationRules
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import LAST_NOTICE

_LONGEST_RETRY_MINUTES = 15
_WORTH_SAYING_LATE = timedelta(minutes=5)

_log = logging.getLogger("pea")


def deliver(desk: Desk, show: Show | None = None) -> list[dict[str, str]]:
    """Send what is due, and return what may be shown of it. One process does so at a time."""
    try:
        with FileLock(desk.home / "delivery.lock", timeout=0):
            return _deliver(desk, show)
    except Timeout:
        return []


def _deliver(desk: Desk, show: Show | None) -> list[dict[str, str]]:
    try:
        route = channel(desk)
    except (PeaError, DeliveryError) as error:
        _wait_for_channel(desk, error)
        return []
    delivered = []
    while outbox.exists(desk, outbox.DUE, desk.now):
        with desk.db.transaction():
            batches = Gate(desk, is_channel_private=route.is_private).sort()
        for batch in batches:
            if shown := _send(desk, route, batch, show):
                delivered.append(shown)
        if not batches:
            break
    return delivered


def _wait_for_channel(desk: Desk, error: PeaError | DeliveryError) -> None:
    problem = _problem(desk, error)
    _log.error("the channel cannot be opened: %s", problem)
    desk.count("errors")
    retry_at = desk.now + timedelta(minutes=1)
    outbox.update_all(desk, outbox.DUE, desk.now, reason=problem, retry_at=retry_at)


def _send(
    desk: Desk, route: Channel, batch: NoticeBatch, show: Show | None
) -> dict[str, str] | None:
    first = batch.notices[0]
    send_id = first.send_id or (first.id if len(batch.notices) == 1 else outbox.new_id())
    with desk.db.transaction():
        for queued in batch.notices:
            outbox.update(
                desk,
                queued.id,
                send_id=send_id,
                capped=batch.capped,
                attempts=first.attempts + 1,
                first_tried_at=first.first_tried_at or desk.now,
            )
    kind, content = first.notice.kind.partition(".")[0], _content(desk, batch, send_id)
    try:
        text = renderer(desk).text(content)
    except Exception as error:  # A notice that cannot be worded holds up no other.
        _log.exception("a notice of kind %s cannot be worded", kind)
        _reject(desk, batch, type(error).__name__)
        return None
    try:
        outgoing = Outgoing(send_id, kind, content, first.first_tried_at, first.notice.private)
        reference = route.send(outgoing)
    except Exception as error:  # Whatever went wrong, the notice is kept.
        problem = _problem(desk, error)
        _log.error("a notice of kind %s was not delivered: %s", kind, problem)
        is_rejected = isinstance(error, DeliveryError) and error.permanent
        (_reject if is_rejected else _retry_later)(desk, batch, problem)
        return None
    if show and not first.notice.private:
        show(text)
    _confirm(desk, batch, content, reference)
    return None if first.notice.private else {"kind": kind, "text": text}


def _content(desk: Desk, batch: NoticeBatch, send_id: str) -> Message:
    most = desk.config.get(NotificationRules).listed_per_message
    unlisted = sorted(batch.notices, key=lambda each: each.notice.priority != "P0")[most:]
    parts = [_with_delay(desk, queued) for queued in batch.notices if queued not in unlisted]
    if len(parts) == 1:
        return parts[0]
    more = outbox.value(desk, "count(*)", "state = 'folded' AND priority = 'P1'")
    told = merged("notices.merged", parts, more=more, unlisted=len(unlisted))
    if not unlisted:
        return told
    with desk.db.transaction():
        for queued in unlisted:
            outbox.update(desk, queued.id, carried_by=send_id)
    label = message("notices.next_page", count=len(unlisted))
    return replace(told, buttons=(button(label, "notices show", brief=send_id), *told.buttons))


def _with_delay(desk: Desk, queued: outbox.Queued) -> Message:
    told = queued.notice.message
    if queued.notice.kind != "reminder" or desk.now - queued.created_at < _WORTH_SAYING_LATE:
        return told
    return message("notices.delayed", notice=told, since=queued.created_at).offering(*told.buttons)


def _problem(desk: Desk, error: Exception) -> str:
    if isinstance(error, PeaError):
        return renderer(desk).body(error.message)
    return str(error) if isinstance(error, DeliveryError) else type(error).__name__


def _confirm(desk: Desk, batch: NoticeBatch, content: Message, reference: str) -> None:
    notices = [queued.notice for queued in batch.notices]
    with desk.db.transaction():
        for queued in batch.notices:
            outbox.close(desk, queued, "sent", "", sent_at=desk.now, reference=reference)
        if notices[0].kind != "reply":
            desk.count("notices_sent")
        if not notices[0].private:
            tasks = {notice.task_id for notice in notices}
            task = tasks.pop() if len(tasks) == 1 else None
            last = {"at": desk.now, "message": pack(content), "task": task}
            LAST_NOTICE.set(desk.db, last)
    if notices[0].private and not desk.db.connection.in_transaction:
        # The write-ahead log still holds the page as it was before the wipe.
        desk.db.run("PRAGMA wal_checkpoint(TRUNCATE)")


def _retry_later(desk: Desk, batch: NoticeBatch, problem: str) -> None:
    minutes = min(2 ** batch.notices[0].attempts, _LONGEST_RETRY_MINUTES)
    with desk.db.transaction():
        desk.count("errors")
        for queued in batch.notices:
            retry_at = desk.now + timedelta(minutes=minutes)
            outbox.update(desk, queued.id, reason=problem, retry_at=retry_at)


def _reject(desk: Desk, batch: NoticeBatch, problem: str) -> None:
    with desk.db.transaction():
        desk.count("errors")
        if len(batch.notices) > 1:
            # Each tries again by itself, so that only the one at fault fails.
            untried = {"send_id": None, "first_tried_at": None, "retry_at": None, "attempts": 0}
            for queued in batch.notices:
                outbox.update(desk, queued.id, alone=True, capped=False, **untried)
            return
        outbox.close(desk, batch.notices[0], "failed", problem)
        told = message("notices.rejected")
        outbox.queue(desk, Notice(f"rejected:{desk.today}", "alert", told, "P2"))
