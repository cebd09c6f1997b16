"""`pea wake`: the gate before a host's agent job."""

from datetime import timedelta
from itertools import islice

from pea.adapters import model
from pea.core.messages import message
from pea.store import claims
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

# An agent that hands nothing back gets the same mail again only after this long.
_LEASE = timedelta(minutes=20)
_MOST_MAILS = 25
_DUE = (
    "SELECT id, judge_at = created_at AS is_pressing FROM mails "
    "WHERE state = 'waiting' AND judge_at <= ? ORDER BY is_pressing DESC, rowid"
)


class Wake(Procedure):
    """Print the ids of the mail that a host's model should judge now, or nothing.

    It never prints a mail's text, and names a mail only once in twenty minutes.

    Example: pea wake
    """

    def run(self, desk: Desk) -> Answer:
        ids = [] if model.is_configured(desk) else _claim_due(desk)
        return Answer({"mail": ids}, message("common.lines", lines=ids) if ids else None)


def _claim_due(desk: Desk) -> list[str]:
    due = desk.db.run(_DUE, desk.now).fetchall()
    if not due:
        return []
    from pea.communications import guard

    if not (due[0]["is_pressing"] or guard.check(desk, "model").may_run):
        return []
    claimed = (row["id"] for row in due if claims.claim(desk, f"wake:{row['id']}", _LEASE))
    return list(islice(claimed, _MOST_MAILS))
