"""The nightly pruning of mail text, and what a restore must void."""

from datetime import timedelta

from pea.core.messages import Notice, message
from pea.core.records import AuditRow
from pea.engine.execute import execute
from pea.features.approvals import records as approvals
from pea.features.mail import standing
from pea.features.mail.health import publish_health
from pea.features.mail.outgoing import EndSend, unknown_outcome
from pea.features.mail.records import Draft
from pea.features.mail.sending import report_interrupted
from pea.features.mail.triage import mail_priority
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.unit_of_work import UnitOfWork

# Long after its text is gone, a mail's fingerprint still keeps it from being told again.
_ROWS_KEPT = timedelta(days=400)
_DOUBT_REPEATED_AFTER = timedelta(days=1)


def nightly(desk: Desk) -> bool:
    report_interrupted(desk)
    db, old = desk.db, desk.now - timedelta(days=mail_priority(desk).keep_text_days)
    db.run("PRAGMA secure_delete = ON")
    with db.transaction():
        standing.learn(desk)
        db.run(
            "UPDATE mails SET subject = '', text = '', quoted = '', attachments = '[]', "
            "reason = '', task = NULL, invite = NULL, state = 'done', judge_at = NULL, pruned = 1, "
            "recipients = NULL, origin = NULL "
            "WHERE created_at < ? AND NOT pruned",
            old,
        )
        db.run(
            "UPDATE drafts SET subject = '', body = '', enclosed = '', filed = 1, "
            "state = iif(state = 'draft', 'void', state) "
            "WHERE created_at < ? AND state IN ('draft', 'void', 'sent') AND body != ''",
            old,
        )
        db.run("UPDATE sent_mails SET subject = '' WHERE sent_at < ? AND subject != ''", old)
        approvals.prune(desk, old)
        db.run("DELETE FROM mails WHERE created_at < ?", desk.now - _ROWS_KEPT)
        in_doubt = "state = 'unknown' AND sent_at < ?"
        for draft in db.select(Draft, in_doubt, desk.now - _DOUBT_REPEATED_AFTER):
            key = f"send:{draft.id}:{desk.today:%G-%V}"
            outbox.queue(desk, Notice(key, "mail", unknown_outcome(draft), "P2"))
    return True


def restored(desk: Desk) -> bool:
    """Any draft in a backup may have been sent since, so none is left that could be approved."""
    with desk.db.transaction():
        desk.db.run("UPDATE drafts SET state = 'void' WHERE state IN ('draft', 'approved')")
        ends = [
            EndSend(draft=draft.id, outcome="unknown", announce=True)
            for draft in desk.db.select(Draft, "state = 'sending'")
        ]
        execute(desk, ends, actor="tick", reason=message("drafts.interrupted"))
        publish_health(desk)
    return True


def end_waits(desk: Desk) -> None:
    desk.db.run("UPDATE mailboxes SET next_poll_at = ?1 WHERE next_poll_at > ?1", desk.now)
    desk.db.run("UPDATE mails SET judge_at = ?1 WHERE judge_at > ?1", desk.now)


def revert(work: UnitOfWork, row: AuditRow) -> str | None:
    """Only from the state that the change left, so that a sent draft never waits again."""
    if not (row.before and row.after):
        return None
    mail_or_draft = row.target.partition(":")[2]
    for table in ("mails", "drafts"):
        sql = f"UPDATE {table} SET state = ? WHERE id = ? AND state = ?"
        if work.db.run(sql, row.before["state"], mail_or_draft, row.after["state"]).rowcount:
            work.audit(row.target, row.after, row.before)
            return None
    return mail_or_draft
