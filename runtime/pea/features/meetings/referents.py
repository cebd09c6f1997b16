"""What a message can refer to besides the owner's own coming blocks."""

import json
from collections.abc import Iterator
from datetime import datetime, timedelta

from pea.language.messages.types import Referent
from pea.store.desk import Desk

_STILL_SPOKEN_OF = timedelta(days=1)
# SQLite takes the other columns from the row that has the minimum.
_MIRRORED = """
SELECT CASE WHEN count(*) > 1 THEN uid ELSE id END, title, count(*) > 1, min(start),
       (strftime('%s', "end") - strftime('%s', start)) / 60
FROM schedule_blocks
WHERE status = 'planned' AND "end" > ? AND source NOT NULL AND block_type = 'EVENT'
GROUP BY coalesce(uid, id)
"""
_JUST_OVER = """
SELECT id, title FROM schedule_blocks
WHERE status = 'planned' AND "end" BETWEEN ? AND ? AND block_type = 'EVENT' AND rrule IS NULL
"""


def referents(desk: Desk) -> Iterator[Referent]:
    for key, title, repeats, start, minutes in desk.db.run(_MIRRORED, desk.now):
        at = datetime.fromisoformat(start).astimezone(desk.zone)
        yield Referent(key, title, "block", bool(repeats), at, minutes=minutes)
    for key, title in desk.db.run(_JUST_OVER, desk.now - _STILL_SPOKEN_OF, desk.now):
        yield Referent(key, title, "past_meeting")
    for key, topics in desk.db.run("SELECT id, topics FROM schedule_blocks WHERE topics != '[]'"):
        yield from (Referent(f"topic:{key}", each["text"], "topic") for each in json.loads(topics))
