"""How the owner hears of mail: one notice each for what cannot wait, one digest for the rest."""

import json
from datetime import timedelta
from typing import Any

from pea.core.messages import Button, Message, Notice, button, message, pack
from pea.core.records import Task, new_id
from pea.core.types import Priority
from pea.features.approvals import records as approvals
from pea.features.mail import threads
from pea.features.mail.records import Draft, Mail
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

_DIGEST_LINES = 3
_UNSENT = "state IN ('new', 'held', 'folded') AND attempts = 0"
# For so long after the owner has heard of a thread, more of the same goes into the digest.
_THREAD_IS_FRESH = timedelta(days=1)


def grounds(mail: Mail) -> list[Message]:
    """The rules' reasons, which hold no text of the mail."""
    stakes = [message("mail.grounds.stakes", stakes=mail.stakes)] if mail.stakes else []
    return [message(f"mail.grounds.{name}") for name in mail.grounds] + stakes


def why(mail: Mail) -> Message:
    judge = [] if mail.decided_by == "rules" else [message(f"mail.grounds.{mail.decided_by}")]
    return message("mail.why", grounds=grounds(mail) + judge)


def _facts(mail: Mail) -> dict[str, Any]:
    return {
        "mail": mail.id,
        "address": mail.from_address,
        "name": mail.from_name[:40],
        "subject": mail.subject[:120],
        "priority": mail.priority,
        "risk": mail.risk,
        "unsorted": mail.decided_by == "none",
    }


def line(mail: Mail, count: int = 1) -> Message:
    return message("mail.line", **_facts(mail), count=count)


def card(desk: Desk, mail: Mail, sums: list[str], awaited: list[Task] | None = None) -> Message:
    draft = desk.db.value("SELECT id FROM drafts WHERE mail_id = ? AND state = 'draft'", mail.id)
    buttons: list[Button] = []
    if draft:
        buttons.append(button(message("mail.review"), "mail send", draft=draft))
    if (mail.invite or mail.task or mail.due) and not (mail.invite and mail.invite.is_unread):
        label = (
            "add_task" if not mail.invite else "call_off" if mail.invite.cancelled else "add_event"
        )
        buttons.append(button(message(f"mail.{label}"), "mail accept", mail=mail.id))
    for task in awaited or ():
        buttons.append(
            button(message("mail.closes", title=task.title), "task finish", task=task.id)
        )
    return message(
        "mail.card",
        **_facts(mail),
        count=1 + len(threads.earlier(desk, mail)) if mail.thread else 1,
        why=why(mail),
        reason=mail.reason,
        sums=sums,
        task=mail.task,
        due=mail.due,
        invite=mail.invite,
        left_out=message("calendars.left_out", problems=mail.invite.problems)
        if mail.invite and mail.invite.problems
        else None,
    ).offering(
        *buttons,
        button(message("mail.show"), "mail show", mail=mail.id),
        button(message("mail.done"), "mail done", mail=mail.id),
    )


def announce(desk: Desk, mail: Mail, shown: Message) -> None:
    """It takes the place of what has not yet been told of its thread."""
    priority = notice_priority(mail)
    for earlier in threads.earlier(desk, mail) if mail.thread else ():
        if waits(desk, earlier):
            priority = min(priority, notice_priority(earlier))
            withdraw(desk, earlier)
    outbox.queue(desk, Notice(f"mail:{mail.id}:{new_id()}", "mail", shown, priority))


def waits(desk: Desk, mail: Mail) -> bool:
    return outbox.exists(desk, f"key GLOB ? AND {_UNSENT}", f"mail:{mail.id}:*")


def was_thread_heard(desk: Desk, mail: Mail) -> bool:
    """The owner has lately been told of a mail in it that is as grave, and has yet to decide."""
    told = "key GLOB ? AND priority <= ? AND state = 'sent' AND sent_at > ?"
    since = desk.now - _THREAD_IS_FRESH
    return any(
        outbox.exists(desk, told, f"mail:{earlier.id}:*", notice_priority(mail), since)
        for earlier in threads.earlier(desk, mail)
        if earlier.risk >= mail.risk and earlier.priority <= mail.priority
    )


