"""One cell of a task table, as its field's value."""

import json
import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from pea.core.clock import start_of
from pea.core.errors import PeaError
from pea.features.transfer.columns import choice
from pea.features.transfer.exporting import FORMULA_STARTS
from pea.features.transfer.years import in_nearest_year
from pea.language import resolve
from pea.store.desk import Desk

_MOMENTS = ("due", "not_before")
_INSTANTS = ("remind_at", "created_at", "updated_at", "repeat_anchor", "snoozed_until", "closed_at")
_NUMERIC_DATE = re.compile(
    r"(\d{1,4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,4})日?"
    r"(?:[ T](\d{1,2}):(\d\d)(?::\d\d)? ?([ap]m)?)?",
    re.IGNORECASE,
)
_NAMED_MONTH = re.compile(r"(\d{1,2})-([a-z]{3,9})-(?:20)?(\d\d)", re.IGNORECASE)
_YEARLESS = re.compile(r"(\d{1,2})/(\d{1,2})")
_EXCEL_DAY_ZERO = date(1899, 12, 30)


def day_first(cells: Iterable[str]) -> bool | None:
    """Whether a file's dates put the day before the month, where one of them settles it."""
    matches = (_NUMERIC_DATE.fullmatch(each) or _YEARLESS.fullmatch(each) for each in cells if each)
    dates = filter(None, matches)
    pairs = {(int(found[1]), int(found[2])) for found in dates if len(found[1]) < 3}
    orders = {first > 12 for first, second in pairs if max(first, second) > 12}
    return orders.pop() if len(orders) == 1 else None


def value_of(desk: Desk, field: str, cell: str, is_day_first: bool | None) -> Any:
    """Raises ValueError or PeaError if the cell cannot be read."""
    narrow = unicodedata.normalize("NFKC", cell)
    if field in (*_MOMENTS, *_INSTANTS):
        read = resolve.deadline if field == "due" else resolve.moment
        spelled = _spelled_out(narrow, is_day_first)
        moment = read(spelled, desk.local_now, desk.settings.workdays)
        moment = in_nearest_year(moment, spelled, desk.today)
        return moment if field in _MOMENTS else start_of(moment, desk.zone)
    if field in ("minutes", "hours"):
        # Minutes are whole, so 1.200 of them is twelve hundred. As hours it is a fraction.
        if field == "minutes" and re.fullmatch(r"[1-9]\d{0,2}(?:[,.' ]\d{3})+", narrow):
            narrow = re.sub(r"\D", "", narrow)
        if re.fullmatch(r"\d{1,9}(?:[.,]\d+)?(?:[eE][-+]?0?\d)?", narrow):
            return round(float(narrow.replace(",", ".")) * (60 if field == "hours" else 1))
        if clock := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::00)?", narrow):
            return int(clock[1]) * 60 + int(clock[2])
        return resolve.effort(narrow)
    if field in ("priority", "status"):
        if chosen := choice(field, cell):
            return chosen
        raise ValueError(cell)
    if field == "depends_on":
        return json.loads(cell) if cell.startswith("[") else re.split(r"[,;、\s]+", narrow)
    if field == "kind":
        return narrow.lower()
    # The apostrophe that an export puts before a would-be formula.
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def _spelled_out(cell: str, is_day_first: bool | None) -> str:
    """A spreadsheet's spelling of a date, as one that the time reader knows."""
    if re.fullmatch(r"[45]\d{4}", cell):
        return (_EXCEL_DAY_ZERO + timedelta(days=int(cell))).isoformat()
    if re.fullmatch(r"20\d{6}", cell):
        return f"{cell[:4]}-{cell[4:6]}-{cell[6:]}"
    if named := _NAMED_MONTH.fullmatch(cell):
        return f"{named[1]} {named[2]} 20{named[3]}"
    if named := re.fullmatch(r"(\d{1,2})-([A-Za-z]{3,9})", cell):
        return f"{named[1]} {named[2]}"
    if short := re.fullmatch(r"(\d{1,2})[/.-](\d{1,2})\.?", cell):
        first, second = int(short[1]), int(short[2])
        if first > 12 or is_day_first:
            return f"{second}月{first}日"
        if second > 12 or is_day_first is False:
            return f"{first}月{second}日"
    found = _NUMERIC_DATE.fullmatch(cell)
    if not found:
        return cell
    year, month, day = (int(number) for number in found.groups()[:3])
    if len(found[1]) < 3:
        first, second, year = year, month, day if day > 99 else 2000 + day
        if is_day_first is None and first != second and max(first, second) <= 12:
            raise PeaError("transfer.ambiguous_date", text=cell)
        day, month = (first, second) if first > 12 or is_day_first else (second, first)
    spelled = date(year, month, day).isoformat()
    if found[4] is None:
        return spelled
    hour = int(found[4]) % 12 + 12 * (found[6].lower() == "pm") if found[6] else int(found[4])
    # A spreadsheet shows a bare day as midnight.
    return spelled if (hour, found[5]) == (0, "00") else f"{spelled}T{hour:02}:{found[5]}"
