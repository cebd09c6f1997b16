"""The plan, shown in the owner's calendar: two days of work as free, their own time as busy."""

from datetime import datetime, timedelta
from typing import Any

from pea.core.clock import end_of, start_of
from pea.core.messages import message
from pea.core.records import FailureState, Task
from pea.engine.execute import execute
from pea.features.feishu.api import consent
from pea.features.feishu.api.calendar import Event, ShownEvents
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.calendar.settings import FeishuCalendarSettings
from pea.features.feishu.watching import CALENDAR
from pea.features.planning.agenda import blocks_between
from pea.features.planning.real_calendar import is_mirrored
from pea.features.planning.travel import away
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# Our events by id. It is absent while a write's outcome is unknown, and on a new home.
SHOWN = StateKey[dict[str, Any] | None]("feishu_shown_blocks", None)
# The same for those that are written straight into the owner's calendar.
WRITTEN = StateKey[dict[str, Any] | None]("feishu_written_blocks", None)
HELD = StateKey[dict[str, Any] | None]("feishu_held_times", None)
RECORDS = (SHOWN, WRITTEN, HELD)
# The held times as they last were known, also while a write's outcome is not.
_LAST_HELD = StateKey[list[Any] | None]("feishu_last_held", None)

_TARGET = "calendar:feishu"
_DAYS_HELD = 14


class PublishWorkBlocks(Command):
    """Audits a round of calendar writes, and then how far it got."""

    state: FailureState
    blocks: int

    def handle(self, work: UnitOfWork) -> None:
        if unfinished := _unfinished(work):
            work.settle(unfinished, self.state)
        elif self.state:
            work.audit(_TARGET, after={"blocks": self.blocks}, failure_state=self.state)


def _unfinished(desk: Desk) -> str | None:
    sql = "SELECT id FROM assistant_actions WHERE target = ? AND failure_state != ''"
    found: str | None = desk.db.value(sql, _TARGET)
    return found


def show_work_blocks(desk: Desk) -> int:
    """Make our events equal the blocks. It makes no call if they already are."""
    start, end = start_of(desk.today, desk.zone), end_of(desk.today + timedelta(days=1), desk.zone)
    wanted = _wanted(desk, start, end)
    # As the owner a block costs one call, where the app's invitation costs two.
    may_write = _may_write(desk)
    rounds = [(_Shown(ShownEvents(Feishu(desk)), SHOWN, start, end), [] if may_write else wanted)]
    if may_write:
        rounds.append((_Shown(ShownEvents(consent.AsOwner(desk)), WRITTEN, start, end), wanted))
    if may_write and (holds_time(desk) or held_times(desk)):
        until = end_of(desk.today + timedelta(days=_DAYS_HELD), desk.zone)
        busy = ShownEvents(consent.AsOwner(desk), are_busy=True)
        rounds.append((_Shown(busy, HELD, start, until), _to_hold(desk, start, until)))
    if all(shown.equals(events) for shown, events in rounds):
        if _unfinished(desk):
            _audit(desk, "", wanted)
        return len(wanted)
    _audit(desk, "planned", wanted)
    try:
        for shown, events in rounds:
            shown.make(events)
    except FeishuError:
        _audit(desk, "partial", wanted)
        raise
    _audit(desk, "", wanted)
    return len(wanted)


def shown_ids(desk: Desk) -> set[str]:
    return {each for key in (SHOWN, WRITTEN) for each in (key.get(desk.db) or {}).get("events", ())}


def _may_write(desk: Desk) -> bool:
    verbs = ("read", "create", "update", "delete")
    return all(consent.is_given(desk, f"calendar:calendar.event:{verb}") for verb in verbs)


def holds_time(desk: Desk) -> bool:
    is_wanted = desk.config.get(FeishuCalendarSettings).show_as_busy
    return is_wanted and _may_write(desk)


def held_times(desk: Desk) -> list[Event]:
    """They come back among the busy times, and are no meetings."""
    return [_event(*each) for each in _LAST_HELD.get(desk.db) or ()]


