"""When a mailbox is polled next, and telling the owner once that it cannot be read."""

from datetime import timedelta

from pea.core.messages import Notice, message
from pea.features.mail import notices
from pea.features.mail.records import Health, Mailbox
from pea.features.mail.triage import mail_priority
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

# The state of each mailbox, by its address.
HEALTH = StateKey[dict[str, str]]("mail_health", {})

_LONGEST_WAIT_MINUTES = 60
# Providers lock an account that keeps trying a refused login.
_WAIT_AFTER_LOGIN_MINUTES = 30


def _key(box: Mailbox) -> str:
    # A grant that has run out needs the owner, whatever they have heard of the server.
    return f"mailbox_down:{box.id}:{box.failing_since}" + ":grant" * (box.health == "grant")


def connections(desk: Desk) -> dict[str, str]:
    return HEALTH.get(desk.db)


def publish_health(desk: Desk) -> None:
    """For the heartbeat, and for the digest that waits for a brief."""
    health = dict(desk.db.run("SELECT id, health FROM mailboxes ORDER BY id").fetchall())
    if health != HEALTH.get(desk.db):
        HEALTH.set(desk.db, health or None)
        notices.refresh_digest(desk, notices.open_digest(desk))


def note_failure(desk: Desk, address: str, problem: Health, detail: str) -> None:
    rules = mail_priority(desk)
    with desk.db.transaction():
        if (box := desk.db.find(Mailbox, address)) is None:
            return
        wait = min(rules.poll_minutes * 2 ** min(box.failures, 10), _LONGEST_WAIT_MINUTES)
        is_refusal = problem in ("login", "grant")
        wait = max(wait, _WAIT_AFTER_LOGIN_MINUTES if is_refusal else rules.poll_minutes)
        box = box.changed(
            health=problem,
            failures=box.failures + 1,
            failing_since=box.failing_since or desk.now,
            next_poll_at=desk.now + timedelta(minutes=wait),
        )
        desk.db.write(box)
        desk.count("errors")
        publish_health(desk)
        if problem != "unreachable" or box.failures >= rules.failures_before_report:
            told = message(
                "mailboxes.grant_expired" if problem == "grant" else "mailboxes.down",
                address=address,
                since=box.failing_since,
                problem=message(f"mailboxes.problem.{problem}"),
                detail=detail,
            )
            outbox.queue(desk, Notice(_key(box), "alert", told, "P1"))


def note_success(desk: Desk, address: str, *, more_to_read: bool = False) -> None:
    wait = timedelta(minutes=0 if more_to_read else mail_priority(desk).poll_minutes)
    with desk.db.transaction():
        if (box := desk.db.find(Mailbox, address)) is None:
            return
        outbox.withdraw(desk, _key(box))
        desk.db.write(
            box.changed(health="ok", failures=0, failing_since=None, next_poll_at=desk.now + wait)
        )
        publish_health(desk)
