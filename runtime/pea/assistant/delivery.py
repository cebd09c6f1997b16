"""Takes notices from the outbox to the channel."""

from datetime import timedelta

from filelock import FileLock, Timeout

from pea.assistant.channels import Outgoing, channel
from pea.core.errors import DeliveryError
from pea.core.messages import pack
from pea.render.text import voice
from pea.store import outbox
from pea.store.desk import Desk


def deliver(desk: Desk) -> list[dict[str, str]]:
    try:
        with FileLock(desk.home / "delivery.lock", timeout=0):
            due = outbox.select(desk, "state = 'new' AND coalesce(retry_at, '') <= ?", desk.now)
            return [
                {"kind": queued.notice.kind, "text": voice(desk).text(queued.notice.message)}
                for queued in due
                if _send(desk, queued) and not queued.notice.private
            ]
    except Timeout:
        return []


def _send(desk: Desk, queued: outbox.Queued) -> bool:
    notice = queued.notice
    first_tried_at = queued.first_tried_at or desk.now
    outbox.update(desk, queued.id, attempts=queued.attempts + 1, first_tried_at=first_tried_at)
    try:
        outgoing = Outgoing(queued.id, notice.kind, notice.message, queued.first_tried_at)
        reference = channel(desk).send(outgoing)
    except DeliveryError as error:
        retry_at = desk.now + timedelta(minutes=min(2**queued.attempts, 30))
        state = "failed" if error.permanent else queued.state
        outbox.update(desk, queued.id, state=state, reason=str(error), retry_at=retry_at)
        return False
    outbox.update(desk, queued.id, state="sent", sent_at=desk.now, reference=reference)
    # What a typed number, a button's label or "that one" refers to next.
    desk.db.set_state(
        "last_notice", {"at": desk.now, "message": pack(notice.message), "task": notice.task_id}
    )
    return True
