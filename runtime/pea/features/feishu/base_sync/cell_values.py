"""From cells to the fields of one row, keeping what is valid and naming what is not."""

from dataclasses import dataclass, field
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.core.records import TABLES
from pea.features.feishu.api.cells import Cells, Codec, UnknownLink
from pea.features.feishu.api.columns import Table
from pea.features.feishu.base_sync.edits import edited
from pea.store.desk import Desk


@dataclass
class CellValues:
    values: dict[str, Any] = field(default_factory=dict)
    # By column. A link to a row that is not taken yet is in neither, and is read again later.
    problems: dict[str, Message] = field(default_factory=dict)


def read(desk: Desk, codec: Codec, table: Table, row_id: str, changed: Cells) -> CellValues:
    old = desk.db.find(TABLES[table.name], row_id)
    values_read, offered = CellValues(), {}
    for column in (column for column in table.columns if column.name in changed):
        try:
            was = getattr(old, column.name, None)
            offered[column.name] = codec.value(column, changed[column.name], was)
        except UnknownLink:
            continue
        except (ValueError, TypeError, OverflowError, OSError) as error:
            values_read.problems[column.name] = message("errors.bad_value", problem=str(error))
    # The required fields stand or fall together, as a start and an end do.
    groups = [[name for name in table.required if name in offered]]
    groups += [[name] for name in offered if name not in table.required]
    for group in groups:
        values = values_read.values | {name: offered[name] for name in group}
        try:
            edited(desk, table.name, row_id, values)
            values_read.values = values
        except PeaError as error:
            values_read.problems |= dict.fromkeys(group, error.message)
            if old is None and not values_read.values:
                break
    return values_read
