"""Files mail that has been read. A mail and the cursor past it are stored together."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any

from pea.core.messages import Message
from pea.core.records import new_id
from pea.features.mail import notices, threads
from pea.features.mail.commitments import stated_deadline
from pea.features.mail.follow_ups import FollowUps
from pea.features.mail.keywords import amounts, normal
from pea.features.mail.records import Mail
from pea.features.mail.triage import Triaged, mail_priority
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_KEPT_CHARACTERS = 20_000
_SUMS_NAMED = 3
# Reading a deadline is slow, so in a backlog it waits until the mail is shown or taken on.
_BACKLOG_MAILS = 25


def to_mail(
    triaged: Triaged,
    account: str | None,
    received_at: datetime,
    now: datetime,
    origin: str | None = None,
) -> Mail:
    letter, ruling, standing = triaged.letter, triaged.ruling, triaged.sender.standing
    is_noise, mail_id = ruling.is_noise, new_id()
    return Mail(
        id=mail_id,
        conversation=mail_id,
        origin=origin,
        recipients=letter.recipients,
        created_at=now,
        updated_at=now,
        fingerprint=letter.fingerprint,
        account=account,
        received_at=received_at,
        message_id=letter.message_id,
        thread=letter.thread,
        from_address=letter.from_address,
        from_name=letter.from_name,
        # Someone who poses as a known sender must not get the reply.
        reply_address=(standing != "doubted" and letter.reply_to) or letter.from_address,
        subject=triaged.subject[:500],
        text="" if is_noise else triaged.parts.text[:_KEPT_CHARACTERS],
        quoted="" if is_noise else triaged.parts.quoted[:_KEPT_CHARACTERS],
        attachments=letter.attachments[:50],
        garbled=letter.garbled,
        automatic=triaged.automatic,
        standing=standing,
        priority=ruling.priority,
        risk=ruling.risk,
        floor=ruling.floor,
        ceiling=ruling.ceiling,
        decided_by=ruling.decided_by,
        grounds=ruling.grounds,
        stakes=ruling.stakes,
        invite=letter.invite or letter.unread_invite,
        state="filed" if is_noise else "open",
    )


def deadline_of(desk: Desk, mail: Mail) -> date | datetime | None:
    """The judge's, or else the one that the mail states, read from the day on which it came."""
    if mail.due or mail.invite:
        return mail.due
    received = mail.received_at.astimezone(desk.zone)
    return stated_deadline(f"{mail.subject}\n\n{mail.text}", received, desk.settings.workdays)


def card(
    desk: Desk, mail: Mail, follow_ups: FollowUps | None = None, *, is_dated: bool = True
) -> Message:
    sums = (
        amounts(normal(f"{mail.subject}\n{mail.text}\n{mail.quoted}")) if mail.risk == "L3" else {}
    )
    largest = sorted(sums, key=lambda each: -sums[each])[:_SUMS_NAMED]
    awaited = follow_ups.from_sender(mail)[:2] if follow_ups else None
    dated = mail.model_copy(update={"due": deadline_of(desk, mail)}) if is_dated else mail
    return notices.card(desk, dated, [each.upper() for each in largest], awaited)


class Teller:
    """Stores mails, audits each verdict, and sees that the owner hears of it in due course."""

    def __init__(self, work: UnitOfWork, *, is_backlog: bool = False) -> None:
        self._work, self._is_dated = work, not is_backlog
        self._digest = notices.open_digest(work)
        self.follow_ups = FollowUps(work)

    def store(self, mail: Mail, *, is_new: bool = False) -> None:
        work = self._work
        is_pressing = mail.state == "open" and notices.notice_priority(mail) <= "P1"
        # What the rules already know to be P0 does not wait for a model.
        is_pressing |= mail.state == "waiting" and mail.priority == "P0"
        is_pressing = is_pressing and not (mail.thread and notices.was_thread_heard(work, mail))
        in_digest = mail.state in ("open", "filed") and not is_pressing
        work.db.write(mail.model_copy(update={"digest": self._digest if in_digest else None}))
        if mail.decided_by != "none":
            verdict = {"priority": mail.priority, "risk": mail.risk, "decided_by": mail.decided_by}
            work.audit(f"mail:{mail.id}", None, verdict, notices.why(mail))
        if not is_new:
            notices.withdraw(work, mail)
        if is_pressing and (is_new or not notices.was_heard(work, mail)):
            notices.announce(work, mail, card(work, mail, self.follow_ups, is_dated=self._is_dated))
        elif in_digest and mail.thread and mail.state == "open":
            self._take_over_notice(mail)

    def _take_over_notice(self, mail: Mail) -> None:
        """A notice about its thread that has not left yet now shows this mail."""
        work = self._work
        if unsent := [each for each in threads.earlier(work, mail) if notices.waits(work, each)]:
            mail = mail.model_copy(update={"priority": min(each.priority for each in unsent)})
            work.db.run("UPDATE mails SET digest = NULL WHERE id = ?", mail.id)
            notices.announce(work, mail, card(work, mail, self.follow_ups, is_dated=self._is_dated))

    def finish(self) -> None:
        notices.refresh_digest(self._work, self._digest)


class FileMail(Command):
    """Takes in mail that the rules have looked at. The same mail counts once, in any box."""

    level = "L0"

    # Each a triaged mail, its time of arrival, and its origin.
    arrivals: Sequence[Any]
    account: str | None
    # Whether a model or a host's agent will give verdicts.
    has_judge: bool

    def handle(self, work: UnitOfWork) -> list[str]:
        work.undoable = False
        teller, ids, fresh = Teller(work, is_backlog=len(self.arrivals) > _BACKLOG_MAILS), [], 0
        wait = timedelta(minutes=mail_priority(work).batch_minutes)
        for triaged, received_at, origin in self.arrivals:
            mail = to_mail(triaged, self.account, received_at, work.now, origin)
            known = work.db.value("SELECT id FROM mails WHERE fingerprint = ?", mail.fingerprint)
            ids.append(known or mail.id)
            if known:
                continue
            fresh += 1
            mail = threads.joined(work, mail)
            if _is_answered(work, mail) or (mail.invite and _is_superseded(work, mail)):
                mail = mail.model_copy(update={"state": "done"})
            elif mail.decided_by == "none" and self.has_judge:
                judge_at = work.now if triaged.ruling.pressing else work.now + wait
                mail = mail.model_copy(update={"state": "waiting", "judge_at": judge_at})
            teller.follow_ups.close_answered(mail)
            teller.store(mail, is_new=True)
        teller.finish()
        work.count("mails_fetched", fresh)
        return ids


def _is_answered(work: UnitOfWork, mail: Mail) -> bool:
    sql = "SELECT 1 FROM sent_mails WHERE answers = ? AND recipient IN (?, ?)"
    return bool(work.db.value(sql, mail.message_id, mail.from_address, mail.reply_address))


def _is_superseded(work: UnitOfWork, mail: Mail) -> bool:
    """The highest SEQUENCE of an invitation wins, in whatever order its versions come."""
    assert mail.invite
    if mail.invite.is_unread:
        return False
    same = "from_address = ? AND json_extract(invite, '$.uid') = ?"
    for other in work.db.select(Mail, same, mail.from_address, mail.invite.uid):
        if other.invite and other.invite.occurrence == mail.invite.occurrence:
            if other.invite.sequence > mail.invite.sequence:
                return True
            notices.retire(work, other)
    return False
