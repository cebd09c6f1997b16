"""The records as text, one row a line, committed when they have changed."""

from typing import Any

from pea.core.jsonable import to_json
from pea.core.records import TABLES
from pea.core.secrets import looks_secret
from pea.features.heartbeat.probes.snapshot import commit
from pea.features.transfer.exporting import export
from pea.store.desk import Desk
from pea.store.inbox import WITHHELD


def _without_secrets(value: Any) -> Any:
    """History cannot be wiped, so a password pasted into a note must never enter it."""
    match value:
        case dict():
            return {key: _without_secrets(item) for key, item in value.items()}
        case list():
            return [_without_secrets(item) for item in value]
        case str() if looks_secret(value):
            return WITHHELD
    return value


def snapshot(desk: Desk) -> bool:
    records = export(desk)
    files = {
        f"{table}.jsonl": "".join(to_json(_without_secrets(row)) + "\n" for row in records[table])
        for table in TABLES
    }
    return commit(desk.home / "snapshots", files, f"Records at {desk.local_now:%Y-%m-%d %H:%M}")
