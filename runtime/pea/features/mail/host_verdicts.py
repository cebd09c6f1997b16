"""Mail that an agent host's model judges, where `pea` has no model of its own."""

from datetime import timedelta

from pea.store import claims
from pea.store.desk import Desk
from pea.store.state import StateKey

HOST_JUDGES = StateKey("host_judges", False)
# An agent that hands nothing back gets the same mail again only after this long.
_LEASE = timedelta(minutes=20)
_MOST_MAILS = 25
_WAITING = (
    "SELECT id, judge_at <= ? AS is_due, judge_at = created_at AS is_pressing FROM mails "
    "WHERE state = 'waiting' ORDER BY is_pressing DESC, judge_at, rowid"
)


def let_host_judge(desk: Desk, is_wanted: bool) -> None:
    HOST_JUDGES.set(desk.db, is_wanted or None)


def claim_batch(desk: Desk) -> list[str]:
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
