"""Events from Base are hints: they are stored at once, and the rows are read at the next sync."""

from datetime import timedelta
from typing import Any

from pea.features.feishu.api.bitable import REVISIONS
from pea.features.feishu.api.chat import has_heard
from pea.features.feishu.api.layout import LAYOUT
from pea.features.feishu.api.scopes import BASE_EVENT
from pea.features.feishu.due import HEARD_AT, listening_stamp
from pea.store.desk import Desk

_JUST_NOW = timedelta(minutes=5)


def have_come(desk: Desk) -> bool:
    return has_heard(desk, BASE_EVENT)


def are_arriving(desk: Desk) -> bool:
    """Whether the connection has just shown that an edit in Base would have been announced."""
    heard_at = HEARD_AT.get(desk.db)
    is_alive = heard_at is not None and abs(desk.now - heard_at) <= _JUST_NOW
    return is_alive and bool(listening_stamp(desk)) and have_come(desk)


def note_event(desk: Desk, event: dict[str, Any]) -> None:
    """Take the `event` of `drive.file.bitable_record_changed_v1`. It makes no call."""
    layout = LAYOUT.get(desk.db)
    operator = (event.get("operator_id") or {}).get("open_id")
    ours = [table["id"] for table in layout.get("tables", {}).values()]
    own_ids = (None, layout.get("app"), layout.get("bot"))
    if event.get("table_id") not in ours or operator in own_ids:
        return
    with desk.db.transaction():
        # The hint explains this revision, so the table need not be read whole for it.
        name, known = list(layout["tables"])[ours.index(event["table_id"])], REVISIONS.get(desk.db)
        if name in known and event.get("revision") == known[name] + 1 and event.get("action_list"):
            REVISIONS.set(desk.db, known | {name: event["revision"]})
        for action in event.get("action_list") or ():
            desk.db.run(
                "INSERT INTO base_hints (table_id, record_id, operator) VALUES (?, ?, ?)",
                *(event["table_id"], action["record_id"], operator),
            )


def hints(desk: Desk, table_id: str) -> tuple[dict[str, set[str]], int]:
    """Who has touched each row, and the number to pass to `clear` once they are dealt with."""
    operators: dict[str, set[str]] = {}
    last = 0
    for row in desk.db.run("SELECT * FROM base_hints WHERE table_id = ? ORDER BY number", table_id):
        operators.setdefault(row["record_id"], set()).add(row["operator"])
        last = row["number"]
    return operators, last


def clear(desk: Desk, table_id: str, last: int) -> None:
    desk.db.run("DELETE FROM base_hints WHERE table_id = ? AND number <= ?", table_id, last)
