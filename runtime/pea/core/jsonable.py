"""Values as JSON holds them."""

import json
from datetime import UTC, date, datetime, time, tzinfo
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel

# Most values are one of these, and a call for each would be most of the work.
_AS_THEY_ARE = frozenset({str, int, bool, float, type(None)})
_encode = json.JSONEncoder(ensure_ascii=False).encode


def plain(value: Any, zone: tzinfo = UTC) -> Any:
    """`value` in JSON's types, with instants written in `zone`."""
    match value:
        case datetime():
            return value.astimezone(zone).isoformat("T", "seconds")
        case str() | int() | float() | None:
            return value
        case date():
            return value.isoformat()
        case time():
            return value.isoformat(timespec="minutes")
        case dict():
            return {
                key: item if type(item) in _AS_THEY_ARE else plain(item, zone)
                for key, item in value.items()
            }
        case list() | tuple():
            return [item if type(item) in _AS_THEY_ARE else plain(item, zone) for item in value]
        case BaseModel():
            return plain(vars(value), zone)
        case PurePath():
            return str(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


def to_json(value: Any, zone: tzinfo = UTC) -> str:
    return _encode(plain(value, zone))
