"""A thread is one decision: its newest mail stands for all of it that is still open."""

from dataclasses import dataclass

from pea.features.mail.records import Mail
from pea.store.desk import Desk

UNSETTLED = "state IN ('waiting', 'open')"


@dataclass(frozen=True)
class Thread:
    # The newest mail, with the highest levels of them all.
    mail: Mail
    count: int


def joined(desk: Desk, mail: Mail) -> Mail:
    """A new mail, in its conversation. It is as grave as what is still open there."""
    if mail.invite or mail.standing == "doubted" or mail.state == "filed" or not mail.thread:
        return mail
    marks = ", ".join("?" * len(mail.thread))
    known = f"SELECT conversation FROM mails WHERE message_id IN ({marks}) AND invite IS NULL"
    # Two answers to a mail that was never read here share its id.
    conversation = desk.db.value(known, *mail.thread) or mail.thread[0]
    earlier = desk.db.select(Mail, f"conversation = ? AND {UNSETTLED}", conversation)
    stakes = [stake for each in (mail, *earlier) for stake in each.stakes]
    is_l3 = any(each.risk == "L3" for each in earlier)
    raised = {"risk": "L3", "stakes": tuple(dict.fromkeys(stakes))} if is_l3 else {}
    if is_l3:
        raised |= {"floor": min(mail.floor, "P2"), "priority": min(mail.priority, "P2")}
    return mail.model_copy(update={"conversation": conversation, **raised})


def earlier(desk: Desk, mail: Mail) -> list[Mail]:
    """What came before it in its thread and is still open, oldest first."""
    # All of it, for a mail that is not stored yet.
    before = "coalesce(rowid < (SELECT rowid FROM mails WHERE id = ?), 1)"
    where = f"conversation = ? AND {UNSETTLED} AND {before}"
    return desk.db.select(Mail, where, mail.conversation, mail.id)


def listed(desk: Desk, where: str, *parameters: object, limit: int) -> list[Thread]:
    """The most pressing first."""
    rows = desk.db.run(
        "SELECT max(rowid), min(priority), max(risk), count(*) FROM mails "
        f"WHERE {where} GROUP BY conversation ORDER BY 2, 3 DESC, max(received_at) DESC, 1 LIMIT ?",
        *parameters,
        limit,
    )
    return [
        Thread(mail.model_copy(update={"priority": priority, "risk": risk}), count)
        for rowid, priority, risk, count in rows.fetchall()
        for mail in desk.db.select(Mail, "rowid = ?", rowid)
    ]


def count(desk: Desk, where: str, *parameters: object) -> int:
    sql = f"SELECT count(DISTINCT conversation) FROM mails WHERE {where}"
    return int(desk.db.value(sql, *parameters))
