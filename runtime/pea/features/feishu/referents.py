"""What a message can refer to in Feishu."""

from collections.abc import Iterator
from datetime import datetime

from pea.language.messages.types import Referent
from pea.store.desk import Desk

# SQLite takes the other columns from the row that has the minimum.
_INVITATIONS = """
SELECT id, title, count(*) > 1, min(start) FROM schedule_blocks
WHERE source = 'feishu' AND status = 'planned' AND "end" > ?
      AND json_extract(outside, '$.meeting.is_own') = 0
GROUP BY uid
"""


def invitations(desk: Desk) -> Iterator[Referent]:
    for key, title, repeats, start in desk.db.run(_INVITATIONS, desk.now):
        at = datetime.fromisoformat(start).astimezone(desk.zone)
        yield Referent(key, title, "invitation", bool(repeats), at)
