"""What the owner's handling of a sender's mail teaches. It never files anything by itself."""

from datetime import timedelta

from pea.core.messages import Button, Call, Notice, message
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

# Senders whose mail the owner keeps answering or taking on, and those whose mail they pass over.
HEEDED = StateKey[list[str]]("mail_senders_heeded", [])
PASSED_OVER = StateKey[list[str]]("mail_senders_passed_over", [])
_PROPOSED = StateKey[list[str]]("mail_senders_proposed", [])

_TIMES_HEEDED = 2
_TIMES_PASSED_OVER = 5
_IGNORED_AFTER = timedelta(days=7)
_LOOKS_BACK = timedelta(days=90)
_TAKEN_ON = "SELECT substr(source, 6) FROM tasks WHERE source GLOB 'mail:*'"


def learn(desk: Desk) -> None:
    """Once a night. At most one sender is proposed as noise, and none twice."""
    db, since = desk.db, desk.now - _LOOKS_BACK
    heeded = db.run(
        "SELECT address FROM (SELECT recipient AS address FROM sent_mails "
        "WHERE answers IS NOT NULL AND sent_at >= ?1 UNION ALL SELECT from_address FROM mails "
        f"WHERE created_at >= ?1 AND id IN ({_TAKEN_ON})) GROUP BY address HAVING count(*) >= ?2",
        *(since, _TIMES_HEEDED),
    )
    HEEDED.set(db, [address for (address,) in heeded] or None)
    rows = db.run(
        "SELECT from_address, sum(state = 'done' OR (state = 'open' AND created_at < ?)) AS passed "
        "FROM mails WHERE created_at >= ? AND from_address != '' "
        "AND decided_by != 'rules' AND from_address NOT IN (SELECT recipient FROM sent_mails) "
        "GROUP BY from_address "
        "HAVING passed >= ? AND NOT max(standing != 'stranger' OR risk = 'L3' OR priority <= 'P1' "
        f"OR invite IS NOT NULL OR id IN ({_TAKEN_ON})) ORDER BY passed DESC",
        *(desk.now - _IGNORED_AFTER, since, _TIMES_PASSED_OVER),
    )
    passed_over: dict[str, int] = dict(rows.fetchall())
    PASSED_OVER.set(db, list(passed_over) or None)
    proposed = _PROPOSED.get(db)
    if address := next((each for each in passed_over if each not in proposed), None):
        _PROPOSED.set(db, [*proposed, address])
        ruling = Call("people rule", {"ruling": "noise", "address": address})
        told = message("mail.noise_proposed", address=address, count=passed_over[address]).offering(
            Button(message("mail.is_noise"), (ruling,)), Button(message("mail.keep_showing"))
        )
        outbox.queue(desk, Notice(f"noisy:{address}", "mail", told, "P2"))