def was_heard(desk: Desk, mail: Mail) -> bool:
    """A later verdict is told only if it is more pressing than what the owner has had."""
    heard = "key GLOB ? AND priority <= ? AND state != 'dropped'"
    return outbox.exists(desk, heard, f"mail:{mail.id}:*", notice_priority(mail))


def notice_priority(mail: Mail) -> Priority:
    """What a person asks at L3 is escalated, and does not wait for a brief."""
    escalated = mail.risk == "L3" and not mail.automatic and mail.standing != "noise"
    return min(mail.priority, "P1") if escalated else mail.priority


def withdraw(desk: Desk, mail: Mail) -> None:
    for queued in outbox.select(desk, f"key GLOB ? AND {_UNSENT}", f"mail:{mail.id}:*"):
        outbox.withdraw(desk, queued.notice.key)


def retire_thread(desk: Desk, mail: Mail) -> None:
    """With what came before it. What has come since, the owner may not have seen."""
    for each in (*threads.earlier(desk, mail), mail):
        retire(desk, each)


def retire(desk: Desk, mail: Mail) -> None:
    """It needs the owner no more: nothing further is said of it, and no draft waits."""
    desk.db.run("UPDATE mails SET state = 'done', judge_at = NULL WHERE id = ?", mail.id)
    if mail.state != "done":
        audit_state(desk, mail.id, "filed" if mail.state == "filed" else "open", "done")
    withdraw(desk, mail)
    for draft in desk.db.select(Draft, "mail_id = ? AND state = 'draft'", mail.id):
        void_draft(desk, draft)
    if mail.digest:
        refresh_digest(desk, mail.digest)


def void_draft(desk: Desk, draft: Draft) -> None:
    desk.db.write(draft.changed(state="void"))
    audit_state(desk, draft.id, "draft", "void")
    approvals.void(desk, draft.id)


def audit_state(desk: Desk, mail_or_draft: str, before: str, after: str) -> None:
    """In the form that undo reverts. The reason is ours, since the owner's may quote the mail."""
    if isinstance(desk, UnitOfWork):
        reason = message(f"mail.became.{after}")
        desk.audit(f"mail:{mail_or_draft}", {"state": before}, {"state": after}, reason)


def open_digest(desk: Desk) -> str:
    """The key of the digest that still waits for a brief, or a new key."""
    waiting = outbox.value(desk, "key", f"kind = 'mail.digest' AND {_UNSENT}")
    return str(waiting or f"mail_digest:{new_id()}")


def refresh_digest(desk: Desk, key: str) -> None:
    state = outbox.value(desk, _UNSENT, "key = ?", key)
    listed = threads.count(desk, "digest = ? AND state = 'open'", key)
    filed = desk.db.value("SELECT count(*) FROM mails WHERE digest = ? AND state = 'filed'", key)
    if state == 0 or not (listed or filed):
        if state:
            outbox.withdraw(desk, key)
        return
    first = threads.listed(desk, "digest = ? AND state = 'open'", key, limit=_DIGEST_LINES)
    shown = message(
        "mail.digest",
        lines=[line(each.mail, each.count) for each in first],
        listed=listed,
        filed=filed,
        unread=unread_boxes(desk),
    )
    if listed:
        shown = shown.offering(button(message("mail.all"), "mail list"))
    outbox.queue(desk, Notice(key, "mail.digest", shown, "P2"))
    outbox.update_all(desk, "key = ?", key, message=json.dumps(pack(shown), ensure_ascii=False))


def waiting_counts(desk: Desk) -> dict[str, int]:
    """For the morning brief."""
    mails = "state = 'open' AND (priority <= 'P1' OR risk >= 'L2')"
    drafts = "SELECT count(*) FROM drafts WHERE state IN ('draft', 'unknown')"
    return {"mails": threads.count(desk, mails), "drafts": desk.db.value(drafts)}


def unread_boxes(desk: Desk) -> list[str]:
    """Named wherever mail is listed, so that a dead box never looks like an empty one."""
    return [row[0] for row in desk.db.run("SELECT id FROM mailboxes WHERE failures ORDER BY id")]
