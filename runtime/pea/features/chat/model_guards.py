"""Makes a model's careless call the safe one. The command line keeps its own meaning."""

from dataclasses import replace
from datetime import date

from pea.core.clock import day_of
from pea.core.errors import PeaError
from pea.core.messages import Call
from pea.core.records import Block, Record, Task
from pea.features.planning.agenda import next_occurrence
from pea.features.planning.real_calendar import is_mirrored
from pea.features.planning.repeats import is_repeating
from pea.features.planning.timeline import named_days
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import find_block, find_task, normalized

_WHOLE_SERIES = ("all", "series", "every", "全部", "所有")
# What each does to a whole series, and the command and field that do it to one day instead.
FOR_ONE_DAY = {
    "task edit": ("task edit", "on"),
    "task drop": ("task skip", "day"),
    "block edit": ("block edit", "on"),
    "block cancel": ("block skip", "day"),
}
_NAMING_FIELDS: dict[str, type[Record]] = {"task": Task, "block": Block, "meeting": Block}
_MOST_CANDIDATES = 6


def with_occurrence(desk: Desk, call: Call) -> Call:
    """A change to a repeat must name a day, or all of it, in `on`."""
    if call.command == "task defer":
        return _deferring(desk, call)
    if call.command not in FOR_ONE_DAY:
        return call
    given = {name: value for name, value in call.arguments.items() if name not in ("on", "series")}
    on = str(call.arguments.get("on", "")).strip()
    is_whole = on.lower() in _WHOLE_SERIES or (not on and "repeat" in given)
    record = _record(desk, call)
    if isinstance(record, Block) and is_mirrored(record):
        # An outside calendar has a row for each meeting, so a bare call touches only one.
        if is_whole or not on:
            return Call(call.command, given | ({"series": True} if is_whole else {}))
    elif record is None or is_whole:
        return Call(call.command, given)
    elif not (is_repeating(record) if isinstance(record, Task) else record.rrule):
        if on and isinstance(record, Block):
            _refuse_other_day(desk, record, on)
        return Call(call.command, given)
    elif not on:
        raise PeaError("model.which_occurrence", title=record.title)
    command, field = FOR_ONE_DAY[call.command]
    given.pop("cause", None)
    return Call(command, given | {field: on})


def _deferring(desk: Desk, call: Call) -> Call:
    """It would snooze over every occurrence up to that time."""
    task = _record(desk, call)
    if isinstance(task, Task) and task.kind == "reminder" and is_repeating(task):
        raise PeaError("model.use_edit", title=task.title)
    return call


def _record(desk: Desk, call: Call) -> Task | Block | None:
    """None for what is not stored: it is new in this turn, or the command says what is wrong."""
    field = call.command.split()[0]
    try:
        return (find_task if field == "task" else find_block)(desk, str(call.arguments.get(field)))
    except PeaError:
        return None


def _refuse_other_day(desk: Desk, block: Block, on: str) -> None:
    first, last = named_days(desk, on)
    if day_of(block.start, desk.zone) > last or day_of(block.end, desk.zone) < first:
        raise PeaError("model.not_on_that_day", title=block.title, at=block.start, day=on)


def candidates(desk: Desk, call: Call, *, by_words: bool) -> list[tuple[Task | Block, Call]]:
    """The call once for each record that it could mean: ids joined by `|`, or shared words."""
    for field, kind in _NAMING_FIELDS.items():
        name = str(call.arguments.get(field, ""))
        found: list[Task | Block] = []
        if "|" in name:
            rows = (desk.db.find(kind, each.strip()) for each in dict.fromkeys(name.split("|")))
            found = [each for each in rows if isinstance(each, Task | Block)]
        elif name and by_words:
            words = [normalized(word) for word in name.split()]
            found = [
                each
                for each in _open(desk, kind is Task)
                if all(word in normalized(each.title) for word in words)
            ]
        if 1 < len(found) <= _MOST_CANDIDATES:
            return [(e, replace(call, arguments=call.arguments | {field: e.id})) for e in found]
    return []


def _open(desk: Desk, is_task: bool) -> list[Task | Block]:
    if is_task:
        return [*desk.db.select(Task, OPEN)]
    ahead = "status = 'planned' AND block_type != 'WORK' AND (\"end\" > ? OR rrule NOT NULL)"
    return [*desk.db.select(Block, ahead, desk.now, order="start")]


def time_of(desk: Desk, record: Task | Block) -> date | None:
    if isinstance(record, Task):
        return record.due or record.remind_at
    return (next_occurrence(desk, record) or record).start
