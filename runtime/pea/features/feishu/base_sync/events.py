"""Events from Base are hints: they are stored at once, and the rows are read at the next sync."""

from typing import Any

from pea.features.feishu.api.layout import LAYOUT
from pea.store.desk import Desk


def note_event(desk: Desk, event: dict[str, Any]) -> None:
    """Take the `event` of `drive.file.bitable_record_changed_v1`. It makes no call."""
    layout = LAYOUT.get(desk.db)
    operator = (event.get("operator_id") or {}).get("open_id")
    ours = [table["id"] for table in layout.get("tables", {}).values()]
    own_ids = (None, layout.get("app"), layout.get("bot"))
    if event.get("table_id") not in ours or operator in own_ids:
        return
    with desk.db.transaction():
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