def _event(begins: str, ends: str, title: str) -> Event:
    return Event(datetime.fromisoformat(begins), datetime.fromisoformat(ends), title)


def _to_hold(desk: Desk, start: datetime, end: datetime) -> list[Event]:
    return [
        Event(*away(desk, block), block.title)
        for block in (blocks_between(desk, start, end) if holds_time(desk) else ())
        if block.block_type != "WORK" and not is_mirrored(block)
    ]


def _audit(desk: Desk, state: FailureState, wanted: list[Event]) -> None:
    command = PublishWorkBlocks(state=state, blocks=len(wanted))
    execute(desk, [command], actor="tick", reason=message("feishu_calendar.publishing"))


def _wanted(desk: Desk, start: datetime, end: datetime) -> list[Event]:
    if not desk.config.get(FeishuCalendarSettings).show_work_blocks:
        return []
    reserved = renderer(desk).body(message("feishu_calendar.reserved"))
    wanted = []
    for block in blocks_between(desk, start, end):
        if block.block_type == "WORK":
            task = desk.db.find(Task, block.task_id)
            title = reserved if task is None or task.private else task.title
            wanted.append(Event(block.start, block.end, title))
    return wanted


class _Shown:
    """What the calendar holds of ours, recorded after each write."""

    def __init__(
        self,
        calendar: ShownEvents,
        key: StateKey[dict[str, Any] | None],
        start: datetime,
        end: datetime,
    ) -> None:
        self.desk, self.calendar, self.key = calendar.feishu.desk, calendar, key
        if (known := key.get(self.desk.db)) is None:
            self.events = self.calendar.ours(start, end + timedelta(days=1))
            # Inviting twice does no harm.
            self.uninvited = set(self.events) if calendar.needs_invitation else set()
            self._save()
            return
        recorded = {event_id: _event(*each) for event_id, each in known["events"].items()}
        # Earlier days stay in the calendar as they were.
        self.events = {key: event for key, event in recorded.items() if event.end > start}
        self.uninvited = self.events.keys() & known["uninvited"]

    def equals(self, wanted: list[Event]) -> bool:
        return sorted(self.events.values()) == sorted(wanted) and not self.uninvited

    def make(self, wanted: list[Event]) -> None:
        missing, spare = list(wanted), []
        for event_id, event in self.events.items():
            if event in missing:
                missing.remove(event)
            else:
                spare.append(event_id)
        for event in missing:
            # A change is one call, where a new event is two and a deletion a third.
            if not (spare and self._change(spare.pop(0), event)):
                self._create(event)
        for event_id in spare:
            self._write_blind()
            self.calendar.delete(event_id)
            self._forget(event_id)
        for event_id in sorted(self.uninvited):
            if not self.calendar.invite_owner(event_id):
                self._forget(event_id)
            self.uninvited.discard(event_id)
            self._save()

    def _change(self, event_id: str, event: Event) -> bool:
        self._write_blind()
        if not self.calendar.change(event_id, event):
            self._forget(event_id)
            return False
        self.events[event_id] = event
        self._save()
        return True

    def _create(self, event: Event) -> None:
        key = "feishu_calendar.held" if self.calendar.are_busy else "feishu_calendar.description"
        self._write_blind()
        event_id = self.calendar.create(event, renderer(self.desk).body(message(key)))
        self.events[event_id] = event
        if self.calendar.needs_invitation:
            self.uninvited.add(event_id)
        self._save()

    def _forget(self, event_id: str) -> None:
        del self.events[event_id]
        self.uninvited.discard(event_id)
        self._save()

    def _write_blind(self) -> None:
        """If the next write's answer never comes, the round after looks before it writes."""
        self.key.set(self.desk.db, None)
        CALENDAR.expect_echo(self.desk)

    def _save(self) -> None:
        self.key.set(self.desk.db, {"events": self.events, "uninvited": sorted(self.uninvited)})
        if self.calendar.are_busy:
            _LAST_HELD.set(self.desk.db, list(self.events.values()))
