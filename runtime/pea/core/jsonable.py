"""Values as JSON holds them."""

import json
from datetime import UTC, date, datetime, time, tzinfo
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel


def plain(value: Any, zone: tzinfo = UTC) -> Any:
    """`value` in JSON's types, with instants written in `zone`."""
    match value:
        case str() | int() | float() | None:
            return value
        case datetime():
            return value.astimezone(zone).isoformat(timespec="seconds")
        case date():
            return value.isoformat()
        case time():
            return value.isoformat(timespec="minutes")
        case BaseModel():
            return {key: plain(item, zone) for key, item in vars(value).items()}
        case dict():
            return {key: plain(item, zone) for key, item in value.items()}
        case list() | tuple():
            return [plain(item, zone) for item in value]
        case PurePath():
            return str(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


def to_json(value: Any, zone: tzinfo = UTC) -> str:
    return json.dumps(plain(value, zone), ensure_ascii=False)
