"""`pea wake`: the gate before a host's agent job."""

from datetime import timedelta

from pea.core.messages import message
from pea.features import llm
from pea.store import claims
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

# The state that is set while a host's model gives the verdicts on mail.
HOST_JUDGES = "host_judges"
# An agent that hands nothing back gets the same mail again only after this long.
_LEASE = timedelta(minutes=20)
_MOST_MAILS = 25
_WAITING = (
    "SELECT id, judge_at <= ? AS is_due, judge_at = created_at AS is_pressing FROM mails "
    "WHERE state = 'waiting' ORDER BY is_pressing DESC, judge_at, rowid"
)


class Wake(Procedure):
    """Print the ids of the mail that a host's model should judge now, or nothing.

    It never prints a mail's text, and names a mail only once in twenty minutes.

    Example: pea wake
    """

    def run(self, desk: Desk) -> Answer:
        ids = [] if llm.is_configured(desk) else _claim_batch(desk)
        return Answer({"mail": ids}, message("common.lines", lines=ids) if ids else None)


def _claim_batch(desk: Desk) -> list[str]:
    """Once one mail is due, all that wait go with it, or each would wake the model by itself."""
    waiting = desk.db.run(_WAITING, desk.now).fetchall()
    if not any(row["is_due"] for row in waiting):
        return []
    from pea.features.notices import job_guard

    may_run = job_guard.check(desk, "model").may_run
    batch: list[str] = []
    for row in waiting:
        is_wanted = batch or (row["is_due"] and (may_run or row["is_pressing"]))
        if not is_wanted or len(batch) == _MOST_MAILS:
            break
        if claims.claim(desk, f"wake:{row['id']}", _LEASE):
            batch.append(row["id"])
    return batch
